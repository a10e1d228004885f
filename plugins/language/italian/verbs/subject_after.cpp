#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/clause.hpp"
#include "words/selection.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

bool is_in_question(Word word) {
  const Word last = word.at(word.tree().document().sentences[word.node().sentence].nodes.end - 1);
  return last.reads("?") || last.previous().reads("?");
}

/// The noun of "fa parte" or "ha luogo", which leaves no room for another object.
Word idiomatic_object(const Clause& clause) {
  const Word noun = clause.group.following();
  return words::intransitive_idioms.contains(clause.main_verb.lemma() + "_" + noun.text()) ? noun
                                                                                           : Word();
}

/// "sono necessari altri fondi", "funesti furono gli errori".
bool has_adjective_predicate(const Clause& clause) {
  const Word before = clause.group.first.previous();
  const Word after = clause.group.following();
  return clause.main_verb.has_lemma("essere") &&
         ((after.is(Upos::adj) && !after.next().is_nominal()) ||
          (before.is(Upos::adj) && before == clause.predicate));
}

/// Official prose puts long complements between a verb and its subject. In a story, what follows a
/// comma is more often a description: "entrò in casa, la borsa sotto il braccio".
bool may_defer_subject(const Clause& clause) {
  return !is_one_of(clause.verb.feature("Tense"), "Past", "Imp") &&
         (clause.takes_no_object() || clause.group.clitic("si")) &&
         (clause.agreement.number == Number::plural || clause.group.first.opens_utterance());
}

/// The office in "Di che cosa è presidente Rossi?", which the subject follows.
Word office_asked_about(const Clause& clause) {
  const Word noun = clause.group.following();
  const bool links = clause.main_verb.is_in(words::linking_verbs) ||
                     clause.main_verb.is_in(words::verbs_of_naming);
  return links && noun.is(Upos::noun) && noun.next().is(Upos::propn) && is_in_question(noun)
             ? noun
             : Word();
}

/// The head of the next noun phrase in the clause that no preposition governs.
Word next_free_phrase(const Clause& clause) {
  const Word office = office_asked_about(clause);
  const Word object = office ? office : idiomatic_object(clause);
  const bool defers = may_defer_subject(clause);
  Word word = object ? object.next() : clause.group.last.next();
  bool governed = false;
  bool past_noun = false;
  for (int count = 0; count < (defers ? 30 : 12) && word; ++count, word = word.next()) {
    if (defers && word.reads(",", "-", "(", ")")) {
      continue;
    }
    if (word.is(Upos::cconj, Upos::sconj) || is_relative(word) ||
        (word.is(Upos::punct) && !word.reads("\"", "«", "“")) ||
        (word.is_verb() && !is_participle(word))) {
      break;
    }
    // A new phrase starts in "in Brasile la versione" and "con calma Anna", not in "a zia Anna".
    const Word before = word.previous();
    if (past_noun && ((word.is(Upos::det) && !is_possessive(word)) ||
                      (word.is(Upos::propn) && !before.is(Upos::propn) && !is_animate(before)))) {
      governed = false;
    }
    if (is_preposition(word)) {
      governed = true;
      past_noun = false;
    } else if (stands_for_noun(word) && !is_possessive(word)) {
      if (!governed && !clause.is_dated_by(word)) {
        return word;
      }
      past_noun = true;
    }
  }
  return {};
}

/// "Contro chi…?", whatever the tagger makes of the pronoun.
bool opens_question(Word word) {
  return word.previous().is(Upos::adp) && word.previous().opens_utterance() && is_in_question(word);
}

enum class Question : std::uint8_t { none, about_object, other };

/// What the words right before the verb ask. In a question the subject follows the verb.
Question question_of(const Clause& clause) {
  Word word = clause.group.first.previous();
  for (int count = 0; count < 6 && word && !word.is(Upos::punct) && !word.is_verb(); ++count) {
    const bool opens = word.opens_utterance() || word.previous().is(Upos::adp, Upos::cconj);
    if (word.reads("cosa", "cos'", "quale", "quali", "qual", "quanti", "quante", "quanta") ||
        (word.reads("che", "chi") && opens &&
         (word.feature("PronType") == "Int" || opens_question(word)))) {
      const bool relative = (is_relative(word) && !opens_question(word)) ||
                            (word.reads("cosa") && word.is(Upos::noun) && word.child("det"));
      if (!relative) {
        return word.previous().is(Upos::adp) ? Question::other : Question::about_object;
      }
    }
    if (word.reads("come", "dove", "dov'", "quanto", "quando", "perché") && count == 0) {
      return opens && is_in_question(word) ? Question::other : Question::none;
    }
    word = word.previous();
  }
  return Question::none;
}

/// "Si vende la casa" and "si avvicinò un uomo", but "si tolse la giacca".
bool is_subject_with_si(Word noun, const Clause& clause) {
  return clause.group.clitic("si", "s'") && semantic_class_of(noun) != SemanticClass::body_part &&
         (!clause.main_verb.is_in(words::verbs_with_dative_si) ||
          clause.verb.reads("può", "possono")) &&
         (!clause.main_verb.is_in(words::verbs_of_naming) ||
          (clause.main_verb.has_lemma("considerare") && !is_animate(noun)));
}

/// "come mostra la tabella", "come invece scrivono i giornali".
bool compares(const Clause& clause) {
  Word come = clause.group.first.previous();
  come = come.reads("invece", "già", "spesso", "ben", "giustamente") ? come.previous() : come;
  return come.reads("come") && (!come.previous() || come.previous().is(Upos::punct)) &&
         !clause.main_verb.has_lemma("essere");
}

/// "Spiega il sindaco: …", as the papers write.
bool announces_speech(const Clause& clause) {
  return clause.group.first == clause.verb && clause.verb.opens_utterance() &&
         clause.verb.feature("Tense") == "Pres" && clause.verb.is_in(words::speech_verbs) &&
         !clause.verb.is_in(words::verbs_with_person_object);
}

/// "la muoveva un motore". An object that repeats its clitic would be definite: "la vedi la casa".
bool follows_object_clitic(Word noun, const Clause& clause) {
  const SemanticClass type = semantic_class_of(noun);
  const Word clitic = clause.group.clitic("lo", "la", "li", "l'");
  return clitic && noun.child("det").reads("un", "uno", "una", "un'") && noun.is(Upos::noun) &&
         !noun.reads("po'", "volta") && type != SemanticClass::quantity &&
         type != SemanticClass::body_part && !clause.main_verb.is_in(words::verbs_of_naming) &&
         !clause.main_verb.has_lemma("rendere", "fare", "trovare");
}

bool admits_subject(Word noun, const Clause& clause) {
  if (noun.reads("io", "tu", "egli", "ella", "esso", "essa", "essi", "esse")) {
    return true;
  }
  if (clause.agreement.is_speaker_or_listener()) {
    return noun.reads("noi", "voi");
  }
  // A bare singular is a predicate: "è eletto presidente".
  if (noun.is(Upos::noun) && !noun.child("det", "nummod") && !noun.is_capitalised() &&
      !clause.main_verb.has_lemma("esistere") && nominal_agreement(noun).number != Number::plural) {
    return false;
  }
  const Word verb = clause.main_verb;
  const Question question = question_of(clause);
  const bool has_si = static_cast<bool>(clause.group.clitic("si"));
  if (question == Question::about_object ||
      (question == Question::other && (has_si || !verb.is_in(words::transitive_verbs))) ||
      compares(clause)) {
    return semantic_class_of(noun) != SemanticClass::body_part;
  }
  if (noun == clause.predicate) {
    // "Decisivo sarà il voto", "sono tanti i dubbi".
    const Word before = clause.group.first.previous();
    const Word after = clause.group.following();
    return (before.is(Upos::adj) && before.opens_utterance()) ||
           (after.is(Upos::adj) && after.next().is(Upos::det));
  }
  // "mi ha colpito il suo tono".
  if (idiomatic_object(clause) || office_asked_about(clause) ||
      follows_object_clitic(noun, clause) ||
      (verb.is_in(words::verbs_of_feeling) && clause.group.clitic("mi", "ti", "ci", "vi") &&
       !has_si)) {
    return true;
  }
  if (clause.takes_no_object() || has_adjective_predicate(clause) ||
      is_subject_with_si(noun, clause)) {
    return true;
  }
  if (!is_animate(noun) && !noun.is(Upos::propn)) {
    return verb.is_in(words::inverting_verbs) && clause.verb.feature("Tense") != "Past" &&
           !clause.verb.has_lemma("avere") &&
           (noun.child("det").feature("Definite") == "Def" || verb.has_lemma("seguire", "servire"));
  }
  // With a clitic or "ciò che" the object is there already: "lo dice il ministro".
  const Word before = clause.group.first.previous();
  const bool has_object = clause.group.clitic("lo", "la", "li", "l'") ||
                          (before.reads("che") && before.previous().reads("quel", "ciò"));
  const bool reports = before.reads(",") && verb.is_in(words::speech_verbs) &&
                       clause.verb.feature("Tense") != "Past";
  return clause.follows_speech() || reports || announces_speech(clause) ||
         verb.is_in(words::intransitive_verbs) ||
         (has_object && !verb.is_in(words::verbs_of_naming));
}

}  // namespace

Word subject_after(const Clause& clause) {
  for (const Word noun : {next_free_phrase(clause), clause.predicate.child("obj")}) {
    if (clause.verb < noun && clause.could_have_subject(noun) && admits_subject(noun, clause)) {
      return noun;
    }
  }
  return {};
}

}  // namespace rimando::italian
