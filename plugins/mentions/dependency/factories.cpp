#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "common/classic/gold_match.hpp"
#include "common/classic/scheme_views.hpp"
#include "describe.hpp"
#include "rimando/stage.hpp"
#include "rimando/stretches.hpp"
#include "rimando/weights.hpp"

namespace rimando::dependency {
namespace {

template <class Options>
void declare_shared(Schema<Options>& schema) {
  schema.needs(layer::tags).needs(layer::morphology).needs(layer::lemmas);
  schema.needs(layer::dependencies).gives(layer::mentions);
  schema.option("zeros", &Options::zeros, "Look for dropped subjects when the input marks none");
}

/// The mention of one span, with its kind.
Mention describe_mention(const Proposal& proposal, std::size_t span, const Tree& tree,
                         const Language& language) {
  Mention mention = proposal.mention(span);
  mention.kind = span == 0 ? proposal.properties.kind : language.describe(tree, mention).kind;
  return mention;
}

/// Puts the mentions in reading order, and keeps the likelier of two on one span.
void install(std::vector<Mention> mentions, Document& document) {
  std::ranges::stable_sort(mentions, std::greater(), &Mention::score);
  std::set<classic::SpanKey> spans;
  std::erase_if(mentions, [&](const Mention& mention) {
    return !spans.insert(classic::span_key(document, mention)).second;
  });
  std::ranges::stable_sort(mentions, precedes);
  document.mentions = std::move(mentions);
}

/// The model leans on how often a name recurs, which in a short text says nothing against it.
bool is_known_person(const Proposal& proposal) {
  const MentionProperties& facts = proposal.properties;
  return facts.kind == MentionKind::name && facts.semantic_class == SemanticClass::person &&
         facts.gender != Gender::unknown && facts.definiteness != Definiteness::indefinite &&
         (facts.role == Role::subject || facts.role == Role::object ||
          facts.role == Role::indirect_object);
}

class RuleFactory final : public MentionFactory {
 public:
  struct Options {
    bool zeros = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("The mentions of `dependency` as the scheme's rules alone give them, untrained");
    declare_shared(schema);
  }

  RuleFactory(Options options, const Context& context)
      : options_(options), context_(context), language_(&context.language()) {}

  void process(Document& document, const Workers& workers) const override {
    const Tree tree(document);
    std::vector<Mention> mentions;
    for (const Proposal& proposal : propose(tree, *language_, options_.zeros, workers)) {
      if (passes_rules(proposal, document.scheme)) {
        mentions.push_back(describe_mention(proposal, 0, tree, *language_));
      }
    }
    install(std::move(mentions), document);
  }

 private:
  Options options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
};

class TrainedFactory final : public MentionFactory {
 public:
  struct Options {
    bool zeros = true;
    double threshold = -0.5;
    int hidden = 16;
    int epochs = 8;
    double regularisation = 0.01;
    int min_documents = 2;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Noun phrases, pronouns, dropped subjects and enclitics from a dependency tree");
    schema.trainable();
    declare_shared(schema);
    schema
        .option("threshold", &Options::threshold,
                "Least log-odds of a mention, in schemes with singletons")
        .only_after_training();
    schema
        .option("hidden", &Options::hidden,
                "Units that learn conjunctions of features, in each of three averaged models")
        .at_least(0)
        .at_most(64)
        .affects(Affects::training);
    schema.option("epochs", &Options::epochs, "Passes over the proposals")
        .at_least(1)
        .affects(Affects::training);
    schema
        .option("regularisation", &Options::regularisation,
                "L2 penalty on the weights of each step")
        .at_least(0)
        .at_most(1)
        .affects(Affects::training);
    schema
        .option("min_documents", &Options::min_documents,
                "Features seen in fewer documents are left out")
        .at_least(1)
        .at_most(16)
        .affects(Affects::training);
  }

  TrainedFactory(Options options, const Context& context)
      : options_(options), context_(context), language_(&context.language()) {}

  void process(Document& document, const Workers& workers) const override {
    const Tree tree(document);
    const std::vector<Proposal> proposals = propose(tree, *language_, options_.zeros, workers);
    const Describer describer(tree, proposals);
    const bool is_known = schemes_.knows(document.scheme);
    const auto filtered = lone_penalties_.find(document.scheme.name);
    const bool filters = filtered != lone_penalties_.end();
    std::vector<Mention> mentions(proposals.size());
    for_each_in_stretches(workers, proposals.size(), [&](std::size_t index) {
      const Proposal& proposal = proposals[index];
      if (!filters && !passes_rules(proposal, document.scheme)) {
        return;
      }
      thread_local classic::Question question;
      thread_local std::vector<float> scores;
      scores.assign(1, 0);
      if (is_known) {
        describer.describe(proposal, question);
        ranker_.score(question, scores);
      }
      Mention mention = describe_mention(
          proposal, std::ranges::max_element(scores) - scores.begin(), tree, *language_);
      if (!filters || proposal.source == Proposal::Source::empty_node ||
          weigh(proposal, classic::log_sum_exp(scores), filtered->second, document.scheme,
                mention)) {
        mentions[index] = std::move(mention);
      }
    });
    std::erase_if(mentions, [](const Mention& mention) { return mention.nodes.empty(); });
    install(std::move(mentions), document);
  }

  void train(Training& training) override {
    schemes_.learn(training.examples());
    classic::Lessons lessons;
    std::map<std::string, Descriptions> descriptions;
    for (const Example& example : training.examples()) {
      const Descriptions found = add_lessons(example, lessons);
      if (example.document.scheme.singletons) {
        Descriptions& sum = descriptions[example.document.scheme.name];
        sum = {sum.marked + found.marked, sum.alone + found.alone};
      }
    }
    // Bayes' rule, taking about half of the false mentions to stay unlinked.
    lone_penalties_.clear();
    for (const auto& [scheme, count] : descriptions) {
      lone_penalties_[scheme] =
          std::max(0.0F, std::log(0.5F * (count.marked + 2) / (count.alone + 1)));
    }
    ranker_ =
        classic::Ranker::train(lessons,
                               {.hidden = static_cast<std::size_t>(options_.hidden),
                                .members = 3,
                                .epochs = options_.epochs,
                                .rate = 0.05F,
                                .decay = static_cast<float>(options_.regularisation),
                                .dropout = 0.1F,
                                .min_sources = static_cast<std::uint32_t>(options_.min_documents),
                                .seed = training.seed()},
                               training.workers());
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, 1);
    schemes_.write(writer);
    writer.write<std::uint64_t>(lone_penalties_.size());
    for (const auto& [scheme, penalty] : lone_penalties_) {
      writer.write_string(scheme);
      writer.write(penalty);
    }
    ranker_.write(writer);
    writer.save(folder / file);
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / file, layout, 1);
    schemes_.read(reader);
    lone_penalties_.clear();
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
      const std::string scheme = reader.read_string();
      lone_penalties_[scheme] = read_weight(reader);
    }
    ranker_ = classic::Ranker::read(reader);
  }

 private:
  static constexpr std::string_view layout = "rimando dependency mentions";
  static constexpr std::string_view file = "mentions.bin";

  /// The noun phrases without a name that a corpus marks, and those of them that are singletons.
  struct Descriptions {
    float marked = 0;
    float alone = 0;
  };

  /// Tells whether to keep a mention, and scores it by its odds should nothing link it.
  bool weigh(const Proposal& proposal, float log_odds, float lone_penalty, const Scheme& scheme,
             Mention& mention) const {
    if (is_known_person(proposal) && passes_rules(proposal, scheme)) {
      log_odds = std::max(log_odds, 0.1F);
    }
    mention.score = log_odds - (proposal.properties.name.empty() ? lone_penalty : 0);
    return log_odds >= options_.threshold;
  }

  /// A corpus without singletons teaches only spans: what it leaves unmarked may be a mention too.
  Descriptions add_lessons(const Example& example, classic::Lessons& lessons) const {
    const Document& document = example.document;
    const Tree tree(document);
    const std::vector<Proposal> proposals = propose(tree, *language_, options_.zeros);
    std::set<classic::SpanKey> gold_spans;
    for (const Mention& mention : example.gold.mentions) {
      gold_spans.insert(classic::span_key(document, mention));
    }
    std::vector<std::vector<std::uint32_t>> exact(proposals.size());
    std::vector<Mention> best;
    for (std::size_t index = 0; index < proposals.size(); ++index) {
      for (std::uint32_t span = 0; span < proposals[index].spans.size(); ++span) {
        if (gold_spans.erase(classic::span_key(document, proposals[index].mention(span))) > 0) {
          exact[index].push_back(span);
          break;
        }
      }
      best.push_back(proposals[index].mention(exact[index].empty() ? 0 : exact[index].front()));
    }

    const std::vector<std::uint32_t> entities =
        classic::gold_entities(tree, *language_, best, example.gold);
    const Describer describer(tree, proposals);
    classic::Question question;
    Descriptions descriptions;
    for (std::size_t index = 0; index < proposals.size(); ++index) {
      const Proposal& proposal = proposals[index];
      const bool is_marked = entities[index] != classic::no_entity;
      if (is_marked && proposal.properties.kind == MentionKind::nominal) {
        ++descriptions.marked;
        descriptions.alone +=
            example.gold.entities[entities[index]].mentions.size() == 1 ? 1.0F : 0.0F;
      }
      if (!proposal.verb_group.empty()) {
        exact[index].assign(is_marked ? 1 : 0, 0);
      }
      // Marked with a span that we cannot give: it says neither which span nor that there is none.
      const bool teaches = !exact[index].empty() || (document.scheme.singletons && !is_marked);
      if (teaches && proposal.source != Proposal::Source::empty_node) {
        describer.describe(proposal, question);
        lessons.add(question, exact[index], hash(document.id));
      }
    }
    return descriptions;
  }

  Options options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  classic::SchemeViews schemes_{1};
  /// For each scheme whose corpora showed what is no mention: how much less likely a mention
  /// without a name is, once it is known to corefer with nothing.
  std::map<std::string, float> lone_penalties_;
  classic::Ranker ranker_;
};

}  // namespace
}  // namespace rimando::dependency

RIMANDO_LIBRARY(library) {
  library.add<rimando::dependency::TrainedFactory>("dependency");
  library.add<rimando::dependency::RuleFactory>("dependency-rules");
}
