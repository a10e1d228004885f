#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "rimando/binary.hpp"
#include "rimando/explanation.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"

namespace rimando {
namespace {

/// A training set cut down to one genre, which may be repeated beside the others.
class GenreTraining final : public Training {
 public:
  GenreTraining(Training& whole, std::string genre, std::string folder, int emphasis)
      : whole_(&whole), genre_(std::move(genre)), folder_(std::move(folder)) {
    for (const Example& example : whole.examples()) {
      const bool is_own = example.document.genre == genre_;
      const int copies = is_own ? std::max(emphasis, 1) : std::min(emphasis, 1);
      examples_.insert(examples_.end(), copies, example);
    }
  }

  const std::vector<Document>& annotated() override { return whole_->annotated(); }
  const std::vector<Example>& examples() override { return examples_; }
  Split split() override {
    const Split all = whole_->split();
    std::set<std::string_view> held_out;
    for (const Example* example : all.dev) {
      held_out.insert(example->document.id);
    }
    Split own;
    for (const Example& example : examples_) {
      if (!held_out.contains(example.document.id)) {
        own.train.push_back(&example);
      }
    }
    std::ranges::copy_if(all.dev, std::back_inserter(own.dev),
                         [&](const Example* example) { return example->document.genre == genre_; });
    own.dev = own.dev.empty() ? all.dev : own.dev;
    return own;
  }
  void run_earlier_stages(std::span<Document> documents) override {
    whole_->run_earlier_stages(documents);
  }
  [[nodiscard]] std::vector<std::filesystem::path> files(const DataName& name) const override {
    return whole_->files(name);
  }
  [[nodiscard]] std::uint64_t seed() const override { return whole_->seed(); }
  [[nodiscard]] std::filesystem::path checkpoints() const override {
    return whole_->checkpoints() / folder_;
  }
  [[nodiscard]] const Workers& workers() const override { return whole_->workers(); }

 private:
  Training* whole_;
  std::string genre_;
  std::string folder_;
  std::vector<Example> examples_;
};

class GenreEncoder final : public Encoder, public Explainer {
 public:
  struct Options {
    Choice encoder = choose("pairwise");
    std::vector<std::string> genres;
    int min_documents = 10;
    int emphasis = 0;
    std::string genre;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("One encoder for each genre, and a general one for all other documents");
    schema.trainable().needs(layer::mentions).gives(layer::links);
    schema.option("encoder", &Options::encoder, "What is trained for each")
        .of_kind(Encoder::kind)
        .affects(Affects::training);
    schema
        .option("genres", &Options::genres,
                "Those that get a model; when empty, all with `min_documents`")
        .affects(Affects::training);
    schema
        .option("min_documents", &Options::min_documents,
                "The training documents that earn a genre a model, when `genres` is empty")
        .at_least(1)
        .affects(Affects::training);
    schema
        .option("emphasis", &Options::emphasis,
                "With 0 a genre's model sees no other; else all, and its own this many times")
        .at_least(0)
        .at_most(20)
        .affects(Affects::training);
    schema.option("genre", &Options::genre, "The genre of a document that states none")
        .only_after_training();
  }

  GenreEncoder(Options options, const Context& context)
      : options_(std::move(options)), context_(context), general_(make()) {
    if (!context.registry().get(Encoder::kind, options_.encoder.config).trainable) {
      throw ConfigError(options_.encoder.config.location(),
                        fmt::format("the encoder \"{}\" learns nothing, from a genre or otherwise",
                                    plugin_name(options_.encoder.config)),
                        "use it without by-genre");
    }
  }

  void process(Document& document, const Workers& workers) const override {
    encoder_for(document).process_batch({&document, 1}, workers);
  }

  [[nodiscard]] std::vector<Explanation> explain(const Document& document,
                                                 MentionId anaphor) const override {
    const Encoder& encoder = encoder_for(document);
    std::vector<Explanation> explanations;
    if (const auto* explainer = dynamic_cast<const Explainer*>(&encoder)) {
      explanations = explainer->explain(document, anaphor);
    } else {
      for (const Links::Candidate& link : document.links.candidates.at(anaphor)) {
        explanations.push_back({link.antecedent, link.score});
      }
    }
    const std::string model = &encoder == general_.get() ? "general" : genre_of(document);
    for (Explanation& one : explanations) {
      one.note = fmt::format("{} model{}{}", model, one.note.empty() ? "" : "; ", one.note);
    }
    return explanations;
  }

  void train(Training& training) override {
    const std::set<std::string> genres = choose_genres(training.examples());
    general_->train(training);
    by_genre_.clear();
    for (const std::string& genre : genres) {
      log::debug("training the model of " + genre);
      GenreTraining own(training, genre, folder_of(by_genre_.size()), options_.emphasis);
      std::unique_ptr<Encoder> encoder = make();
      try {
        encoder->train(own);
      } catch (const ConfigError&) {
        throw;
      } catch (const Error& error) {
        throw Error(fmt::format("in the genre \"{}\": {}", genre, error.what()));
      }
      by_genre_.emplace(genre, std::move(encoder));
    }
  }

  void save(const std::filesystem::path& folder) const override {
    const auto save_in = [&](const std::string& name, const Encoder& encoder) {
      std::filesystem::create_directories(folder / name);
      encoder.save(folder / name);
    };
    save_in("general", *general_);
    std::vector<std::string> genres;
    for (const auto& [genre, encoder] : by_genre_) {
      save_in(folder_of(genres.size()), *encoder);
      genres.push_back(genre);
    }
    BinaryWriter writer(layout, 1);
    writer.write_strings(genres);
    writer.save(folder / file);
  }

  void load(const std::filesystem::path& folder) override {
    general_->load(folder / "general");
    by_genre_.clear();
    BinaryReader reader(folder / file, layout, 1);
    const std::vector<std::string> genres = reader.read_strings();
    for (const std::string& genre : genres) {
      std::unique_ptr<Encoder> encoder = make();
      encoder->load(folder / folder_of(by_genre_.size()));
      by_genre_.emplace(genre, std::move(encoder));
    }
    if (!options_.genre.empty() && !by_genre_.contains(options_.genre)) {
      log::warning(fmt::format(
          "the genre \"{}\" has no model, so the general one is used; {}", options_.genre,
          by_genre_.empty() ? "no genre has one" : suggest(options_.genre, genres)));
    }
  }

 private:
  static constexpr std::string_view layout = "rimando genres";
  static constexpr std::string_view file = "genres.bin";

  /// By number, since a genre's name is a corpus's text and no path.
  static std::string folder_of(std::size_t number) { return fmt::format("genre-{}", number); }

  [[nodiscard]] std::unique_ptr<Encoder> make() const {
    return context_.create<Encoder>(options_.encoder);
  }
  [[nodiscard]] const std::string& genre_of(const Document& document) const {
    return document.genre.empty() ? options_.genre : document.genre;
  }
  [[nodiscard]] const Encoder& encoder_for(const Document& document) const {
    const auto own = by_genre_.find(genre_of(document));
    return own == by_genre_.end() ? *general_ : *own->second;
  }

  [[nodiscard]] std::set<std::string> choose_genres(const std::vector<Example>& examples) const {
    std::map<std::string, int> counts;
    for (const Example& example : examples) {
      ++counts[example.document.genre];
    }
    counts.erase("");
    std::vector<std::string> known;
    std::set<std::string> chosen(options_.genres.begin(), options_.genres.end());
    for (const auto& [genre, count] : counts) {
      known.push_back(genre);
      if (options_.genres.empty() && count >= options_.min_documents) {
        chosen.insert(genre);
      }
    }
    for (const std::string& genre : chosen) {
      if (!counts.contains(genre)) {
        throw Error({}, fmt::format("no training document has the genre \"{}\"", genre),
                    suggest(genre, known));
      }
    }
    return chosen;
  }

  Options options_;
  Context context_;
  std::unique_ptr<Encoder> general_;
  std::map<std::string, std::unique_ptr<Encoder>> by_genre_;
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::GenreEncoder>("by-genre"); }
