#pragma once

#include <vector>

#include "verbs/verbs.hpp"

namespace rimando::italian {

/// The head of the subject that is written in a verb's own clause. It mends the parser's usual
/// errors: a subject that cannot agree, and one after the verb that was taken for an object.
Word written_subject(Word verb);

/// The verb whose subject a non-finite or coordinated verb plainly shares.
Word controlling_verb(Word verb);

/// Gender, number and person of a verb's subject, be it written, dropped or shared.
Agreement subject_agreement(Word verb);

/// The same for a subject that is known to be dropped, whatever the tree says.
Agreement zero_agreement(Word verb);

/// Whether a finite verb with no written subject has none that refers: "piove", "si dice".
bool is_impersonal(Word verb);

/// Whether a word that is tagged as a finite verb is something else, or has become a particle.
bool is_false_verb(Word verb);

/// The noun that a relative pronoun stands for.
Word antecedent_of(Word relative);

/// Whether a "che" before a third-person verb is its subject, not its object or a conjunction.
bool is_subject_relative(Word che, Word verb);

std::vector<ImplicitArgument> dropped_subjects(const Tree& tree);
std::vector<ImplicitArgument> explain_empty_nodes(const Tree& tree);

}  // namespace rimando::italian
