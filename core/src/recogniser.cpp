#include "rimando/recogniser.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <string>

#include "rimando/unicode.hpp"

namespace rimando {
namespace {

struct Evidence {
  int words = 0;
  int own = 0;
  int foreign = 0;
};

/// Stretches from all over a long text, so that a foreign preface does not decide.
std::string sample(std::string_view text) {
  constexpr std::size_t stretches = 8;
  constexpr std::size_t bytes = 400;
  if (text.size() <= stretches * bytes) {
    return std::string(text);
  }
  const auto boundary = [&](std::size_t offset) {
    while (offset < text.size() && U8_IS_TRAIL(text[offset])) {
      ++offset;
    }
    return offset;
  };
  std::string sampled;
  for (std::size_t index = 0; index < stretches; ++index) {
    const std::size_t begin = boundary(index * (text.size() / stretches));
    (sampled += text.substr(begin, boundary(begin + bytes) - begin)) += ' ';
  }
  return sampled;
}

/// Removes the next run of letters from the text, or two ideographs, the usual length of a word.
std::string_view take_word(std::string_view& text) {
  std::size_t begin = 0;
  std::size_t end = 0;
  int ideographs = 0;
  for (std::size_t offset = 0; offset < text.size() && ideographs < 2;) {
    const auto letter = static_cast<UChar32>(unicode::next_code_point(text, offset));
    if (u_isUAlphabetic(letter) != 0) {
      ideographs += u_hasBinaryProperty(letter, UCHAR_IDEOGRAPHIC) != 0 ? 1 : 0;
      end = offset;
    } else if (begin == end) {
      begin = end = offset;
    } else {
      end = letter == '\'' ? offset : end;
      break;
    }
  }
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

/// Names, abbreviations, addresses and tags say nothing of the language around them.
void weigh(std::string_view chunk, const Recogniser& language, Evidence& evidence) {
  if (chunk.find_first_of("@#/\\_=") != std::string_view::npos) {
    return;
  }
  while (!chunk.empty()) {
    const std::string_view word = take_word(chunk);
    if (!word.empty() && !unicode::starts_uppercase(word) && !chunk.starts_with('.')) {
      const Recogniser::Origin origin = language.origin_of(word);
      ++evidence.words;
      evidence.own += origin == Recogniser::Origin::own ? 1 : 0;
      evidence.foreign += origin == Recogniser::Origin::foreign ? 1 : 0;
    }
  }
}

}  // namespace

Recogniser::~Recogniser() = default;

bool Recogniser::is_plainly_foreign(std::string_view text) const {
  const std::string sampled = unicode::normalise(sample(text));
  Evidence evidence;
  for (std::size_t begin = 0; begin < sampled.size();) {
    const std::size_t end = std::min(sampled.find_first_of(" \t\r\n", begin), sampled.size());
    weigh(std::string_view(sampled).substr(begin, end - begin), *this, evidence);
    begin = end + 1;
  }
  constexpr int fewest_foreign_words = 8;
  return evidence.foreign >= fewest_foreign_words && evidence.foreign > 4 * evidence.own &&
         3 * evidence.foreign > evidence.words;
}

}  // namespace rimando
