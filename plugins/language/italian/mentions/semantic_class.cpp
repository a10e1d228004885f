#include <algorithm>
#include <array>
#include <utility>

#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/verbs.hpp"
#include "words/people.hpp"
#include "words/phrases.hpp"
#include "words/pronouns.hpp"
#include "words/things.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// Looks a word up as it is and as the masculine singular that it may come from.
bool contains_inflected(const WordSet& set, std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> endings{
      {{"a", "o"},
       {"essa", "e"},
       {"essa", "a"},
       {"trice", "tore"},
       {"iera", "iere"},
       {"ora", "ore"},
       {"ona", "one"},
       {"i", "o"},
       {"i", "e"},
       {"i", "io"},
       {"e", "o"}}};
  return set.contains(word) || std::ranges::any_of(endings, [&](const auto& ending) {
           return word.ends_with(ending.first) &&
                  set.contains(with_ending(word, ending.first.size(), ending.second));
         });
}

bool names_a_person(Word noun, std::string_view lemma) {
  if (noun.is_in(words::men) || noun.is_in(words::women) ||
      words::people_of_either_sex.contains(lemma)) {
    // "un tipo di pane", "a capo".
    return !noun.has_lemma("tipo", "capo", "guida") ||
           (!noun.next().reads("di") && !noun.previous().is(Upos::adp) &&
            !noun.previous().is_verb()) ||
           (noun.has_lemma("capo") && noun.next().reads("di") && noun.previous().is(Upos::det));
  }
  return contains_inflected(words::people, lemma);
}

SemanticClass listed_class(Word noun) {
  constexpr std::array<std::pair<const WordSet*, SemanticClass>, 7> lists{
      {{&words::body_parts, SemanticClass::body_part},
       {&words::times, SemanticClass::time},
       {&words::places, SemanticClass::place},
       {&words::organisations, SemanticClass::organisation},
       {&words::groups, SemanticClass::group},
       {&words::animals, SemanticClass::animal},
       {&words::quantities, SemanticClass::quantity}}};
  const std::string lemma = noun.lemma();
  const std::string form = noun.text();
  for (const auto& [set, semantic_class] : lists) {
    if (set->contains(lemma) || set->contains(form)) {
      return semantic_class;
    }
  }
  const bool by_ending = ends_with_any(lemma, "ista", "tore", "trice", "iere", "ssore", "ologo",
                                       "iatra", "enne", "aiolo") &&
                         !words::false_agents.contains(lemma);
  if (names_a_person(noun, lemma) || by_ending || contains_inflected(words::demonyms, lemma) ||
      !demonym_place(lemma).empty()) {
    return SemanticClass::person;
  }
  return SemanticClass::unknown;
}

SemanticClass labelled_class(const Annotation* name) {
  const std::string_view label = name != nullptr ? name->label : std::string_view();
  if (label == "person") {
    return SemanticClass::person;
  }
  if (label == "organisation") {
    return SemanticClass::organisation;
  }
  return label == "place" ? SemanticClass::place : SemanticClass::unknown;
}

/// Only people speak in quotation marks, or are spoken to.
bool acts_as_person(Word noun) {
  const Word verb = noun.head();
  return noun.serves_as("vocative") ||
         (noun.serves_as("nsubj") && verb < noun && verb.is_in(words::speech_verbs) &&
          is_speech_mark(VerbGroup(verb).first.previous()));
}

std::string joined(std::string_view first, std::string_view second) {
  return std::string(first).append("+").append(second);
}

}  // namespace

SemanticClass semantic_class_of(Word noun) {
  if (noun.is(Upos::pron) && !noun.previous().is(Upos::det)) {
    const bool person = words::pronouns_for_people.contains(noun.text()) ||
                        nominal_agreement(noun).is_speaker_or_listener();
    return person ? SemanticClass::person : SemanticClass::unknown;
  }
  if (noun.is(Upos::num)) {
    // "i due", but "il 1990".
    if (noun.previous().reads("i", "le", "quei", "quelle", "questi")) {
      return SemanticClass::unknown;
    }
    const std::string& form = noun.node().form;
    const bool year = form.size() == 4 && (form.starts_with('1') || form.starts_with("20"));
    return year || noun.next().is_in(words::times) ? SemanticClass::time : SemanticClass::quantity;
  }
  if (const SemanticClass labelled = labelled_class(name_at(noun));
      labelled != SemanticClass::unknown) {
    return labelled;
  }
  if (!noun.is(Upos::propn) || noun.previous().is(Upos::det) || noun.is_in(words::titles)) {
    if (const SemanticClass listed = listed_class(noun); listed != SemanticClass::unknown) {
      return listed;
    }
  }
  if (acts_as_person(noun)) {
    return SemanticClass::person;
  }
  const bool common = noun.is(Upos::noun) && (!noun.is_capitalised() || noun.opens_utterance());
  return common ? SemanticClass::thing : SemanticClass::unknown;
}

bool is_animate(Word noun) {
  const SemanticClass semantic_class = semantic_class_of(noun);
  return semantic_class == SemanticClass::person || semantic_class == SemanticClass::animal;
}

bool shows_sex(Word noun) {
  const bool is_title = words::offices.contains(noun.text()) && noun.next().is(Upos::propn) &&
                        !noun.previous().reads("la");
  return !is_title && !words::people_of_either_sex.contains(noun.lemma());
}

std::string_view demonym_place(std::string_view lemma) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> longer_names{
      {{"statunitense", "stati uniti"},
       {"britannico", "regno unito"},
       {"saudita", "arabia saudita"},
       {"neozelandese", "nuova zelanda"},
       {"sovietico", "unione sovietica"},
       {"newyorkese", "new york"}}};
  for (const auto& [adjective, place] : longer_names) {
    if (adjective == lemma) {
      return place;
    }
  }
  return words::demonyms.value(lemma);
}

bool is_in_fixed_phrase(Word noun) {
  const std::string form = noun.text();
  Word before = noun.previous();
  const bool has_article = words::articles.contains(before.text());
  if (has_article) {
    before = before.previous();
  }
  if (before.is(Upos::adp)) {
    return (has_article ? words::phrases_with_article : words::bare_phrases)
        .contains(joined(before.text(), form));
  }
  if (words::exclamations.contains(form) && (form == "po'" || !noun.child("det", "amod"))) {
    return true;
  }
  for (int count = 0; count < 3 && (before.is(Upos::adv) || is_clitic(before)); ++count) {
    before = before.previous();
  }
  return before.is_verb() &&
         (!has_article || noun.reads("pena", "ora", "caso", "occhiata", "via")) &&
         words::verbal_phrases.contains(joined(before.lemma(), form));
}

}  // namespace rimando::italian
