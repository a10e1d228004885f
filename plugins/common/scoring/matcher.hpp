#pragma once

#include <atomic>
#include <string>

#include "common/scoring/matching.hpp"
#include "rimando/schema.hpp"

namespace rimando::scoring {

/// The options of the `conll` scorer.
struct ConllOptions {
  std::string match = "exact";
  bool singletons = true;
  std::string zeros = "dependencies";
  std::string align = "words";
  std::string blanc = "auto";
  /// The scorer takes this out before it makes its `Matcher`, which cannot follow it.
  bool split_antecedents = false;

  static void declare(Schema<ConllOptions>& schema);
};

/// Pairs mentions as those options say, and warns once of each thing that makes a score mislead.
class Matcher {
 public:
  explicit Matcher(ConllOptions options);

  [[nodiscard]] const ConllOptions& options() const { return options_; }
  /// Whether the options, or what the two documents hold, rule out going word by word.
  [[nodiscard]] bool needs_text(const Document& key, const Document& response) const;
  /// Throws `Error` where the two stop lining up.
  [[nodiscard]] Matching match(const Document& key, const Document& response, bool by_text) const;

 private:
  void warn_of_no_coreference(const Document& document) const;
  void warn_of_missing_heads(const Document& document, const std::vector<Placed>& mentions) const;

  ConllOptions options_;
  Match match_;
  mutable std::atomic<bool> warned_of_heads_ = false;
  mutable std::atomic<bool> warned_of_coreference_ = false;
};

}  // namespace rimando::scoring
