#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "common/formats/strings.hpp"
#include "common/translation/program.hpp"
#include "stream.hpp"

namespace rimando::translation {
namespace {

/// `apertium` is a shell script, so a pair must not pass for an option or a path.
bool is_pair_name(std::string_view name) {
  return !name.empty() && name.front() != '-' && std::ranges::all_of(name, [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_';
  });
}

class Apertium final : public Translator {
 public:
  struct Options {
    std::vector<std::string> pairs{"spa-ita"};
    std::string program = "apertium";
    double timeout = default_timeout;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Apertium's rule-based translation, which runs offline");
    schema.option("pairs", &Options::pairs, "The directions to go through, as in `apertium -l`");
    schema.option("program", &Options::program, "Its name on the PATH, or its path");
    declare_timeout(schema);
  }

  explicit Apertium(Options options) : options_(std::move(options)) {
    if (options_.pairs.empty() || !std::ranges::all_of(options_.pairs, is_pair_name)) {
      throw ConfigError({}, R"(the "pairs" of the translator "apertium" are no language pairs)",
                        "write them as in [eng-spa, spa-ita]");
    }
  }

  [[nodiscard]] std::vector<std::optional<MarkedText>> translate(
      std::span<const MarkedText> sentences) const override {
    // A NUL flushes every stage, so no rule sees across it.
    std::vector<NumberedSentence> numbered;
    std::string stream;
    std::size_t first = 0;
    for (const MarkedText& sentence : sentences) {
      first += numbered.emplace_back(sentence, first).words();
      stream += numbered.back().write() + '\0';
    }
    for (const std::string& pair : options_.pairs) {
      stream = run(pair, stream);
    }

    std::vector<std::optional<MarkedText>> translations;
    std::string_view rest = stream;
    for (const NumberedSentence& sentence : numbered) {
      translations.push_back(sentence.read(formats::take(rest, '\0')));
    }
    // The script reports success when one of its stages has died, and all that follows is missing.
    if (!translations.empty() && !translations.back()) {
      throw TranslationError(TranslationError::Cause::died,
                             options_.program + " stopped before the end of its input");
    }
    return translations;
  }

 private:
  [[nodiscard]] std::string run(const std::string& pair, std::string_view stream) const {
    const std::string cure = fmt::format("sudo apt-get install apertium apertium-{}", pair);
    try {
      return run_program({options_.program, "-z", "-u", "-f", "none", pair}, stream,
                         options_.timeout, cure);
    } catch (const TranslationError& error) {
      if (std::string_view(error.what()).find(pair + " does not exist") != std::string_view::npos) {
        throw TranslationError(TranslationError::Cause::missing,
                               fmt::format("Apertium has no pair \"{}\"", pair), cure);
      }
      throw;
    }
  }

  Options options_;
};

}  // namespace
}  // namespace rimando::translation

RIMANDO_LIBRARY(library) { library.add<rimando::translation::Apertium>("apertium"); }
