#include "common/scoring/text_alignment.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <numeric>

#include "rimando/unicode.hpp"
#include "rimando/zeros.hpp"

namespace rimando::scoring {
namespace {

constexpr UChar32 quote = '"';

/// The characters that count, and the byte at which each is written.
struct Skeleton {
  std::vector<UChar32> characters;
  std::vector<std::uint32_t> bytes;
};

bool is_quote(UChar32 character) {
  constexpr std::u32string_view look_alikes = U"`´ʼ′″";
  return u_hasBinaryProperty(character, UCHAR_QUOTATION_MARK) != 0 ||
         look_alikes.find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

bool is_blank(UChar32 character) {
  return u_isUWhiteSpace(character) != 0 || u_iscntrl(character) != 0 ||
         u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

void append(Skeleton& skeleton, UChar32 character, std::uint32_t byte) {
  if (is_blank(character)) {
    return;
  }
  std::vector<UChar32>& characters = skeleton.characters;
  characters.push_back(is_quote(character) ? quote : character);
  skeleton.bytes.push_back(byte);
  // Accents go in canonical order. Stream-safe text stacks no more than 30 (UAX 15).
  const std::uint8_t rank = u_getCombiningClass(character);
  for (std::size_t at = characters.size() - 1; rank != 0 && at > 0 && characters.size() - at < 30 &&
                                               u_getCombiningClass(characters[at - 1]) > rank;
       --at) {
    std::swap(characters[at - 1], characters[at]);
  }
}

const icu::Normalizer2* decomposer() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKDInstance(status);
  if (U_FAILURE(status) != 0) {
    throw Error(fmt::format("ICU has no normalisation data: {}", u_errorName(status)));
  }
  return normaliser;
}

Skeleton skeleton_of(std::string_view text) {
  // Static, so that the thread sanitizer sees ICU make it before another thread uses it.
  static const icu::Normalizer2* const normaliser = decomposer();
  Skeleton skeleton;
  icu::UnicodeString pieces;
  for (std::size_t offset = 0; offset < text.size();) {
    if (text.substr(offset).starts_with(placeholder)) {
      offset += placeholder.size();
      continue;
    }
    const auto byte = static_cast<std::uint32_t>(offset);
    const auto character = static_cast<UChar32>(unicode::next_code_point(text, offset));
    if (character < 0x80 || is_quote(character) ||
        normaliser->getDecomposition(character, pieces) == 0) {
      append(skeleton, character, byte);
      continue;
    }
    for (std::int32_t at = 0; at < pieces.length(); at = pieces.moveIndex32(at, 1)) {
      append(skeleton, pieces.char32At(at), byte);
    }
  }
  return skeleton;
}

/// Walks a skeleton, and notes the characters that the other side has too.
class Cursor {
 public:
  explicit Cursor(const Document& document)
      : document_(&document), skeleton_(skeleton_of(document.text)) {}

  [[nodiscard]] bool at_end() const { return next_ == skeleton_.characters.size(); }
  [[nodiscard]] UChar32 character() const { return at_end() ? -1 : skeleton_.characters[next_]; }
  void accept() { shared_.push_back(skeleton_.bytes[next_++]); }

  /// Some corpora write one quotation mark as two: `` and ''.
  bool skip_doubled_quote() {
    const bool doubled =
        character() == quote && next_ > 0 && skeleton_.characters[next_ - 1] == quote;
    next_ += doubled ? 1 : 0;
    return doubled;
  }

  [[nodiscard]] AlignedText finish() const { return {*document_, shared_}; }

  [[nodiscard]] Location location() const {
    const std::vector<Node>& nodes = document_->nodes;
    const auto node =
        std::ranges::find_if(nodes, [&](const Node& word) { return word.span.end > byte(); });
    const auto passed = static_cast<NodeId>(node - nodes.begin());
    return locate(*document_, node == nodes.end() ? passed - 1 : passed);
  }

  /// The text around this place, on one line.
  [[nodiscard]] std::string excerpt() const {
    constexpr std::size_t reach = 20;
    const std::size_t first = byte_of(next_ - std::min(next_, reach));
    std::string text = document_->text.substr(first, byte() - first) + "▶" +
                       document_->text.substr(byte(), byte_of(next_ + reach) - byte());
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return at_end() ? text + "(end of text)" : text;
  }

 private:
  [[nodiscard]] std::size_t byte_of(std::size_t index) const {
    return index < skeleton_.bytes.size() ? skeleton_.bytes[index] : document_->text.size();
  }
  [[nodiscard]] std::size_t byte() const { return byte_of(next_); }

  const Document* document_;
  Skeleton skeleton_;
  std::size_t next_ = 0;
  std::vector<std::uint32_t> shared_;
};

}  // namespace

AlignedText::AlignedText(const Document& document, const std::vector<std::uint32_t>& shared)
    : document_(&document), before_(document.text.size() + 1) {
  for (const std::uint32_t byte : shared) {
    ++before_[byte + 1];
  }
  std::partial_sum(before_.begin(), before_.end(), before_.begin());
}

Interval AlignedText::characters(ByteRange bytes) const {
  return {before_.at(bytes.begin), before_.at(bytes.end)};
}

ByteRange AlignedText::bytes(Interval characters) const {
  const auto start_of = [&](std::uint32_t character) {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(before_, character) -
                                      before_.begin() - 1);
  };
  const std::uint32_t begin = start_of(characters.begin);
  std::size_t end = begin;
  if (!characters.empty()) {
    end = start_of(characters.end - 1);
    unicode::next_code_point(document_->text, end);
  }
  return {begin, static_cast<std::uint32_t>(end)};
}

Interval AlignedText::token(NodeId node) const {
  const MultiwordToken* holder = multiword_token(node);
  return holder != nullptr ? characters(holder->span) : word(node);
}

const MultiwordToken* AlignedText::multiword_token(NodeId node) const {
  const std::vector<MultiwordToken>& tokens = document_->multiword_tokens;
  const auto found = std::ranges::upper_bound(
      tokens, node, {}, [](const MultiwordToken& candidate) { return candidate.words.end; });
  return found != tokens.end() && found->words.contains(node) ? &*found : nullptr;
}

TextAlignment align_texts(const Document& key, const Document& response) {
  Cursor in_key(key);
  Cursor in_response(response);
  while (!in_key.at_end() || !in_response.at_end()) {
    if (in_key.character() == in_response.character()) {
      in_key.accept();
      in_response.accept();
    } else if (!in_key.skip_doubled_quote() && !in_response.skip_doubled_quote()) {
      throw Error(in_response.location(),
                  fmt::format("the text of document \"{}\" stops lining up with the key at {}\n"
                              "  key:      {}\n  response: {}",
                              key.id, to_string(in_key.location()), in_key.excerpt(),
                              in_response.excerpt()),
                  "make the response from the key's own text");
    }
  }
  return {in_key.finish(), in_response.finish()};
}

Location locate(const Document& document, NodeId node) {
  if (node >= document.nodes.size() || document.nodes[node].sentence >= document.sentences.size()) {
    return document.source;
  }
  const Sentence& sentence = document.sentences[document.nodes[node].sentence];
  if (sentence.line == 0) {
    return document.source;
  }
  Location location{.file = document.source.file, .line = sentence.line};
  if (document.format.starts_with("conll")) {  // A line for each node and each multiword token.
    const NodeRange so_far{sentence.nodes.begin, node + 1};
    location.line += so_far.size() - 1;
    location.line += std::ranges::count_if(
        document.multiword_tokens,
        [&](const MultiwordToken& token) { return so_far.contains(token.words.begin); });
  }
  return location;
}

}  // namespace rimando::scoring
