#pragma once

#include "common/grammar/universal.hpp"
#include "rimando/rewriter.hpp"
#include "rimando/unicode.hpp"
#include "words/words.hpp"

namespace rimando::english {

using grammar::ends_with_any;
using grammar::is_one_of;
using grammar::lemma_of;

inline std::string lower(const Node& word) { return unicode::lowercase(word.form); }

/// "don't" is "do" and "n't", and "Anna's" is "Anna" and "'s".
std::vector<WordPiece> split_token(std::string_view token);

/// By the table of Collins (1999); `no_phrase` for a label that it lacks.
PhraseId collins_head(const Constituents& constituents, PhraseId phrase);

/// Fills in what the table of pronouns says. False, with nothing changed, for any other word.
bool describe_pronoun(const Tree& tree, NodeId word, MentionProperties& properties);
/// Whether an "it" refers to nothing, by its relation or by the words around it.
bool is_expletive(const Tree& tree, NodeId word);

/// The class and gender that a common noun gives its referent.
void describe_noun(std::string_view lemma, MentionProperties& properties);
Definiteness definiteness(const Tree& tree, const Mention& mention, NodeId head);

/// Fills in the name or date that a word heads. False, with nothing changed, if it heads none.
bool describe_name(const Tree& tree, const Mention& mention, NodeId head,
                   MentionProperties& properties);
NameParts name_parts(const Tree& tree, NodeRange span, const MentionProperties& properties);

/// Quoted speech, and lines that open with their speaker's name and a colon.
std::vector<Quotation> quotations(const Tree& tree);

/// "The man" for the "a man" that the core found.
NamingPhrase definite_phrase(const Tree& tree, const MentionProperties& properties,
                             NamingPhrase found);
std::vector<Rewrite> rewrite(const Tree& tree, std::span<const Anaphor> anaphors);

}  // namespace rimando::english
