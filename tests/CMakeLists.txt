find_package(Catch2 3 CONFIG REQUIRED)
include(Catch)

add_custom_target(tests)
get_property(plugins GLOBAL PROPERTY RIMANDO_PLUGINS)
add_dependencies(tests rimando ${plugins})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test-support PUBLIC .)
target_compile_definitions(test-support PRIVATE
  RIMANDO_PROGRAM="$<TARGET_FILE:rimando>" RIMANDO_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(test-support PUBLIC
  Rimando::core Catch2::Catch2WithMain fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(test-support PUBLIC -O0)
rimando_set_warnings(test-support)

# One program a folder: tests/unit/scorer/*.cpp becomes test-unit-scorer. A folder with its own
# CMakeLists.txt can add to that target.
file(GLOB suites CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/*)
foreach(suite ${suites} contract end_to_end)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  string(REGEX REPLACE "[/_]" "-" target test-${suite})
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${target} PRIVATE test-support)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  rimando_set_warnings(${target})
  add_dependencies(tests ${target})
  catch_discover_tests(${target} TEST_PREFIX "${suite}: " DISCOVERY_MODE PRE_TEST)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${suite}/CMakeLists.txt)
    add_subdirectory(${suite})
  endif()
endforeach()
