file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
rimando_add_common(neural ${sources} LINK rimando-common-classic rimando-common-pretrained torch::torch xxhash::xxhash)
