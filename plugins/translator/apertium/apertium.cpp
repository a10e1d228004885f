#include <algorithm>
#include <cctype>
#include <utility>

#include "common/translation/program.hpp"
#include "mode.hpp"
#include "stream.hpp"

namespace rimando::translation {
namespace {

bool is_pair_name(std::string_view name) {
  return !name.empty() && name.front() != '-' && std::ranges::all_of(name, [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_';
  });
}

class Apertium final : public Translator {
 public:
  struct Options {
    std::vector<std::string> pairs{"spa-ita"};
    std::string folder = "/usr/share/apertium";
    double timeout = default_timeout;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Apertium's rule-based translation, which runs offline");
    schema.option("pairs", &Options::pairs, "The directions to go through, as in `apertium -l`");
    schema.option("folder", &Options::folder,
                  "Where the pairs are installed, as for `apertium -d`");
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
    std::vector<NumberedSentence> numbered;
    std::vector<std::string> streams;
    std::size_t first = 0;
    for (const MarkedText& sentence : sentences) {
      first += numbered.emplace_back(sentence, first).words();
      streams.push_back(numbered.back().write());
    }
    for (const std::string& pair : options_.pairs) {
      streams = Mode(options_.folder, pair, options_.timeout).translate(streams);
    }

    std::vector<std::optional<MarkedText>> translations;
    translations.reserve(numbered.size());
    for (const NumberedSentence& sentence : numbered) {
      translations.push_back(sentence.read(streams[translations.size()]));
    }
    // What stops early takes all later sentences with it, and those deserve another try.
    if (!translations.empty() && !translations.back()) {
      throw TranslationError(TranslationError::Cause::mangled,
                             "Apertium stopped before the end of its input");
    }
    return translations;
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::translation

RIMANDO_LIBRARY(library) { library.add<rimando::translation::Apertium>("apertium"); }
