#include <optional>

#include "common/classic/ranking/casting.hpp"
#include "common/classic/ranking/links.hpp"
#include "common/classic/ranking/model.hpp"
#include "rimando/stage.hpp"

namespace rimando::ranking {
namespace {

/// Places the mentions of one document, each with its best candidate.
class Pass {
 public:
  Pass(const classic::RankingModel& model, Discourse& discourse, bool cast)
      : walk_(model, discourse) {
    if (cast) {
      casting_.emplace(discourse);
    }
  }

  std::vector<Links::Candidate> place(MentionId anaphor) {
    std::vector<Links::Candidate> candidates = walk_.score(anaphor);
    if (casting_) {
      casting_->steer(anaphor, candidates);
      casting_->place(anaphor, classic::best_antecedent(candidates));
    }
    walk_.place(anaphor, classic::best_antecedent(candidates));
    return candidates;
  }

  std::vector<Explanation> explain(MentionId anaphor) {
    std::vector<Explanation> explanations = walk_.explain(anaphor);
    if (casting_) {
      casting_->steer(anaphor, explanations);
    }
    return explanations;
  }

 private:
  classic::RankingModel::Walk walk_;
  std::optional<classic::Casting> casting_;
};

class RankingEncoder final : public Encoder, public Explainer {
 public:
  using Options = classic::RankingOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Ranks each mention's candidates against starting a new entity").trainable();
    schema.needs(layer::dependencies).needs(layer::mentions).gives(layer::links);
    const auto learning = [&](std::string_view name, auto member,
                              std::string_view help) -> OptionInfo& {
      return schema.option(name, member, help).affects(Affects::training);
    };
    learning("features", &Options::features, "What describes a pair").of_kind(Feature::kind);
    learning(
        "learning", &Options::learning,
        "The summed probability of the right antecedents, or a latent perceptron, which is linear")
        .one_of({"likelihood", "perceptron"});
    learning("rehearsal", &Options::rehearsal,
             "Learn also from chains in which a first model has placed the pronouns");
    learning("window", &Options::window,
             "How many of the latest mentions are candidates, beside prominent and similar ones")
        .at_least(1)
        .at_most(1000);
    learning("hidden", &Options::hidden,
             "Units that learn conjunctions of features; 0 is log-linear")
        .at_least(0)
        .at_most(256);
    learning("members", &Options::members, "Models trained from different seeds and averaged")
        .at_least(1)
        .at_most(16);
    learning("epochs", &Options::epochs, "Passes over the mentions").at_least(1);
    learning("rate", &Options::rate, "The learning rate").at_least(0).at_most(1);
    learning("dropout", &Options::dropout, "The share of features hidden from each step")
        .at_least(0)
        .at_most(0.9);
    learning("regularisation", &Options::regularisation, "L2 penalty on the weights of each step")
        .at_least(0)
        .at_most(1);
    learning("min_documents", &Options::min_documents,
             "Features seen in fewer documents are left out")
        .at_least(1)
        .at_most(16);
    learning("cataphora", &Options::cataphora,
             "A pronoun before the subject of its sentence waits for it, and may refer to it");
    learning("partial", &Options::partial,
             "Training corpora that mark only some pronouns, whose other mentions teach nothing");
    learning("rehearsal_bias", &Options::rehearsal_bias,
             "The `link_bias` of the first model, under `rehearsal` and `partial`");
    schema.option("link_bias", &Options::link_bias, "Added to every link: above 0 merges more")
        .only_after_training();
    schema
        .option("cast", &Options::cast,
                "Each named character keeps one entity, which holds no other")
        .only_after_training();
  }

  RankingEncoder(Options options, const Context& context)
      : partial_(options.partial), cast_(options.cast), model_(std::move(options), context) {}

  void process(Document& document, const Workers& workers) const override {
    Discourse discourse(document, model_.language(), workers);
    Pass pass(model_, discourse, cast_);
    Links links{.scale = Links::Scale::ranking};
    links.candidates.resize(discourse.size());
    std::vector<MentionId> chain_ids(discourse.size());
    for (const MentionId anaphor : model_.order(discourse)) {
      links.candidates[anaphor] = pass.place(anaphor);
      chain_ids[anaphor] = discourse.chain_id(anaphor);
    }
    classic::point_backwards(chain_ids, links);
    document.links = std::move(links);
  }

  [[nodiscard]] std::vector<Explanation> explain(const Document& document,
                                                 MentionId anaphor) const override {
    Discourse discourse(document, model_.language());
    Pass pass(model_, discourse, cast_);
    for (const MentionId earlier : model_.order(discourse)) {
      if (earlier == anaphor) {
        break;
      }
      pass.place(earlier);
    }
    return pass.explain(anaphor);
  }

  void train(Training& training) override {
    std::set<std::filesystem::path> partial;
    for (const DataName& corpus : partial_) {
      for (const std::filesystem::path& file : training.files(corpus)) {
        partial.insert(std::filesystem::weakly_canonical(file));
      }
    }
    model_.train(training.examples(), training.seed(), training.workers(), partial);
  }
  void save(const std::filesystem::path& folder) const override { model_.save(folder); }
  void load(const std::filesystem::path& folder) override { model_.load(folder); }

 private:
  std::vector<DataName> partial_;
  bool cast_;
  classic::RankingModel model_;
};

}  // namespace
}  // namespace rimando::ranking

RIMANDO_LIBRARY(library) { library.add<rimando::ranking::RankingEncoder>("ranking"); }
