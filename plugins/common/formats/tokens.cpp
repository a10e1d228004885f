#include "common/formats/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "rimando/unicode.hpp"

namespace rimando::formats {
namespace {

bool spells(std::string_view text, std::string_view form) {
  return text == form || unicode::lowercase(text) == unicode::lowercase(form);
}

/// Takes words off the end of the token. They keep their substrings when the forms add up to the
/// token ("far" + "lo"), or when they are pronouns on a host that is spelt otherwise ("fare" +
/// "lo"). In a fusion such as "dalla", no letter belongs to one word alone.
void divide_token(Document& document, const Token& token, ByteRange rest) {
  std::vector<std::pair<NodeId, ByteRange>> spans;
  bool all_pronouns = true;
  for (NodeId id = token.words.end - 1; id > token.words.begin; --id) {
    const Node& word = document.nodes[id];
    if (word.empty) {
      continue;
    }
    if (word.form.size() >= rest.size()) {
      return;
    }
    const ByteRange own{rest.end - static_cast<std::uint32_t>(word.form.size()), rest.end};
    const bool inside_character = (document.text[own.begin] & 0xC0) == 0x80;
    if (inside_character || !spells(document.slice(own), word.form)) {
      return;
    }
    all_pronouns = all_pronouns && word.upos == Upos::pron;
    spans.emplace_back(id, own);
    rest.end = own.begin;
  }
  if (all_pronouns || spells(document.slice(rest), document.nodes[token.words.begin].form)) {
    spans.emplace_back(token.words.begin, rest);
    for (const auto& [id, span] : spans) {
      document.nodes[id].span = span;
    }
  }
}

}  // namespace

std::vector<Token> written_tokens(const Document& document) {
  std::vector<Token> tokens;
  tokens.reserve(document.nodes.size());
  std::uint32_t multiword = 0;
  for (NodeId node = 0; node < document.nodes.size();) {
    if (multiword < document.multiword_tokens.size() &&
        document.multiword_tokens[multiword].words.contains(node)) {
      tokens.push_back({document.multiword_tokens[multiword].words, multiword});
      node = document.multiword_tokens[multiword++].words.end;
    } else {
      if (!document.nodes[node].empty) {
        tokens.push_back({{node, node + 1}});
      }
      ++node;
    }
  }
  return tokens;
}

std::span<const Token> take_tokens(std::span<const Token>& rest, const Sentence& sentence) {
  const auto end = std::ranges::lower_bound(rest, sentence.nodes.end, {},
                                            [](const Token& token) { return token.words.begin; });
  const std::span<const Token> own(rest.begin(), end);
  rest = rest.subspan(own.size());
  return own;
}

const std::string& form_of(const Document& document, const Token& token) {
  return token.multiword == Token::single ? document.nodes[token.words.begin].form
                                          : document.multiword_tokens[token.multiword].form;
}

ByteRange span_of(const Document& document, const Token& token) {
  return token.multiword == Token::single ? document.nodes[token.words.begin].span
                                          : document.multiword_tokens[token.multiword].span;
}

std::string_view unescape_bracket(std::string_view form) {
  using Escape = std::pair<std::string_view, std::string_view>;
  static constexpr std::array escapes{Escape{"-LRB-", "("}, Escape{"-RRB-", ")"},
                                      Escape{"-LSB-", "["}, Escape{"-RSB-", "]"},
                                      Escape{"-LCB-", "{"}, Escape{"-RCB-", "}"}};
  if (form.starts_with('-')) {
    for (const auto& [escape, bracket] : escapes) {
      if (form == escape) {
        return bracket;
      }
    }
  }
  return form;
}

void append_token(Document& document, const Token& token, std::string_view text) {
  const auto begin = static_cast<std::uint32_t>(document.text.size());
  document.text += text;
  const ByteRange span{begin, static_cast<std::uint32_t>(document.text.size())};
  for (NodeId node = token.words.begin; node < token.words.end; ++node) {
    document.nodes[node].span = span;
  }
  if (token.multiword != Token::single) {
    document.multiword_tokens[token.multiword].span = span;
    divide_token(document, token, span);
  }
}

void place_empty_nodes(Document& document) {
  std::uint32_t offset = 0;
  for (const Sentence& sentence : document.sentences) {
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      if (!document.nodes[id].empty) {
        offset = document.nodes[id].span.begin;
        break;
      }
    }
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      if (Node& node = document.nodes[id]; node.empty) {
        node.span = {offset, offset};
      } else {
        offset = node.span.end;
      }
    }
  }
}

void add_node_layers(Document& document) {
  std::array<std::pair<std::string_view, bool>, 5> layers{{{layer::zeros, false},
                                                           {layer::tags, false},
                                                           {layer::morphology, false},
                                                           {layer::lemmas, false},
                                                           {layer::dependencies, false}}};
  auto& [zeros, tags, morphology, lemmas, dependencies] = layers;
  for (const Node& node : document.nodes) {
    if (node.empty) {
      zeros.second = true;
      continue;
    }
    tags.second |= node.upos != Upos::none || !node.xpos.empty();
    morphology.second |= !node.features.empty();
    lemmas.second |= !node.lemma.empty();
    dependencies.second |= !node.relation.empty() && (node.root || node.head != no_node);
  }
  document.add_layer(layer::words);
  for (const auto& [name, present] : layers) {
    if (present) {
      document.add_layer(name);
    }
  }
}

}  // namespace rimando::formats
