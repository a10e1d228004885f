#include "common/pretrained/subwords/splitters.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

namespace rimando::pretrained::subwords {
namespace {

enum class Kind : std::uint8_t { space, alone, letter, number, other };

using Classifier = Kind (*)(char32_t);

/// How many letters at the start are of one kind.
std::size_t run_length(LetterView text, Classifier kind_of) {
  const Kind kind = kind_of(text.front().code);
  std::size_t size = 1;
  while (kind != Kind::alone && size < text.size() && kind_of(text[size].code) == kind) {
    ++size;
  }
  return size;
}

void split_by_kind(LetterView text, const WordSink& sink, Classifier kind_of) {
  while (!text.empty()) {
    const std::size_t size = run_length(text, kind_of);
    if (!is_space(text.front().code)) {
      sink(text.first(size));
    }
    text = text.subspan(size);
  }
}

Kind bert_kind(char32_t code) {
  if (is_space(code)) {
    return Kind::space;
  }
  const bool ascii_symbol =
      code > U' ' && code < 0x7F && u_isalnum(static_cast<UChar32>(code)) == 0;
  return ascii_symbol || had_category(U_GC_P_MASK, code) ? Kind::alone : Kind::letter;
}

Kind run_kind(char32_t code) {
  if (is_space(code)) {
    return Kind::space;
  }
  return is_word_letter(code) ? Kind::letter : Kind::other;
}

Kind gpt2_kind(char32_t code) {
  const auto category = u_charType(static_cast<UChar32>(code));
  if (category >= U_UPPERCASE_LETTER && category <= U_OTHER_LETTER) {
    return Kind::letter;
  }
  if (category >= U_DECIMAL_DIGIT_NUMBER && category <= U_OTHER_NUMBER) {
    return Kind::number;
  }
  return is_space(code) ? Kind::space : Kind::other;
}

/// The length of the first word: an English contraction, or a run with the space before it.
std::size_t gpt2_word(LetterView text) {
  static constexpr std::array<std::u32string_view, 7> contractions{U"'s", U"'t",  U"'re", U"'ve",
                                                                   U"'m", U"'ll", U"'d"};
  for (const std::u32string_view ending : contractions) {
    if (text.size() >= ending.size() &&
        std::ranges::equal(text.first(ending.size()), ending, {}, &Letter::code)) {
      return ending.size();
    }
  }
  if (text.size() > 1 && text[0].code == U' ' && !is_space(text[1].code)) {
    return 1 + run_length(text.subspan(1), gpt2_kind);
  }
  const std::size_t size = run_length(text, gpt2_kind);
  // White space leaves its last letter to the word that follows.
  return is_space(text[0].code) && size > 1 && size < text.size() ? size - 1 : size;
}

/// A byte that is visible in Latin-1 stands for itself, and the others count up from U+0100.
constexpr std::array<char32_t, 256> byte_letters = [] {
  std::array<char32_t, 256> letters{};
  char32_t spare = 0x100;
  for (char32_t byte = 0; byte < letters.size(); ++byte) {
    const bool visible = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
    letters[byte] = visible ? byte : spare++;
  }
  return letters;
}();

void spell_in_bytes(LetterView word, Letters& result) {
  result.clear();
  for (const Letter& letter : word) {
    std::string bytes;
    append_utf8(bytes, letter.code);
    for (const char byte : bytes) {
      result.push_back({byte_letters[static_cast<unsigned char>(byte)], letter.span});
    }
  }
}

Letters with_space(LetterView text, bool wanted) {
  Letters letters;
  letters.reserve(text.size() + 1);
  if (wanted && text.front().code != U' ') {
    letters.push_back({U' ', text.front().span});
  }
  letters.insert(letters.end(), text.begin(), text.end());
  return letters;
}

}  // namespace

void split_at_spaces(LetterView text, const WordSink& sink) {
  split_by_kind(text, sink,
                [](char32_t code) { return is_space(code) ? Kind::space : Kind::other; });
}

void split_like_bert(LetterView text, const WordSink& sink) {
  split_by_kind(text, sink, bert_kind);
}

void split_into_runs(LetterView text, const WordSink& sink) { split_by_kind(text, sink, run_kind); }

Splitter metaspace(char32_t mark, Prefix prefix, bool cuts) {
  return [=](LetterView text, const WordSink& sink) {
    const bool wanted =
        prefix == Prefix::always || (prefix == Prefix::first && text.front().span.begin == 0);
    Letters letters = with_space(text, wanted && text.front().code != mark);
    for (Letter& letter : letters) {
      letter.code = letter.code == U' ' ? mark : letter.code;
    }
    auto begin = letters.begin();
    while (begin != letters.end()) {
      const auto end =
          cuts ? std::ranges::find(begin + 1, letters.end(), mark, &Letter::code) : letters.end();
      sink({begin, end});
      begin = end;
    }
  };
}

Splitter byte_level(bool prefix, bool cuts) {
  return [=](LetterView text, const WordSink& sink) {
    const Letters letters = with_space(text, prefix);
    Letters word;
    for (LetterView rest = letters; !rest.empty();) {
      const std::size_t size = cuts ? gpt2_word(rest) : rest.size();
      spell_in_bytes(rest.first(size), word);
      sink(word);
      rest = rest.subspan(size);
    }
  };
}

}  // namespace rimando::pretrained::subwords
