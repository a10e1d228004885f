#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace rimando::pretrained {

/// The files of one pretrained model: a folder, or one commit of a Hugging Face repository, fetched
/// into the standard cache as they are asked for.
class ModelFiles {
 public:
  /// `name` is a folder or "owner/model". `revision` is a branch, a tag or a commit; empty means
  /// "main". A commit that is in the cache needs no network. Throws `Error`.
  static std::unique_ptr<ModelFiles> open(const std::string& name, const std::string& revision);

  ModelFiles() = default;
  ModelFiles(const ModelFiles&) = delete;
  ModelFiles& operator=(const ModelFiles&) = delete;
  virtual ~ModelFiles() = default;

  /// As it was asked for, for messages.
  [[nodiscard]] virtual const std::string& name() const = 0;
  /// The commit that all files come from; empty for a folder.
  [[nodiscard]] virtual const std::string& commit() const = 0;
  /// A whole, verified local copy; nothing when the model has no such file. Throws `Error`.
  /// Where the hub cannot be asked, a file that is not in the cache counts as absent, with a
  /// warning.
  [[nodiscard]] virtual std::optional<std::filesystem::path> find(std::string_view file) const = 0;
};

/// Whether a name stays inside the folder that it is appended to: "a/b", but not "/a" or "../a".
bool stays_inside(std::string_view relative);

}  // namespace rimando::pretrained
