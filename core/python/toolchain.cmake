# Included before project() when pip builds the package. It installs the pinned compiler and
# libraries into build/env, as ./rimando does, unless the user has them.
option(RIMANDO_OWN_LIBRARIES "Build with the compiler and the libraries that CMake finds" OFF)
if(RIMANDO_OWN_LIBRARIES)
  return()
endif()

cmake_host_system_information(RESULT platform QUERY OS_NAME OS_PLATFORM)
if(NOT platform STREQUAL "Linux;x86_64")
  message(FATAL_ERROR "Rimando builds on Linux on x86-64, and this is ${platform}.")
endif()

set(environment ${CMAKE_CURRENT_SOURCE_DIR}/build/env)
execute_process(
  COMMAND bash -c [[source third_party/environment.sh && make_environment third_party/environment.yaml "$0"]]
    ${environment}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "Building Rimando from source needs micromamba, mamba or conda, and conda-forge "
    "within reach; see the cause above. With the libraries of third_party/environment.yaml already "
    "installed, add: -C cmake.define.RIMANDO_OWN_LIBRARIES=ON")
endif()

set(CMAKE_CXX_COMPILER ${environment}/bin/c++ CACHE FILEPATH "" FORCE)
set(CMAKE_CXX_COMPILER_LAUNCHER ${environment}/bin/ccache base_dir=${CMAKE_CURRENT_SOURCE_DIR})
set(CMAKE_CXX_FLAGS "" CACHE STRING "" FORCE)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "" FORCE)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_BUILD_RPATH ${environment}/lib)
list(PREPEND CMAKE_PREFIX_PATH ${environment})
