#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/descriptor.hpp"

namespace rimando::io {

/// A file that takes its target's place when it is whole. Until then it has no name, so a killed
/// process leaves nothing. Where the file system needs a name, the next draft of the same target
/// removes the one that was left.
class Draft {
 public:
  /// `name` stands for the target in messages. Throws `Error`.
  Draft(std::filesystem::path target, std::string name);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  Descriptor& file() { return *file_; }
  void commit();

 private:
  bool open_unnamed();
  bool create(const std::filesystem::path& path);
  [[nodiscard]] bool link(const std::filesystem::path& path) const;
  [[nodiscard]] std::filesystem::path temporary_name(unsigned serial) const;
  void take_temporary_name(bool is_open);

  std::filesystem::path target_;
  std::string name_;
  std::filesystem::path temporary_;
  std::optional<Descriptor> file_;
};

}  // namespace rimando::io
