#include "common/classic/ranking/model.hpp"

#include <algorithm>
#include <cmath>

#include "common/classic/gold_match.hpp"
#include "common/classic/ranking/constraints.hpp"
#include "common/classic/ranking/links.hpp"
#include "common/classic/ranking/order.hpp"

namespace rimando::classic {
namespace {

constexpr std::string_view layout = "rimando ranking";
constexpr std::string_view file = "ranker.bin";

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

void describe_class(AnaphorClass type, std::uint8_t scheme, FeatureVector& out) {
  out.add("anaphor-class", type);
  out.add("scheme", scheme, type);
}

/// `latest` is the entity's last mention in its own chain. The one that opens it is never
/// misplaced.
void place_marked(const Discourse& discourse, RankingModel::Walk& walk, MentionId mention,
                  MentionId guess, MentionId& latest) {
  const bool errs = guess != no_mention && latest != no_mention &&
                    discourse.chain_id(guess) != discourse.chain_id(latest);
  walk.place(mention, errs ? guess : std::exchange(latest, mention));
}

}  // namespace

RankingModel::Walk::Walk(const RankingModel& model, Discourse& discourse)
    : Walk(model, discourse, model.options_.link_bias) {}

RankingModel::Walk::Walk(const RankingModel& model, Discourse& discourse, double bias)
    : model_(&model),
      discourse_(&discourse),
      finder_(discourse, model.options_.window),
      scheme_(model.views_.of(discourse.document().scheme)),
      bias_(static_cast<float>(bias)) {}

void RankingModel::Walk::ask(MentionId anaphor) {
  const Discourse& discourse = *discourse_;
  pairs_ = finder_.find(anaphor);
  must_link_ = apply_constraints(discourse, pairs_);
  const AnaphorClass type = class_of(discourse[anaphor]);
  question_.clear();
  question_.views = {static_cast<std::uint8_t>(type), scheme_};
  describe_class(type, scheme_, question_.shared);
  model_->features_.describe_anaphor(discourse, anaphor, question_.shared);
  for (const MentionPair& pair : pairs_) {
    model_->features_.describe_pair(discourse, pair, question_.add_option());
  }
}

std::vector<Links::Candidate> RankingModel::Walk::score(MentionId anaphor) {
  ask(anaphor);
  model_->ranker_.score(question_, scores_);
  if (!model_->is_perceptron()) {
    pool_by_chain(*discourse_, pairs_, scores_);
  }
  float bias = bias_;
  if (must_link_) {
    bias = std::max(bias, 1 - std::ranges::max(scores_));
  }
  std::vector<Links::Candidate> candidates;
  candidates.reserve(pairs_.size());
  for (std::size_t index = 0; index < pairs_.size(); ++index) {
    candidates.push_back({pairs_[index].antecedent, scores_[index] + bias});
  }
  return candidates;
}

std::vector<Explanation> RankingModel::Walk::explain(MentionId anaphor) {
  const std::vector<Links::Candidate> scored = score(anaphor);
  std::vector<Explanation> explanations;
  for (const MentionPair& pair : finder_.find(anaphor)) {
    const auto own = std::ranges::find(scored, pair.antecedent, &Links::Candidate::antecedent);
    if (own != scored.end()) {
      explanations.push_back({pair.antecedent, own->score, must_link_ ? "a rule demands it" : "",
                              weigh(static_cast<std::size_t>(own - scored.begin()), own->score)});
    } else {
      explanations.push_back({.antecedent = pair.antecedent,
                              .note = std::string(must_link_ ? "a rule demands another"
                                                             : objection(*discourse_, pair))});
    }
  }
  return explanations;
}

std::vector<Explanation::Reason> RankingModel::Walk::weigh(std::size_t option,
                                                           float final_score) const {
  const MentionPair& pair = pairs_[option];
  LabelledValues shared;
  shared.gather("ranking", [&](FeatureVector& out) {
    describe_class(class_of((*discourse_)[pair.anaphor]), scheme_, out);
  });
  model_->features_.describe_anaphor(*discourse_, pair.anaphor, shared);
  LabelledValues own;
  model_->features_.describe_pair(*discourse_, pair, own);
  const auto score_of = [&](const FeatureVector& anaphor, const FeatureVector& candidate) {
    Question question;
    question.shared = anaphor;
    question.views = question_.views;
    question.add_option() = candidate;
    std::vector<float> scores;
    model_->ranker_.score(question, scores);
    return scores.front();
  };
  std::vector<Explanation::Reason> reasons =
      own.weigh([&](const FeatureVector& values) { return score_of(shared.values, values); });
  std::ranges::move(
      shared.weigh([&](const FeatureVector& values) { return score_of(values, own.values); }),
      std::back_inserter(reasons));
  // What `score` adds to the ranker's own score.
  const float bias = bias_;
  const auto add = [&](const char* name, float weight) {
    constexpr float rounding = 1e-4F;
    if (std::abs(weight) > rounding) {
      reasons.push_back({"ranking", name, weight});
    }
  };
  add("others-of-its-chain", scores_[option] - score_of(shared.values, own.values));
  add("link_bias", bias);
  add("rule", final_score - scores_[option] - bias);
  return reasons;
}

RankingModel::RankingModel(RankingOptions options, const Context& context)
    : options_(std::move(options)),
      context_(context),
      language_(&context.language()),
      features_(options_.features, context),
      views_(static_cast<std::uint8_t>(AnaphorClass::end)) {}

void RankingModel::train(std::span<const Example> examples, std::uint64_t seed,
                         const Workers& workers, const std::set<std::filesystem::path>& partial) {
  views_.learn(examples);
  Lessons lessons;
  std::size_t links = 0;
  std::vector<const Example*> whole;
  std::vector<const Example*> later;
  for (const Example& example : examples) {
    if (!partial.empty() &&
        partial.contains(std::filesystem::weakly_canonical(example.document.source.file))) {
      later.push_back(&example);
    } else {
      whole.push_back(&example);
      links += add_lessons(example, History::corpus, lessons);
    }
  }
  if (links == 0) {
    throw Error({}, "no mention of the training corpus has an antecedent",
                "train on a corpus with coreference annotation");
  }
  if (!later.empty()) {
    fit(lessons, 1, options_.epochs, seed, workers);
  }
  if (options_.rehearsal) {
    // A short training, so that it errs on these documents much as it will on new ones.
    if (later.empty()) {
      fit(lessons, 1, std::min(options_.epochs, 2), seed, workers);
    }
    for (const Example* example : whole) {
      add_lessons(*example, History::model, lessons);
    }
  }
  for (const Example* example : later) {
    add_partial_lessons(*example, lessons);
  }
  fit(lessons, options_.members, options_.epochs, seed, workers);
}

void RankingModel::fit(const Lessons& lessons, int members, int epochs, std::uint64_t seed,
                       const Workers& workers) {
  ranker_ =
      Ranker::train(lessons,
                    {.views = views_.end(),
                     .hidden = static_cast<std::size_t>(is_perceptron() ? 0 : options_.hidden),
                     .members = static_cast<std::size_t>(members),
                     .epochs = epochs,
                     .rate = static_cast<float>(options_.rate),
                     .decay = static_cast<float>(options_.regularisation),
                     .dropout = static_cast<float>(options_.dropout),
                     .min_sources = static_cast<std::uint32_t>(options_.min_documents),
                     .seed = seed,
                     .perceptron = is_perceptron()},
                    workers);
}

std::vector<MentionId> RankingModel::order(const Discourse& discourse) const {
  return resolution_order(discourse, options_.cataphora);
}

void RankingModel::save(const std::filesystem::path& folder) const {
  BinaryWriter writer(layout, 1);
  views_.write(writer);
  ranker_.write(writer);
  writer.save(folder / file);
}

void RankingModel::load(const std::filesystem::path& folder) {
  BinaryReader reader(folder / file, layout, 1);
  views_.read(reader);
  ranker_ = Ranker::read(reader);
}

std::size_t RankingModel::add_lessons(const Example& example, History history,
                                      Lessons& lessons) const {
  Discourse discourse(example.document, *language_);
  const std::vector<std::uint32_t> entities =
      gold_entities(discourse.tree(), *language_, example.document.mentions, example.gold);
  const bool marks_everything = example.document.scheme.entities.empty();
  std::vector<MentionId> latest(example.gold.entities.size(), no_mention);
  std::size_t links = 0;
  Walk walk(*this, discourse, options_.rehearsal_bias);
  for (const MentionId anaphor : order(discourse)) {
    MentionId guess = no_mention;
    if (history == History::model && discourse[anaphor].pronoun != PronounType::none) {
      guess = best_antecedent(walk.score(anaphor));
    } else {
      walk.ask(anaphor);
    }
    const std::uint32_t entity = entities[anaphor];
    const bool is_marked = entity != no_entity;
    const std::vector<std::uint32_t> correct = true_antecedents(walk.pairs_, entities);
    links += correct.empty() ? 0 : 1;
    // A pronoun whose antecedent is out of reach is no example of one that starts an entity.
    const bool is_out_of_reach = is_marked && correct.empty() && latest[entity] != no_mention &&
                                 discourse[anaphor].pronoun != PronounType::none;
    if ((is_marked || marks_everything) && !is_out_of_reach) {
      lessons.add(walk.question_, correct, hash(example.document.id));
    }
    if (is_marked) {
      place_marked(discourse, walk, anaphor, guess, latest[entity]);
    } else {
      walk.place(anaphor, guess);
    }
  }
  return links;
}

}  // namespace rimando::classic
