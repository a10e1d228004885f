#pragma once

#include <cstdint>
#include <string>

namespace rimando {

class Library;

/// Raised with every change to the layout of a type in these headers.
inline constexpr std::uint32_t abi_version = 4;

/// Plain data that the host compares with its own before it makes any C++ call into a library.
struct LibraryDescriptor {
  std::uint32_t abi_version;
  std::uint32_t size;
  const char* standard_library;
  void (*register_plugins)(Library&);
};

#ifdef _LIBCPP_VERSION
inline constexpr const char* standard_library = "libc++";
#elif defined(_GLIBCXX_DEBUG)
inline constexpr const char* standard_library = "libstdc++ (debug containers)";
#elif _GLIBCXX_USE_CXX11_ABI
inline constexpr const char* standard_library = "libstdc++ (C++11 ABI)";
#else
inline constexpr const char* standard_library = "libstdc++ (old ABI)";
#endif

constexpr LibraryDescriptor describe_library(void (*register_plugins)(Library&)) noexcept {
  return {.abi_version = abi_version,
          .size = sizeof(LibraryDescriptor),
          .standard_library = standard_library,
          .register_plugins = register_plugins};
}

}  // namespace rimando
