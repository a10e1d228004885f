# A user's project. With RIMANDO_URL it builds Rimando from git, and else it finds an installation.
cmake_minimum_required(VERSION 3.25)
project(Embedding LANGUAGES CXX)

if(RIMANDO_URL)
  include(FetchContent)
  FetchContent_Declare(Rimando GIT_REPOSITORY ${RIMANDO_URL} GIT_TAG ${RIMANDO_TAG})
  FetchContent_MakeAvailable(Rimando)
else()
  find_package(Rimando REQUIRED)
endif()

add_executable(embedding embedding.cpp)
target_link_libraries(embedding PRIVATE Rimando::rimando)
