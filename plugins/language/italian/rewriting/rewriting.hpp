#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rimando/rewriter.hpp"
#include "word.hpp"

/// Resolved text. Each rule gives nothing where it knows no safe rewrite, and no edits where the
/// anaphor is best left as it is.
namespace rimando::italian {

using Edits = std::vector<Edit>;

/// Makes the phrase that the core found a definite one that can stand alone.
NamingPhrase definite_phrase(const Tree& tree, const Mention& mention,
                             const MentionProperties& properties, NamingPhrase found);

std::vector<Rewrite> rewrite(const Tree& tree, std::span<const Anaphor> anaphors);

/// `all` are the sentence's anaphors.
std::optional<Edits> restore_subject(Word verb, const Referent& referent,
                                     std::span<const Anaphor> all);
std::optional<Edits> replace_stressed(Word pronoun, const Referent& referent);
std::optional<Edits> replace_possessive(Word possessive, const Referent& referent);
/// For one clitic, or for both of a cluster.
std::optional<Edits> replace_clitics(const Tree& tree, std::span<const Anaphor> clitics,
                                     std::span<const Anaphor> all);

}  // namespace rimando::italian
