#include "english.hpp"

#include <algorithm>

#include "origin.hpp"
#include "rimando/constituents.hpp"

namespace rimando::english {
namespace {

/// The first of "Tom and Anna" gives the two of them its class, and a thing gives them no gender.
void describe_coordination(const Tree& tree, const Mention& mention, NodeId head,
                           MentionProperties& properties) {
  MentionProperties first;
  if (!describe_pronoun(tree, head, first) && !describe_name(tree, mention, head, first)) {
    describe_noun(lemma_of(tree[head]), first);
  }
  properties.semantic_class = first.semantic_class;
  properties.person = Person::third;
  for (const NodeId node : mention.nodes) {
    MentionProperties member;
    if ((node == head || (tree[node].head == head && tree[node].base_relation() == "conj")) &&
        describe_pronoun(tree, node, member)) {
      properties.person = std::min(properties.person, member.person);
    }
  }
}

/// "Her brother, Tom Hill" and "actor Tom Hill" are known by that name from then on.
void take_apposed_name(const Tree& tree, const Mention& mention, NodeId head,
                       MentionProperties& properties) {
  const NodeId apposition = std::min(tree.child(head, "flat"), tree.child(head, "appos"));
  MentionProperties named{.definiteness = Definiteness::bare};
  if (!std::ranges::binary_search(mention.nodes, apposition) ||
      properties.number == Number::plural || !describe_name(tree, mention, apposition, named) ||
      named.entity_type == EntityType::date) {
    return;
  }
  if (apposition == head + 1) {
    properties.kind = MentionKind::name;
  }
  properties.name = std::move(named.name);
  properties.category = properties.head;
  if (properties.semantic_class == SemanticClass::unknown ||
      (properties.semantic_class == SemanticClass::thing && named.gender != Gender::unknown)) {
    properties.semantic_class = named.semantic_class;
    properties.gender = named.gender;
  } else if (properties.gender == Gender::unknown && named.gender != Gender::neuter) {
    properties.gender = named.gender;
  }
}

class English final : public grammar::UniversalGrammar, public Recogniser, public Rewriter {
 public:
  struct Options {
    bool properties = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("English: Collins heads, expletives, gender and animacy, names and speech");
    grammar::declare_properties(schema);
  }

  explicit English(Options options) : UniversalGrammar(options.properties) {}

  [[nodiscard]] std::string_view code() const override { return "en"; }
  [[nodiscard]] Origin origin_of(std::string_view word) const override {
    return english::origin_of(word);
  }

  [[nodiscard]] std::string standard_spelling(std::string_view token) const override {
    static const words::WordSet brackets{"-LRB-=( -RRB-=) -LSB-=[ -RSB-=] -LCB-={ -RCB-=}"};
    return std::string(token.starts_with('-') && brackets.contains(token) ? brackets.value(token)
                                                                          : token);
  }
  [[nodiscard]] bool is_abbreviation(std::string_view token) const override {
    return words::abbreviations.contains(token);
  }
  [[nodiscard]] std::vector<WordPiece> split_token(std::string_view token,
                                                   const VerbLookup& /*is_verb*/) const override {
    return english::split_token(token);
  }

  /// Where the tree leaves several nouns of a run attached outside it, the last one heads.
  [[nodiscard]] NodeId head(const Tree& tree, const Mention& mention) const override {
    const auto holds = [&](NodeId node) { return std::ranges::binary_search(mention.nodes, node); };
    NodeId word = UniversalGrammar::head(tree, mention);
    for (NodeId next = word + 1;
         holds(next) && (tree[next].upos == Upos::noun || tree[next].upos == Upos::propn); ++next) {
      word = holds(tree[next].head) ? word : next;
    }
    return word;
  }

  [[nodiscard]] MentionProperties describe(const Tree& tree,
                                           const Mention& mention) const override {
    MentionProperties properties = UniversalGrammar::describe(tree, mention);
    const NodeId word = mention.head == no_node ? head(tree, mention) : mention.head;
    if (properties.kind == MentionKind::zero) {
      return properties;
    }
    if (properties.coordination) {
      describe_coordination(tree, mention, word, properties);
      return properties;
    }
    if (describe_pronoun(tree, word, properties) || properties.pronoun != PronounType::none) {
      return properties;
    }
    properties.definiteness = definiteness(tree, mention, word);
    properties.gender = Gender::unknown;
    if (properties.kind == MentionKind::other) {
      properties.number = Number::singular;
      properties.semantic_class = SemanticClass::thing;
    } else if (!describe_name(tree, mention, word, properties)) {
      properties.kind = MentionKind::nominal;
      properties.name.clear();
      describe_common(tree[word], properties);
      take_apposed_name(tree, mention, word, properties);
    }
    return properties;
  }

  [[nodiscard]] std::vector<Quotation> quotations(const Tree& tree) const override {
    return english::quotations(tree);
  }
  [[nodiscard]] std::string_view demonym_place(std::string_view lemma) const override {
    return words::demonyms.value(unicode::lowercase(lemma));
  }
  [[nodiscard]] NameParts name_parts(const Tree& tree, NodeRange span,
                                     const MentionProperties& properties) const override {
    return english::name_parts(tree, span, properties);
  }
  [[nodiscard]] PhraseId head_child(const Constituents& constituents,
                                    PhraseId phrase) const override {
    const PhraseId child = collins_head(constituents, phrase);
    return child == no_phrase ? UniversalGrammar::head_child(constituents, phrase) : child;
  }

  [[nodiscard]] NamingPhrase naming_phrase(const Tree& tree, const Mention& mention,
                                           const MentionProperties& properties) const override {
    return definite_phrase(tree, properties, Rewriter::naming_phrase(tree, mention, properties));
  }
  [[nodiscard]] std::vector<Rewrite> rewrite(const Tree& tree,
                                             std::span<const Anaphor> anaphors) const override {
    return english::rewrite(tree, anaphors);
  }

 private:
  static void describe_common(const Node& word, MentionProperties& properties) {
    if (word.upos == Upos::num || word.upos == Upos::sym) {
      properties.semantic_class = SemanticClass::quantity;
    } else if (word.upos != Upos::adj && properties.semantic_class == SemanticClass::unknown) {
      describe_noun(properties.head, properties);
    }
    if (word.feature("Number") == "Ptan" || is_one_of(properties.head, "people", "police")) {
      properties.number = Number::plural;
    }
    if (is_one_of(properties.head, "$", "£", "€", "dollar", "euro", "cent")) {
      properties.entity_type = EntityType::money;
    } else if (is_one_of(properties.head, "%", "percent")) {
      properties.entity_type = EntityType::percent;
    }
  }
};

}  // namespace
}  // namespace rimando::english

RIMANDO_LIBRARY(library) { library.add<rimando::english::English>("english"); }
