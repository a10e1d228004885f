#pragma once

#include "rimando/language.hpp"

namespace rimando::grammar {

/// The option `properties` that every language has.
template <class Options>
void declare_properties(Schema<Options>& schema) {
  schema
      .option("properties", &Options::properties,
              "Describe mentions; when false, features see only their spans and words")
      .affects(Affects::training);
}

/// What Universal Dependencies alone says of a mention. A language derives from it, and corrects
/// what it knows better.
class UniversalGrammar : public Language {
 public:
  explicit UniversalGrammar(bool properties) : properties_(properties) {}

  [[nodiscard]] bool gives_properties() const final { return properties_; }
  [[nodiscard]] NodeId head(const Tree& tree, const Mention& mention) const override;
  [[nodiscard]] MentionProperties describe(const Tree& tree, const Mention& mention) const override;
  [[nodiscard]] std::vector<ImplicitArgument> explain_empty_nodes(const Tree& tree) const override;
  /// The cue is a verb that the quotation depends on, or that interrupts it.
  [[nodiscard]] std::vector<Quotation> quotations(const Tree& tree) const override;

 private:
  bool properties_;
};

/// Gender, number and person as a word's features have them.
void read_agreement(const Node& word, MentionProperties& properties);
/// A plural nominal, with no gender or name of its own.
void make_coordination(MentionProperties& properties);
/// The lower-case lemma, or the form where there is none.
std::string lemma_of(const Node& word);
/// What an auxiliary or a copula depends on; any other verb is its own predicate.
NodeId predicate_of(const Tree& tree, NodeId verb);
/// The word of a predicate that shows person: an auxiliary, or itself; `no_node` if none does.
NodeId finite_verb(const Tree& tree, NodeId predicate);

}  // namespace rimando::grammar
