# Reading config.json needs no LibTorch, which the rest of rimando-common-neural would bring.
add_library(test-fuzz-targets STATIC EXCLUDE_FROM_ALL
  configs.cpp formats.cpp pretrained.cpp sample.cpp stages.cpp target.cpp
  ${PROJECT_SOURCE_DIR}/plugins/common/neural/transformer/architecture.cpp)
target_include_directories(test-fuzz-targets PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(test-fuzz-targets PUBLIC test-support rimando-common-pretrained)
rimando_set_warnings(test-fuzz-targets)

if(RIMANDO_SANITIZE STREQUAL address)
  set_source_files_properties(${PROJECT_SOURCE_DIR}/plugins/common/neural/transformer/architecture.cpp
    PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  add_executable(fuzz EXCLUDE_FROM_ALL main.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Never linked. It gives the compile command by which the file is linted.
  add_library(fuzz OBJECT EXCLUDE_FROM_ALL main.cpp)
endif()
target_link_libraries(fuzz PRIVATE test-fuzz-targets)
add_dependencies(tests fuzz)
