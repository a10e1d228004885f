#include "origin.hpp"

#include "common/grammar/word_set.hpp"
#include "rimando/unicode.hpp"

namespace rimando::english {
namespace {

/// Frequent in English, and rare in the languages around it.
constinit const grammar::WordSet own_words{
    "the of and to is that it for with as at by from this be are were have had not but or you she "
    "his her they their we who which would been there what when if my your can"};

/// The commonest words of Italian, Spanish, French and German, where the ending does not tell.
constinit const grammar::WordSet foreign_words{
    "e ed il le un che per con non del nel al dal sul delle alle anche se ne "
    "de el los las y en que por es sus este fue sin sobre entre "
    "les des du et une est au aux dans pour par pas sur ce ces cette elle ils je nous vous ses "
    "avec sont ont mais ou plus l' d' qu' n' s' c' j' "
    "der die das den dem und ein eine einen einem einer ist sind nicht mit von zu zum zur im auf "
    "aus bei nach sich sie er ich wir auch als wie wird wurde werden hatte haben dass aber oder "
    "noch nur vor um ihr ihre sein seine"};

}  // namespace

Recogniser::Origin origin_of(std::string_view word) {
  using Origin = Recogniser::Origin;
  if (own_words.contains(word) || grammar::ends_with_any(word, "ing", "ly")) {
    return Origin::own;
  }
  const bool ends_in_open_vowel = grammar::ends_with_any(word, "a", "i", "o", "os") &&
                                  !grammar::is_one_of(word, "a", "i", "so", "no", "do", "go", "two",
                                                      "too", "also", "into", "ago");
  const bool is_ascii = unicode::count_code_points(word) == word.size();
  return !is_ascii || ends_in_open_vowel || foreign_words.contains(word) ? Origin::foreign
                                                                         : Origin::unclear;
}

}  // namespace rimando::english
