#include <optional>

#include "capitals.hpp"
#include "layout.hpp"
#include "multiword.hpp"
#include "recut.hpp"
#include "rimando/stage.hpp"
#include "sentences.hpp"
#include "tidying/tidying.hpp"
#include "tokens.hpp"
#include "training.hpp"

namespace rimando::tokenizer {
namespace {

constexpr std::string_view model_file = "tokenizer.bin";

class Tokenizer final : public Preprocessor {
 public:
  struct Options {
    std::vector<DataName> verbs{};
    std::vector<DataName> lexicons{};
    int longest_sentence = 150;
    bool markup = true;
    bool restore_case = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Sentences, words and multiword tokens in the conventions of a UD treebank")
        .trainable()
        .gives(layer::words);
    schema
        .option("verbs", &Options::verbs,
                "Tables of verb forms, separated by tabs or commas, for finding enclitics")
        .affects(Affects::training);
    schema
        .option("lexicons", &Options::lexicons,
                "Lists of other words, each first on its line, that may only look like a verb "
                "with an enclitic")
        .affects(Affects::training);
    schema
        .option("longest_sentence", &Options::longest_sentence,
                "Tokens beyond which a sentence is cut, at the best punctuation nearby")
        .at_least(10);
    schema.option("markup", &Options::markup,
                  "Pass over Markdown, the timings of subtitles and chats, and page numbers");
    schema.option("restore_case", &Options::restore_case,
                  "Lower a text that is all capitals, and find sentences in one that has none");
  }

  Tokenizer(Options options, const Context& context)
      : options_(std::move(options)),
        context_(context),
        language_(context.has_language() ? &context.language() : nullptr) {}

  void train(Training& training) override {
    const auto files = [&](const std::vector<DataName>& names) {
      std::vector<std::filesystem::path> all;
      for (const DataName& name : names) {
        const std::vector<std::filesystem::path> some = training.files(name);
        all.insert(all.end(), some.begin(), some.end());
      }
      return all;
    };
    model_ = learn({&training.annotated(), files(options_.verbs), files(options_.lexicons),
                    language_, training.seed()});
  }

  void save(const std::filesystem::path& folder) const override {
    model().save(folder / model_file);
  }
  void load(const std::filesystem::path& folder) override {
    model_ = Model::load(folder / model_file);
  }

  void process(Document& document, const Workers& /*workers*/) const override {
    const Lexicon lexicon(model(), language_);
    if (document.has(layer::words)) {
      recut(document, lexicon);
    } else {
      tokenize(document, lexicon);
    }
  }

 private:
  [[nodiscard]] const Model& model() const {
    if (!model_) {
      throw Error("the tokenizer has not been trained or loaded");
    }
    return *model_;
  }

  /// The text as it is read, with the offsets of the one that was given.
  [[nodiscard]] std::string tidied(std::string text) const {
    if (options_.markup) {
      blank_subtitle_marks(text);
      blank_page_breaks(text);
      blank_time_stamps(text);
      blank_markdown(text);
    }
    if (options_.restore_case) {
      lower_if_in_capitals(text);
    }
    return text;
  }

  void tokenize(Document& document, const Lexicon& lexicon) const {
    const std::string copy = tidied(document.text);
    const std::string_view text = copy;
    std::vector<Token> tokens = find_tokens(text, lexicon);
    if (options_.restore_case) {
      imagine_capitals(text, tokens, lexicon);
    }
    settle_line_breaks(text, tokens, lexicon);

    document.nodes.clear();
    document.multiword_tokens.clear();
    document.sentences.clear();
    document.annotations.clear();
    document.nodes.reserve(tokens.size() + tokens.size() / 6);
    MultiwordSplitter splitter(lexicon);
    std::vector<const Reading*> readings;
    for (const auto sentence : find_sentences(text, tokens, lexicon, options_.longest_sentence)) {
      readings.clear();
      for (const Token& token : sentence) {
        readings.push_back(&splitter.read(text.substr(token.span.begin, token.span.size())));
      }
      const auto first = static_cast<NodeId>(document.nodes.size());
      document.sentences.push_back({.starts_paragraph = sentence.front().gap == Gap::paragraph});
      for (std::size_t index = 0; index < sentence.size(); ++index) {
        append_token(document, *readings[index], sentence[index].span,
                     splitter.splits(readings, index));
      }
      document.sentences.back().nodes = {first, static_cast<NodeId>(document.nodes.size())};
    }
  }

  Options options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  std::optional<Model> model_;
};

}  // namespace
}  // namespace rimando::tokenizer

RIMANDO_LIBRARY(library) { library.add<rimando::tokenizer::Tokenizer>("tokenizer"); }
