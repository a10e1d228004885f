#include "common/grammar/universal.hpp"
#include "mentions/mentions.hpp"
#include "mentions/nouns.hpp"
#include "refinement/rules.hpp"
#include "rewriting/rewriting.hpp"
#include "rimando/language.hpp"
#include "rimando/pet_names.hpp"
#include "speech/speech.hpp"
#include "spelling/origin.hpp"
#include "spelling/pet_names.hpp"
#include "spelling/spelling.hpp"
#include "verbs/subjects.hpp"

namespace rimando::italian {
namespace {

class Italian final : public Language,
                      public Refiner,
                      public Recogniser,
                      public Rewriter,
                      public PetNames {
 public:
  struct Options {
    bool properties = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Italian: spelling, agreement, clitics, dropped subjects and direct speech");
    grammar::declare_properties(schema);
  }

  explicit Italian(Options options) : options_(options) {}

  [[nodiscard]] std::string_view code() const override { return "it"; }
  [[nodiscard]] bool gives_properties() const override { return options_.properties; }
  [[nodiscard]] Origin origin_of(std::string_view word) const override {
    return italian::origin_of(word);
  }

  [[nodiscard]] std::string standard_spelling(std::string_view token) const override {
    return italian::standard_spelling(token);
  }
  [[nodiscard]] bool is_abbreviation(std::string_view token) const override {
    return italian::is_abbreviation(token);
  }
  [[nodiscard]] std::vector<WordPiece> split_token(std::string_view token,
                                                   const VerbLookup& is_verb) const override {
    return italian::split_token(token, is_verb);
  }
  [[nodiscard]] bool is_pet_name(std::string_view pet, std::string_view name) const override {
    return italian::is_pet_name(pet, name);
  }

  [[nodiscard]] NodeId head(const Tree& tree, const Mention& mention) const override {
    return head_of(tree, mention);
  }
  [[nodiscard]] MentionProperties describe(const Tree& tree,
                                           const Mention& mention) const override {
    return italian::describe(tree, mention);
  }
  [[nodiscard]] std::vector<ImplicitArgument> dropped_subjects(const Tree& tree) const override {
    return italian::dropped_subjects(tree);
  }
  [[nodiscard]] std::vector<ImplicitArgument> explain_empty_nodes(const Tree& tree) const override {
    return italian::explain_empty_nodes(tree);
  }
  [[nodiscard]] NodeRange verb_group(const Tree& tree, NodeId word) const override {
    if (word == no_node) {
      return {};
    }
    const VerbGroup group(Word(tree, word));
    return {group.first.id(), group.last.id() + 1};
  }
  [[nodiscard]] std::vector<Quotation> quotations(const Tree& tree) const override {
    return italian::quotations(tree);
  }
  [[nodiscard]] std::string_view demonym_place(std::string_view lemma) const override {
    return italian::demonym_place(lemma);
  }

  [[nodiscard]] std::vector<std::string> refinement_rules() const override {
    return italian::refinement_rules();
  }
  [[nodiscard]] std::vector<Revision> refine(
      const Tree& sentence, std::span<const CarriedMention> mentions) const override {
    return italian::refine(sentence, mentions);
  }

  [[nodiscard]] NamingPhrase naming_phrase(const Tree& tree, const Mention& mention,
                                           const MentionProperties& properties) const override {
    return definite_phrase(tree, mention, properties,
                           Rewriter::naming_phrase(tree, mention, properties));
  }
  [[nodiscard]] std::vector<Rewrite> rewrite(const Tree& tree,
                                             std::span<const Anaphor> anaphors) const override {
    return italian::rewrite(tree, anaphors);
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::italian

RIMANDO_LIBRARY(library) { library.add<rimando::italian::Italian>("italian"); }
