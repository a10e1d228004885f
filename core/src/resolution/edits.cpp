#include "resolution/edits.hpp"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

#include "document/annotations.hpp"
#include "rimando/rewriter.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

/// `no_node` between words.
NodeId word_at(const Document& document, std::uint32_t byte) {
  const auto found = std::ranges::partition_point(
      document.nodes, [&](const Node& node) { return node.span.end <= byte; });
  return found != document.nodes.end() && found->span.begin <= byte
             ? static_cast<NodeId>(found - document.nodes.begin())
             : no_node;
}

bool opens_with_capital(const Document& document, NodeId word) {
  NodeId before = word;
  const NodeRange sentence = document.sentences[document.nodes[word].sentence].nodes;
  while (before > sentence.begin && document.nodes[before - 1].empty) {
    --before;
  }
  const bool opens = before == sentence.begin || (document.nodes[before - 1].upos == Upos::punct &&
                                                  document.nodes[before - 1].form != ",");
  return opens && unicode::starts_uppercase(document.slice(document.nodes[word].span));
}

/// The edit's own bytes, the tokens that it cuts into, and the one that it leans on.
ByteRange tokens_around(const Document& document, const Edit& edit) {
  ByteRange hull = edit.range;
  const auto take_in = [&](std::uint32_t byte) {
    if (const NodeId word = word_at(document, byte); word != no_node) {
      const ByteRange token = token_of(document, word);
      hull = {std::min(hull.begin, token.begin), std::max(hull.end, token.end)};
    }
  };
  if (edit.range.size() == 0) {
    take_in(edit.replacement.starts_with(' ') ? edit.range.begin - 1 : edit.range.begin);
    return hull;
  }
  take_in(edit.range.begin);
  take_in(edit.range.end - 1);
  if (edit.replacement.empty() && hull.begin == edit.range.begin) {
    take_in(edit.range.end);
  }
  return hull;
}

Edit joined(const Document& document, ByteRange range, std::vector<Edit> edits) {
  const NodeId first = word_at(document, range.begin);
  if (first == no_node || !opens_with_capital(document, first)) {
    return {range, edited(document, range, edits)};
  }
  std::size_t after_capital = range.begin;
  unicode::next_code_point(document.text, after_capital);
  const ByteRange capital{range.begin, static_cast<std::uint32_t>(after_capital)};
  const Edit lowering{capital, unicode::lowercase(document.slice(capital))};
  if (owes_capital(document, first) &&
      std::ranges::none_of(edits, [&](const Edit& edit) { return collide(edit, lowering); })) {
    edits.push_back(lowering);
    sort_edits(edits);
  }
  std::string text = edited(document, range, edits);
  // Not "iPhone".
  const std::string opening = text.substr(0, text.find_first_of(" '\xe2"));
  return {range, opening == unicode::lowercase(opening) ? unicode::capitalise(text) : text};
}

bool is_in_capitals(const Document& document, ByteRange range) {
  // One word may be an acronym, so the next few bytes count too.
  constexpr std::size_t reach = 12;
  const std::size_t begin = range.begin - std::min<std::size_t>(range.begin, reach);
  const auto around = icu::UnicodeString::fromUTF8(
      std::string_view(document.text).substr(begin, range.end + reach - begin));
  int capitals = 0;
  for (std::int32_t at = 0; at < around.length(); at = around.moveIndex32(at, 1)) {
    if (u_islower(around.char32At(at)) != 0) {
      return false;
    }
    capitals += u_isupper(around.char32At(at)) != 0 ? 1 : 0;
  }
  return capitals > 1 && unicode::starts_uppercase(document.slice(range));
}

/// Keeps the line break that it replaces, and writes as the text around it does.
void follow_text(const Document& document, bool has_curly_apostrophes, Edit& edit) {
  std::string& words = edit.replacement;
  const std::string_view old = document.slice(edit.range);
  if (const std::size_t cut = old.find_first_of("\r\n");
      cut != std::string_view::npos && words.find_first_of("\r\n") == std::string::npos) {
    const std::string_view line_end = old.substr(cut, old.find_last_of("\r\n") + 1 - cut);
    words.replace(std::min(words.find(' '), words.size()), 1, line_end);
  }
  for (std::size_t at = 0;
       has_curly_apostrophes && (at = words.find('\'', at)) != std::string::npos;) {
    words.replace(at, 1, "’");
  }
  if (is_in_capitals(document, edit.range)) {
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(std::exchange(words, {}));
    letters.toUpper(icu::Locale::getRoot()).toUTF8String(words);
  }
}

}  // namespace

ByteRange token_of(const Document& document, NodeId word) {
  const auto token = std::ranges::partition_point(
      document.multiword_tokens, [&](const MultiwordToken& own) { return own.words.end <= word; });
  return token != document.multiword_tokens.end() && token->words.contains(word)
             ? token->span
             : document.nodes[word].span;
}

std::string resolved_text(const Document& document) {
  return edited(document, {0, static_cast<std::uint32_t>(document.text.size())}, document.edits);
}

bool collide(const Edit& left, const Edit& right) {
  return left.range.begin < right.range.end && right.range.begin < left.range.end;
}

void sort_edits(std::vector<Edit>& edits) {
  std::ranges::stable_sort(
      edits, {}, [](const Edit& edit) { return std::pair(edit.range.begin, edit.range.end); });
}

std::string edited(const Document& document, ByteRange range, std::span<const Edit> edits) {
  std::string text;
  for (const Edit& edit : edits) {
    if (edit.range.begin >= range.begin && edit.range.end <= range.end) {
      (text += document.slice({range.begin, edit.range.begin})) += edit.replacement;
      range.begin = edit.range.end;
    }
  }
  return text += document.slice(range);
}

bool owes_capital(const Document& document, NodeId word) {
  const std::string_view form = document.slice(token_of(document, word));
  return opens_with_capital(document, word) && document.nodes[word].upos != Upos::propn &&
         annotation_at(document, layer::names, word) == nullptr &&
         unicode::decapitalise(form) == unicode::lowercase(form);
}

std::vector<Edit> over_whole_tokens(const Document& document, std::span<const Edit> edits) {
  const bool is_curly =
      document.text.find("’") != std::string::npos && document.text.find('\'') == std::string::npos;
  std::vector<Edit> whole;
  for (auto first = edits.begin(); first != edits.end();) {
    ByteRange range = tokens_around(document, *first);
    auto last = first + 1;
    for (; last != edits.end() && tokens_around(document, *last).begin <= range.end; ++last) {
      range.end = std::max(range.end, tokens_around(document, *last).end);
    }
    whole.push_back(joined(document, range, {first, last}));
    follow_text(document, is_curly, whole.back());
    first = last;
  }
  return whole;
}

}  // namespace rimando
