#include <optional>

#include "labels.hpp"
#include "locale.hpp"
#include "rimando/stage.hpp"
#include "training.hpp"

namespace rimando::names {
namespace {

constexpr std::string_view model_file = "names.bin";
constexpr std::array<std::string_view, label_count> label_text{"person", "organisation", "place",
                                                               "other"};

class Names final : public Preprocessor {
 public:
  struct Options {
    std::vector<DataName> first_names{};
    std::vector<DataName> cues{};
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Names of people, organisations, places and other things")
        .trainable()
        .needs(layer::words)
        .needs(layer::tags)
        .needs(layer::lemmas)
        .needs(layer::dependencies)
        .gives(layer::names);
    schema
        .option("first_names", &Options::first_names,
                "Lists with a first name, a tab, and M or F on each line")
        .affects(Affects::training);
    schema
        .option("cues", &Options::cues,
                "YAML tables of well-known names, titles and the nouns that tell what a name is")
        .affects(Affects::training);
  }

  Names(Options options, const Context& context)
      : options_(std::move(options)),
        language_(context.has_language() ? context.language().code() : "") {}

  void train(Training& training) override {
    LexiconBuilder lexicon;
    for (const DataName& name : options_.first_names) {
      for (const std::filesystem::path& file : training.files(name)) {
        lexicon.read_first_names(file);
      }
    }
    for (const DataName& name : options_.cues) {
      for (const std::filesystem::path& file : training.files(name)) {
        lexicon.read_cues(file);
      }
    }
    if (!language_.empty()) {
      for (const std::string& place : locale_places(language_)) {
        lexicon.add(place, Cue::locale_place);
      }
    }
    model_ = learn(training.annotated(), Lexicon(lexicon), training.seed());
  }

  void save(const std::filesystem::path& folder) const override {
    model().save(folder / model_file);
  }
  void load(const std::filesystem::path& folder) override {
    model_ = Model::load(folder / model_file);
  }

  void process(Document& document, const Workers& /*workers*/) const override {
    const Text text = find_names(document, model().lexicon);
    const std::vector<Verdict> verdicts = label_names(text, gather_all_evidence(text), model());
    std::vector<Annotation> annotations;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
      const NodeRange nodes = text.names[index].nodes;
      const Verdict& verdict = verdicts[index];
      annotations.push_back(
          {nodes, std::string(label_text[static_cast<std::size_t>(verdict.label)])});
      for (NodeId id = nodes.begin; id < nodes.end && verdict.gender != Gender::unknown; ++id) {
        if (text.words[id].capitalised) {
          document.nodes[id].set_feature("Gender",
                                         verdict.gender == Gender::masculine ? "Masc" : "Fem");
        }
      }
    }
    document.annotations[std::string(layer::names)] = std::move(annotations);
  }

 private:
  [[nodiscard]] const Model& model() const {
    if (!model_) {
      throw Error("the stage \"names\" has not been trained or loaded");
    }
    return *model_;
  }

  Options options_;
  std::string language_;
  std::optional<Model> model_;
};

}  // namespace
}  // namespace rimando::names

RIMANDO_LIBRARY(library) { library.add<rimando::names::Names>("names"); }
