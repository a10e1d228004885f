#include "rimando/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "rimando/error.hpp"

namespace rimando::unicode {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) >= 0; });
}

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) {
    throw Error(std::string("ICU failed: ") + u_errorName(status));
  }
}

template <const icu::Normalizer2* (*factory)(UErrorCode&)>
std::string apply(std::string_view text) {
  // Static, since the thread sanitizer cannot see the guard behind which ICU makes it on first use.
  static const icu::Normalizer2* const normaliser = [] {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* made = factory(status);
    require_success(status);
    return made;
  }();
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normaliser->normalizeUTF8(0, text, sink, nullptr, status);
  require_success(status);
  return result;
}

bool is_apostrophe(char32_t letter) {
  return std::u32string_view(U"’‘ʼ´").find(letter) != std::u32string_view::npos;
}

// Joiners stay: emoji sequences and Arabic script are spelt with them.
bool is_invisible(char32_t letter) {
  return u_charType(static_cast<UChar32>(letter)) == U_FORMAT_CHAR && letter != U'\u200C' &&
         letter != U'\u200D';
}

std::string with_first(std::string_view text, UChar32 (*change)(UChar32)) {
  std::string changed;
  std::size_t rest = 0;
  if (!text.empty()) {
    icu::UnicodeString(change(static_cast<UChar32>(next_code_point(text, rest))))
        .toUTF8String(changed);
  }
  return changed += text.substr(rest);
}

}  // namespace

char32_t next_code_point(std::string_view text, std::size_t& offset) {
  UChar32 letter = 0;
  // NOLINTNEXTLINE: the body of ICU's macro
  U8_NEXT_OR_FFFD(reinterpret_cast<const std::uint8_t*>(text.data()), offset, text.size(), letter);
  return static_cast<char32_t>(letter);
}

std::string normalise(std::string_view text) {
  if (is_ascii(text)) {
    return std::string(text);
  }
  std::string plain;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    const char32_t letter = next_code_point(text, offset);
    const std::string_view bytes = text.substr(begin, offset - begin);
    if (is_apostrophe(letter)) {
      plain += '\'';
    } else if (u_isUWhiteSpace(static_cast<UChar32>(letter)) != 0) {
      plain += ' ';
    } else if (letter >= U'ﬀ' && letter <= U'ﬆ') {
      plain += apply<icu::Normalizer2::getNFKCInstance>(bytes);
    } else if (!is_invisible(letter)) {
      plain += bytes;
    }
  }
  return apply<icu::Normalizer2::getNFCInstance>(plain.empty() ? text : plain);
}

std::string lowercase(std::string_view text) {
  std::string result;
  if (is_ascii(text)) {
    result = text;
    for (char& byte : result) {
      byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return result;
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::StringByteSink<std::string> sink(&result);
  icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status);
  require_success(status);
  return result;
}

std::string capitalise(std::string_view text) { return with_first(text, u_toupper); }

std::string decapitalise(std::string_view text) { return with_first(text, u_tolower); }

bool starts_uppercase(std::string_view text) {
  std::size_t offset = 0;
  return !text.empty() && u_isupper(static_cast<UChar32>(next_code_point(text, offset))) != 0;
}

std::size_t count_code_points(std::string_view text) {
  return std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

}  // namespace rimando::unicode
