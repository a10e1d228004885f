#include "spelling/origin.hpp"

#include "letters.hpp"
#include "rimando/unicode.hpp"

namespace rimando::italian {
namespace {

/// Frequent in Italian, chat included, and rare in the languages around it.
constinit const WordSet own_words{
    "e è ed che ke per della delle dello dell' alla alle allo all' nel nella nelle nell' sul sulla "
    "sull' dal dalla dall' col ho ma più anche sono essere questo questa nn cmq xké xke perché "
    "però già così può io"};

/// They end as Italian words do not, yet are Italian too.
constinit const WordSet shared_words{"il un in con non del al ad od qual ben pur fin san"};

/// They end as Italian words do.
constinit const WordSet foreign_words{
    "the be he she we were have there one you de que para pero como este esta fue une au du ou "
    "elle je été qu' die sie eine wie wurde hatte"};

}  // namespace

Recogniser::Origin origin_of(std::string_view word) {
  using Origin = Recogniser::Origin;
  if (own_words.contains(word)) {
    return Origin::own;
  }
  if (foreign_words.contains(word) || word == "y") {
    return Origin::foreign;
  }
  if (ends_with_any(word, "à", "è", "é", "ì", "ò", "ù", "'") || shared_words.contains(word)) {
    return Origin::unclear;
  }
  if (unicode::count_code_points(word) != word.size()) {
    return Origin::foreign;
  }
  const std::size_t last_vowel = word.find_last_of("aeiou");
  if (last_vowel == word.size() - 1) {
    const bool doubles = word.size() > 3 && word[word.size() - 2] == word[word.size() - 3];
    const bool is_typical =
        (word.back() == 'i' && !ends_with_any(word, "ui", "si", "ai")) ||
        (doubles && ends_with_any(word, "to", "ta", "so", "sa", "za", "zo")) ||
        (word.size() > 5 && ends_with_any(word, "ione", "ato", "ata", "ivo", "ico", "ile", "are"));
    return is_typical ? Origin::own : Origin::unclear;
  }
  // With no vowel at all it is an abbreviation.
  return last_vowel == std::string_view::npos ? Origin::unclear : Origin::foreign;
}

}  // namespace rimando::italian
