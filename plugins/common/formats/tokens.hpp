#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"

namespace rimando::formats {

/// What stands in the text: a word or a multiword token, but no empty node.
struct Token {
  static constexpr std::uint32_t single = no_node;

  NodeRange words{};
  /// An index into `Document::multiword_tokens`, or `single`.
  std::uint32_t multiword = single;
};

std::vector<Token> written_tokens(const Document& document);
/// Removes the tokens of a sentence from the front of `rest`, and gives them.
std::span<const Token> take_tokens(std::span<const Token>& rest, const Sentence& sentence);
const std::string& form_of(const Document& document, const Token& token);
ByteRange span_of(const Document& document, const Token& token);

/// "(" for "-LRB-" and so on; any other form as it is.
std::string_view unescape_bracket(std::string_view form);

/// Adds a token to the document's text, and sets the spans of its words.
void append_token(Document& document, const Token& token, std::string_view text);

/// Puts each empty node at the end of the word before it, or at the start of its sentence.
void place_empty_nodes(Document& document);

/// Adds the layers that the nodes show: words, zeros, tags and so on.
void add_node_layers(Document& document);

}  // namespace rimando::formats
