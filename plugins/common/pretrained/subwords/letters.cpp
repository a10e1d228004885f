#include "common/pretrained/subwords/letters.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <utility>

#include "rimando/error.hpp"
#include "rimando/unicode.hpp"

namespace rimando::pretrained::subwords {
namespace {

bool has_category(std::uint32_t mask, char32_t code) {
  return ((1U << static_cast<unsigned>(u_charType(static_cast<UChar32>(code)))) & mask) != 0;
}

}  // namespace

Letters decode(std::string_view text) {
  Letters letters;
  letters.reserve(text.size());
  for (std::size_t offset = 0; offset < text.size();) {
    const auto begin = static_cast<std::uint32_t>(offset);
    const char32_t code = unicode::next_code_point(text, offset);
    letters.push_back({code, {begin, static_cast<std::uint32_t>(offset)}});
  }
  return letters;
}

void append_utf8(std::string& text, char32_t code) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code);  // NOLINT: the body of ICU's macro
  text.append(bytes.data(), size);
}

void append_rewritten(Letters& letters, LetterView old, std::string_view text) {
  constexpr std::size_t longest = 256;
  if (text.size() > longest) {
    throw Error("a replacement is longer than " + std::to_string(longest) + " bytes");
  }
  for (std::size_t offset = 0, index = 0; offset < text.size(); ++index) {
    letters.push_back(
        {unicode::next_code_point(text, offset), old[std::min(index, old.size() - 1)].span});
  }
}

bool is_space(char32_t code) { return u_isUWhiteSpace(static_cast<UChar32>(code)) != 0; }

bool is_word_letter(char32_t code) {
  return u_isUAlphabetic(static_cast<UChar32>(code)) != 0 ||
         has_category(U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK, code) || code == U'\u200C' ||
         code == U'\u200D';
}

bool existed_in(int version, char32_t code) {
  std::array<std::uint8_t, U_MAX_VERSION_LENGTH> age{};
  u_charAge(static_cast<UChar32>(code), age.data());
  return std::cmp_less_equal(age[0], version);
}

bool had_category(std::uint32_t mask, char32_t code) {
  switch (code) {
    // These have been reclassified since.
    case 0x166D:
    case 0x111C9:
      return (mask & U_GC_PO_MASK) != 0;
    case 0x1734:
    case 0x1171E:
      return (mask & U_GC_MN_MASK) != 0;
    case 0x1885:
    case 0x1886:
      return (mask & U_GC_LO_MASK) != 0;
    case 0xA9BD:
      return (mask & U_GC_MC_MASK) != 0;
    default:
      return has_category(mask, code) && existed_in(8, code);
  }
}

}  // namespace rimando::pretrained::subwords
