#pragma once

#include <vector>

#include "lexicon.hpp"
#include "rimando/document.hpp"

namespace rimando::names {

/// A node as the lexicon sees it.
struct Word {
  Hash key = 0;
  /// Of its form and, for a noun or a verb, of its lemma.
  Cues cues{};
  Cues lemma_cues{};
  bool capitalised = false;
  /// Its place would give it a capital anyway.
  bool opening = false;
};

struct Name {
  NodeRange nodes{};
  /// The first node whose own head is outside.
  NodeId head = no_node;
  /// Of the whole phrase.
  Hash key = 0;
  Cues cues{};
};

/// A document with its names found but not yet labelled. The document must outlive it.
struct Text {
  const Document* document = nullptr;
  std::vector<Word> words{};
  /// In reading order and not nested.
  std::vector<Name> names{};

  [[nodiscard]] const Node& operator[](NodeId node) const { return document->nodes[node]; }
  [[nodiscard]] NodeRange sentence(NodeId node) const {
    return document->sentences[(*this)[node].sentence].nodes;
  }
};

Text find_names(const Document& document, const Lexicon& lexicon);

}  // namespace rimando::names
