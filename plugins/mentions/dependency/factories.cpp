#include <algorithm>
#include <map>
#include <set>

#include "common/classic/gold_match.hpp"
#include "common/classic/scheme_views.hpp"
#include "describe.hpp"
#include "rimando/stage.hpp"

namespace rimando::dependency {
namespace {

template <class Options>
void declare_shared(Schema<Options>& schema) {
  schema.needs(layer::tags).needs(layer::morphology).needs(layer::lemmas);
  schema.needs(layer::dependencies).gives(layer::mentions);
  schema.option("zeros", &Options::zeros, "Look for dropped subjects when the input marks none");
}

/// Puts the mentions in reading order, with their kinds, and keeps the likelier of two on one span.
void install(std::vector<Mention> mentions, const Tree& tree, const Language& language,
             Document& document) {
  std::ranges::stable_sort(mentions, std::greater(), &Mention::score);
  std::set<classic::SpanKey> spans;
  std::erase_if(mentions, [&](const Mention& mention) {
    return !spans.insert(classic::span_key(document, mention)).second;
  });
  std::ranges::stable_sort(mentions, precedes);
  for (Mention& mention : mentions) {
    mention.kind = language.describe(tree, mention).kind;
  }
  document.mentions = std::move(mentions);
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

  void process(Document& document, const Workers& /*workers*/) const override {
    const Tree tree(document);
    std::vector<Mention> mentions;
    for (const Proposal& proposal : propose(tree, *language_, options_.zeros)) {
      if (passes_rules(proposal, document.scheme)) {
        mentions.push_back(proposal.mention(0));
      }
    }
    install(std::move(mentions), tree, *language_, document);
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
    int epochs = 8;
    double regularisation = 0.01;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Noun phrases, pronouns, dropped subjects and enclitics from a dependency tree");
    schema.trainable();
    declare_shared(schema);
    schema.option(
        "threshold", &Options::threshold,
        "Least log-odds of a mention, in schemes with singletons; below 0 it must be linked");
    schema.option("epochs", &Options::epochs, "Passes over the proposals")
        .at_least(1)
        .affects(Affects::training);
    schema
        .option("regularisation", &Options::regularisation,
                "L2 penalty on the weights of each step")
        .at_least(0)
        .at_most(1)
        .affects(Affects::training);
  }

  TrainedFactory(Options options, const Context& context)
      : options_(options), context_(context), language_(&context.language()) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    const Tree tree(document);
    const std::vector<Proposal> proposals = propose(tree, *language_, options_.zeros);
    const Describer describer(tree, proposals);
    const bool is_known = schemes_.knows(document.scheme);
    const bool filters = std::ranges::count(filtered_, document.scheme.name) > 0;
    classic::Question question;
    std::vector<float> scores{0};
    std::vector<Mention> mentions;
    for (const Proposal& proposal : proposals) {
      if (!filters && !passes_rules(proposal, document.scheme)) {
        continue;
      }
      if (is_known) {
        describer.describe(proposal, question);
        ranker_.score(question, scores);
      }
      Mention mention = proposal.mention(std::ranges::max_element(scores) - scores.begin());
      if (filters && proposal.source != Proposal::Source::empty_node) {
        mention.score = classic::log_sum_exp(scores);
      }
      if (mention.score >= options_.threshold || !filters) {
        mentions.push_back(std::move(mention));
      }
    }
    install(std::move(mentions), tree, *language_, document);
  }

  void train(Training& training) override {
    schemes_.learn(training.examples());
    filtered_.clear();
    classic::Lessons lessons;
    for (const Example& example : training.examples()) {
      const Scheme& scheme = example.document.scheme;
      if (scheme.singletons && std::ranges::count(filtered_, scheme.name) == 0) {
        filtered_.push_back(scheme.name);
      }
      add_lessons(example, lessons);
    }
    ranker_ = classic::Ranker::train(lessons, {.epochs = options_.epochs,
                                               .decay = static_cast<float>(options_.regularisation),
                                               .dropout = 0.1F,
                                               .min_sources = 2,
                                               .seed = training.seed()});
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, 1);
    schemes_.write(writer);
    writer.write_strings(filtered_);
    ranker_.write(writer);
    writer.save(folder / file);
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / file, layout, 1);
    schemes_.read(reader);
    filtered_ = reader.read_strings();
    ranker_ = classic::Ranker::read(reader);
  }

 private:
  static constexpr std::string_view layout = "rimando dependency mentions";
  static constexpr std::string_view file = "mentions.bin";

  /// A corpus without singletons teaches only spans: what it leaves unmarked may be a mention too.
  void add_lessons(const Example& example, classic::Lessons& lessons) const {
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
    for (std::size_t index = 0; index < proposals.size(); ++index) {
      const Proposal& proposal = proposals[index];
      const bool is_marked = entities[index] != classic::no_entity;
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
  }

  Options options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  classic::SchemeViews schemes_{1};
  /// The schemes whose corpora showed what is no mention.
  std::vector<std::string> filtered_;
  classic::Ranker ranker_;
};

}  // namespace
}  // namespace rimando::dependency

RIMANDO_LIBRARY(library) {
  library.add<rimando::dependency::TrainedFactory>("dependency");
  library.add<rimando::dependency::RuleFactory>("dependency-rules");
}
