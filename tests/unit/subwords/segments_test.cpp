#include "common/neural/segments.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <span>

#include "rimando/random.hpp"
#include "rimando/unicode.hpp"
#include "tiny_model.hpp"

namespace rimando::test {
namespace {

using neural::PieceRange;
using neural::Segment;
using neural::Segments;
using neural::Spelling;

void add_token(Document& document, const std::string& token) {
  const auto offset = [&] { return static_cast<std::uint32_t>(document.text.size()); };
  const std::uint32_t begin = offset();
  const auto first = static_cast<NodeId>(document.nodes.size());
  const std::vector<std::string> sides = split(token, '=');
  const bool fused = sides.size() > 1;
  document.text += fused ? sides.front() : "";
  for (const std::string& word : split(sides.back(), '+')) {
    const bool empty = word == "_";
    const std::uint32_t start = fused && !empty ? begin : offset();
    document.text += fused || empty ? "" : word;
    document.nodes.push_back(
        {.form = empty ? "" : unicode::normalise(word), .span = {start, offset()}, .empty = empty});
  }
  if (const auto end = static_cast<NodeId>(document.nodes.size()); end > first + 1) {
    document.multiword_tokens.push_back(
        {{first, end}, {begin, offset()}, unicode::normalise(document.slice({begin, offset()}))});
  }
}

/// Sentences end at "|". A token is "~x" when no gap precedes it, "far+lo" when its words spell it,
/// "del=di+il" when they do not, and "_" for an empty node.
Document document_of(std::string_view sentences, const std::string& gap = " ") {
  Document document;
  for (const std::string& sentence : split(sentences, '|')) {
    const auto first = static_cast<NodeId>(document.nodes.size());
    for (const std::string& token : split(sentence)) {
      const bool glued = token.starts_with('~');
      document.text += glued || token == "_" ? "" : gap;
      add_token(document, token.substr(glued ? 1 : 0));
    }
    document.sentences.push_back({.nodes = {first, static_cast<NodeId>(document.nodes.size())}});
  }
  return document;
}

std::vector<pretrained::PieceId> own_pieces(const Segments& segments) {
  std::vector<pretrained::PieceId> ids;
  for (const Segment& segment : segments.list) {
    ids.insert(ids.end(), segment.ids.begin() + segment.lead, segment.ids.end() - 1);
  }
  return ids;
}

/// Each node's pieces, as in "far|##lo"; an empty node shows its place, as in "@2".
std::string by_node(const TinyModel& model, const Document& document,
                    Spelling spelling = Spelling::text, std::size_t length = 64) {
  const Segments segments = neural::cut_segments(document, *load(model.files), spelling, length, 0);
  const std::vector<pretrained::PieceId> ids = own_pieces(segments);
  std::string shown;
  for (const PieceRange range : segments.pieces_of) {
    shown += shown.empty() ? "" : "|";
    shown += range.size() == 0 ? '@' + std::to_string(range.begin) : "";
    for (std::uint32_t piece = range.begin; piece < range.end; ++piece) {
      shown += (piece > range.begin ? " " : "") + model.pieces.at(ids.at(piece));
    }
  }
  return shown;
}

/// Each segment's pieces, with its context in brackets.
std::string by_segment(std::string_view sentences, std::size_t length, std::size_t context) {
  const TinyModel model = tiny_word_piece("a b c d e f g h ##x");
  std::string shown;
  for (const Segment& segment : neural::cut_segments(document_of(sentences), *load(model.files),
                                                     Spelling::text, length, context)
                                    .list) {
    shown += shown.empty() ? "" : "|";
    for (std::size_t index = 1; index + 1 < segment.ids.size(); ++index) {
      const char letter = model.pieces.at(segment.ids[index]).back();
      shown += index < segment.lead ? std::string{'(', letter, ')'} : std::string{letter};
    }
  }
  return shown;
}

TEST_CASE("The words of a multiword token get the pieces of their own letters") {
  const TinyModel model = tiny_word_piece("far lo ##lo dir ##glielo del di il , può ##ne");
  const Document document = document_of("far+lo ~, dir+glie+lo del=di+il");
  CHECK(by_node(model, document) == "far|##lo|,|dir|##glielo|##glielo|del|del");
  CHECK(by_node(model, document, Spelling::words) == "far|lo|,|dir|[UNK]|lo|di|il");
  CHECK(by_node(model, document_of("far+_+lo")) == "far|@1|##lo");

  Document hyphenated = document_of("fa-\nr+lo");
  hyphenated.nodes[0].form = "fare";
  hyphenated.multiword_tokens[0].form = "farlo";
  CHECK(by_node(model, hyphenated) == "far|##lo");
}

TEST_CASE("Every sentence starts as in running text, whatever its gaps and accents are") {
  const TinyModel model = tiny_byte_pairs("Ġ p u Ã ² l o .", "Ġ+p Ġp+u Ã+² l+o Ġ+lo");
  const std::string expected = "Ġpu Ã²|lo|Ġlo|.|Ġlo|Ġ Ã²";
  CHECK(by_node(model, document_of("può+lo lo ~.|lo ò")) == expected);
  for (const char* gap : {"\r\n", "\u00A0", " \t "}) {
    CHECK(by_node(model, document_of("puo\u0300+lo lo ~.|lo o\u0300", gap)) == expected);
  }
  CHECK(by_node(model, document_of("lo ~lo"), Spelling::words) == "Ġlo|Ġlo");
}

TEST_CASE("A corpus's escapes are read as in the rebuilt text") {
  Document document = document_of("( ~a-b \" a_b");
  document.nodes[0].form = "-LRB-";
  document.nodes[1].form = "a_b";
  document.text[document.nodes[1].span.begin + 1] = ' ';
  document.nodes[2].form = "''";
  CHECK(by_node(tiny_word_piece("( a b \" _"), document) == "(|a b|\"|a _ b");
}

TEST_CASE("Empty nodes have no pieces, and words always have some") {
  const TinyModel model = tiny_word_piece("a ##a ##b");
  CHECK(by_node(model, document_of("_ a _|_ _|_ aa _")) == "@0|a|@1|@1|@1|@1|a ##a|@3");
  CHECK(by_node(model, document_of("_|_")) == "@0|@0");
  CHECK(by_node(model, document_of("a \u200B a")) == "a|[UNK]|a");
  CHECK(neural::cut_segments({}, *load(model.files), Spelling::text, 8, 0).list.empty());

  const TinyModel letters = tiny_unigram("▁:-1 a:-1 b:-1");
  const Document long_word = document_of(repeat("a", 5000) + repeat("b", 5000));
  CHECK(by_node(letters, long_word) == "▁" + repeat(" a", 7) + repeat(" b", 8));
  CHECK(by_node(letters, long_word, Spelling::words, 6) == "▁ a b b");
}

TEST_CASE("A chain of shared pieces is broken where a segment is full") {
  const TinyModel model = tiny_unigram("▁a:-1 bc:-1 de:-1 f:-1");
  const Document document = document_of("ab ~cd ~ef");
  CHECK(by_node(model, document) == "▁a bc|bc de|de f");
  const Segments segments =
      neural::cut_segments(document, *load(model.files), Spelling::text, 5, 0);
  CHECK(segments.pieces_of == std::vector<PieceRange>{{0, 2}, {1, 3}, {3, 5}});
  CHECK(own_pieces(segments) == std::vector{4, 5, 6, 6, 7});
}

TEST_CASE("Segments end with a sentence, or else with a word") {
  CHECK(by_segment("a b|c|d e f", 7, 0) == "abc|def");
  CHECK(by_segment("a|b c d exx f|g", 7, 0) == "a|bcd|exxfg");
  CHECK(by_segment("a", 3, 0) == "a");
}

TEST_CASE("Context starts with a word, and with a sentence when one is near") {
  CHECK(by_segment("a b c d|e f|g h a", 10, 3) == "abcdef|(e)(f)gha");
  CHECK(by_segment("a b c d e|f|g h a", 10, 3) == "abcdef|(d)(e)(f)gha");
  CHECK(by_segment("a b cxx d|g h a", 10, 3) == "abcxxd|(d)gha");
  CHECK_THROWS_AS(by_segment("a", 8, 6), ConfigError);
  CHECK_THROWS_AS(by_segment("", 8, 8), ConfigError);
  CHECK_THROWS_AS(by_segment("a", 2, 0), ConfigError);
}

Document random_document(Random& random) {
  static const std::vector<std::string> tokens =
      split("a b ab ba abab ~a ~b ~ba ~ab _ _ a+b ab+_+ab+a bb=a+b é ~\u200B \u200B " +
            repeat("ab", 30) + "+a+" + repeat("ba", 20));
  std::string text;
  for (std::size_t count = random.below(40); count > 0; --count) {
    text += tokens[random.below(tokens.size())] + (random.below(6) == 0 ? "|" : " ");
  }
  return document_of(text);
}

/// The first promise of the header that a segment breaks.
std::string broken_promise(const Document& document, const Segments& segments,
                           const Segment& segment, Spelling spelling) {
  const std::vector<pretrained::PieceId> ids = own_pieces(segments);
  if (segment.ids.size() != segment.lead + segment.pieces.size() + 1 ||
      segment.lead - 1 > segment.pieces.begin ||
      !std::ranges::equal(std::span(segment.ids).subspan(1, segment.lead - 1),
                          std::span(ids).first(segment.pieces.begin).last(segment.lead - 1))) {
    return "the context repeats what came before";
  }
  std::vector<int> users(segment.pieces.size());
  for (NodeId node = segment.nodes.begin; node < segment.nodes.end; ++node) {
    const PieceRange range = segments.pieces_of[node];
    if (range.begin < segment.pieces.begin || range.end > segment.pieces.end) {
      return "a node's pieces are in its segment";
    }
    if ((range.size() == 0) != document.nodes[node].empty) {
      return "words have pieces, and empty nodes have none";
    }
    for (std::uint32_t piece = range.begin; piece < range.end; ++piece) {
      ++users[piece - segment.pieces.begin];
    }
  }
  const auto fits = [&](int count) { return spelling == Spelling::text ? count > 0 : count == 1; };
  return std::ranges::all_of(users, fits) ? "" : "each piece has its word";
}

TEST_CASE("Segments tile any document") {
  Random random(7);
  for (const TinyModel& model :
       {tiny_word_piece("a b ab ##a ##b ##ba"), tiny_unigram("▁:-1 a:-2 b:-2 ab:-2 aa:-1 bb:-1"),
        tiny_byte_pairs("Ġ a b Ã ©", "b+b a+a Ġ+a a+b")}) {
    const auto subwords = load(model.files);
    for (int round = 0; round < 400; ++round) {
      const Document document = random_document(random);
      const Spelling spelling = round % 4 == 0 ? Spelling::words : Spelling::text;
      const std::size_t length = 3 + random.below(24);
      const std::size_t context = random.below(length - 2);
      CAPTURE(document.text, round, length, context);
      const Segments segments =
          neural::cut_segments(document, *subwords, spelling, length, context);
      REQUIRE(segments.pieces_of.size() == document.nodes.size());
      NodeId node = 0;
      std::uint32_t piece = 0;
      for (const Segment& segment : segments.list) {
        REQUIRE((segment.nodes.begin == node && segment.pieces.begin == piece));
        REQUIRE(segment.nodes.end > node);
        REQUIRE((segment.ids.size() <= length && segment.lead <= context + 1));
        REQUIRE(segment.ids.front() == subwords->special().start);
        REQUIRE(segment.ids.back() == subwords->special().end);
        const std::string broken = broken_promise(document, segments, segment, spelling);
        CAPTURE(broken);
        REQUIRE(broken.empty());
        node = segment.nodes.end;
        piece = segment.pieces.end;
      }
      REQUIRE(node == document.nodes.size());
    }
  }
}

}  // namespace
}  // namespace rimando::test
