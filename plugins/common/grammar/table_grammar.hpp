#pragma once

#include "common/grammar/table.hpp"
#include "common/grammar/universal.hpp"

namespace rimando::grammar {

/// A language that a YAML table describes. A plugin derives from it for what no table can say.
class TableGrammar : public UniversalGrammar {
 public:
  TableGrammar(const Config& yaml, bool properties)
      : UniversalGrammar(properties), table_(read_table(yaml)) {}

  [[nodiscard]] std::string_view code() const override { return table_.code; }
  [[nodiscard]] bool is_abbreviation(std::string_view token) const override;
  [[nodiscard]] std::vector<WordPiece> split_token(std::string_view token,
                                                   const VerbLookup& is_verb) const override;

  [[nodiscard]] MentionProperties describe(const Tree& tree, const Mention& mention) const override;
  [[nodiscard]] std::vector<ImplicitArgument> dropped_subjects(const Tree& tree) const override;
  [[nodiscard]] std::vector<ImplicitArgument> explain_empty_nodes(const Tree& tree) const override;
  [[nodiscard]] NodeRange verb_group(const Tree& tree, NodeId word) const override;
  [[nodiscard]] std::vector<Quotation> quotations(const Tree& tree) const override;

  [[nodiscard]] PhraseType phrase_type(std::string_view label) const override;
  [[nodiscard]] PhraseId head_child(const Constituents& constituents,
                                    PhraseId phrase) const override;

 protected:
  /// How what is left of a token without its enclitics is written alone, if it is a verb; else
  /// empty. By default it must have one of the table's endings, and be long or a known verb.
  [[nodiscard]] virtual std::string host_verb(std::string_view rest, std::size_t clitics,
                                              const VerbLookup& is_verb) const;

  [[nodiscard]] const LanguageTable& table() const { return table_; }
  [[nodiscard]] bool is_speech_verb(const Node& word) const;
  [[nodiscard]] bool is_clitic(const Tree& tree, NodeId word) const;
  /// A clitic that is written onto the end of its verb.
  [[nodiscard]] bool is_enclitic(const Tree& tree, NodeId word) const;

 private:
  /// Applies the rows of `agreement` that fit a word.
  void agree(const Node& word, MentionProperties& properties) const;
  /// As an adjective that is said of it shows.
  [[nodiscard]] Gender gender_of_subject(const Tree& tree, NodeId predicate) const;
  void describe_zero(const Tree& tree, NodeId verb, MentionProperties& properties) const;
  bool describe_pronoun(const Tree& tree, NodeId word, MentionProperties& properties) const;
  void describe_name(const Tree& tree, NodeId word, MentionProperties& properties) const;
  [[nodiscard]] ImplicitArgument explain_after_verb(const Tree& tree, NodeId empty) const;

  LanguageTable table_;
};

}  // namespace rimando::grammar
