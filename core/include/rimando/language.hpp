#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/plugin.hpp"
#include "rimando/tree.hpp"

namespace rimando {

// Trained models store these enumerators by value: new ones go at the end.
enum class Person : std::uint8_t { unknown, first, second, third };
enum class PronounType : std::uint8_t {
  none,
  zero,
  personal,
  clitic,
  possessive,
  reflexive,
  relative,
  demonstrative,
  indefinite,
  interrogative
};
enum class Definiteness : std::uint8_t {
  unknown,
  definite,
  indefinite,
  demonstrative,
  possessed,
  quantified,
  bare
};
enum class SemanticClass : std::uint8_t {
  unknown,
  person,
  animal,
  group,
  organisation,
  place,
  time,
  quantity,
  body_part,
  thing
};
enum class Role : std::uint8_t {
  other,
  subject,
  object,
  indirect_object,
  oblique,
  possessor,
  modifier,
  vocative,
  predicate,
  apposition
};

/// The types of the Message Understanding Conferences.
enum class EntityType : std::uint8_t {
  none,
  person,
  organisation,
  location,
  date,
  time,
  money,
  percent
};
enum class PhraseType : std::uint8_t { other, word, noun, verb, prepositional, clause };

/// As in YAML and JSON: "person", "body-part".
std::string_view to_string(SemanticClass type);
std::optional<SemanticClass> parse_semantic_class(std::string_view name);

class Constituents;
/// An index into `Constituents`.
using PhraseId = std::uint32_t;

/// What a language knows about a mention. Agreement describes the referent: a possessive has its
/// owner's person and number, and no gender.
struct MentionProperties {
  MentionKind kind = MentionKind::other;
  PronounType pronoun = PronounType::none;
  Gender gender = Gender::unknown;
  Number number = Number::unknown;
  Person person = Person::unknown;
  Definiteness definiteness = Definiteness::unknown;
  SemanticClass semantic_class = SemanticClass::unknown;
  Role role = Role::other;
  /// The predicate or noun that it is an argument of.
  NodeId governor = no_node;
  /// A higher predicate whose subject it cannot be, as in "decided to tell him".
  NodeId controller = no_node;
  bool coordination = false;
  /// A third-person form that may address the listener, as the Italian "Lei".
  bool polite = false;
  /// False for what refers to nothing: expletives, idioms, "nobody", the "si" of "si dice".
  bool referential = true;
  /// Lower case: the head's lemma, or a pronoun's full form ("lo" for "l'"); empty for a zero.
  std::string head{};
  /// Lower case: the words of its name, if it has one, without articles, titles or company forms.
  std::vector<std::string> name{};
  /// The common noun that a well-known name is an instance of: "paese" for "Italia".
  std::string category{};
  /// Lower case: lemmas of the adjectives, numbers and nouns that restrict the head.
  std::vector<std::string> modifiers{};
  /// Of a name, a date or an amount. Left at `none`, a name's follows from its semantic class.
  EntityType entity_type = EntityType::none;
};

/// A person's name in lower case, as in "dr", "ludwig", "maria", "van", "beethoven", "jr".
struct NameParts {
  std::string role{};
  std::string forename{};
  std::string middle{};
  std::string link{};
  std::string surname{};
  std::string suffix{};
};

/// A subject that a verb leaves unsaid, or an empty node that the input gives.
struct ImplicitArgument {
  enum class Clause : std::uint8_t { finite, coordinated, imperative, non_finite };

  /// An empty node of the input; otherwise the verb that shows person, which is its anchor too.
  NodeId node = no_node;
  /// The verb, or the enclitic that the empty node stands for.
  NodeId anchor = no_node;
  /// `zero` for a subject, `pronoun` for an enclitic.
  MentionKind kind = MentionKind::zero;
  Clause clause = Clause::finite;
};

/// A stretch of direct speech.
struct Quotation {
  NodeRange nodes{};
  /// The verb that reports it ("disse"), if one is near.
  NodeId cue = no_node;
  /// The head of the cue's written subject, or the label before a line of an interview.
  NodeId speaker = no_node;
  /// Resumes the previous quotation after an aside, so it has the same speaker.
  bool continues = false;
};

/// One word of a written token.
struct WordPiece {
  std::string form{};
  /// Bytes of the token that are its own; the whole token for a word with no substring.
  ByteRange span{};
};

/// All that stages know about a language. Every method may be called from many threads.
class RIMANDO_API Language : public Plugin {
 public:
  static constexpr std::string_view kind = "language";
  /// Tells whether a lower-case form is in the tokenizer's lexicon as a verb.
  using VerbLookup = std::function<bool(std::string_view)>;

  ~Language() override;

  /// BCP 47, as in "it".
  [[nodiscard]] virtual std::string_view code() const = 0;

  // Spelling, for tokenizers. The defaults know nothing, which leaves all to the treebank.

  /// The standard spelling of a normalised token ("è" for "e'"), or the token itself.
  [[nodiscard]] virtual std::string standard_spelling(std::string_view token) const;
  /// Whether a lower-case token that ends in a full stop is an abbreviation.
  [[nodiscard]] virtual bool is_abbreviation(std::string_view token) const;
  /// The words that a token may hold ("dirglielo", "della"); none when it can only be one word.
  [[nodiscard]] virtual std::vector<WordPiece> split_token(std::string_view token,
                                                           const VerbLookup& is_verb) const;

  // Grammar, over tags, morphology, lemmas and dependencies.

  /// The head among a mention's nodes. By default, the first whose own head lies outside.
  [[nodiscard]] virtual NodeId head(const Tree& tree, const Mention& mention) const;
  /// For a mention with a head. A zero on its verb is told from the verb itself by its kind; an
  /// empty node is read through its anchor.
  [[nodiscard]] virtual MentionProperties describe(const Tree& tree,
                                                   const Mention& mention) const = 0;
  /// Verbs whose subject is dropped and refers to something, in reading order. By default none.
  [[nodiscard]] virtual std::vector<ImplicitArgument> dropped_subjects(const Tree& tree) const;
  /// One entry for each empty node, in order, saying what it stands for.
  [[nodiscard]] virtual std::vector<ImplicitArgument> explain_empty_nodes(const Tree& tree) const;
  /// The run of auxiliaries, modals, clitics and participle around a verb or one of its clitics.
  [[nodiscard]] virtual NodeRange verb_group(const Tree& tree, NodeId word) const;
  /// In reading order, not nested. By default none.
  [[nodiscard]] virtual std::vector<Quotation> quotations(const Tree& tree) const;
  /// The lower-case name of the place that an adjective's lemma points to; empty for most.
  [[nodiscard]] virtual std::string_view demonym_place(std::string_view lemma) const;
  /// By default the forename comes first, a name of one word is a surname, and the role is the noun
  /// right before the name.
  [[nodiscard]] virtual NameParts name_parts(const Tree& tree, NodeRange span,
                                             const MentionProperties& properties) const;
  /// When false, features see only each mention's span and words, as for an unknown language.
  [[nodiscard]] virtual bool gives_properties() const;

  // Phrase structure.

  /// By default for the labels of the Penn treebanks of English, Chinese and Arabic.
  [[nodiscard]] virtual PhraseType phrase_type(std::string_view label) const;
  /// The child that heads a phrase. Its own type is known, and so are its children's types and
  /// heads. By default the dependencies decide or, without them, the universal tags: content words
  /// head.
  [[nodiscard]] virtual PhraseId head_child(const Constituents& constituents,
                                            PhraseId phrase) const;
};

/// Adds the heads, kinds and verbs that the bare mentions of a parsed document lack.
void complete_mentions(Document& document, const Language& language);

}  // namespace rimando
