#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rimando/config.hpp"

namespace rimando {

struct CorpusFile {
  std::filesystem::path path;
  /// A list of the ids of the documents that count; empty when all do.
  std::filesystem::path only{};
};

/// Names corpora and lexicons, with their conventions and their files under `$RIMANDO_DATA`.
class Catalogue {
 public:
  /// The shipped catalogue, with the files that `additions` lists laid over it.
  explicit Catalogue(const Config& additions);

  [[nodiscard]] const Config& schemes() const { return config_["schemes"]; }

  /// The entry of "corpus" or "corpus/part"; null for a path.
  [[nodiscard]] const Config& entry(const Config& name) const;

  /// The files of a name, or of a path to a file or folder. Throws `ConfigError` when it is
  /// neither, and `Error`, saying where to get the corpus, when its files are missing.
  [[nodiscard]] std::vector<CorpusFile> files(const Config& name) const;

 private:
  [[nodiscard]] std::vector<std::string> names() const;

  Config config_;
};

}  // namespace rimando
