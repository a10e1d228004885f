#pragma once

#include <filesystem>
#include <string_view>

namespace rimando::pretrained {

/// A whole file, mapped read-only.
class MappedFile {
 public:
  /// Throws `Error`.
  explicit MappedFile(const std::filesystem::path& file);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  [[nodiscard]] std::string_view bytes() const { return bytes_; }

 private:
  std::string_view bytes_;
};

}  // namespace rimando::pretrained
