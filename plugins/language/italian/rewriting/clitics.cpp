#include <algorithm>

#include "rewriting/phrases.hpp"
#include "verbs/clause.hpp"
#include "verbs/subjects.hpp"
#include "words/pronouns.hpp"

namespace rimando::italian {
namespace {

/// Their indirect object comes first: "a Luca piace il mare".
constinit const WordSet verbs_of_experience{
    "piacere dispiacere sembrare parere bastare mancare importare capitare toccare servire "
    "interessare occorrere convenire restare rimanere"};
/// A clitic climbs from the infinitive after them: "lo andò a trovare".
constinit const WordSet verbs_before_infinitive{
    "andare venire tornare cominciare iniziare continuare riuscire provare finire stare passare"};
/// Their "ne" is "di" and a noun.
constinit const WordSet verbs_with_di{
    "parlare discutere dubitare ridere approfittare occupare accorgere innamorare pentire fidare "
    "liberare impadronire vergognare disfare"};
/// They stay next to their verb.
constinit const WordSet close_adverbs{
    "più mai ancora subito sempre bene male già neppure nemmeno neanche affatto via fuori su giù "
    "indietro avanti appena spesso poi"};
/// With "a" they make a preposition: "gli andò incontro".
constinit const WordSet adverbs_with_a{
    "incontro addosso dietro accanto vicino davanti contro intorno attorno sopra sotto dentro "
    "appresso dinanzi innanzi"};

/// The verb group, and any infinitive that its clitics have climbed from.
Word last_verb(const VerbGroup& group) {
  const Word link = group.following();
  const bool climbs = group.main_verb().is_in(verbs_before_infinitive) &&
                      link.reads("a", "ad", "di", "per") && is_infinitive(link.next());
  return climbs ? VerbGroup(link.next()).last : group.last;
}

Word past_adverbs(Word last) {
  for (Word adverb = last.next(); close_adverbs.contains(adverb.text()); adverb = last.next()) {
    const Word next = adverb.next();
    const bool opens_phrase = next.is(Upos::adj) || next.reads("di", "d'", "che", "volte") ||
                              (next.is(Upos::adv) && !close_adverbs.contains(next.text()));
    if (opens_phrase || !adverb.is(Upos::adv)) {
      break;
    }
    last = adverb;
  }
  return last;
}

/// An indirect object follows a short object, subject or predicate: "prese la mano ad Anna".
Word place_of_dative(Word last) {
  Word word = last.next();
  if (adverbs_with_a.contains(word.text()) && !word.next().is(Upos::det, Upos::noun)) {
    return word;
  }
  if (word.reads("in", "di") && word.next().reads("mente", "mano", "fronte", "faccia", "braccio")) {
    return word.next();
  }
  if (word.is(Upos::propn)) {
    while (word.next().is(Upos::propn)) {
      word = word.next();
    }
    return word;
  }
  for (int count = 0; count < 2 && word.is(Upos::det); ++count) {
    word = word.next();
  }
  const bool is_short =
      word.is(Upos::noun, Upos::adj) || word.reads("lui", "lei", "nulla", "niente");
  const Word end = word.is(Upos::noun) ? end_of_noun_phrase(word) : word;
  const Word after = end.next();
  const bool is_whole = !after || after.is(Upos::punct, Upos::cconj) || is_gerund(after) ||
                        (after.is(Upos::adp) && !after.reads("di", "d'", "da", "a")) ||
                        word == last.next();
  return is_short && is_whole && !after.is(Upos::noun, Upos::propn) ? end : last;
}

/// "L'aveva vista e poi salutata", or a participle that the tagger missed: "l'ha mai più rivista".
bool goes_on_with_participle(const VerbGroup& group) {
  Word next = group.following();
  if (!group.find(is_participle)) {
    return group.main_verb().has_lemma("avere") && next.is(Upos::noun, Upos::adj, Upos::verb);
  }
  if (!next.reads("e", "ed", "o", "ma", ",")) {
    return false;
  }
  for (next = next.next(); next.is(Upos::adv, Upos::cconj);) {
    next = next.next();
  }
  return is_participle(next) || next.is(Upos::adj);
}

/// "A Luca gli piace".
bool repeats_dative(Word clitic) {
  const Word before = skip_adverbs_before(clitic);
  const Word opening =
      before.previous().is(Upos::det) ? before.previous().previous() : before.previous();
  return before.is_nominal() && opening.reads("a", "ad") && opening.opens_utterance();
}

/// Whether the object is there already, or more of the clause agrees with the clitic.
bool object_must_stay(Word clitic, const VerbGroup& group) {
  const Word verb = group.main_verb();
  const Word next = group.following();
  const Word finite = group.find(is_finite);
  const Word subject = finite ? written_subject(finite) : Word();
  const bool is_doubled = static_cast<bool>(predicate_of(verb).find_child([&](Word word) {
    return word.serves_as("obj", "dislocated") && !is_clitic(word) && word.is_nominal();
  }));
  const bool agrees_by_essere =
      group.find(is_participle) && group.find([](Word word) { return word.has_lemma("essere"); });
  return is_doubled || agrees_by_essere || verb.has_lemma("essere") || clitic.next().reads("si") ||
         (subject && verb < subject) ||
         (clitic.previous().reads("ce") && verb.has_lemma("avere")) || next.is(Upos::num) ||
         next.reads("tutti", "tutte", "tutto", "tutta", "entrambi", "entrambe") ||
         goes_on_with_participle(group);
}

/// The ending that an infinitive lost before its enclitic; empty for any other host.
std::string lost_ending(Word host) {
  const std::string form = host.text();
  // "Sottrar" lost more than "incontrar" did.
  if (ends_with_any(form, "por", "dur") ||
      (form.ends_with("trar") && host.lemma().ends_with("trarre"))) {
    return "re";
  }
  return form.ends_with('r') ? "e" : "";
}

/// A clitic that is left alone by the other of its cluster.
std::string alone(Word clitic, Gender gender) {
  if (clitic.reads("glie")) {
    return gender == Gender::feminine ? "le" : "gli";
  }
  const std::string_view full = words::clitic_variants.value(clitic.text());
  return full.empty() ? clitic.text() : std::string(full);
}

class Cluster {
 public:
  Cluster(const Tree& tree, std::span<const Anaphor> clitics, std::span<const Anaphor> all)
      : clitics_(clitics), all_(all), first_(tree, clitics.front().word), last_(first_) {
    const auto is_partner = [&](Word word) {
      return is_clitic(word) && is_enclitic(word) == is_enclitic(first_);
    };
    first_ = is_partner(first_.previous()) ? first_.previous() : first_;
    last_ = is_partner(first_.next()) ? first_.next() : first_;
  }

  [[nodiscard]] Word first() const { return first_; }

  /// Takes out those that are replaced. Nothing when the verb's own form would have to change.
  [[nodiscard]] std::optional<Edit> removal() const {
    std::string kept;
    for (const Word clitic : {first_, last_}) {
      if (!among(clitics_, clitic)) {
        const auto own = std::ranges::find(all_, clitic.id(), &Anaphor::word);
        kept = alone(clitic, own == all_.end() ? Gender::unknown : own->referent.gender);
      }
    }
    const ByteRange bytes{first_.node().span.begin, last_.node().span.end};
    if (!is_enclitic(first_)) {
      return last_.next()
                 ? std::optional(Edit{{bytes.begin, last_.next().node().span.begin}, spaced(kept)})
                 : std::nullopt;
    }
    const Word host = first_.previous();
    const bool is_short_imperative = host.text().size() <= 3 && !host.text().ends_with('r');
    if (is_short_imperative || host.node().span.end != bytes.begin) {
      return std::nullopt;
    }
    return Edit{bytes, kept.empty() ? lost_ending(host) : kept};
  }

 private:
  static bool among(std::span<const Anaphor> anaphors, Word word) {
    return std::ranges::count(anaphors, word.id(), &Anaphor::word) > 0;
  }

  std::span<const Anaphor> clitics_;
  std::span<const Anaphor> all_;
  Word first_;
  Word last_;
};

/// "L'ha vista" is "ha visto Anna".
void undo_agreement(const VerbGroup& group, Edits& edits) {
  for (Word word = group.first; word && !(group.last < word); word = word.next()) {
    if (is_participle(word) && ends_with_any(word.text(), "a", "i", "e") &&
        group.find([&](Word other) { return other < word && other.has_lemma("avere"); })) {
      edits.push_back({{word.node().span.end - 1, word.node().span.end}, "o"});
    }
  }
}

/// Where the experiencer of a clause with no subject before its verb goes; else no word.
Word place_in_front(Word clitic, const VerbGroup& group, std::span<const Anaphor> all) {
  const Word finite = group.find(is_finite);
  const Word subject = finite ? written_subject(finite) : Word();
  if (!finite || is_enclitic(clitic) || !group.main_verb().is_in(verbs_of_experience) ||
      has_zero(finite, all) || (subject && subject < finite) ||
      adverbs_with_a.contains(group.last.next().text())) {
    return {};
  }
  return clitic.previous().reads("non") ? clitic.previous() : clitic;
}

}  // namespace

std::optional<Edits> replace_clitics(const Tree& tree, std::span<const Anaphor> clitics,
                                     std::span<const Anaphor> all) {
  const Cluster cluster(tree, clitics, all);
  const VerbGroup group(cluster.first());
  const std::optional<Edit> removal = cluster.removal();
  if (!removal || !is_clitic(cluster.first()) ||
      !(group.main_verb().is_verb() || group.main_verb().reads("ecco"))) {
    return std::nullopt;
  }
  Edits edits{*removal};
  const Word place = past_adverbs(last_verb(group));
  // In a cluster the indirect object comes first, and in the clause it comes last.
  for (auto anaphor = clitics.rbegin(); anaphor != clitics.rend(); ++anaphor) {
    const Word clitic(tree, anaphor->word);
    const std::string phrase = anaphor->referent.phrase();
    if (anaphor->properties.role == Role::object && !object_must_stay(clitic, group)) {
      undo_agreement(group, edits);
      edits.push_back(insert_after(place, phrase));
    } else if (anaphor->properties.role == Role::indirect_object &&
               !repeats_dative(cluster.first())) {
      const Word front = place_in_front(cluster.first(), group, all);
      const std::string dative = with_preposition("a", phrase);
      edits.push_back(
          front ? insert_before(front, dative)
                : insert_after(clitics.size() > 1 ? place : place_of_dative(place), dative));
    } else if (anaphor->properties.head == "ne" && group.main_verb().is_in(verbs_with_di)) {
      edits.push_back(insert_after(place, with_preposition("di", phrase)));
    } else {
      return std::nullopt;
    }
  }
  return edits;
}

}  // namespace rimando::italian
