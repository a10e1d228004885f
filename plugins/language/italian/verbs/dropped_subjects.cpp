#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/subjects.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

using Clause = ImplicitArgument::Clause;

/// The verb that stands for a predicate's clause: the finite one, else the first.
Word leading_verb(Word predicate) {
  if (const Word finite = finite_verb_of(predicate)) {
    return finite;
  }
  const Word auxiliary = predicate.child("aux", "cop");
  if (auxiliary) {
    return auxiliary;
  }
  return predicate.is_verb() ? predicate : Word();
}

/// Whether a finite verb goes on from an earlier one that could have the same subject.
bool is_coordinated(Word verb) {
  const Word predicate = predicate_of(verb);
  const Word earlier = finite_verb_of(predicate.head());
  if (!predicate.serves_as("conj") || !earlier) {
    return false;
  }
  const Agreement own = conjugation(verb);
  const Agreement other = conjugation(earlier);
  return !clash(own.person, other.person) && !clash(own.number, other.number);
}

/// Whether it heads a gerund, infinitive or participle clause that modifies another clause.
bool leads_adverbial_clause(Word verb) {
  const Word predicate = predicate_of(verb);
  return predicate.serves_as("advcl") && leading_verb(predicate) == verb &&
         VerbGroup(verb).find([](Word word) { return word.is_verb(); }) == verb;
}

bool drops_subject(Word verb) {
  if (is_false_verb(verb) || VerbGroup(verb).find(is_finite) != verb || written_subject(verb)) {
    return false;
  }
  if (!is_imperative(verb) && is_impersonal(verb)) {
    return false;
  }
  // "chi tace acconsente": one word is the subject of both verbs.
  const Word head = predicate_of(verb).head();
  return !head.reads("chi", "chiunque", "quanti") || verb < head ||
         conjugation(verb).is_speaker_or_listener();
}

/// Gathers agreement from a clause and those that it shares its subject with.
Agreement trace_agreement(Word verb, bool dropped) {
  Agreement result;
  for (int count = 0; count < 4 && verb; ++count) {
    Agreement shown = clause_agreement(verb);
    const Word subject = dropped && count == 0 ? Word() : written_subject(verb);
    // The further the subject, the likelier it is the parser's error, so only people count there.
    if (subject.is_nominal() && !is_relative(subject) && !subject.child("conj") &&
        (count == 0 || is_animate(subject))) {
      shown.complete(referent_agreement(subject));
    }
    if (const Word noun = predicate_of(verb);
        noun.is(Upos::noun) && noun.child("cop") && !noun.child("case") && is_animate(noun)) {
      const Agreement named = referent_agreement(noun);
      shown.complete(
          {.gender = clash(shown.number, named.number) ? Gender::unknown : named.gender});
    }
    if (clash(result.person, shown.person) || clash(result.number, shown.number)) {
      break;
    }
    result.complete(shown);
    verb = subject ? Word() : controlling_verb(verb);
  }
  return result;
}

}  // namespace

Word controlling_verb(Word verb) {
  const Word predicate = predicate_of(verb);
  const Word above = predicate.head();
  if (is_finite(verb)) {
    return is_coordinated(verb) ? finite_verb_of(above) : Word();
  }
  if (const Word finite = VerbGroup(verb).find(is_finite)) {
    return finite;
  }
  if (const Word finite = finite_verb_of(predicate)) {
    return finite;
  }
  const bool shares = predicate.serves_as("conj") || is_gerund(verb) ||
                      (predicate.serves_as("advcl", "xcomp", "ccomp") &&
                       (!above.is_in(words::object_control_verbs) ||
                        predicate.child("mark").reads("per", "senza", "prima", "dopo")));
  return shares ? leading_verb(above) : Word();
}

Agreement subject_agreement(Word verb) { return trace_agreement(verb, false); }

Agreement zero_agreement(Word verb) { return trace_agreement(verb, true); }

std::vector<ImplicitArgument> dropped_subjects(const Tree& tree) {
  std::vector<ImplicitArgument> found;
  const auto size = static_cast<NodeId>(tree.document().nodes.size());
  for (NodeId id = 0; id < size; ++id) {
    const Word verb(tree, id);
    if ((!verb.is_verb() && !is_finite(verb)) || verb.node().empty) {
      continue;
    }
    Clause clause = Clause::non_finite;
    if (is_finite(verb)) {
      if (!drops_subject(verb)) {
        continue;
      }
      clause = is_coordinated(verb) ? Clause::coordinated : Clause::finite;
    } else if ((!leads_adverbial_clause(verb) && !is_imperative(verb)) || written_subject(verb)) {
      continue;
    }
    found.push_back({id, id, MentionKind::zero, is_imperative(verb) ? Clause::imperative : clause});
  }
  return found;
}

}  // namespace rimando::italian
