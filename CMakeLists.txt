cmake_minimum_required(VERSION 3.25)
if(SKBUILD)
  include(core/python/toolchain.cmake)
endif()
project(Rimando VERSION 0.1.0 LANGUAGES CXX)

option(RIMANDO_BUILD_TESTS "Define the test targets" ${PROJECT_IS_TOP_LEVEL})
option(RIMANDO_BUNDLE "Install copies of the linked libraries that are not the system's" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Module scanning doubles the work, and its flags stop clang-tidy.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

# A project that builds Rimando inside itself may name no build type.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  add_compile_options(-O2)
endif()

include(third_party/cmake/dependencies.cmake)
include(third_party/cmake/sanitizers.cmake)
include(third_party/cmake/joining.cmake)
include(third_party/cmake/torch.cmake)
include(third_party/cmake/layout.cmake)
include(third_party/cmake/plugin.cmake)
include(third_party/cmake/targets.cmake)

add_subdirectory(core)

file(GLOB plugin_lists CONFIGURE_DEPENDS plugins/*/*/CMakeLists.txt)
rimando_add_subdirectories(${plugin_lists})

if(RIMANDO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(third_party/cmake/install.cmake)
if(SKBUILD)
  add_subdirectory(core/python)
endif()
