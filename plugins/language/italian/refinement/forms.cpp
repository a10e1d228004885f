#include "refinement/forms.hpp"

#include <algorithm>
#include <array>

#include "refinement/draft.hpp"

namespace rimando::italian {
namespace {

/// By person, singular and then plural.
using Paradigm = std::array<std::string_view, 6>;

constexpr std::array<Paradigm, 9> whole_verbs{
    {{"ho", "hai", "ha", "abbiamo", "avete", "hanno"},
     {"sono", "sei", "è", "siamo", "siete", "sono"},
     {"ero", "eri", "era", "eravamo", "eravate", "erano"},
     {"fui", "fosti", "fu", "fummo", "foste", "furono"},
     {"sto", "stai", "sta", "stiamo", "state", "stanno"},
     {"posso", "puoi", "può", "possiamo", "potete", "possono"},
     {"voglio", "vuoi", "vuole", "vogliamo", "volete", "vogliono"},
     {"devo", "devi", "deve", "dobbiamo", "dovete", "devono"},
     {"so", "sai", "sa", "sappiamo", "sapete", "sanno"}}};

struct Endings {
  std::string_view mood;
  std::string_view tense;
  Paradigm endings;
};

constexpr std::array<Endings, 7> regular_verbs{
    {{"Ind", "Imp", {"vo", "vi", "va", "vamo", "vate", "vano"}},
     {"Ind", "Fut", {"rò", "rai", "rà", "remo", "rete", "ranno"}},
     {"Cnd", "Pres", {"rei", "resti", "rebbe", "remmo", "reste", "rebbero"}},
     {"Sub", "Imp", {"ssi", "ssi", "sse", "ssimo", "ste", "ssero"}},
     {"Ind", "Past", {"ai", "asti", "ò", "ammo", "aste", "arono"}},
     {"Ind", "Past", {"ii", "isti", "ì", "immo", "iste", "irono"}},
     // The other persons of "vide" have another stem.
     {"Ind", "Past", {"i", "", "e", "", "", "ero"}}}};

/// Those that take "lo" and "uno".
bool opens_with_cluster(Word word) {
  const std::string text = word.text();
  if (text.size() < 2) {
    return false;
  }
  const bool before_vowel = std::string_view("aeiou").find(text[1]) != std::string_view::npos;
  const bool before_consonant = !before_vowel && text[1] >= 'b' && text[1] <= 'z' && text[1] != 'y';
  return (text[0] == 's' && before_consonant) || (text[0] == 'i' && before_vowel) ||
         is_one_of(text.substr(0, 1), "z", "x", "y") || is_one_of(text.substr(0, 2), "gn", "ps");
}

}  // namespace

std::string_view clitic_for(Agreement referent, Role role) {
  const bool plural = referent.number == Number::plural;
  const bool feminine = referent.gender == Gender::feminine;
  if (referent.number == Number::unknown || referent.person == Person::unknown) {
    return {};
  }
  if (referent.person == Person::first) {
    return plural ? "ci" : "mi";
  }
  if (referent.person == Person::second) {
    return plural ? "vi" : "ti";
  }
  if (role == Role::indirect_object) {
    return feminine && !plural ? "le" : "gli";
  }
  if (plural) {
    return feminine ? "le" : "li";
  }
  return feminine ? "la" : "lo";
}

std::string conjugated(Word verb, Agreement subject) {
  if (subject.number == Number::unknown || subject.person == Person::unknown) {
    return {};
  }
  const std::size_t cell = static_cast<std::size_t>(subject.person) -
                           static_cast<std::size_t>(Person::first) +
                           (subject.number == Number::plural ? 3 : 0);
  const std::string form = verb.text();
  for (const Paradigm& paradigm : whole_verbs) {
    if (std::ranges::count(paradigm, form) > 0) {
      return std::string(paradigm[cell]);
    }
  }
  for (const auto& [mood, tense, endings] : regular_verbs) {
    if (verb.feature("Mood") != mood || verb.feature("Tense") != tense) {
      continue;
    }
    for (const std::string_view ending : endings) {
      if (!ending.empty() && form.ends_with(ending)) {
        return endings[cell].empty() ? "" : with_ending(form, ending.size(), endings[cell]);
      }
    }
  }
  return {};
}

std::string inflected(Word word, Agreement subject) {
  const std::string form = word.text();
  const bool plural = subject.number == Number::plural;
  // Plurals such as "stanchi" and "vecchi" change more than their last letter.
  const bool is_regular =
      word.is_verb() || (word.lemma().ends_with('o') && !plural && ends_with_any(form, "o", "a"));
  if (!is_regular || !ends_with_any(form, "o", "a", "i", "e") ||
      ends_with_any(form, "nte", "nti") || subject.gender == Gender::unknown ||
      subject.number == Number::unknown) {
    return {};
  }
  const std::string_view endings = subject.gender == Gender::feminine ? "ae" : "oi";
  return with_ending(form, 1, endings.substr(plural ? 1 : 0, 1));
}

std::string_view article_for(Agreement noun, bool definite, Word next) {
  const bool vowel = opens_with_vowel(next);
  const bool cluster = opens_with_cluster(next);
  const bool feminine = noun.gender == Gender::feminine;
  if (noun.gender == Gender::unknown || noun.number == Number::unknown) {
    return {};
  }
  if (noun.number == Number::plural) {
    const std::string_view masculine = vowel || cluster ? "gli" : "i";
    const std::string_view article = feminine ? "le" : masculine;
    return definite ? article : "";
  }
  if (definite) {
    const std::string_view masculine = cluster ? "lo" : "il";
    const std::string_view article = feminine ? "la" : masculine;
    return vowel ? "l'" : article;
  }
  if (feminine) {
    return vowel ? "un'" : "una";
  }
  return cluster ? "uno" : "un";
}

std::string fused(std::string_view preposition, std::string_view article) {
  static constinit const WordSet stems{"di=de d'=de a=a ad=a da=da in=ne su=su"};
  static constinit const WordSet endings{"il=l lo=llo la=lla l'=ll' i=i gli=gli le=lle"};
  return stems.contains(preposition) && endings.contains(article)
             ? std::string(stems.value(preposition)).append(endings.value(article))
             : std::string();
}

}  // namespace rimando::italian
