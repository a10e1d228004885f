#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/clause.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// The head of the next noun phrase in the clause that no preposition governs.
Word next_free_phrase(const Clause& clause) {
  Word word = clause.group.last.next();
  bool governed = false;
  bool past_noun = false;
  for (int count = 0; count < 12 && word; ++count, word = word.next()) {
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
    if (word.is(Upos::adp)) {
      governed = true;
      past_noun = false;
    } else if (word.is_nominal() && !is_possessive(word)) {
      if (!governed && !clause.is_dated_by(word)) {
        return word;
      }
      past_noun = true;
    }
  }
  return {};
}

bool is_in_question(Word word) {
  const Word last = word.at(word.tree().document().sentences[word.node().sentence].nodes.end - 1);
  return last.reads("?") || last.previous().reads("?");
}

enum class Question : std::uint8_t { none, about_object, other };

/// What the words right before the verb ask. In a question the subject follows the verb.
Question question_of(const Clause& clause) {
  Word word = clause.group.first.previous();
  for (int count = 0; count < 6 && word && !word.is(Upos::punct) && !word.is_verb(); ++count) {
    const bool opens = word.opens_utterance() || word.previous().is(Upos::adp, Upos::cconj);
    if (word.reads("cosa", "cos'", "quale", "quali", "qual", "quanti", "quante", "quanta") ||
        (word.reads("che", "chi") && opens && word.feature("PronType") == "Int")) {
      const bool relative =
          is_relative(word) || (word.reads("cosa") && word.is(Upos::noun) && word.child("det"));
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

bool takes_no_object(const Clause& clause) {
  const VerbGroup& group = clause.group;
  if (clause.main_verb.has_lemma("essere")) {
    return static_cast<bool>(group.clitic("ci", "c'", "vi", "v'"));
  }
  if (clause.predicate.child("cop") || group.find([&](Word word) {
        return word.has_lemma("fare", "lasciare") && word != clause.main_verb;
      })) {
    return false;
  }
  const bool passive =
      is_participle(clause.main_verb) && !group.clitic("si", "se", "s'") &&
      group.find([](Word word) { return word.has_lemma("essere", "venire", "andare"); });
  return passive || clause.main_verb.is_in(words::unaccusatives);
}

/// "Si vende la casa" and "si avvicinò un uomo", but "si tolse la giacca".
bool is_subject_with_si(Word noun, const Clause& clause) {
  return clause.group.clitic("si", "s'") && semantic_class_of(noun) != SemanticClass::body_part &&
         !clause.main_verb.is_in(words::verbs_with_dative_si) &&
         !clause.main_verb.is_in(words::verbs_of_naming);
}

bool admits_subject(Word noun, const Clause& clause) {
  if (noun.reads("io", "tu", "egli", "ella", "esso", "essa", "essi", "esse")) {
    return true;
  }
  if (clause.agreement.is_speaker_or_listener()) {
    return noun.reads("noi", "voi");
  }
  // A bare singular is a predicate: "è eletto presidente".
  if (noun.is(Upos::noun) && !noun.child("det", "nummod") &&
      !clause.main_verb.has_lemma("esistere") && nominal_agreement(noun).number != Number::plural) {
    return false;
  }
  const Word verb = clause.main_verb;
  const Question question = question_of(clause);
  const bool has_si = static_cast<bool>(clause.group.clitic("si"));
  if (question == Question::about_object ||
      (question == Question::other && (has_si || !verb.is_in(words::transitive_verbs))) ||
      // "come mostra la tabella".
      (clause.group.first.previous().reads("come") &&
       clause.group.first.previous().previous().is(Upos::punct) && !verb.has_lemma("essere"))) {
    return semantic_class_of(noun) != SemanticClass::body_part;
  }
  if (noun == clause.predicate) {
    return false;
  }
  if (takes_no_object(clause) || is_subject_with_si(noun, clause)) {
    return true;
  }
  if (!is_animate(noun) && !noun.is(Upos::propn)) {
    return verb.is_in(words::inverting_verbs) && clause.verb.feature("Tense") != "Past" &&
           !clause.verb.has_lemma("avere") && noun.child("det").feature("Definite") == "Def";
  }
  // With a clitic or "ciò che" the object is there already: "lo dice il ministro".
  const Word before = clause.group.first.previous();
  const bool has_object = clause.group.clitic("lo", "la", "li", "l'") ||
                          (before.reads("che") && before.previous().reads("quel", "ciò"));
  const bool reports = before.reads(",") && verb.is_in(words::speech_verbs) &&
                       clause.verb.feature("Tense") != "Past";
  return clause.follows_speech() || reports || verb.is_in(words::intransitive_verbs) ||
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
