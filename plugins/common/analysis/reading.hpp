#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rimando/language.hpp"

namespace rimando::analysis {

/// The words, tags and tree that a document of the key is read with: its own, or a tagger's over
/// the same text.
class Reading {
 public:
  /// `key` must outlive it.
  explicit Reading(const Document& key);
  /// `language` may be null.
  Reading(Document tagged, std::shared_ptr<const Language> language);

  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] const Tree& tree() const { return tree_; }
  /// Null unless a language plugin can read it.
  [[nodiscard]] const Language* grammar() const { return grammar_.get(); }

  /// The written words that overlap these bytes, as a mention that may have no node.
  [[nodiscard]] Mention words_at(std::span<const ByteRange> parts) const;
  /// `no_node` when there is no word, or no tree to choose among several.
  [[nodiscard]] NodeId head(const Mention& mention) const;

 private:
  Reading(std::shared_ptr<const Document> document, std::shared_ptr<const Language> language);

  std::shared_ptr<const Document> document_;
  std::shared_ptr<const Language> grammar_;
  Tree tree_;
  std::vector<NodeId> written_;
};

/// Where a mention is seen, if its document's nodes stand at `spans`. An empty node alone has the
/// word that shows it.
std::vector<ByteRange> shown_parts(const Document& document, const Mention& mention,
                                   std::span<const ByteRange> spans);
std::vector<ByteRange> spans_of(const Document& document);

bool is_empty_node(const Document& document, const Mention& mention);
/// For a mention on an empty node: `zero` or `pronoun` where its file tells which, else `unknown`.
MentionKind stated_role(const Document& document, const Mention& mention);

}  // namespace rimando::analysis
