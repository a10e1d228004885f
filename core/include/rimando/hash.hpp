#pragma once

#include <cstdint>
#include <string_view>

namespace rimando {

/// Trained models store these values, so the functions can never change.
using Hash = std::uint64_t;

/// FNV-1a, which can run at compile time.
constexpr Hash hash(std::string_view text) {
  Hash value = 0xcbf29ce484222325ULL;
  for (const char byte : text) {
    value = (value ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
  }
  return value;
}

/// Combines two values, in order, into one whose every bit depends on both.
constexpr Hash mix(Hash left, Hash right) {
  Hash value = (left ^ (left >> 29U)) * 0x9e3779b97f4a7c15ULL + right;
  value = (value ^ (value >> 32U)) * 0xd6e8feb86659fd93ULL;
  return value ^ (value >> 32U);
}

}  // namespace rimando
