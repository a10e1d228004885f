#include "mentions/pronouns.hpp"
#include "verbs/subjects.hpp"
#include "words/pronouns.hpp"
#include "words/selection.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// A clitic with the words that decide what it means.
struct Setting {
  Word clitic;
  Word host;
  VerbGroup group;
  /// The verb that it completes.
  Word verb;
  /// The clitic before or after it in a cluster.
  Word before;
  Word after;

  explicit Setting(Word word) : clitic(word), host(host_of(word)), group(word) {
    const Word main_verb = group.main_verb();
    verb = is_enclitic(word) && !host.is(Upos::aux) ? host : main_verb;
    before = is_clitic(word.previous()) ? word.previous() : Word();
    after = is_clitic(word.next()) ? word.next() : Word();
  }

  /// "lo fece entrare".
  [[nodiscard]] bool is_causative() const {
    return static_cast<bool>(group.find(
        [&](Word word) { return word.has_lemma("fare", "lasciare") && word < group.main_verb(); }));
  }
  [[nodiscard]] bool has_other_object() const {
    return static_cast<bool>(predicate_of(group.main_verb()).find_child([&](Word word) {
      return clitic < word &&
             (word.serves_as("ccomp") || (word.serves_as("obj") && !is_clitic(word)));
    }));
  }
};

/// Whether the verb takes a person only as its indirect object.
bool wants_dative(const Setting& setting) {
  const Word verb = setting.group.main_verb();
  if (setting.after || setting.has_other_object() || setting.group.following().is(Upos::det)) {
    return true;
  }
  if (setting.is_causative()) {
    return verb.is_in(words::transitive_verbs);
  }
  return !verb.is_verb() || verb.is_in(words::dative_verbs) || verb.is_in(words::unaccusatives) ||
         verb.is_in(words::raising_verbs) ||
         (setting.group.following().reads("di") && is_infinitive(setting.group.following().next()));
}

/// A participle with "avere" agrees with the clitic object before it: "l'ha vista".
Agreement participle_agreement(const Setting& setting) {
  const Word participle =
      setting.group.find([&](Word word) { return setting.clitic < word && is_participle(word); });
  return participle ? inflection(participle) : Agreement{};
}

bool is_dative_le(const Setting& setting) {
  if (setting.before) {
    return false;
  }
  if (const Agreement shown = participle_agreement(setting); shown.number != Number::unknown) {
    return shown.number == Number::singular || setting.host.has_lemma("essere");
  }
  return wants_dative(setting) || (setting.clitic.serves_as("iobj") && !setting.is_causative());
}

bool is_empty_object(const Setting& setting, Gender gender) {
  const Word verb = setting.verb;
  if (setting.is_causative() &&
      !setting.group.main_verb().has_lemma("sapere", "notare", "capire")) {
    return false;
  }
  // "ce la fa", "ce l'ha con me".
  if (setting.before.reads("ce") &&
      (verb.has_lemma("fare", "mettere") || setting.group.following().reads("con"))) {
    return true;
  }
  if (gender == Gender::feminine) {
    return verb.is_in(words::verbs_with_empty_la) ||
           (setting.before && !setting.before.reads("glie") &&
            verb.is_in(words::verbs_with_empty_cluster));
  }
  // What is told to someone ("dirglielo") is as often a thing with a name: a secret, an address.
  return verb.is_in(words::verbs_of_propositions) && !setting.before &&
         !setting.group.following().is(Upos::adj);
}

/// "La prego", "le assicuro".
bool is_courtesy(const Setting& setting) {
  return setting.host.reads("prego", "ringrazio", "assicuro", "garantisco", "consiglio", "auguro");
}

/// The verb that lends its subject to an infinitive or a gerund.
Word controller_of(Word verb) {
  const Word above = verb.head();
  const bool borrows = (is_infinitive(verb) || is_gerund(verb)) &&
                       verb.serves_as("xcomp", "advcl") && !verb.child("nsubj", "aux");
  const bool lends = above.is(Upos::verb) && !above.child("expl:impers") &&
                     (is_gerund(verb) ||
                      (!above.is_in(words::object_control_verbs) && !above.child("obj", "iobj")));
  return borrows && lends ? above : Word();
}

void describe_accusative(const Setting& setting, MentionProperties& properties) {
  properties.role = Role::object;
  if (properties.head == "l'") {
    properties.gender = participle_agreement(setting).gender;
    properties.head = properties.gender == Gender::feminine ? "la" : "lo";
  }
  if (properties.number == Number::singular) {
    properties.referential = !is_empty_object(setting, properties.gender);
  }
  const Word verb = setting.group.main_verb();
  if (setting.before || (verb.is_in(words::verbs_with_thing_object) && !setting.is_causative())) {
    properties.semantic_class = SemanticClass::thing;
  } else if (verb.is_in(words::verbs_with_person_object)) {
    properties.semantic_class = SemanticClass::person;
  }
}

void describe_si(const Setting& setting, MentionProperties& properties) {
  properties.pronoun = PronounType::reflexive;
  properties.role =
      setting.after || setting.has_other_object() ? Role::indirect_object : Role::object;
  properties.referential = setting.clitic.serves_as("obj", "iobj");
  Agreement agreement = subject_agreement(setting.host);
  agreement.person = Person::third;
  set_agreement(properties, agreement);
}

void describe_ne(const Setting& setting, MentionProperties& properties) {
  properties.role = Role::oblique;
  const bool idiom = setting.before ? setting.verb.is_in(words::verbs_with_empty_ne) ||
                                          setting.verb.has_lemma("essere")
                                    : setting.verb.has_lemma("valere", "potere", "sapere");
  properties.referential = !idiom;
}

/// Reads "ci" and "vi" as "there" or as part of the verb, when they are not "us" and "you".
bool describe_adverbial(const Setting& setting, const Agreement& subject,
                        MentionProperties& properties) {
  const Word verb = setting.verb;
  const bool is_ci = properties.head == "ci";
  const bool existential = verb.has_lemma("essere") && (is_ci || !predicate_of(verb).is(Upos::adj));
  const bool idiom =
      is_ci &&
      (verb.is_in(words::verbs_with_empty_ci) || setting.after.reads("si") ||
       verb.has_lemma("volere", "avere") ||
       (verb.has_lemma("entrare") && setting.clitic.reads("c'")) ||
       (verb.has_lemma("fare") && (setting.after || setting.group.following().reads("caso") ||
                                   setting.clitic.previous().reads("che", "cosa"))));
  // "I" seldom act on "us", or "you" on "you all".
  const bool overlaps = subject.person == properties.person && subject.number == Number::singular &&
                        is_finite(setting.host);
  const bool place = overlaps || verb.is_in(words::verbs_of_place) || setting.after.reads("si");
  if (!existential && !idiom && (!place || setting.is_causative())) {
    return false;
  }
  set_agreement(properties, {.person = Person::third});
  properties.role = Role::oblique;
  properties.referential = !existential && !idiom;
  properties.semantic_class =
      properties.referential ? SemanticClass::place : SemanticClass::unknown;
  return true;
}

void describe_participant(const Setting& setting, MentionProperties& properties) {
  const Agreement subject = subject_agreement(setting.host);
  const bool reflexive = subject.person == properties.person && subject.number == properties.number;
  // "ci siamo" is no reflexive, but "ce ne andiamo" and "ci mettiamo a correre" are.
  const bool surely_personal = reflexive && (setting.after || setting.verb.has_lemma("mettere"));
  if (properties.number == Number::plural && !surely_personal &&
      describe_adverbial(setting, subject, properties)) {
    return;
  }
  properties.semantic_class = SemanticClass::person;
  properties.role = wants_dative(setting) ? Role::indirect_object : Role::object;
  if (reflexive) {
    properties.pronoun = PronounType::reflexive;
    properties.gender = subject.gender;
  } else if (setting.host.has_lemma("avere") &&
             participle_agreement(setting).gender == Gender::feminine && !setting.after) {
    properties.gender = Gender::feminine;
  }
}

}  // namespace

MentionProperties describe_clitic(Word clitic) {
  const Setting setting(clitic);
  MentionProperties properties{.kind = MentionKind::pronoun, .pronoun = PronounType::clitic};
  const std::string form = clitic.text();
  const std::string_view full = words::clitic_variants.value(form);
  properties.head = full.empty() ? form : std::string(full);
  set_agreement(properties, decode_agreement(words::clitics.value(properties.head)));
  properties.governor = predicate_of(setting.verb).id();

  properties.controller = controller_of(setting.verb).id();

  if (properties.head == "si") {
    describe_si(setting, properties);
  } else if (properties.head == "ne") {
    describe_ne(setting, properties);
  } else if (properties.person != Person::third) {
    describe_participant(setting, properties);
  } else if (is_one_of(form, "gli", "glie") || (form == "le" && is_dative_le(setting))) {
    properties.role = Role::indirect_object;
    properties.number = Number::singular;
  } else {
    describe_accusative(setting, properties);
  }
  if (is_one_of(properties.head, "la", "le", "glie") && properties.number == Number::singular &&
      properties.referential && (may_be_polite(clitic) || is_courtesy(setting))) {
    properties.polite = true;
    properties.gender = Gender::unknown;
  }
  return properties;
}

}  // namespace rimando::italian
