#include <algorithm>
#include <map>

#include "common/classic/complete_mentions.hpp"
#include "rimando/stage.hpp"
#include "spans.hpp"

namespace rimando::head_final {
namespace {

constexpr std::string_view layout = "rimando head-final mentions";
constexpr std::string_view file = "mentions.bin";

class Factory final : public MentionFactory {
 public:
  struct Options {
    int longest = 8;
    int hidden = 8;
    int epochs = 5;
    double threshold = -0.5;
    double alone = 0;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Learns which nouns and pronouns end a mention, and where each starts");
    schema.trainable().needs(layer::tags).needs(layer::dependencies).gives(layer::mentions);
    schema.option("longest", &Options::longest, "Words of the longest mention")
        .at_least(1)
        .at_most(40)
        .affects(Affects::training);
    schema.option("hidden", &Options::hidden, "Units that learn conjunctions of features")
        .at_least(0)
        .at_most(64)
        .affects(Affects::training);
    schema.option("epochs", &Options::epochs, "Passes over the nouns and pronouns")
        .at_least(1)
        .affects(Affects::training);
    schema.option("threshold", &Options::threshold, "Least log-odds of a mention")
        .only_after_training();
    schema.option("alone", &Options::alone, "Least log-odds of a mention that nothing links")
        .only_after_training();
  }

  Factory(Options options, const Context& context)
      : options_(options), context_(context), language_(&context.language()) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    const Tree tree(document);
    const Spans spans(tree, *language_, static_cast<NodeId>(options_.longest));
    std::vector<Mention> mentions;
    classic::Question question;
    std::vector<float> scores;
    for (const NodeId last : spans.ends()) {
      spans.describe(last, question);
      ranker_.score(question, scores);
      // The model leans on how often a name recurs, which in a short text says nothing against it.
      if (const auto name = spans.named_argument(last)) {
        scores[*name] = std::max(scores[*name], 0.1F);
      }
      if (classic::log_sum_exp(scores) >= options_.threshold) {
        const auto best = std::ranges::max_element(scores);
        const auto first = static_cast<NodeId>(last - (best - scores.begin()));
        mentions.push_back(make_mention({first, last + 1}));
        mentions.back().score = *best - static_cast<float>(options_.alone);
      }
    }
    for (NodeId node = 0; node < document.nodes.size(); ++node) {
      if (tree[node].empty) {
        mentions.push_back(make_mention({node, node + 1}, node));
      }
    }
    std::ranges::sort(mentions, precedes);
    document.mentions = std::move(mentions);
    complete_mentions(document, *language_);
  }

  void train(Training& training) override {
    classic::Lessons lessons;
    std::size_t found = 0;
    for (const Example& example : training.examples()) {
      found += add_lessons(example, lessons);
    }
    if (found == 0) {
      throw Error({}, "no mention of the training corpus ends in a noun or a pronoun",
                  "train on a corpus with coreference annotation");
    }
    ranker_ = classic::Ranker::train(lessons,
                                     {.hidden = static_cast<std::size_t>(options_.hidden),
                                      .epochs = options_.epochs,
                                      .rate = 0.05F,
                                      .decay = 0.003F,
                                      .dropout = 0.1F,
                                      .min_sources = training.examples().size() > 1 ? 2U : 1U,
                                      .seed = training.seed()},
                                     training.workers());
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, 1);
    ranker_.write(writer);
    writer.save(folder / file);
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / file, layout, 1);
    ranker_ = classic::Ranker::read(reader);
  }

 private:
  /// Gives the number of lessons that have a mention.
  std::size_t add_lessons(const Example& example, classic::Lessons& lessons) const {
    std::map<NodeId, std::vector<std::uint32_t>> options_by_end;
    for (const Mention& mention : example.gold.mentions) {
      if (mention.kind != MentionKind::zero) {
        options_by_end[mention.nodes.back()].push_back(mention.nodes.back() -
                                                       mention.nodes.front());
      }
    }
    const Tree tree(example.document);
    const Spans spans(tree, *language_, static_cast<NodeId>(options_.longest));
    classic::Question question;
    std::size_t found = 0;
    for (const NodeId last : spans.ends()) {
      spans.describe(last, question);
      std::vector<std::uint32_t>& correct = options_by_end[last];
      const bool has_longer = std::erase_if(correct, [&](std::uint32_t option) {
                                return option >= question.options().size();
                              }) > 0;
      // A mention that is too long says neither where one starts nor that there is none.
      if (!correct.empty() || !has_longer) {
        lessons.add(question, correct, hash(example.document.id));
        found += correct.empty() ? 0 : 1;
      }
    }
    return found;
  }

  Options options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  classic::Ranker ranker_;
};

}  // namespace
}  // namespace rimando::head_final

RIMANDO_LIBRARY(library) { library.add<rimando::head_final::Factory>("head-final"); }
