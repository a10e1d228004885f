#include "common/pretrained/subwords/normalisers.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/regex.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "rimando/error.hpp"

namespace rimando::pretrained::subwords {
namespace {

/// ICU sorts a run of marks in quadratic time, so a longer one is taken in parts.
constexpr std::size_t longest_cluster = 256;

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) {
    throw Error(std::string("ICU failed: ") + u_errorName(status));
  }
}

const icu::Normalizer2& icu_normaliser(Form form) {
  static constexpr std::array factories{
      &icu::Normalizer2::getNFCInstance, &icu::Normalizer2::getNFDInstance,
      &icu::Normalizer2::getNFKCInstance, &icu::Normalizer2::getNFKDInstance};
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = factories.at(static_cast<std::size_t>(form))(status);
  require_success(status);
  return *normaliser;
}

void normalise(const icu::Normalizer2& form, Letters& letters) {
  const auto continues = [&](char32_t code) {
    return form.hasBoundaryBefore(static_cast<UChar32>(code)) == 0 && existed_in(9, code);
  };
  Letters result;
  result.reserve(letters.size());
  for (LetterView rest = letters; !rest.empty();) {
    std::size_t size = 1;
    while (size < std::min(rest.size(), longest_cluster) && continues(rest[size].code)) {
      ++size;
    }
    if ((size == 1 && rest[0].code < 0x80) || !existed_in(9, rest[0].code)) {
      result.push_back(rest[0]);
      rest = rest.subspan(1);
      continue;
    }
    std::string before;
    for (const Letter& letter : rest.first(size)) {
      append_utf8(before, letter.code);
    }
    std::string after;
    icu::StringByteSink<std::string> sink(&after);
    UErrorCode status = U_ZERO_ERROR;
    form.normalizeUTF8(0, before, sink, nullptr, status);
    require_success(status);
    // It is the base that decomposes, so letters in excess come from it and not from its marks.
    const Letters made = decode(after);
    const std::size_t excess = made.size() - std::min(made.size(), size);
    for (std::size_t index = 0; index < made.size(); ++index) {
      result.push_back({made[index].code, rest[index - std::min(index, excess)].span});
    }
    rest = rest.subspan(size);
  }
  letters = std::move(result);
}

void clean(Letters& letters) {
  std::erase_if(letters, [](const Letter& letter) {
    const char32_t code = letter.code;
    return code == U'\uFFFD' || (code != U'\t' && code != U'\n' && code != U'\r' &&
                                 had_category(U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK, code));
  });
  for (Letter& letter : letters) {
    letter.code = is_space(letter.code) ? U' ' : letter.code;
  }
}

/// The blocks that BERT counts as Chinese, with the gap that `tokenizers` has before U+2B920.
bool is_ideograph(char32_t code) {
  using Block = std::pair<char32_t, char32_t>;
  static constexpr std::array blocks{Block{0x3400, 0x4DBF},   Block{0x4E00, 0x9FFF},
                                     Block{0xF900, 0xFAFF},   Block{0x20000, 0x2A6DF},
                                     Block{0x2A700, 0x2B81F}, Block{0x2B920, 0x2CEAF},
                                     Block{0x2F800, 0x2FA1F}};
  return std::ranges::any_of(
      blocks, [&](const Block& block) { return block.first <= code && code <= block.second; });
}

void space_ideographs(Letters& letters) {
  Letters result;
  result.reserve(letters.size());
  for (const Letter& letter : letters) {
    if (is_ideograph(letter.code)) {
      result.insert(result.end(), {{U' ', letter.span}, letter, {U' ', letter.span}});
    } else {
      result.push_back(letter);
    }
  }
  letters = std::move(result);
}

void replace_matches(const icu::RegexPattern& pattern, std::string_view content, Letters& letters) {
  icu::UnicodeString text;
  for (const Letter& letter : letters) {
    text.append(static_cast<UChar32>(letter.code));
  }
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::RegexMatcher> matcher(pattern.matcher(text, status));
  require_success(status);
  // A long run of spaces would overflow the default.
  matcher->setStackLimit(0, status);
  // In ICU's steps of about 0.1 ms. Some patterns would backtrack for ever.
  matcher->setTimeLimit(1000 + text.length() / 100, status);
  Letters result;
  LetterView rest = letters;
  std::int32_t passed = 0;
  const auto take_until = [&](std::int32_t unit) {
    const LetterView taken = rest.first(text.countChar32(passed, unit - passed));
    rest = rest.subspan(taken.size());
    passed = unit;
    return taken;
  };
  while (matcher->find(status) != 0) {
    const LetterView kept = take_until(matcher->start(status));
    result.insert(result.end(), kept.begin(), kept.end());
    if (const LetterView match = take_until(matcher->end(status)); !match.empty()) {
      append_rewritten(result, match.last(1), content);
    }
  }
  if (status == U_REGEX_TIME_OUT) {
    throw Error("a pattern of Replace takes too long");
  }
  require_success(status);
  result.insert(result.end(), rest.begin(), rest.end());
  letters = std::move(result);
}

}  // namespace

Normaliser bert_normaliser(const BertOptions& options) {
  return [options, nfd = &icu_normaliser(Form::nfd)](Letters& letters) {
    if (options.clean) {
      clean(letters);
    }
    if (options.space_ideographs) {
      space_ideographs(letters);
    }
    if (options.strip_accents.value_or(options.lowercase)) {
      normalise(*nfd, letters);
      std::erase_if(letters,
                    [](const Letter& letter) { return had_category(U_GC_MN_MASK, letter.code); });
    }
    if (options.lowercase) {
      lowercase(letters);
    }
  };
}

Normaliser unicode_form(Form form) {
  return [chosen = &icu_normaliser(form)](Letters& letters) { normalise(*chosen, letters); };
}

void lowercase(Letters& letters) {
  Letters result;
  result.reserve(letters.size());
  for (const Letter& letter : letters) {
    result.push_back(
        {static_cast<char32_t>(u_tolower(static_cast<UChar32>(letter.code))), letter.span});
    // The only letter whose lower case is two.
    if (letter.code == U'İ') {
      result.push_back({U'\u0307', letter.span});
    }
  }
  letters = std::move(result);
}

void strip_marks(Letters& letters) {
  std::erase_if(letters, [](const Letter& letter) {
    const auto category = u_charType(static_cast<UChar32>(letter.code));
    return (category == U_NON_SPACING_MARK || category == U_COMBINING_SPACING_MARK ||
            category == U_ENCLOSING_MARK) &&
           existed_in(9, letter.code);
  });
}

Normaliser strip_spaces(bool left, bool right) {
  return [left, right](Letters& letters) {
    while (right && !letters.empty() && is_space(letters.back().code)) {
      letters.pop_back();
    }
    if (left) {
      letters.erase(letters.begin(), std::ranges::find_if_not(letters, is_space, &Letter::code));
    }
  };
}

Normaliser replace(const std::string& pattern, bool is_regex, const std::string& content) {
  UErrorCode status = U_ZERO_ERROR;
  const std::shared_ptr<const icu::RegexPattern> compiled(icu::RegexPattern::compile(
      icu::UnicodeString::fromUTF8(pattern), is_regex ? UREGEX_MULTILINE : UREGEX_LITERAL, status));
  if (U_FAILURE(status) != 0) {
    throw Error("the pattern \"" + pattern + "\" cannot be read: " + u_errorName(status));
  }
  return [compiled, content](Letters& letters) { replace_matches(*compiled, content, letters); };
}

}  // namespace rimando::pretrained::subwords
