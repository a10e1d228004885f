#include "common/formats/provisional_nodes.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <string_view>

#include "rimando/unicode.hpp"

namespace rimando::formats {
namespace {

constexpr std::u32string_view full_stops = U".!?…。！？؟";
constexpr char32_t zero_width_joiner = 0x200D;

enum class Class : std::uint8_t { space, letter, ideograph, mark, other };

Class classify(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  if (u_isUWhiteSpace(code) != 0 || u_charType(code) == U_CONTROL_CHAR) {
    return Class::space;
  }
  if ((U_GET_GC_MASK(code) & (U_GC_M_MASK | U_GC_CF_MASK)) != 0 ||
      u_hasBinaryProperty(code, UCHAR_EMOJI_MODIFIER) != 0) {
    return Class::mark;
  }
  if (u_hasBinaryProperty(code, UCHAR_IDEOGRAPHIC) != 0) {
    return Class::ideograph;
  }
  return u_isalnum(code) != 0 ? Class::letter : Class::other;
}

char32_t character_at(std::string_view text, std::size_t offset) {
  return offset < text.size() ? unicode::next_code_point(text, offset) : U' ';
}

/// The length of the word, the number or the run of one sign with which `text` starts.
std::size_t token_length(std::string_view text) {
  std::size_t end = 0;
  const char32_t first = unicode::next_code_point(text, end);
  const Class kind = classify(first);
  for (char32_t previous = first; end < text.size();) {
    std::size_t next = end;
    const char32_t character = unicode::next_code_point(text, next);
    const Class own = classify(character);
    if (kind == Class::letter && (character == U'\'' || character == U'’') &&
        classify(character_at(text, next)) == Class::letter) {
      return next;
    }
    const bool inside_number = (character == U'.' || character == U',') &&
                               u_isdigit(static_cast<UChar32>(previous)) != 0 &&
                               u_isdigit(static_cast<UChar32>(character_at(text, next))) != 0;
    const bool continues = own == Class::mark || inside_number ||
                           (own == Class::letter && kind == Class::letter) ||
                           (own == Class::other && previous == zero_width_joiner) ||
                           (character == first && (first == U'.' || first == U'-'));
    if (!continues) {
      break;
    }
    end = next;
    previous = character;
  }
  return end;
}

void add_nodes(Document& document, std::vector<std::uint32_t> edges) {
  const std::string_view text = document.text;
  edges.push_back(static_cast<std::uint32_t>(text.size()));
  std::ranges::sort(edges);
  std::size_t offset = 0;
  for (const std::uint32_t edge : edges) {
    while (offset < edge) {
      const std::size_t begin = offset;
      if (classify(unicode::next_code_point(text, offset)) != Class::space) {
        offset = begin + token_length(text.substr(begin, edge - begin));
        const ByteRange span{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(offset)};
        document.nodes.push_back({.form = std::string(document.slice(span)), .span = span});
      }
    }
  }
}

void add_sentences(Document& document, std::vector<ByteRange> spans) {
  std::ranges::sort(spans, {}, &ByteRange::begin);
  auto span = spans.begin();
  std::uint32_t covered = 0;
  std::uint32_t previous_end = 0;
  bool after_stop = false;
  for (NodeId id = 0; id < document.nodes.size(); ++id) {
    Node& node = document.nodes[id];
    for (; span != spans.end() && span->begin < previous_end; ++span) {
      covered = std::max(covered, span->end);
    }
    const std::string_view gap = document.slice({previous_end, node.span.begin});
    const char32_t first = character_at(node.form, 0);
    const bool paragraph = id == 0 || std::ranges::count(gap, '\n') > 1;
    const bool is_stop = full_stops.find(first) != std::u32string_view::npos;
    const bool fresh_start = (!gap.empty() || classify(first) == Class::ideograph) && !is_stop &&
                             u_islower(static_cast<UChar32>(first)) == 0;
    if (covered <= node.span.begin && (paragraph || (after_stop && fresh_start))) {
      document.sentences.push_back({.nodes = {id, id}, .starts_paragraph = paragraph});
    }
    // Quotes and brackets may close after the full stop.
    after_stop = is_stop || (after_stop && gap.empty() && classify(first) == Class::other &&
                             first != U',' && first != U';' && first != U':');
    document.sentences.back().nodes.end = id + 1;
    node.sentence = static_cast<std::uint32_t>(document.sentences.size() - 1);
    previous_end = node.span.end;
  }
}

}  // namespace

void add_provisional_nodes(Document& document, const std::vector<ByteRange>& spans) {
  std::vector<std::uint32_t> edges;
  for (const ByteRange span : spans) {
    edges.insert(edges.end(), {span.begin, span.end});
  }
  add_nodes(document, std::move(edges));
  add_sentences(document, spans);
}

NodeRange nodes_within(const Document& document, ByteRange span) {
  const auto first_from = [&](std::uint32_t offset) {
    const auto begin = [](const Node& node) { return node.span.begin; };
    return static_cast<NodeId>(std::ranges::lower_bound(document.nodes, offset, {}, begin) -
                               document.nodes.begin());
  };
  return {first_from(span.begin), first_from(span.end)};
}

}  // namespace rimando::formats
