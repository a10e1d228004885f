#include <openssl/evp.h>
#include <unicode/brkiter.h>

#include <memory>
#include <utility>

#include "common/pretrained/subwords/normalisers.hpp"
#include "rimando/error.hpp"

namespace rimando::pretrained::subwords {
namespace {

/// `tokenizers` looks a grapheme up whole only when it has fewer bytes than this.
constexpr std::size_t long_grapheme = 6;

[[noreturn]] void throw_damaged() { throw Error("the precompiled_charsmap is damaged"); }

std::string from_base64(const std::string& text) {
  std::string bytes(text.size(), '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                   reinterpret_cast<const unsigned char*>(text.data()),
                                   static_cast<int>(text.size()));
  if (size < 0) {
    throw_damaged();
  }
  // Padding comes out as zeros, which only end the last replacement again.
  bytes.resize(size);
  return bytes;
}

std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (std::size_t index = 4; index-- > 0;) {
    value = (value << 8U) | static_cast<unsigned char>(bytes[index]);
  }
  return value;
}

/// Making one takes longer than reading a sentence.
icu::BreakIterator& grapheme_breaks() {
  thread_local const std::unique_ptr<icu::BreakIterator> breaks = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::BreakIterator> made(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    if (U_FAILURE(status) != 0) {
      throw Error(std::string("ICU failed: ") + u_errorName(status));
    }
    return made;
  }();
  return *breaks;
}

/// The size of a trie, the trie as a Darts double array over UTF-8 bytes, and then the
/// replacements, each ended by a zero.
class Charsmap {
 public:
  explicit Charsmap(std::string_view bytes) {
    const std::size_t size = bytes.size() < 4 ? 0 : little_endian(bytes);
    if (size == 0 || size % 4 != 0 || size > bytes.size() - 4) {
      throw_damaged();
    }
    for (std::size_t offset = 4; offset <= size; offset += 4) {
      units_.push_back(little_endian(bytes.substr(offset)));
    }
    replacements_ = bytes.substr(4 + size);
    for (const std::uint32_t unit : units_) {
      if ((unit & value_flag) != 0 && (unit & ~value_flag) >= replacements_.size()) {
        throw_damaged();
      }
    }
  }

  void operator()(Letters& letters) const {
    icu::UnicodeString text;
    for (const Letter& letter : letters) {
      text.append(static_cast<UChar32>(letter.code));
    }
    icu::BreakIterator& breaks = grapheme_breaks();
    breaks.setText(text);
    Letters result;
    result.reserve(letters.size());
    std::int32_t begin = 0;
    for (LetterView rest = letters; !rest.empty();) {
      const std::int32_t end = breaks.next();
      const LetterView grapheme = rest.first(text.countChar32(begin, end - begin));
      if (grapheme.size() == 1 || !rewrite(grapheme, result)) {
        for (const Letter& letter : grapheme) {
          if (!rewrite({&letter, 1}, result)) {
            result.push_back(letter);
          }
        }
      }
      rest = rest.subspan(grapheme.size());
      begin = end;
    }
    letters = std::move(result);
  }

 private:
  /// Marks a unit that holds the place of a replacement, and makes its label match no byte.
  static constexpr std::uint32_t value_flag = 1U << 31U;
  static constexpr std::uint32_t key_ends_flag = 1U << 8U;
  static constexpr std::uint32_t far_flag = 1U << 9U;

  static std::uint32_t children(std::uint32_t unit) {
    return (unit >> 10U) << ((unit & far_flag) != 0 ? 8U : 0U);
  }

  [[nodiscard]] std::uint32_t unit_at(std::uint32_t place) const {
    return place < units_.size() ? units_[place] : value_flag;
  }

  /// As in `tokenizers`, the shortest key that the letters start with replaces them all.
  bool rewrite(LetterView old, Letters& result) const {
    std::string key;
    for (const Letter& letter : old) {
      append_utf8(key, letter.code);
    }
    if (key.size() >= long_grapheme) {
      return false;
    }
    std::uint32_t place = children(units_.front());
    for (const char each : key) {
      const auto byte = static_cast<unsigned char>(each);
      const std::uint32_t unit = unit_at(place ^ byte);
      if (byte == 0 || (unit & (value_flag | 0xFFU)) != byte) {
        return false;
      }
      place ^= byte ^ children(unit);
      if ((unit & key_ends_flag) != 0) {
        const std::size_t start = unit_at(place) & ~value_flag;
        append_rewritten(result, old, start < replacements_.size() ? &replacements_[start] : "");
        return true;
      }
    }
    return false;
  }

  std::vector<std::uint32_t> units_;
  std::string replacements_;
};

}  // namespace

Normaliser charsmap(const std::string& base64) { return Charsmap(from_base64(base64)); }

}  // namespace rimando::pretrained::subwords
