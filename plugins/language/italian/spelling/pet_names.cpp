#include "spelling/pet_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "letters.hpp"

namespace rimando::italian {
namespace {

constexpr std::size_t shortest_stem = 3;

/// Less the vowels at its end, and the "h" that only keeps a "c" or a "g" hard.
std::string_view stem_of(std::string_view word) {
  return word.substr(0, word.find_last_not_of("aeiouh") + 1);
}

bool has_suffix(std::string_view pet, std::string_view name) {
  constexpr std::array<std::string_view, 5> suffixes{"in", "ett", "ucci", "uzz", "acci"};
  const std::string_view stem = stem_of(name);
  // "Paolina" is not Paolo.
  const bool keeps_gender =
      ends_with_any(name, "o", "a") ? pet.ends_with(name.back()) : ends_with_any(pet, "o", "a");
  if (stem.size() < shortest_stem || !keeps_gender) {
    return false;
  }
  pet.remove_suffix(1);
  return std::ranges::any_of(suffixes, [&](std::string_view suffix) {
    return pet.ends_with(suffix) && stem_of(pet.substr(0, pet.size() - suffix.size())) == stem;
  });
}

bool is_cut_short(std::string_view pet, std::string_view name) {
  using Vowel = std::pair<std::string_view, std::string_view>;
  constexpr std::array stressed{Vowel{"à", "a"}, Vowel{"è", "e"}, Vowel{"é", "e"},
                                Vowel{"ì", "i"}, Vowel{"í", "i"}, Vowel{"ò", "o"},
                                Vowel{"ó", "o"}, Vowel{"ù", "u"}, Vowel{"ú", "u"}};
  return std::ranges::any_of(stressed, [&](const Vowel& vowel) {
    return pet.ends_with(vowel.first) &&
           name.starts_with(with_ending(pet, vowel.first.size(), vowel.second));
  });
}

}  // namespace

bool is_pet_name(std::string_view pet, std::string_view name) {
  return has_suffix(pet, name) || is_cut_short(pet, name);
}

}  // namespace rimando::italian
