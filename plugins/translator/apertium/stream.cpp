#include "stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "common/formats/strings.hpp"
#include "common/translation/program.hpp"

namespace rimando::translation {
namespace {

/// Follows the full stop that closes every sentence for the tagger, as Apertium's own filters do.
constexpr std::string_view end_of_sentence = "[]";

void append_escaped(std::string& stream, std::string_view text) {
  for (const char byte : text) {
    if (byte == '~') {
      // The last stage takes it for an order of its own, even when escaped.
      stream += "[~]";
      continue;
    }
    if (std::string_view("\\[]{}<>^$/@").find(byte) != std::string_view::npos) {
      stream += '\\';
    }
    stream += byte;
  }
}

/// The parts of `text` from `begin` that spaces and elisions divide.
std::vector<ByteRange> pieces_of(std::string_view text, std::uint32_t begin) {
  std::vector<ByteRange> pieces;
  for (std::uint32_t offset = begin; offset < text.size(); ++offset) {
    if (text[offset] == ' ') {
      continue;
    }
    if (pieces.empty() || text[offset - 1] == ' ' || text[offset - 1] == '\'') {
      pieces.push_back({offset, offset});
    }
    ++pieces.back().end;
  }
  return pieces;
}

bool would_run_together(std::string_view left, std::string_view right) {
  const auto is_letter = [](unsigned char byte) { return std::isalnum(byte) != 0; };
  return !left.empty() && !right.empty() && is_letter(left.back()) && is_letter(right.front());
}

}  // namespace

NumberedSentence::NumberedSentence(const MarkedText& sentence, std::size_t first)
    : sentence_(&sentence), first_(first) {
  std::set<std::uint32_t> edges;
  for (const std::optional<ByteRange>& mark : sentence.marks) {
    if (mark) {
      edges.insert({mark->begin, mark->end});
    }
  }
  for (std::uint32_t offset = 0; offset < sentence.text.size(); ++offset) {
    if (sentence.text[offset] == ' ' || sentence.text[offset] == '~') {
      continue;
    }
    if (words_.empty() || words_.back().end < offset || edges.contains(offset)) {
      words_.push_back({offset, offset});
    }
    ++words_.back().end;
  }
}

std::string NumberedSentence::write() const {
  const std::string_view text = sentence_->text;
  std::string stream;
  std::uint32_t done = 0;
  std::size_t number = first_;
  for (const ByteRange word : words_) {
    append_escaped(stream, text.substr(done, word.begin - done));
    stream += fmt::format("[[{}]]", number++);
    append_escaped(stream, text.substr(word.begin, word.size()));
    stream += "[[/]]";
    done = word.end;
  }
  append_escaped(stream, text.substr(done));
  return stream.append(" .").append(end_of_sentence);
}

/// Words that were spelled together share a blank: `[[4; 5]]l'invito`. They get a piece each, from
/// the right, since what fuses is the articles and prepositions on the left.
bool NumberedSentence::place_words(std::string_view numbers, std::string_view text,
                                   std::uint32_t begin, Places& places) const {
  std::vector<std::size_t> words;
  while (!numbers.empty()) {
    const auto number = formats::to_number(formats::trim(formats::take(numbers, ';')));
    if (!number || *number < first_ || *number >= first_ + words_.size()) {
      return false;
    }
    if (std::ranges::count(words, *number - first_) == 0) {
      words.push_back(*number - first_);
    }
  }
  std::vector<ByteRange> pieces = pieces_of(text, begin);
  for (; !words.empty() && !pieces.empty(); words.pop_back()) {
    const std::uint32_t from = (words.size() == 1 ? pieces.front() : pieces.back()).begin;
    widen(places[words.back()], {from, pieces.back().end});
    if (pieces.size() > 1) {
      pieces.pop_back();
    }
  }
  return true;
}

std::optional<ByteRange> NumberedSentence::follow(ByteRange mark, const Places& places) const {
  std::optional<ByteRange> result;
  for (std::size_t word = 0; word < words_.size(); ++word) {
    const std::optional<ByteRange>& place = places[word];
    if (!place || words_[word].begin < mark.begin) {
      continue;
    }
    if (words_[word].end > mark.end) {
      return result.value_or(ByteRange{place->begin, place->begin});
    }
    widen(result, *place);
  }
  return result;
}

std::optional<MarkedText> NumberedSentence::read(std::string_view stream) const {
  const std::string_view whole = stream;
  MarkedText result;
  std::string& text = result.text;
  Places places(words_.size());
  std::string_view numbers;
  std::uint32_t begin = 0;
  while (!stream.empty() && !stream.starts_with(end_of_sentence)) {
    if (stream.starts_with("[[")) {
      if (!place_words(numbers, text, begin, places)) {
        return std::nullopt;
      }
      numbers = formats::take(stream, ']').substr(2);
      numbers = numbers == "/" ? std::string_view() : numbers;
      formats::take(stream, ']');
      // Some rules add a word without its spaces: `[[3]]contrato[[/]]de[[2]]27[[/]]`.
      const bool beside_added_word = numbers.empty() || begin < text.size();
      if (beside_added_word && would_run_together(text, stream)) {
        text += ' ';
      }
      begin = static_cast<std::uint32_t>(text.size());
    } else if (stream.starts_with('[')) {
      text += formats::take(stream, ']').substr(1);
    } else {
      stream.remove_prefix(stream.starts_with('\\') && stream.size() > 1 ? 1 : 0);
      text += stream.front();
      stream.remove_prefix(1);
    }
  }
  // With its blanks, so that none of them cuts a character.
  if (stream.empty() || !is_plain_line(whole.substr(0, whole.size() - stream.size()))) {
    return std::nullopt;
  }
  text.resize(formats::trim_end(text).size());
  text.resize(text.size() - (text.ends_with('.') ? 1 : 0));
  text.resize(formats::trim_end(text).size());
  const auto size = static_cast<std::uint32_t>(text.size());
  for (const std::optional<ByteRange>& mark : sentence_->marks) {
    auto& span = result.marks.emplace_back(mark ? follow(*mark, places) : std::nullopt);
    if (span) {
      span = {std::min(span->begin, size), std::min(span->end, size)};
    }
  }
  return result;
}

}  // namespace rimando::translation
