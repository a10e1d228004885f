#include <algorithm>

#include "common/classic/candidates.hpp"
#include "common/classic/feature_set.hpp"
#include "common/classic/gold_match.hpp"
#include "common/classic/ranker.hpp"
#include "common/classic/scheme_views.hpp"
#include "constraints.hpp"
#include "links.hpp"
#include "order.hpp"
#include "rimando/stage.hpp"

namespace rimando::ranking {
namespace {

/// Each has linear weights of its own, beside those that all share.
enum class AnaphorClass : std::uint8_t {
  name = 1,
  nominal,
  zero,
  pronoun,
  possessive,
  speaker,
  listener,
  other,
  end
};

AnaphorClass class_of(const MentionFacts& facts) {
  if (facts.person == Person::first || facts.person == Person::second) {
    return facts.person == Person::first ? AnaphorClass::speaker : AnaphorClass::listener;
  }
  switch (facts.pronoun) {
    case PronounType::none:
      return facts.name.empty() ? AnaphorClass::nominal : AnaphorClass::name;
    case PronounType::zero:
      return AnaphorClass::zero;
    case PronounType::personal:
    case PronounType::clitic:
      return AnaphorClass::pronoun;
    case PronounType::possessive:
      return AnaphorClass::possessive;
    default:
      return AnaphorClass::other;
  }
}

class RankingEncoder final : public Encoder {
 public:
  struct Options {
    std::vector<Choice> features{choose("discourse")};
    int window = 24;
    int hidden = 16;
    int members = 5;
    int epochs = 6;
    double rate = 0.05;
    double dropout = 0.15;
    double regularisation = 0.002;
    int min_documents = 3;
    double link_bias = 0;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Ranks each mention's candidates against starting a new entity").trainable();
    schema.needs(layer::dependencies).needs(layer::mentions).gives(layer::links);
    const auto learning = [&](std::string_view name, auto member,
                              std::string_view help) -> OptionInfo& {
      return schema.option(name, member, help).affects(Affects::training);
    };
    learning("features", &Options::features, "What describes a pair").of_kind(Feature::kind);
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
    learning("rate", &Options::rate, "AdaGrad's learning rate").at_least(0).at_most(1);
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
    schema.option("link_bias", &Options::link_bias, "Added to every link: above 0 merges more");
  }

  RankingEncoder(Options options, const Context& context)
      : options_(std::move(options)),
        context_(context),
        language_(&context.language()),
        features_(options_.features, context) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    Discourse discourse(document, *language_);
    Links links{.scale = Links::Scale::ranking};
    links.candidates.resize(discourse.size());
    std::vector<float> scores;
    walk(discourse, [&](MentionId anaphor, const std::vector<MentionPair>& pairs,
                        const classic::Question& question, bool must_link) {
      const MentionId chosen = choose_antecedent(discourse, pairs, question, must_link, scores);
      links.candidates[anaphor].reserve(pairs.size());
      for (std::size_t index = 0; index < pairs.size(); ++index) {
        links.candidates[anaphor].push_back({pairs[index].antecedent, scores[index]});
      }
      return chosen;
    });
    point_backwards(discourse, links);
    document.links = std::move(links);
  }

  void train(Training& training) override {
    views_.learn(training.examples());
    classic::Lessons lessons;
    std::size_t links = 0;
    for (const Example& example : training.examples()) {
      links += add_lessons(example, lessons);
    }
    if (links == 0) {
      throw Error({}, "no mention of the training corpus has an antecedent",
                  "train on a corpus with coreference annotation");
    }
    ranker_ =
        classic::Ranker::train(lessons,
                               {.views = views_.end(),
                                .hidden = static_cast<std::size_t>(options_.hidden),
                                .members = static_cast<std::size_t>(options_.members),
                                .epochs = options_.epochs,
                                .rate = static_cast<float>(options_.rate),
                                .decay = static_cast<float>(options_.regularisation),
                                .dropout = static_cast<float>(options_.dropout),
                                .min_sources = static_cast<std::uint32_t>(options_.min_documents),
                                .seed = training.seed()},
                               training.workers());
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, 1);
    views_.write(writer);
    ranker_.write(writer);
    writer.save(folder / file);
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / file, layout, 1);
    views_.read(reader);
    ranker_ = classic::Ranker::read(reader);
  }

 private:
  static constexpr std::string_view layout = "rimando ranking";
  static constexpr std::string_view file = "ranker.bin";

  /// Puts each mention's question to `decide`, and places it with the antecedent that comes back.
  template <class Decide>
  void walk(Discourse& discourse, const Decide& decide) const {
    classic::CandidateFinder finder(discourse, options_.window);
    classic::Question question;
    std::vector<MentionPair> pairs;
    const std::uint8_t scheme = views_.of(discourse.document().scheme);
    for (const MentionId anaphor : resolution_order(discourse)) {
      pairs = finder.find(anaphor);
      const bool must_link = apply_constraints(discourse, pairs);
      const AnaphorClass type = class_of(discourse[anaphor]);
      question.clear();
      question.views = {static_cast<std::uint8_t>(type), scheme};
      question.shared.add("anaphor-class", type);
      question.shared.add("scheme", scheme, type);
      features_.describe_anaphor(discourse, anaphor, question.shared);
      for (const MentionPair& pair : pairs) {
        features_.describe_pair(discourse, pair, question.add_option());
      }
      finder.place(anaphor, decide(anaphor, pairs, question, must_link));
    }
  }

  MentionId choose_antecedent(const Discourse& discourse, const std::vector<MentionPair>& pairs,
                              const classic::Question& question, bool must_link,
                              std::vector<float>& scores) const {
    ranker_.score(question, scores);
    pool_by_chain(discourse, pairs, scores);
    auto bias = static_cast<float>(options_.link_bias);
    if (must_link) {
      bias = std::max(bias, 1 - std::ranges::max(scores));
    }
    for (float& score : scores) {
      score += bias;
    }
    const auto best = std::ranges::max_element(scores);
    return best == scores.end() || *best <= 0 ? no_mention
                                              : pairs[best - scores.begin()].antecedent;
  }

  /// Gives the number of mentions that had an antecedent among their candidates.
  std::size_t add_lessons(const Example& example, classic::Lessons& lessons) const {
    Discourse discourse(example.document, *language_);
    const std::vector<std::uint32_t> entities = classic::gold_entities(
        discourse.tree(), *language_, example.document.mentions, example.gold);
    const bool marks_everything = example.document.scheme.entities.empty();
    std::vector<MentionId> latest(example.gold.entities.size(), no_mention);
    std::vector<std::uint32_t> correct;
    std::size_t links = 0;
    walk(discourse, [&](MentionId anaphor, const std::vector<MentionPair>& pairs,
                        const classic::Question& question, bool /*must_link*/) {
      const std::uint32_t entity = entities[anaphor];
      const bool is_marked = entity != classic::no_entity;
      correct.clear();
      for (std::uint32_t index = 0; index < pairs.size(); ++index) {
        if (is_marked && entities[pairs[index].antecedent] == entity) {
          correct.push_back(index);
        }
      }
      links += correct.empty() ? 0 : 1;
      // A pronoun whose antecedent is out of reach is no example of one that starts an entity.
      const bool is_out_of_reach = is_marked && correct.empty() && latest[entity] != no_mention &&
                                   discourse[anaphor].pronoun != PronounType::none;
      if ((is_marked || marks_everything) && !is_out_of_reach) {
        lessons.add(question, correct, hash(example.document.id));
      }
      return is_marked ? std::exchange(latest[entity], anaphor) : no_mention;
    });
    return links;
  }

  Options options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  classic::FeatureSet features_;
  classic::SchemeViews views_{static_cast<std::uint8_t>(AnaphorClass::end)};
  classic::Ranker ranker_;
};

}  // namespace
}  // namespace rimando::ranking

RIMANDO_LIBRARY(library) { library.add<rimando::ranking::RankingEncoder>("ranking"); }
