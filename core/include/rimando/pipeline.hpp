#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/workers.hpp"

namespace rimando {

class Encoder;
class StageChain;

/// A trained chain of stages. It is safe to use from many threads.
class Pipeline {
 public:
  /// Opens a shipped pipeline by name, or a folder. `settings` are `--set` assignments.
  static Pipeline load(std::string_view name_or_folder,
                       const std::vector<std::string>& settings = {});

  explicit Pipeline(std::shared_ptr<const StageChain> chain);

  [[nodiscard]] Document resolve(std::string text) const;

  /// Replaces each document's coreference with the prediction, and sets its `edits`. One that has
  /// words keeps them and all else that it came with; any other gets the pipeline's words and
  /// layers. When it throws, the documents are as they were.
  void resolve(std::span<Document> batch, const Workers& workers) const;

  /// The document as the stages left it: with their words, all their mentions, and the links.
  [[nodiscard]] Document analyse(Document input) const;
  /// Null when it has none.
  [[nodiscard]] const Encoder* encoder() const;

 private:
  std::shared_ptr<const StageChain> chain_;
};

}  // namespace rimando
