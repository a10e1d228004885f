#include "common/neural/segments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "rimando/unicode.hpp"

namespace rimando::neural {
namespace {

using pretrained::Piece;
using pretrained::PieceId;

/// A written token with more pieces loses its middle ones.
constexpr std::size_t most_token_pieces = 16;

/// What is written as one: a word, or a multiword token with any empty nodes inside it.
struct Token {
  NodeRange nodes{};
  std::string_view form{};
  /// In the document's text.
  ByteRange span{};
};

/// The start of a word that shares no piece with the one before, where a segment may start.
struct Cut {
  NodeId node = 0;
  std::uint32_t piece = 0;
  bool starts_sentence = false;
};

/// The form, less the escapes of a corpus that the rebuilt text does not have: "-LRB-", "``" and
/// "Copa_del_Rey".
std::string unescaped(const Document& document, const Token& token) {
  const std::string_view form = token.form;
  const std::string_view written =
      token.span.end <= document.text.size() ? document.slice(token.span) : form;
  if (written.size() == 1 && (form == "``" || form == "''" || form.ends_with("B-"))) {
    return std::string(written);
  }
  std::string plain(form);
  if (written.find(' ') != std::string_view::npos && written.find('_') == std::string_view::npos) {
    std::ranges::replace(plain, '_', ' ');
  }
  return plain;
}

/// The pieces that overlap some bytes.
PieceRange overlapping(std::span<const Piece> pieces, ByteRange bytes) {
  if (bytes.size() == 0) {
    return {};
  }
  const auto first = std::ranges::partition_point(
      pieces, [&](const Piece& piece) { return piece.span.end <= bytes.begin; });
  const auto last = std::ranges::partition_point(
      first, pieces.end(), [&](const Piece& piece) { return piece.span.begin < bytes.end; });
  return {static_cast<std::uint32_t>(first - pieces.begin()),
          static_cast<std::uint32_t>(last - pieces.begin())};
}

/// For each node of a token, its part of `bytes`, which end with the token's form. Parts are
/// measured from the end, since it is the host that gets respelt or hyphenated.
std::vector<ByteRange> divide(const Document& document, const Token& token, ByteRange bytes) {
  std::vector<ByteRange> parts(token.nodes.size(), bytes);
  std::string_view form = token.form;
  ByteRange rest = bytes;
  std::uint32_t written_end = token.span.end;
  for (std::size_t index = parts.size(); index-- > 0;) {
    const Node& word = document.nodes[token.nodes.begin + index];
    if (word.empty || word.span == token.span) {
      continue;
    }
    parts[index] = rest;
    if (word.span.begin <= token.span.begin || word.span.begin >= written_end) {
      continue;
    }
    const std::string own = unicode::normalise(document.slice({word.span.begin, written_end}));
    written_end = token.span.begin;
    if (own.size() < std::min<std::size_t>(form.size(), rest.size()) && form.ends_with(own)) {
      form.remove_suffix(own.size());
      rest.end -= static_cast<std::uint32_t>(own.size());
      parts[index].begin = rest.end;
      written_end = word.span.begin;
    }
  }
  return parts;
}

/// All the pieces of a document in a row, with the places where it can be cut.
class Row {
 public:
  /// No two cuts are more than `room` pieces apart.
  Row(const Document& document, const pretrained::Subwords& subwords, Spelling spelling,
      std::size_t room)
      : pieces_of(document.nodes.size()), document_(&document), subwords_(&subwords), room_(room) {
    for (const Sentence& sentence : document.sentences) {
      sentence_start_ = sentence.nodes.begin;
      const std::vector<Token> tokens = tokens_of(sentence.nodes, spelling);
      const std::size_t step = spelling == Spelling::text ? tokens.size() : 1;
      for (std::size_t first = 0; first < tokens.size(); first += step) {
        add_run(std::span(tokens).subspan(first, step));
      }
    }
    // Empty nodes may come before the first word, or there may be no word.
    cuts.resize(std::max<std::size_t>(cuts.size(), 1));
    cuts.front().node = 0;
    cuts.push_back({static_cast<NodeId>(document.nodes.size()), size(), true});
    for (NodeId node = 1; node < document.nodes.size(); ++node) {
      if (document.nodes[node].empty) {
        pieces_of[node] = {pieces_of[node - 1].end, pieces_of[node - 1].end};
      }
    }
  }

  std::vector<PieceId> ids;
  std::vector<PieceRange> pieces_of;
  /// The last is the end of the document.
  std::vector<Cut> cuts;

 private:
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ids.size()); }

  [[nodiscard]] std::vector<Token> tokens_of(NodeRange sentence, Spelling spelling) const {
    const std::vector<MultiwordToken>& multiwords = document_->multiword_tokens;
    std::vector<Token> tokens;
    for (NodeId id = sentence.begin; id < sentence.end; ++id) {
      const Node& node = document_->nodes[id];
      if (node.empty) {
        continue;
      }
      const auto found = std::ranges::partition_point(
          multiwords, [&](const MultiwordToken& token) { return token.words.end <= id; });
      if (spelling == Spelling::text && found != multiwords.end() && found->words.contains(id)) {
        tokens.push_back(
            {{id, std::min(found->words.end, sentence.end)}, found->form, found->span});
        id = tokens.back().nodes.end - 1;
      } else {
        tokens.push_back({{id, id + 1}, node.form, node.span});
      }
    }
    return tokens;
  }

  /// Tokenises tokens as one string. It starts with a space, as any word in running text does,
  /// and each space counts as part of the token after it.
  void add_run(std::span<const Token> tokens) {
    std::string text;
    std::vector<ByteRange> places;
    std::uint32_t written_end = 0;
    for (const Token& token : tokens) {
      const auto begin = static_cast<std::uint32_t>(text.size());
      if (!token.form.empty()) {
        if (text.empty() || token.span.begin > written_end || token.span.size() == 0) {
          text += ' ';
        }
        text += unescaped(*document_, token);
        written_end = token.span.end;
      }
      places.push_back({begin, static_cast<std::uint32_t>(text.size())});
    }
    const std::vector<Piece> pieces = subwords_->encode(text);
    std::uint32_t used = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const PieceRange own = overlapping(pieces, places[index]);
      if (own.size() == 0) {
        const Piece unknown{subwords_->special().unknown, places[index]};
        add_token(tokens[index], places[index], {&unknown, 1}, false);
        used = 0;
      } else {
        add_token(tokens[index], places[index], std::span(pieces).subspan(own.begin, own.size()),
                  own.begin + 1 == used);
        used = own.end;
      }
    }
  }

  /// `overlaps` says that its first piece is the last in the row.
  void add_token(const Token& token, ByteRange bytes, std::span<const Piece> pieces,
                 bool overlaps) {
    const auto kept =
        static_cast<std::uint32_t>(std::min({pieces.size(), most_token_pieces, room_}));
    const auto dropped = static_cast<std::uint32_t>(pieces.size()) - kept;
    const std::uint32_t head = dropped > 0 ? kept / 2 : kept;
    // When a chain of shared pieces would outgrow a segment, the piece is repeated instead.
    const bool shares = overlaps && head > 0 && size() - cuts.back().piece + kept - 1 <= room_;
    if (shares) {
      ids.pop_back();
    } else {
      const bool first = sentence_start_ != no_node;
      cuts.push_back({first ? sentence_start_ : token.nodes.begin, size(), first});
      sentence_start_ = no_node;
    }
    const std::uint32_t begin = size();
    for (std::uint32_t index = 0; index < kept; ++index) {
      ids.push_back(pieces[index < head ? index : index + dropped].id);
    }
    const auto in_row = [&](std::uint32_t index) {
      return begin + (index <= head ? index : std::max(index, head + dropped) - dropped);
    };
    NodeId node = token.nodes.begin;
    for (const ByteRange part : divide(*document_, token, bytes)) {
      const PieceRange found = overlapping(pieces, part);
      const PieceRange own{in_row(found.begin), in_row(found.end)};
      pieces_of[node++] = own.size() > 0 ? own : PieceRange{begin, size()};
    }
  }

  const Document* document_;
  const pretrained::Subwords* subwords_;
  std::size_t room_;
  /// The first node of the sentence, until its first word is added.
  NodeId sentence_start_ = no_node;
};

/// The first piece of the context for a segment that starts at `cuts[first]`. Up to half of the
/// context is given up to start with a sentence.
std::uint32_t context_start(const std::vector<Cut>& cuts, std::size_t first, std::size_t context) {
  const std::uint32_t own = cuts[first].piece;
  std::uint32_t word = own;
  std::uint32_t sentence = own;
  for (std::size_t index = first; index > 0 && own - cuts[index - 1].piece <= context; --index) {
    word = cuts[index - 1].piece;
    sentence = cuts[index - 1].starts_sentence ? word : sentence;
  }
  return 2 * std::size_t{own - sentence} >= context ? sentence : word;
}

/// The cut that ends a segment: the last sentence end within `limit`, or else the last word end.
std::size_t segment_end(const std::vector<Cut>& cuts, std::size_t first, std::size_t limit) {
  std::size_t word = first + 1;
  std::size_t sentence = first;
  for (std::size_t index = word; index < cuts.size() && cuts[index].piece <= limit; ++index) {
    word = index;
    sentence = cuts[index].starts_sentence ? index : sentence;
  }
  return sentence > first ? sentence : word;
}

}  // namespace

Segments cut_segments(const Document& document, const pretrained::Subwords& subwords,
                      Spelling spelling, std::size_t length, std::size_t context) {
  if (length < 3 || context > length - 3) {
    throw ConfigError(
        {},
        fmt::format("a segment of {} pieces has no room for text after {} of context and its two "
                    "special pieces",
                    length, context),
        "lower \"context\" or raise \"segment\"");
  }
  if (document.nodes.empty()) {
    return {};
  }
  Row row(document, subwords, spelling, length - 2 - context);
  Segments segments{.pieces_of = std::move(row.pieces_of)};
  for (std::size_t first = 0; first + 1 < row.cuts.size();) {
    const std::uint32_t start = context_start(row.cuts, first, context);
    const std::size_t last = segment_end(row.cuts, first, start + length - 2);
    const Cut& from = row.cuts[first];
    const Cut& to = row.cuts[last];
    Segment& segment = segments.list.emplace_back(Segment{.lead = 1 + from.piece - start,
                                                          .pieces = {from.piece, to.piece},
                                                          .nodes = {from.node, to.node}});
    segment.ids.reserve(to.piece - start + 2);
    segment.ids.push_back(subwords.special().start);
    segment.ids.insert(segment.ids.end(), row.ids.begin() + start, row.ids.begin() + to.piece);
    segment.ids.push_back(subwords.special().end);
    first = last;
  }
  return segments;
}

}  // namespace rimando::neural
