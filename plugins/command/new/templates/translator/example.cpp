#include <algorithm>
#include <rimando/translator.hpp>
#include <vector>

namespace {

/// Stands in for a real translator. The words keep their lengths, so the marks stay where they are.
class Example final : public rimando::Translator {
 public:
  using Options = rimando::NoOptions;

  static void declare(rimando::Schema<Options>& schema) { schema.summary("Writes k for q"); }

  [[nodiscard]] std::vector<std::optional<rimando::MarkedText>> translate(
      std::span<const rimando::MarkedText> sentences) const override {
    std::vector<std::optional<rimando::MarkedText>> translations;
    for (rimando::MarkedText sentence : sentences) {
      std::ranges::replace(sentence.text, 'q', 'k');
      translations.emplace_back(sentence);
    }
    return translations;
  }
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
