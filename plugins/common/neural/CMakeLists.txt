# What a neural plugin's front links, with no LibTorch.
rimando_add_common(neural-front backend.cpp LINK ${CMAKE_DL_LIBS})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/backend.cpp)
rimando_add_common(neural ${sources}
  LINK rimando-common-classic rimando-common-pretrained torch::torch xxhash::xxhash ${CMAKE_DL_LIBS})
