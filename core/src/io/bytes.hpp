#pragma once

#include <unistd.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "io/descriptor.hpp"
#include "io/gzip.hpp"

namespace rimando::io {

/// Enough for a BOM and for most signatures.
inline constexpr std::size_t signature_bytes = 8;

inline bool shows_signature(std::string_view opening) {
  return opening.size() >= signature_bytes || (opening.ends_with('\n') && opening.size() != 1);
}

/// The bytes of a file or of memory, unzipped when they are gzip.
class Bytes {
 public:
  explicit Bytes(const std::filesystem::path& file) {
    if (file == "-") {
      file_.emplace(STDIN_FILENO, "standard input", true);
    } else {
      file_.emplace(open_for_reading(file), file.string());
      std::error_code unknown;
      const std::uintmax_t size = std::filesystem::file_size(file, unknown);
      file_size_ = unknown ? 0 : size;
    }
    while (!shows_signature(held_) && file_->read(held_)) {
    }
    ended_ = !shows_signature(held_);
    look_for_gzip(file.string());
  }

  Bytes(const std::string& name, std::string bytes) : held_(std::move(bytes)), ended_(true) {
    look_for_gzip(name);
  }

  /// 0 for what is no regular file.
  [[nodiscard]] std::size_t file_size() const { return file_size_; }

  [[nodiscard]] bool ready() const {
    return ended_ || used_ < held_.size() || (inflater_ && !inflater_->hungry()) || file_->ready();
  }

  /// Appends at most a block, perhaps nothing; false at the end.
  bool read(std::string& bytes) {
    if (!inflater_) {
      return read_raw(bytes);
    }
    if (inflater_->hungry()) {
      std::string packed;
      if (!read_raw(packed)) {
        inflater_->finish();
        return false;
      }
      inflater_->feed(std::move(packed));
    }
    inflater_->unpack(bytes);
    return true;
  }

 private:
  void look_for_gzip(const std::string& name) {
    if (is_gzip(held_)) {
      inflater_.emplace(name);
    }
  }

  bool read_raw(std::string& bytes) {
    if (used_ < held_.size()) {
      bytes.append(held_, used_, block_bytes);
      used_ += block_bytes;
      return true;
    }
    // A terminal would wait for a second end of file.
    ended_ = ended_ || !file_->read(bytes);
    return !ended_;
  }

  std::optional<Descriptor> file_;
  std::optional<Inflater> inflater_;
  std::string held_;
  std::size_t used_ = 0;
  std::size_t file_size_ = 0;
  bool ended_ = false;
};

}  // namespace rimando::io
