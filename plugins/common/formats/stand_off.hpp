#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rimando/document.hpp"

namespace rimando::formats {

/// A mention that a file gives by offsets, before there are nodes.
struct Mark {
  std::vector<ByteRange> parts{};
  ByteRange head{};
  ByteRange verb_group{};
  /// All of the mention but what refers to nodes.
  Mention mention{};
  /// An entity takes the first of each that its marks give.
  std::string entity_type{};
  std::string entity_name{};
  std::size_t line = 0;
};

/// Makes mentions of marks, and entities of the closure of the links between them.
class StandOff {
 public:
  MentionId add(Mark mark);
  Mark& operator[](MentionId id) { return marks_[id]; }
  void join(MentionId one, MentionId other);
  void add_split_antecedent(MentionId plural, MentionId member);

  /// Every span at whose edges the nodes must be cut.
  [[nodiscard]] std::vector<ByteRange> spans() const;
  /// Moves all into a document that has those nodes. Throws `Error` for a mark on white space.
  void move_into(Document& document);

 private:
  MentionId root(MentionId id);

  std::vector<Mark> marks_;
  std::vector<MentionId> parents_;
  std::vector<std::pair<MentionId, MentionId>> split_antecedents_;
};

enum class LinkMeaning : std::uint8_t { identity, split_antecedent, other };

/// What annotation projects mean by a relation's label, such as "Coref", "ana" or "bridge:aggr".
LinkMeaning meaning_of(std::string_view label);

/// Whether a mention's text in a file is that of its offsets, white space aside.
bool is_same_text(std::string_view one, std::string_view other);

/// The runs of text that show a mention, ascending and apart; an empty node shows on its word.
/// None when its sentence has no word.
std::vector<ByteRange> shown_parts(const Document& document, const Mention& mention);
/// The text of the parts, with a space between each two.
std::string joined_text(std::string_view text, const std::vector<ByteRange>& parts);

}  // namespace rimando::formats
