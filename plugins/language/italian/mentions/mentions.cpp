#include "mentions/mentions.hpp"

#include <algorithm>

#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "rimando/unicode.hpp"
#include "verbs/subjects.hpp"
#include "words/selection.hpp"
#include "words/things.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// How well a word would do as the head of a mention.
int fitness(Word word) {
  if (word.node().empty || word.is(Upos::punct)) {
    return 0;
  }
  if (word.is_nominal()) {
    return 4;
  }
  if (word.is(Upos::adp, Upos::cconj, Upos::sconj, Upos::adv)) {
    return 1;
  }
  return word.is(Upos::det) && !is_possessive(word) ? 2 : 3;
}

/// Corpora that do not split "vederlo" mark the clitic on the whole of it.
Word clitic_of_token(const Tree& tree, const Mention& mention) {
  const Word last(tree, mention.nodes.back());
  const Word first(tree, mention.nodes.front());
  if (mention.nodes.size() > 3 || !is_clitic(last) ||
      (is_enclitic(last) ? host_of(last) != first : !is_clitic(first))) {
    return {};
  }
  const Word before = last.previous();
  return holds(mention, before) && is_clitic(before) && describe_clitic(before).referential ? before
                                                                                            : last;
}

Role role_from_relation(Word word) {
  if (is_possessive(word) && word.serves_as("det", "amod", "nmod")) {
    return Role::possessor;
  }
  if (word.child("cop")) {
    return word.child("case") ? Role::oblique : Role::predicate;
  }
  // "Mi chiamo Sara".
  if (word.serves_as("obj") && word.head().has_lemma("chiamare") && word.head().child("expl")) {
    return Role::predicate;
  }
  if (word.serves_as("nsubj", "obj", "iobj")) {
    const Role complement = word.serves_as("obj") ? Role::object : Role::indirect_object;
    return word.serves_as("nsubj") ? Role::subject : complement;
  }
  const Word preposition = word.child("case");
  if (word.serves_as("obl")) {
    const bool recipient = preposition.reads("a", "ad") && word.head().is_in(words::dative_verbs);
    return recipient ? Role::indirect_object : Role::oblique;
  }
  if (word.serves_as("nmod", "amod", "compound", "flat")) {
    return preposition.reads("di", "d'") ? Role::possessor : Role::modifier;
  }
  if (word.serves_as("vocative", "appos")) {
    return word.serves_as("appos") ? Role::apposition : Role::vocative;
  }
  return word.serves_as("xcomp") ? Role::predicate : Role::other;
}

/// The finite verb right before or after a noun phrase, whose subject it might be.
Word neighbouring_verb(Word word) {
  Word before = word.previous();
  for (int count = 0; count < 4 && before.is(Upos::det, Upos::adj, Upos::adv); ++count) {
    before = before.previous();
  }
  Word after = word.next();
  for (int count = 0; count < 5 && (after.is(Upos::adv, Upos::propn) || is_clitic(after));
       ++count) {
    after = after.next();
  }
  if (is_finite(after)) {
    return after;
  }
  return before.is_verb() ? VerbGroup(before).find(is_finite) : Word();
}

void place_in_clause(Word word, MentionProperties& properties) {
  if (word.serves_as("conj") && word.head().is_nominal() && !word.child("cop")) {
    word = word.head();
  }
  properties.role = role_from_relation(word);
  // A predicate is its own governor, so that it shares one with its subject.
  properties.governor = word.child("cop") ? word.id() : word.head().id();
  if (properties.role == Role::subject) {
    const Word verb = finite_verb_of(word.head());
    if (verb && !written_subject(verb)) {
      properties.role = word < verb && !is_relative(word) ? Role::other : Role::object;
    }
  } else if (const Word verb = neighbouring_verb(word); verb && written_subject(verb) == word) {
    properties.role = Role::subject;
    properties.governor = predicate_of(verb).id();
  }
  // "Vieni, Anna!" and "Anna, vieni!", which the parser seldom knows.
  const bool set_off = (word.opens_utterance() || word.previous().reads(",")) &&
                       (!word.next() || word.next().is(Upos::punct));
  if (set_off && properties.semantic_class == SemanticClass::person &&
      properties.kind != MentionKind::pronoun && properties.role != Role::subject &&
      (properties.role != Role::apposition || word.next().reads("!", "?"))) {
    properties.role = Role::vocative;
  }
}

MentionProperties describe_zero(Word verb) {
  MentionProperties properties{.kind = MentionKind::zero, .pronoun = PronounType::zero};
  Agreement agreement = zero_agreement(verb);
  const bool polite_command = words::polite_commands.contains(verb.text()) &&
                              VerbGroup(verb).first.opens_utterance() && !verb.next().reads("?");
  if (polite_command) {
    agreement = {agreement.gender, Number::singular, Person::third};
  }
  set_agreement(properties, agreement);
  properties.polite =
      polite_command || (!agreement.is_speaker_or_listener() &&
                         agreement.number == Number::singular && may_be_polite(verb));
  properties.role = Role::subject;
  properties.governor = predicate_of(verb).id();
  const Word main_verb = VerbGroup(verb).main_verb();
  const bool acts_as_person =
      !main_verb.child("aux:pass") &&
      (main_verb.is_in(words::speech_verbs) || main_verb.is_in(words::verbs_with_person_subject));
  if (agreement.is_speaker_or_listener() || properties.polite || acts_as_person) {
    properties.semantic_class = SemanticClass::person;
  }
  return properties;
}

/// "italiano" in "il governo italiano" stands for Italy.
MentionProperties describe_demonym(Word word, std::string_view place) {
  MentionProperties properties{
      .person = Person::third, .semantic_class = SemanticClass::place, .head = word.lemma()};
  for (std::size_t begin = 0; begin < place.size();) {
    const std::size_t end = std::min(place.find(' ', begin), place.size());
    properties.name.emplace_back(place.substr(begin, end - begin));
    begin = end + 1;
  }
  return properties;
}

MentionProperties describe_single(Word head, const Mention& mention) {
  if (std::optional<MentionProperties> pronoun = describe_pronoun(head)) {
    return *std::move(pronoun);
  }
  if (head.is(Upos::adj) && head.serves_as("amod") && mention.nodes.size() == 1) {
    if (const std::string_view place = demonym_place(head.lemma()); !place.empty()) {
      return describe_demonym(head, place);
    }
  }
  MentionProperties properties = describe_nominal(head, mention);
  if (properties.semantic_class == SemanticClass::place && !properties.name.empty()) {
    if (words::countries.contains(properties.name.front())) {
      properties.category = "paese";
    } else if (words::regions.contains(properties.name.front())) {
      properties.category = "regione";
    }
  }
  if (properties.kind == MentionKind::nominal && !head.is_nominal() && !head.is(Upos::num) &&
      properties.definiteness == Definiteness::bare) {
    properties.kind = MentionKind::other;
  }
  return properties;
}

/// Makes the properties of a first conjunct those of the whole, if the mention holds the others.
void add_conjuncts(Word head, const Mention& mention, MentionProperties& properties) {
  if (head.reads("tutti", "tutte")) {
    return;
  }
  const Annotation* name = name_at(head);
  for (const Word word : head.children()) {
    if (!word.serves_as("conj") || !holds(mention, word) || word.is(Upos::adj) || word.is_verb() ||
        (name != nullptr && name->nodes.contains(word.id()))) {
      continue;
    }
    const Agreement added = referent_agreement(word);
    if (added.gender != properties.gender) {
      const bool any_masculine =
          added.gender == Gender::masculine || properties.gender == Gender::masculine;
      properties.gender = any_masculine ? Gender::masculine : Gender::unknown;
    }
    properties.person = std::min(properties.person, added.person);
    properties.head.append(" e ").append(unicode::lowercase(word.lemma()));
    properties.coordination = true;
  }
  if (properties.coordination) {
    properties.kind = MentionKind::nominal;
    properties.pronoun = PronounType::none;
    properties.number = Number::plural;
    properties.polite = false;
    properties.name.clear();
  }
}

}  // namespace

NodeId head_of(const Tree& tree, const Mention& mention) {
  if (const Word clitic = clitic_of_token(tree, mention)) {
    return clitic.id();
  }
  NodeId best = mention.nodes.front();
  int best_score = -1;
  for (const NodeId id : mention.nodes) {
    const Word word(tree, id);
    const int fit = fitness(word);
    // A content word that depends on another in the mention is still better than a function word.
    const int score = fit >= 3 && !holds(mention, word.head()) ? fit + 2 : fit;
    if (score > best_score) {
      best = id;
      best_score = score;
    }
  }
  return best;
}

MentionProperties describe(const Tree& tree, const Mention& mention) {
  const Word head(tree, mention.head == no_node ? head_of(tree, mention) : mention.head);
  if (head.node().empty) {
    const Word anchor(tree, mention.anchor);
    MentionProperties properties = mention.kind != MentionKind::zero && is_clitic(anchor)
                                       ? describe_clitic(anchor)
                                       : describe_zero(anchor);
    properties.referential = true;
    return properties;
  }
  if (mention.kind == MentionKind::zero) {
    return describe_zero(head);
  }
  const bool lone_article = mention.nodes.size() == 1 && head.reads("lo", "la", "le", "gli", "l'");
  if (is_clitic(head) || lone_article) {
    return describe_clitic(head);
  }
  MentionProperties properties = describe_single(head, mention);
  place_in_clause(head, properties);
  add_conjuncts(head, mention, properties);
  return properties;
}

}  // namespace rimando::italian
