#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/subjects.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// A finite verb with all that the search for its subject asks again and again.
struct Clause {
  Word verb;
  Word predicate;
  VerbGroup group;
  Agreement agreement;

  explicit Clause(Word finite)
      : verb(finite),
        predicate(predicate_of(finite)),
        group(finite),
        agreement(is_finite(finite) ? conjugation(finite) : Agreement{}) {
    if (finite.reads("sono")) {
      agreement = clause_agreement(finite);
    }
  }
};

bool is_coordinated(Word noun) { return static_cast<bool>(noun.child("conj")); }

bool can_agree(Word noun, const Clause& clause) {
  const Agreement& verb = clause.agreement;
  if (noun.is_verb()) {
    return true;
  }
  if (is_relative(noun)) {
    if (verb.is_speaker_or_listener()) {
      return nominal_agreement(antecedent_of(noun)).person == verb.person;
    }
    return !noun.reads("che") || !is_finite(clause.verb) || is_subject_relative(noun, clause.verb);
  }
  const Agreement own = nominal_agreement(noun);
  if (verb.is_speaker_or_listener() && !own.is_speaker_or_listener()) {
    // "Io e Anna partiamo", "tutti sappiamo"; and a subjunctive in -i looks like a second person.
    return verb.number == Number::plural
               ? is_coordinated(noun) || noun.previous().reads("noi", "voi") ||
                     (noun.is(Upos::pron) && own.number != Number::singular)
               : clause.predicate.child("mark") && clause.verb.text().ends_with('i') &&
                     noun < clause.verb && own.number != Number::plural;
  }
  if (own.is_speaker_or_listener()) {
    return !noun.reads("me", "te") || verb.person == own.person;
  }
  if (!clash(own.number, verb.number) || noun.reads("questi") || clause.predicate.child("cop")) {
    return true;
  }
  // "La metà dei soci votano", "Anna e Luca votano".
  return own.number == Number::singular && noun.child("conj", "nmod", "appos") &&
         (noun < clause.verb || is_coordinated(noun));
}

bool has_preposition(Word noun) {
  const Word preposition = noun.child("case");
  // A partitive article is spelled like "di" with the article.
  return preposition && !(preposition.reads("di") && preposition.next().reads("i", "gli", "le"));
}

bool could_be_subject(Word noun, const Clause& clause) {
  return noun.is_nominal() && !is_clitic(noun) && !is_possessive(noun) && !has_preposition(noun) &&
         !is_relative(noun) && semantic_class_of(noun) != SemanticClass::time &&
         can_agree(noun, clause);
}

/// The head of the noun phrase that starts at `word`.
Word phrase_head(Word word) {
  for (int count = 0; count < 5 && word.is(Upos::det, Upos::adj, Upos::num, Upos::adv); ++count) {
    word = word.next();
  }
  return word.is_nominal() ? word : Word();
}

bool takes_essere(const Clause& clause) {
  const Word main_verb = clause.group.main_verb();
  return main_verb.is_in(words::unaccusatives) && !clause.predicate.child("cop") &&
         !clause.group.find([&](Word word) { return word.has_lemma("fare", "lasciare"); });
}

bool is_passive(const Clause& clause) {
  return is_participle(clause.group.main_verb()) && !clause.predicate.child("cop") &&
         clause.group.find([](Word word) { return word.has_lemma("essere", "venire"); }) &&
         !clause.group.clitic("si", "se", "s'") && !clause.agreement.is_speaker_or_listener();
}

/// "«Vieni» disse Anna": a verb of speech that follows the words it reports.
bool follows_speech(const Clause& clause) {
  Word before = clause.group.first.previous();
  if (before.reads(",")) {
    before = before.previous();
  }
  return is_speech_mark(before) ? !clause.group.first.is_capitalised() ||
                                      clause.group.main_verb().is_in(words::speech_verbs)
                                : !before && !clause.group.first.is_capitalised();
}

bool admits_subject_after(Word noun, const Clause& clause) {
  if (noun.reads("io", "tu", "egli", "ella", "esso", "essa", "essi", "esse")) {
    return true;
  }
  if (clause.agreement.is_speaker_or_listener()) {
    return noun.reads("noi", "voi");
  }
  const Word main_verb = clause.group.main_verb();
  if (takes_essere(clause) || is_passive(clause)) {
    // "Rimase un attimo", "è eletto presidente".
    return noun.is(Upos::propn, Upos::pron) || noun.child("det", "nummod") ||
           nominal_agreement(noun).number == Number::plural ||
           clause.group.clitic("ci", "c'", "vi");
  }
  const bool animate = is_animate(noun) || noun.is(Upos::propn);
  if (animate && follows_speech(clause)) {
    return true;
  }
  if (animate && main_verb.has_lemma("dire", "rispondere", "chiedere", "domandare", "esclamare",
                                     "spiegare", "affermare", "dichiarare", "aggiungere")) {
    return true;
  }
  const Word before = clause.group.first.previous();
  const bool needs_no_object = main_verb.is_in(words::intransitive_verbs) ||
                               (before.reads("che") && before.previous().reads("quel", "ciò"));
  if (animate && needs_no_object) {
    return true;
  }
  // "Si vendono le case", but "si lavano le mani".
  if (clause.group.clitic("si") && clause.agreement.number == Number::plural &&
      main_verb.is_in(words::transitive_verbs) &&
      semantic_class_of(noun) != SemanticClass::body_part) {
    return true;
  }
  // The clitic is the object already: "lo dice il ministro".
  return clause.group.clitic("lo", "la", "li", "l'") && !noun.serves_as("xcomp") &&
         (noun.is(Upos::propn) || noun.child("det")) &&
         !main_verb.has_lemma("chiamare", "considerare", "definire", "credere", "ritenere") &&
         animate;
}

/// "«No» disse con un sorriso Anna": the first person after the verb that has no preposition.
Word speaker_after(const Clause& clause) {
  Word word = clause.group.last.next();
  bool governed = false;
  for (int count = 0; count < 9 && word && !word.is(Upos::punct, Upos::cconj, Upos::sconj) &&
                      (!word.is_verb() || is_participle(word)) && !is_relative(word);
       ++count) {
    if (word.is_nominal() && !is_possessive(word)) {
      if (!governed && (is_animate(word) || word.is(Upos::propn)) && can_agree(word, clause)) {
        return word;
      }
      // "a zia Anna" goes on, and "con calma Anna" does not.
      governed = governed && (is_animate(word) || word.is(Upos::propn));
    }
    governed = governed || word.is(Upos::adp);
    word = word.next();
  }
  return {};
}

Word subject_after(const Clause& clause) {
  if (follows_speech(clause) && clause.group.main_verb().is_in(words::speech_verbs)) {
    if (const Word speaker = speaker_after(clause)) {
      return speaker;
    }
  }
  Word start = clause.group.following();
  if ((start.is(Upos::adj) || is_participle(start)) && follows_speech(clause)) {
    start = start.next();
  }
  for (const Word noun : {phrase_head(start), clause.predicate.child("obj")}) {
    if (noun != clause.predicate && clause.verb < noun && could_be_subject(noun, clause) &&
        admits_subject_after(noun, clause)) {
      return noun;
    }
  }
  return {};
}

/// A noun phrase that ends right before the verb, though the parser put it elsewhere.
Word subject_before(const Clause& clause) {
  Word word = clause.group.first.previous();
  for (int count = 0; count < 3 && word.is(Upos::adv); ++count) {
    word = word.previous();
  }
  if (is_relative(word) && word.is(Upos::pron) && !word.serves_as("obj", "obl") &&
      !has_preposition(word) && !word.reads("cui") && can_agree(word, clause)) {
    return word;
  }
  if (!word.is_nominal() && !word.is(Upos::adj, Upos::num, Upos::x)) {
    return {};
  }
  for (int count = 0; count < 6 && word.serves_as("amod", "nmod", "flat", "compound", "nummod") &&
                      word.head() < word;
       ++count) {
    word = word.head();
  }
  const bool object_of_earlier_verb = word.serves_as("obj", "xcomp") && word.head() < word;
  const bool taken = word.serves_as("nsubj") && word.head() < word;
  return word != clause.predicate && !object_of_earlier_verb && !taken && !word.child("cop") &&
                 !word.reads("cosa", "che", "quanto") && could_be_subject(word, clause)
             ? word
             : Word();
}

/// The parser has seen few subjects dropped, and makes one of the object in "Prese la borsa".
bool is_really_object(Word noun, const Clause& clause) {
  const Word main_verb = clause.group.main_verb();
  if (noun < clause.verb || noun.is(Upos::pron) || main_verb != clause.predicate ||
      main_verb.child("obj", "ccomp", "cop", "expl") || clause.group.find([](Word word) {
        return word.has_lemma("essere", "venire") || is_clitic(word);
      }) ||
      main_verb.is_in(words::unaccusatives) || main_verb.is_in(words::inverting_verbs) ||
      main_verb.is_in(words::raising_verbs)) {
    return false;
  }
  const SemanticClass semantic_class = semantic_class_of(noun);
  if (semantic_class == SemanticClass::body_part && !noun.reads("voce")) {
    return true;
  }
  if (main_verb.is_in(words::speech_verbs)) {
    return false;
  }
  const bool needs_object = main_verb.is_in(words::transitive_verbs);
  if (follows_speech(clause)) {
    return semantic_class == SemanticClass::thing && !noun.reads("voce") &&
           !main_verb.has_lemma("fare");
  }
  return clause.group.first.opens_utterance() &&
         (needs_object || semantic_class == SemanticClass::thing);
}

}  // namespace

Word written_subject(Word verb) {
  const Clause clause(verb);
  const Word parsed = clause.predicate.find_child([&](Word word) {
    return word.serves_as("csubj") || (word.serves_as("nsubj") && !is_clitic(word) &&
                                       can_agree(word, clause) && !is_really_object(word, clause));
  });
  if (parsed || !is_finite(verb)) {
    return parsed;
  }
  // "Sono io", "è stato lui".
  if (clause.predicate.reads("io", "tu", "lui", "lei", "noi", "voi", "loro") &&
      !has_preposition(clause.predicate) && !is_possessive(clause.predicate) &&
      can_agree(clause.predicate, clause)) {
    return clause.predicate;
  }
  const Word before = subject_before(clause);
  return before ? before : subject_after(clause);
}

}  // namespace rimando::italian
