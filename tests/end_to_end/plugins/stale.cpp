#include <cstdlib>

#include "rimando/abi.hpp"

// A plugin of another release. The host must refuse it without calling it.
extern "C" const rimando::LibraryDescriptor rimando_library_descriptor{
    .abi_version = 999,
    .size = sizeof(rimando::LibraryDescriptor),
    .standard_library = rimando::standard_library,
    .register_plugins = [](rimando::Library& /*library*/) { std::abort(); }};
