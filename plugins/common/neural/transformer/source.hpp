#pragma once

#include <filesystem>
#include <memory>

#include "common/neural/options.hpp"
#include "common/pretrained/model_files.hpp"
#include "rimando/hash.hpp"

namespace rimando::neural {

/// Which transformer, exactly: a commit on the hub, or a folder with a certain content.
class Source {
 public:
  /// The one that `options` name, or else the one pinned in `saved`. Throws `Error`, also when a
  /// pinned folder has changed.
  Source(const BackboneOptions& options, const std::filesystem::path& saved);

  [[nodiscard]] const pretrained::ModelFiles& files() const { return *files_; }
  [[nodiscard]] Hash identity() const { return identity_; }

  void save(const std::filesystem::path& folder) const;

 private:
  void open(const std::string& name, const std::string& revision);
  void open_pinned(const std::filesystem::path& file);

  std::unique_ptr<pretrained::ModelFiles> files_;
  /// Absolute; empty for a model on the hub.
  std::filesystem::path folder_;
  Hash identity_ = 0;
};

}  // namespace rimando::neural
