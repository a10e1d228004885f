#include <fmt/format.h>

#include <utility>

#include "common/formats/strings.hpp"
#include "common/translation/program.hpp"
#include "tags.hpp"

namespace rimando::translation {
namespace {

class CommandTranslator final : public Translator {
 public:
  struct Options {
    std::vector<std::string> run;
    double timeout = default_timeout;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Any program that takes and gives lines with XML tags around the mentions");
    schema.option("run", &Options::run, "The program and its arguments; no shell reads them");
    declare_timeout(schema);
  }

  explicit CommandTranslator(Options options) : options_(std::move(options)) {
    if (options_.run.empty()) {
      throw ConfigError({}, "the translator \"command\" has no program to run",
                        "write {use: command, run: [PROGRAM, ARGUMENT…]}");
    }
  }

  [[nodiscard]] std::vector<std::optional<MarkedText>> translate(
      std::span<const MarkedText> sentences) const override {
    // Tags are numbered through the batch, so that one which strays into another line shows.
    std::string input;
    std::size_t first = 1;
    for (const MarkedText& sentence : sentences) {
      input += write_tags(sentence, first) + '\n';
      first += sentence.marks.size();
    }
    const std::string output =
        run_program(options_.run, input, options_.timeout,
                    "name a program on the PATH in \"run\", or give the path of one");

    formats::Fields lines;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view rest = output;
    rest.remove_prefix(rest.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    while (!rest.empty()) {
      lines.push_back(formats::trim_end(formats::take(rest, '\n')));
    }
    if (lines.size() != sentences.size()) {
      throw TranslationError(TranslationError::Cause::mangled,
                             fmt::format("{} gave {} lines for {}", options_.run.front(),
                                         lines.size(), sentences.size()));
    }
    std::vector<std::optional<MarkedText>> translations;
    first = 1;
    for (const MarkedText& sentence : sentences) {
      translations.push_back(read_tags(lines[translations.size()], first, sentence.marks.size()));
      first += sentence.marks.size();
    }
    return translations;
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::translation

RIMANDO_LIBRARY(library) { library.add<rimando::translation::CommandTranslator>("command"); }
