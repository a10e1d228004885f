#include <algorithm>
#include <unordered_map>

#include "common/classic/candidates.hpp"
#include "common/classic/feature_set.hpp"
#include "common/classic/gold_match.hpp"
#include "rimando/stage.hpp"

namespace rimando {
namespace {

class PairwiseEncoder final : public Encoder {
 public:
  struct Options {
    std::vector<Choice> features{choose("soon")};
    Choice learner = choose("maxent");
    std::string samples = "soon";
    int window = 40;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Classifies pairs of mentions, after Soon, Ng and Lim (2001)").trainable();
    schema.needs(layer::dependencies).needs(layer::mentions).gives(layer::links);
    schema.option("features", &Options::features, "What describes a pair")
        .of_kind(Feature::kind)
        .affects(Affects::training);
    schema.option("learner", &Options::learner, "The classifier")
        .of_kind(Learner::kind)
        .affects(Affects::training);
    schema
        .option("samples", &Options::samples,
                "soon: a mention with its closest antecedent, and with each candidate between them")
        .one_of({"soon"})
        .affects(Affects::training);
    schema
        .option("window", &Options::window,
                "How many of the latest mentions are candidates, beside far ones that share a word")
        .at_least(1)
        .at_most(1000);
  }

  PairwiseEncoder(const Options& options, const Context& context)
      : window_(options.window),
        context_(context),
        language_(&context.language()),
        features_(options.features, context),
        learner_(context.create<Learner>(options.learner)) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    Discourse discourse(document, *language_);
    classic::CandidateFinder finder(discourse, window_);
    Links links{.scale = Links::Scale::pairwise};
    FeatureVector features;
    for (MentionId anaphor = 0; anaphor < discourse.size(); ++anaphor) {
      std::vector<Links::Candidate>& scored = links.candidates.emplace_back();
      for (const MentionPair& pair : finder.find(anaphor)) {
        describe(discourse, pair, features);
        scored.push_back({pair.antecedent, learner_->log_odds(features)});
      }
      finder.place(anaphor, no_mention);
    }
    document.links = std::move(links);
  }

  void train(Training& training) override {
    std::vector<Sample> samples;
    for (const Example& example : training.examples()) {
      add_samples(example, samples);
    }
    const auto positives = std::ranges::count(samples, true, &Sample::positive);
    if (positives == 0 || positives == std::ssize(samples)) {
      throw Error({},
                  "the training corpus does not give both coreferent and other pairs of mentions",
                  "train on a corpus with coreference annotation");
    }
    learner_->train(samples, training.seed());
  }

  void save(const std::filesystem::path& folder) const override { learner_->save(folder); }
  void load(const std::filesystem::path& folder) override { learner_->load(folder); }

 private:
  void describe(const Discourse& discourse, const MentionPair& pair, FeatureVector& out) const {
    out.clear();
    features_.describe_anaphor(discourse, pair.anaphor, out);
    features_.describe_pair(discourse, pair, out);
  }

  /// A mention whose closest antecedent is no candidate teaches nothing, as a first mention does.
  void add_samples(const Example& example, std::vector<Sample>& samples) const {
    Discourse discourse(example.document, *language_);
    const std::vector<std::uint32_t> entities = classic::gold_entities(
        discourse.tree(), *language_, example.document.mentions, example.gold);
    classic::CandidateFinder finder(discourse, window_);
    for (MentionId anaphor = 0; anaphor < discourse.size(); ++anaphor) {
      const std::vector<MentionPair>& pairs = finder.find(anaphor);
      const auto closest =
          std::ranges::find(pairs, entities[anaphor],
                            [&](const MentionPair& pair) { return entities[pair.antecedent]; });
      if (entities[anaphor] != classic::no_entity && closest != pairs.end()) {
        for (auto pair = pairs.begin(); pair <= closest; ++pair) {
          Sample& sample = samples.emplace_back();
          sample.positive = pair == closest;
          describe(discourse, *pair, sample.features);
        }
      }
      finder.place(anaphor, no_mention);
    }
  }

  std::size_t window_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  classic::FeatureSet features_;
  std::unique_ptr<Learner> learner_;
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::PairwiseEncoder>("pairwise"); }
