cmake_minimum_required(VERSION 3.25)
project(Rimando VERSION 0.1.0 LANGUAGES CXX)

option(RIMANDO_BUILD_TESTS "Define the test targets" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Module scanning doubles the work, and its flags stop clang-tidy.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

# The build tree has the shape of an installation, so the core finds its files from its own path.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(RIMANDO_PLUGIN_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rimando)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/rimando)
foreach(folder configs pipelines)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/rimando/${folder} SYMBOLIC)
endforeach()

include(third_party/cmake/dependencies.cmake)
include(third_party/cmake/torch.cmake)
include(third_party/cmake/targets.cmake)

add_subdirectory(core)

file(GLOB plugin_lists CONFIGURE_DEPENDS plugins/*/*/CMakeLists.txt)
rimando_add_subdirectories(${plugin_lists})

if(RIMANDO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
