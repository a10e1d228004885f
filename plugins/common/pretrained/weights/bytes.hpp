#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "rimando/binary.hpp"

/// Checked reading, for files whose every number may be wrong.
namespace rimando::pretrained::weights {

/// A file is not what its format promises. `map_tensors` adds its name.
struct Damaged : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file may be sound, but holds what is not read here.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool condition, const char* otherwise) {
  if (!condition) {
    throw Damaged(otherwise);
  }
}

/// For sizes, which are never negative.
inline std::int64_t times(std::int64_t left, std::int64_t right) {
  std::int64_t product = 0;
  require(left >= 0 && right >= 0 && !__builtin_mul_overflow(left, right, &product),
          "a size is out of range");
  return product;
}

inline std::int64_t plus(std::int64_t left, std::int64_t right) {
  std::int64_t sum = 0;
  require(left >= 0 && right >= 0 && !__builtin_add_overflow(left, right, &sum),
          "a size is out of range");
  return sum;
}

inline std::string_view slice(std::string_view bytes, std::uint64_t offset, std::uint64_t size) {
  require(offset <= bytes.size() && size <= bytes.size() - offset, "it ends too soon");
  return bytes.substr(offset, size);
}

template <Plain T>
T number_at(std::string_view bytes, std::uint64_t offset) {
  T value{};
  std::ranges::copy(slice(bytes, offset, sizeof(T)), reinterpret_cast<char*>(&value));
  return value;
}

/// These two remove from `bytes` what they give.
inline std::string_view take(std::string_view& bytes, std::uint64_t size) {
  const std::string_view taken = slice(bytes, 0, size);
  bytes.remove_prefix(size);
  return taken;
}

template <Plain T>
T take_number(std::string_view& bytes) {
  return number_at<T>(take(bytes, sizeof(T)), 0);
}

}  // namespace rimando::pretrained::weights
