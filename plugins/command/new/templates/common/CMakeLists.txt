cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
find_package(Rimando REQUIRED)
enable_testing()

# expect(NAME OUTPUT ARGUMENTS…): a test that runs `rimando ARGUMENTS…` with the plugin, and passes
# when what that prints matches the regular expression OUTPUT.
function(expect name output)
  add_test(NAME ${name} COMMAND Rimando::program ${ARGN})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}"
    ENVIRONMENT "RIMANDO_PLUGIN_PATH=${PROJECT_BINARY_DIR}/plugins")
endfunction()

add_test(NAME contract COMMAND Rimando::program check --plugin ${PROJECT_BINARY_DIR}/plugins)
set(config ${PROJECT_SOURCE_DIR}/config.yaml)
