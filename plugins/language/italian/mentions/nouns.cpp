#include "mentions/nouns.hpp"

#include <algorithm>

#include "common/grammar/names.hpp"
#include "mentions/pronouns.hpp"
#include "rimando/unicode.hpp"
#include "verbs/verbs.hpp"
#include "words/people.hpp"
#include "words/pronouns.hpp"
#include "words/things.hpp"

namespace rimando::italian {
namespace {

constexpr int longest_name = 12;

/// The determiner of a noun, found by position when it is next to it.
Word determiner_of(Word noun) {
  const auto determines = [](Word word) {
    return word.is(Upos::det) && !is_possessive(word) &&
           !word.reads("tutto", "tutta", "tutti", "tutte");
  };
  if (determines(noun.previous())) {
    return noun.previous();
  }
  return noun.find_child([&](Word word) { return word < noun && determines(word); });
}

Agreement determiner_agreement(Word noun) {
  const Word determiner = determiner_of(noun);
  const std::string_view code = words::articles.value(determiner.text());
  if (!code.empty()) {
    return decode_agreement(code);
  }
  const Agreement tagged = determiner.agreement();
  return {determiner.text().ends_with('\'') ? Gender::unknown : tagged.gender, tagged.number};
}

/// Nouns such as "insegnante" and "collega", whose gender only other words can show.
bool has_common_gender(Word noun) {
  return ends_with_any(noun.text(), "ista", "nte", "nti", "iatra") ||
         noun.has_lemma("collega", "nipote", "giovane", "ospite", "erede", "custode", "complice",
                        "testimone", "rivale", "coniuge", "consorte", "atleta", "pilota", "idiota",
                        "maggiore", "minore", "leader", "partner", "manager", "premier",
                        "giudice") ||
         (noun.text().ends_with("ese") && !demonym_place(noun.lemma()).empty());
}

/// The gender that adjectives and a predicate show.
Agreement concord(Word noun) {
  Agreement result;
  for (const Word word : noun.children()) {
    if (word.serves_as("amod") ||
        (word.serves_as("acl") && is_participle(word) && !word.child("aux"))) {
      result.complete(inflection(word));
    } else if (word.serves_as("det") && is_possessive(word) && !word.reads("loro")) {
      result.complete({.gender = word.agreement().gender});
    }
  }
  if (noun.serves_as("nsubj") && !noun.child("conj")) {
    result.complete(clause_agreement(finite_verb_of(noun.head())));
  }
  result.person = Person::third;
  return result;
}

/// The words of the name that starts at or covers a word.
NodeRange name_range(Word word) {
  if (const Annotation* name = name_at(word)) {
    return {std::max(name->nodes.begin, word.id() - std::min<NodeId>(word.id(), longest_name)),
            std::min(name->nodes.end, word.id() + longest_name)};
  }
  NodeRange range{word.id(), word.id() + 1};
  for (const Word part : word.children()) {
    if (part.serves_as("flat") && word < part && part.id() < word.id() + longest_name) {
      range.end = part.id() + 1;
    }
  }
  return range;
}

Agreement personal_name_agreement(Word noun, Word name) {
  const NodeRange range = name_range(name);
  const Word first = name.at(range.begin);
  Agreement result;
  if (determiner_agreement(noun).number == Number::plural) {
    return {Gender::unknown, Number::plural};
  }
  for (const Word word : {first, first.previous()}) {
    // "Fra" is a preposition more often than a friar.
    if (!word.is_in(words::offices) && !word.is(Upos::adp)) {
      result.complete(decode_agreement(words::titles.value(word.text())));
    }
  }
  if (noun != name && shows_sex(noun)) {
    result.complete({.gender = nominal_agreement(noun).gender});
  }
  if (noun == name) {
    result.complete({.gender = determiner_agreement(noun).gender});
  }
  for (NodeId id = range.begin; id < range.end; ++id) {
    result.complete({.gender = name.at(id).agreement().gender});
  }
  if (const Agreement shown = concord(noun); shown.number != Number::plural && noun == name) {
    result.complete(shown);
  }
  result.number = Number::singular;
  return result;
}

Definiteness definiteness_of(Word noun, bool is_name) {
  if (noun.find_child([](Word word) { return is_possessive(word); }) &&
      !determiner_of(noun).reads("un", "uno", "una", "un'")) {
    return Definiteness::possessed;
  }
  const Word determiner = determiner_of(noun);
  const std::string form = determiner.text();
  if (words::articles.contains(form)) {
    // The partitive: "ha degli amici".
    const bool partitive = determiner.previous().reads("di") && noun.serves_as("obj", "nsubj");
    return form.starts_with("un") || partitive ? Definiteness::indefinite : Definiteness::definite;
  }
  if (words::demonstratives.contains(form) || form == "tal") {
    return Definiteness::demonstrative;
  }
  if (is_name) {
    return Definiteness::definite;
  }
  return determiner || noun.child("nummod") ? Definiteness::quantified : Definiteness::bare;
}

std::vector<std::string> name_words(Word name, const Mention& mention) {
  const NodeRange range = name_range(name);
  std::vector<std::string> kept;
  for (NodeId id = range.begin; id < range.end; ++id) {
    const Word word = name.at(id);
    const bool function_word =
        word.is(Upos::det, Upos::adp, Upos::cconj) && (!word.is_capitalised() || id == range.begin);
    const bool title = kept.empty() && id + 1 < range.end && words::titles.contains(word.text());
    const bool company_form = !kept.empty() && words::company_forms.contains(word.text());
    if (holds(mention, word) && !word.node().empty && !word.is(Upos::punct) && !function_word &&
        !title && !company_form) {
      kept.push_back(unicode::lowercase(word.node().form));
    }
  }
  return kept;
}

std::vector<std::string> modifiers_of(Word noun, const Mention& mention, NodeRange name) {
  std::vector<std::string> lemmas;
  for (const Word word : noun.children()) {
    const bool restricts = word.serves_as("amod", "nummod", "nmod", "compound") ||
                           (word.serves_as("det") && word.has_lemma("altro"));
    if (restricts && !word.is(Upos::pron) && !is_possessive(word) && holds(mention, word) &&
        !name.contains(word.id())) {
      lemmas.push_back(unicode::lowercase(word.lemma()));
    }
  }
  return lemmas;
}

bool is_name(Word word) {
  const bool has_capital = word.text() != word.node().form;
  if (name_at(word) != nullptr) {
    return has_capital || word.is(Upos::propn);
  }
  // "il CEO" has only its capitals in common with a name, and "iPod" has one inside.
  return word.is(Upos::propn)
             ? !(word.previous().is(Upos::det) && is_animate(word))
             : has_capital && (word.is(Upos::x) || (word.is(Upos::noun) && !word.is_capitalised()));
}

}  // namespace

bool holds(const Mention& mention, Word word) {
  return std::ranges::binary_search(mention.nodes, word.id());
}

const Annotation* name_at(Word word) {
  return word ? grammar::name_at(word.tree().document(), word.id()) : nullptr;
}

Word name_of(Word noun) {
  if (is_name(noun)) {
    return noun;
  }
  // "il presidente americano Obama": the name follows with neither comma nor preposition.
  Word word = noun.next();
  for (int count = 0; count < 2 && word.is(Upos::adj) && !is_name(word); ++count) {
    word = word.next();
  }
  const bool attached = word.head() == noun || words::titles.contains(noun.text());
  return noun.is(Upos::noun) && is_name(word) && attached ? word : Word();
}

Agreement nominal_agreement(Word noun) {
  if (const std::string_view code = words::personal_pronouns.value(noun.text()); !code.empty()) {
    return decode_agreement(code);
  }
  Agreement result = determiner_agreement(noun);
  const Agreement tagged = noun.agreement();
  if (noun.is(Upos::num) && !noun.reads("uno", "una")) {
    result.complete({.number = Number::plural});
  }
  if (noun.is(Upos::adj) || is_participle(noun)) {
    result.complete(inflection(noun));
  }
  result.complete({has_common_gender(noun) ? Gender::unknown : tagged.gender, tagged.number});
  if (noun.is(Upos::propn) && !determiner_of(noun)) {
    result.complete({.number = Number::singular});
  }
  result.person = Person::third;
  return result;
}

Agreement referent_agreement(Word noun) {
  const Word name = name_of(noun);
  const SemanticClass semantic_class = semantic_class_of(noun);
  const bool person = semantic_class == SemanticClass::person;
  Agreement result;
  if (name && (person || (semantic_class == SemanticClass::unknown && !determiner_of(noun)))) {
    result = personal_name_agreement(noun, name);
  } else {
    result = nominal_agreement(noun);
    if (result.gender == Gender::unknown || result.number == Number::unknown) {
      const Agreement shown = concord(noun);
      result.complete(clash(result.number, shown.number) ? Agreement{} : shown);
    }
    if (person && !shows_sex(noun)) {
      result.gender = Gender::unknown;
    }
  }
  result.complete({.person = Person::third});
  return result;
}

MentionProperties describe_nominal(Word head, const Mention& mention) {
  MentionProperties properties{.kind = MentionKind::nominal};
  Word name = name_of(head);
  name = holds(mention, name) ? name : Word();
  set_agreement(properties, referent_agreement(head));
  properties.semantic_class = semantic_class_of(head);
  properties.definiteness = definiteness_of(head, static_cast<bool>(name));
  properties.head = unicode::lowercase(head.is(Upos::propn) ? head.text() : head.lemma());
  properties.modifiers = modifiers_of(head, mention, name ? name_range(name) : NodeRange{});
  if (name) {
    properties.name = name_words(name, mention);
    properties.kind = properties.name.empty() ? MentionKind::nominal : MentionKind::name;
    if (properties.semantic_class == SemanticClass::unknown) {
      properties.semantic_class = semantic_class_of(name);
    }
    return properties;
  }
  properties.referential =
      !is_in_fixed_phrase(head) &&
      !determiner_of(head).reads("nessun", "nessuno", "nessuna", "nessun'", "alcun", "alcuna");
  return properties;
}

}  // namespace rimando::italian
