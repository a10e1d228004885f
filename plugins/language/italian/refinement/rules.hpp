#pragma once

#include "refinement/draft.hpp"

namespace rimando::italian {

/// Marks a dropped subject on the verb that shows person, be it the source's own or a pronoun that
/// the translator left out.
void place_dropped_subjects(Draft& draft);
/// "Lei sorrise" becomes "Sorrise", and the pronoun's mention moves onto the verb.
void delete_subject_pronouns(Draft& draft);
/// Writes the object pronouns that the translator left out.
void restore_clitics(Draft& draft);
/// "dare lo" becomes "darlo", and "gli lo" "glielo".
void attach_enclitics(Draft& draft);
/// "salutò a Marco", after the Spanish, becomes "salutò Marco".
void free_direct_objects(Draft& draft);
/// Pronouns, verbs and participles take the gender, number and person of their mention.
void make_agree(Draft& draft);
/// Articles suit their noun and its first sound, and clitics are elided.
void choose_articles(Draft& draft);
/// "di il" becomes "del".
void fuse_prepositions(Draft& draft);
/// A phrase takes in its article, and a pronoun sheds the words that it was spelled with.
void mend_boundaries(Draft& draft);

std::vector<std::string> refinement_rules();
std::vector<Revision> refine(const Tree& sentence, std::span<const CarriedMention> mentions);

}  // namespace rimando::italian
