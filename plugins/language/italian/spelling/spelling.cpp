#include "spelling/spelling.hpp"

#include <algorithm>
#include <array>

#include "words/spelling.hpp"

namespace rimando::italian {
namespace {

struct Vowel {
  std::string_view plain;
  std::string_view grave;
  std::string_view acute;
};

constexpr std::array<Vowel, 10> vowels{{{"a", "à", "á"},
                                        {"e", "è", "é"},
                                        {"i", "ì", "í"},
                                        {"o", "ò", "ó"},
                                        {"u", "ù", "ú"},
                                        {"A", "À", "Á"},
                                        {"E", "È", "É"},
                                        {"I", "Ì", "Í"},
                                        {"O", "Ò", "Ó"},
                                        {"U", "Ù", "Ú"}}};

bool takes_acute_e(std::string_view stem) {
  const std::string folded = fold_case(stem);
  return ends_with_any(folded, "ch", "tr") || words::acute_stems.contains(folded);
}

/// "e'" and "perche'", as typed without accented keys.
std::string accent_for_apostrophe(std::string_view token) {
  const std::string_view stem = token.substr(0, token.size() - 2);
  for (const Vowel& vowel : vowels) {
    if (token.substr(stem.size(), 1) == vowel.plain) {
      const bool acute = is_one_of(vowel.plain, "e", "E") && takes_acute_e(stem);
      return std::string(stem).append(acute ? vowel.acute : vowel.grave);
    }
  }
  return std::string(token);
}

/// "perchè", and the "piú" and "cosí" of some publishers.
std::string corrected_accent(std::string_view token) {
  const std::string_view stem = token.substr(0, token.size() - 2);
  const bool capitalised = !stem.empty() && fold_case(stem) != stem;
  for (const Vowel& vowel : vowels) {
    const bool is_e = is_one_of(vowel.plain, "e", "E");
    if (is_e && token.ends_with(vowel.grave) && takes_acute_e(stem)) {
      return std::string(stem).append(vowel.acute);
    }
    // A foreign name keeps its accent.
    if (!is_e && token.ends_with(vowel.acute) &&
        (!capitalised || is_one_of(fold_case(stem), "pi", "cos", "s", "l", "gi"))) {
      return std::string(stem).append(vowel.grave);
    }
  }
  return std::string(token);
}

}  // namespace

std::string standard_spelling(std::string_view token) {
  if (token.size() < 2) {
    return std::string(token);
  }
  if (token.back() == '\'') {
    return words::truncations.contains(fold_case(token)) ? std::string(token)
                                                         : accent_for_apostrophe(token);
  }
  if (token[token.size() - 2] != '\xC3') {
    return std::string(token);
  }
  if (token == "É") {
    return "È";
  }
  const std::string_view correction = words::misspellings.value(token);
  return correction.empty() ? corrected_accent(token) : std::string(correction);
}

bool is_abbreviation(std::string_view token) { return words::abbreviations.contains(token); }

}  // namespace rimando::italian
