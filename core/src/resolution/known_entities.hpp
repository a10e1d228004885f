#pragma once

#include <cctype>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "rimando/config.hpp"
#include "rimando/discourse.hpp"

namespace rimando {

/// A user's entities, ready to be looked for in texts.
class KnownEntities {
 public:
  KnownEntities() = default;
  /// From a list, or the path of a YAML or JSON file that holds one. Throws `ConfigError`.
  explicit KnownEntities(const Config& list_or_path);

  /// Throws `Error` for one with no name or of no known type, and for an alias that two share.
  void add(KnownEntity entity);
  [[nodiscard]] bool empty() const { return entities_.empty(); }

  /// Adds those that the words name to `Document::known` and to the layer `known`, and corrects the
  /// tags and names there. Where that layer marks words already, it stands.
  void mark(Document& document) const;

 private:
  struct Alias {
    std::size_t entity = 0;
    bool is_capitalised = false;
  };
  struct Match {
    NodeRange nodes{};
    Alias alias{};
  };

  /// The longest that starts at a word; it has no nodes when there is none.
  [[nodiscard]] Match match_at(const Document& document, NodeId first) const;

  std::vector<KnownEntity> entities_;
  /// By a key that does not depend on case, or on how the words were cut.
  std::unordered_map<std::string, Alias> aliases_;
  std::unordered_set<Hash> alias_prefixes_;
};

/// What a known entity is; `unknown` when the user did not say.
SemanticClass class_of(const KnownEntity& entity);

inline bool is_sign(char byte) { return std::ispunct(static_cast<unsigned char>(byte)) != 0; }

}  // namespace rimando
