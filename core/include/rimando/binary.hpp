#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rimando {

static_assert(std::endian::native == std::endian::little, "weight files are little-endian");

/// Padding would put stray bytes into files, which must be the same from run to run.
template <class T>
concept Plain = std::is_floating_point_v<T> || std::has_unique_object_representations_v<T>;

/// Builds a weight file that opens with the name and version of its layout.
class BinaryWriter {
 public:
  BinaryWriter(std::string_view layout, std::uint32_t version);

  template <Plain T>
  void write(const T& value) {
    append(&value, sizeof(T));
  }
  template <Plain T>
  void write_vector(const std::vector<T>& values) {
    write<std::uint64_t>(values.size());
    append(values.data(), values.size() * sizeof(T));
  }
  void write_string(std::string_view text);
  void write_strings(const std::vector<std::string>& texts);

  void save(const std::filesystem::path& file) const;
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  void append(const void* data, std::size_t size);

  std::string bytes_;
};

/// Reads what `BinaryWriter` wrote. Every read is bounds-checked and throws `Error`.
class BinaryReader {
 public:
  /// Refuses another layout, or a version above `newest_version`.
  BinaryReader(const std::filesystem::path& file, std::string_view layout,
               std::uint32_t newest_version);
  /// The same for bytes in memory, which `name` stands for in messages.
  BinaryReader(std::filesystem::path name, std::string bytes, std::string_view layout,
               std::uint32_t newest_version);

  [[nodiscard]] std::uint32_t version() const { return version_; }

  template <Plain T>
  T read() {
    if constexpr (std::is_same_v<T, bool>) {
      // Not every byte is a valid `bool`.
      return read<std::uint8_t>() != 0;
    } else {
      T value{};
      take(&value, sizeof(T));
      return value;
    }
  }
  template <Plain T>
  std::vector<T> read_vector() {
    std::vector<T> values(read_count(sizeof(T)));
    take(values.data(), values.size() * sizeof(T));
    return values;
  }
  std::string read_string();
  std::vector<std::string> read_strings();

  /// Reports the file as damaged unless `condition` holds: for sizes and indices that must agree.
  void require(bool condition, std::string_view what) const;

 private:
  std::size_t read_count(std::size_t item_size);
  void take(void* data, std::size_t size);

  std::filesystem::path file_;
  std::string bytes_;
  std::size_t offset_ = 0;
  std::uint32_t version_ = 0;
};

}  // namespace rimando
