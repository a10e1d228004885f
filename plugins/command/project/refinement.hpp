#pragma once

#include <memory>
#include <optional>

#include "options.hpp"
#include "passage.hpp"
#include "rimando/pipeline.hpp"

namespace rimando::project {

/// Gives translated passages their words and tags, and lets the target language mend them.
class Refinement {
 public:
  /// Keeps references to the options and the workers.
  Refinement(const Options& options, const Context& context, const Workers& workers);

  [[nodiscard]] const Language& language() const { return *language_; }
  void run(Story& story, Counts& revisions) const;

 private:
  void analyse(std::span<Passage* const> passages) const;
  void share_genders(std::span<Passage* const> passages, std::size_t entities) const;
  [[nodiscard]] bool refine(Passage& passage, Counts& revisions) const;

  const Options* options_;
  const Workers* workers_;
  std::unique_ptr<Language> language_;
  std::optional<Pipeline> tagger_;
  /// Null when nothing is refined.
  const Refiner* refiner_ = nullptr;
};

}  // namespace rimando::project
