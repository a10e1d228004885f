#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <vector>

#include "common/tables/table.hpp"
#include "common/viewer/view.hpp"
#include "rimando/config.hpp"
#include "rimando/workers.hpp"

namespace rimando::analysis {

struct Options {
  /// A choice of the `conll` scorer, whose matching is followed.
  Config scorer{};
  /// A trained pipeline, by name or folder, that tags a key which has no parts of speech. When
  /// null, a shipped one for the key's language, if there is one.
  Config tagger{};
};

/// A system's documents in the order of the key's, paired as `rimando score` pairs them. Throws
/// `Error` for a document of the key that has no partner.
std::vector<Document> in_key_order(std::span<const Document> key, std::vector<Document> response);

/// Where systems go wrong on one corpus.
class Analysis {
 public:
  /// `key` must outlive it.
  Analysis(std::span<const Document> key, const Options& options, const Workers& workers);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  ~Analysis();

  /// `response` is in the key's order, and is not kept. A name that comes again is another seed of
  /// that system: figures are means over its seeds, and examples and views show its first.
  /// `by_text` aligns by characters whatever the scorer says. Throws `Error` where the two differ.
  void add(const std::string& system, std::span<const Document> response, bool by_text);

  [[nodiscard]] std::vector<tables::Table> tables() const;
  /// The same figures, unrounded.
  [[nodiscard]] nlohmann::ordered_json to_json() const;
  /// Each document with the key and every system.
  [[nodiscard]] std::vector<viewer::View> views() const;

 private:
  class Findings;
  std::unique_ptr<Findings> findings_;
};

}  // namespace rimando::analysis
