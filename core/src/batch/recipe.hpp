#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "rimando/batch.hpp"
#include "run/plan.hpp"

namespace rimando::batch {

/// How the results of a folder are made.
class Recipe {
 public:
  /// `config` and `plan` are the batch's pipeline.
  Recipe(const FileBatch& batch, const Config& config, const Plan& plan);

  /// Nothing when the file is absent. Throws `Error` for one that is damaged or of a later format.
  static std::optional<Recipe> read(const std::filesystem::path& file);
  void write(const std::filesystem::path& file) const;

  /// What this one has where `other` would give other results, for a message; empty when nothing.
  [[nodiscard]] std::string difference_from(const Recipe& other) const;
  /// What is added to an input's name, such as ".json".
  [[nodiscard]] const std::string& ending() const { return ending_; }
  [[nodiscard]] const std::string& release() const { return release_; }

 private:
  Recipe() = default;

  std::string release_;
  /// From the folder of results, so that the two can move together.
  std::string input_;
  /// As the command line had it; `digest_` is what counts.
  std::string pipeline_;
  std::string digest_;
  std::string from_;
  std::string to_;
  std::string ending_;
};

}  // namespace rimando::batch
