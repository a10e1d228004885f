#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rimando/document.hpp"

namespace rimando {

/// The three ways in which corpora mark a dropped subject.
enum class ZeroMarking : std::uint8_t {
  verb,   ///< a mention of the kind `zero` on the verb itself
  token,  ///< an empty node whose form is `placeholder`, and which is written as a word
  node,   ///< an empty node that attaches through `Node::enhanced`
};

inline constexpr std::string_view placeholder = "<EMPTY>";

std::optional<ZeroMarking> parse_zero_marking(std::string_view name);

/// Whether the mention is a zero that stands on a written word.
bool is_shifted_zero(const Document& document, const Mention& mention);

/// By its UD tag or else by its corpus's own tag; false for a word that has neither.
bool is_tagged_as_verb(const Node& node);

/// Takes each one-word mention of unknown kind on a verb for a shifted zero. A document that marks
/// its zeros already is left alone: its mentions on verbs stand for events.
void presume_shifted_zeros(Document& document);

/// Gives each shifted zero an empty node after its verb, and leaves other empty nodes alone.
void unshift_zeros(Document& document);

/// Marks every zero in one way. The verb of an empty node is its mention's anchor, else its parent,
/// else the verb that the tags show, else the word before it. Gives the number of zeros that were
/// lost on the way to `verb`, for want of a mention or of a word to stand on.
std::size_t convert_zeros(Document& document, ZeroMarking marking);

}  // namespace rimando
