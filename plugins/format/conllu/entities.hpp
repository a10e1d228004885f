#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/formats/brackets_in_order.hpp"
#include "common/formats/chain_builder.hpp"
#include "conllu.hpp"

namespace rimando::formats::conllu {

/// Where `# global.Entity` puts the fields that we understand; 0, the id's place, for one that
/// it lacks.
struct EntityFields {
  std::size_t type = 0;
  std::size_t head = 0;
  std::size_t other = 0;

  /// The standard ones when nothing is declared.
  static EntityFields parse(std::string_view declaration);
};

/// Reads Entity, Bridge, SplitAnte, and Zero, which names the entities whose zero a verb stands
/// for.
class EntityReader {
 public:
  explicit EntityReader(Document& document) : document_(&document), chains_(document) {}

  void declare(std::string_view declaration, std::size_t line);
  /// Takes the anaphoric attributes of a node, and gives the rest of its MISC.
  std::string read(std::string_view misc, NodeId node, std::size_t line);
  void finish();

 private:
  /// What is known of a mention before it is whole.
  struct Notes {
    std::uint32_t head = 0;
    std::size_t line = 0;
    std::string fields;
    std::string bridge;
    std::string split_antecedents;
    /// Not empty when SplitAnte directly followed Entity, whatever the alphabet says.
    std::string split_follows;
  };

  [[noreturn]] void fail(std::size_t line, const std::string& cause, const std::string& fix) const;
  void read_brackets(std::string_view value, NodeId node, std::size_t line);
  void read_id(std::string_view id, BracketEnd& bracket) const;
  void read_fields(MentionId mention, std::string_view fields, std::size_t line);
  bool read_attribute(std::string_view key, std::string_view value, bool follows_entity,
                      std::size_t line);
  void link_split_antecedents(std::string_view links, std::size_t line);

  Document* document_;
  ChainBuilder chains_;
  EntityFields fields_ = EntityFields::parse({});
  std::vector<Notes> notes_;
  /// The mentions with a bracket at the current node, those that open there first.
  std::vector<MentionId> here_;
  /// Each value of SplitAnte, and its line.
  std::vector<std::pair<std::string, std::size_t>> split_links_;
};

class EntityWriter {
 public:
  /// New entities are numbered from `first_number`, since ids are file-wide.
  EntityWriter(const Document& document, std::size_t first_number, Losses& losses);

  [[nodiscard]] bool keeps_ids() const { return own_; }
  /// Adds the anaphoric attributes of a node to its MISC.
  void write(NodeId node, std::string& misc) const;

 private:
  [[nodiscard]] std::string entity_id(std::uint32_t entity) const;
  [[nodiscard]] std::string mention_fields(const Bracket& bracket) const;
  [[nodiscard]] std::string split_antecedents(const Bracket& bracket) const;

  const Document* document_;
  bool own_;
  std::size_t first_number_;
  EntityFields fields_;
  BracketsInOrder brackets_;
  /// Whether the mentions' residues already say which entities are sums.
  bool has_split_residues_ = false;
};

}  // namespace rimando::formats::conllu
