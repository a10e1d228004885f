#pragma once

#include <string>
#include <string_view>

#include "rimando/language.hpp"
#include "support/italian.hpp"

namespace rimando::test {

/// A document written on one line. Each word is `form/attribute/…`, where an attribute is a UD tag,
/// a feature's value (`Fem`, `Fin`, `3`), `=lemma`, `relation>head` with the head counted from 1 in
/// its sentence, or `@label` for the names layer. `+lo` is written onto the word before it, `_` is
/// an empty node, `|` ends a sentence and `¶` a paragraph.
class Analysis {
 public:
  explicit Analysis(std::string_view notation);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  [[nodiscard]] const Tree& tree() const { return tree_; }
  /// The first node with this form.
  [[nodiscard]] NodeId find(std::string_view form) const;
  /// The forms with spaces between them.
  [[nodiscard]] std::string words(NodeRange nodes) const;

  /// Describes the mention from one form to another, or the one word.
  [[nodiscard]] MentionProperties describe(std::string_view first,
                                           std::string_view last = {}) const;
  [[nodiscard]] MentionProperties describe_zero(std::string_view verb) const;

 private:
  Document document_;
  Tree tree_;
};

/// Person, number and gender, as in "3sf"; "-" for each that is unknown.
std::string agreement(const MentionProperties& properties);

}  // namespace rimando::test
