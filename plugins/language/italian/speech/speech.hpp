#pragma once

#include <cstdint>
#include <vector>

#include "word.hpp"

namespace rimando::italian {

/// A stretch that marks set off, without them. It may or may not be speech.
struct Passage {
  NodeRange nodes{};
  bool dashed = false;
  /// Follows an aside that a dash opened.
  bool resumes = false;
};

/// The word before a node, and the word at or after it. They cross sentences, since corpora cut
/// those anywhere near a mark.
Word word_before(const Tree& tree, NodeId node);
Word word_from(const Tree& tree, NodeId node);

/// A full stop, an ellipsis, or a question or exclamation mark.
bool is_stop(Word word);
bool is_dash(Word word);
bool starts_lowercase(Word word);
bool starts_sentence(Word word);
bool starts_paragraph(Word word);

/// Between quotation marks, in reading order and not nested.
std::vector<Passage> quoted_passages(const Tree& tree);
/// Lines of dialogue that a dash opens, in reading order. Dashes within `quoted` do not count.
std::vector<Passage> dashed_passages(const Tree& tree, const std::vector<Passage>& quoted);

/// The verb that reports the speech which ends, or begins, at a node.
Word cue_after(const Tree& tree, NodeId end);
Word cue_before(const Tree& tree, NodeId begin);

std::vector<Quotation> quotations(const Tree& tree);

}  // namespace rimando::italian
