# The plugins around these would start other programs, or bring LibTorch.
set(parsers common/neural/transformer/architecture.cpp translator/apertium/stream.cpp
  translator/command/tags.cpp)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/plugins/)
add_library(test-fuzz-targets STATIC EXCLUDE_FROM_ALL
  configs.cpp exchanges.cpp formats.cpp pretrained.cpp sample.cpp stages.cpp target.cpp ${parsers})
target_include_directories(test-fuzz-targets PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(test-fuzz-targets PUBLIC
  test-support rimando-common-pretrained rimando-common-translation)
rimando_set_warnings(test-fuzz-targets)

if(RIMANDO_FUZZ)
  set_source_files_properties(${parsers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
if(RIMANDO_SANITIZE STREQUAL address)
  add_executable(fuzz EXCLUDE_FROM_ALL main.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Never linked. It gives the compile command by which the file is linted.
  add_library(fuzz OBJECT EXCLUDE_FROM_ALL main.cpp)
endif()
target_link_libraries(fuzz PRIVATE test-fuzz-targets)
add_dependencies(tests fuzz)
