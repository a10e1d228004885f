#include "rimando/language.hpp"
#include "spelling.hpp"

namespace rimando::italian {
namespace {

class Italian final : public Language {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Italian: spelling, agreement, clitics, dropped subjects and direct speech");
  }

  [[nodiscard]] std::string_view code() const override { return "it"; }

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

  [[nodiscard]] MentionProperties describe(const Tree& /*tree*/,
                                           const Mention& mention) const override {
    return {.kind = mention.kind};
  }
};

}  // namespace
}  // namespace rimando::italian

RIMANDO_LIBRARY(library) { library.add<rimando::italian::Italian>("italian"); }
