#include "experiment/training.hpp"

#include <fmt/format.h>

#include <chrono>
#include <optional>

#include "rimando/log.hpp"
#include "rimando/random.hpp"

namespace rimando {
namespace {

class StageTraining final : public Training {
 public:
  StageTraining(const StageChain& chain, const Design& design, std::size_t step,
                const Corpus& corpus, std::filesystem::path checkpoints, const Workers& workers)
      : chain_(&chain),
        design_(&design),
        step_(step),
        corpus_(&corpus),
        checkpoints_(std::move(checkpoints)),
        workers_(&workers) {}

  const std::vector<Document>& annotated() override { return corpus_->documents; }

  const std::vector<Example>& examples() override {
    if (!examples_) {
      examples_ = make_examples(*corpus_);
    }
    return *examples_;
  }

  Split split() override {
    if (!dev_) {
      dev_ = make_examples(read_corpus(design_->dev, design_->catalogue));
    }
    const std::set<std::string> dev_ids = dev_->empty() ? seeded_tenth() : std::set<std::string>();
    Split parts;
    for (const Example& example : examples()) {
      (dev_ids.contains(example.document.id) ? parts.dev : parts.train).push_back(&example);
    }
    for (const Example& example : *dev_) {
      parts.dev.push_back(&example);
    }
    return parts;
  }

  void run_earlier_stages(std::span<Document> documents) override {
    chain_->run(documents, {}, step_, *workers_);
  }

  [[nodiscard]] std::vector<std::filesystem::path> files(const DataName& name) const override {
    return design_->catalogue.files(name.config);
  }
  [[nodiscard]] std::uint64_t seed() const override { return design_->seed; }
  [[nodiscard]] std::filesystem::path checkpoints() const override { return checkpoints_; }
  [[nodiscard]] const Workers& workers() const override { return *workers_; }

 private:
  [[nodiscard]] std::vector<Example> make_examples(const Corpus& corpus) const {
    std::vector<Example> made;
    for (Document& document : analyse(*chain_, corpus, step_, *workers_)) {
      Coreference gold = project_gold(corpus.documents[made.size()], document);
      made.push_back({std::move(document), std::move(gold)});
    }
    return made;
  }

  /// By id, since one text may be listed twice with different layers given.
  [[nodiscard]] std::set<std::string> seeded_tenth() const {
    std::set<std::string> distinct;
    for (const Document& document : corpus_->documents) {
      distinct.insert(document.id);
    }
    std::vector<std::string> ids(distinct.begin(), distinct.end());
    Random(seed()).shuffle(ids);
    ids.resize(ids.size() < 2 ? 0 : (ids.size() + 9) / 10);
    return {ids.begin(), ids.end()};
  }

  const StageChain* chain_;
  const Design* design_;
  std::size_t step_;
  const Corpus* corpus_;
  std::filesystem::path checkpoints_;
  const Workers* workers_;
  std::optional<std::vector<Example>> examples_;
  std::optional<std::vector<Example>> dev_;
};

Corpus training_corpus(const Design& design, const Step& step,
                       const std::set<std::string>& held_out) {
  Corpus corpus =
      select(read_corpus(design.training_corpora(step), design.catalogue), held_out, false);
  if (!design.excluded.empty()) {
    const std::size_t removed =
        remove_overlap(corpus, read_corpus(design.excluded, design.catalogue));
    log::debug(fmt::format("left out {} sentences that data.exclude has too", removed));
  }
  if (corpus.documents.empty()) {
    throw Error(step.location,
                fmt::format("no document is left to train \"{}\" on", step.plugin->name),
                "keep data.train apart from data.test, or set data.folds");
  }
  return corpus;
}

}  // namespace

std::vector<Document> analyse(const StageChain& chain, const Corpus& corpus, std::size_t steps,
                              const Workers& workers) {
  std::vector<Document> working;
  std::vector<const Document*> inputs;
  for (const Document& input : corpus.documents) {
    working.push_back(working_copy(input, corpus.given[inputs.size()]));
    inputs.push_back(&input);
  }
  chain.run(working, inputs, steps, workers);
  return working;
}

void train_stages(StageChain& chain, const Design& design, const std::set<std::string>& held_out,
                  const std::filesystem::path& checkpoints, const Workers& workers) {
  for (std::size_t index = 0; index < design.plan.steps.size(); ++index) {
    const Step& step = design.plan.steps[index];
    if (!step.needs_training()) {
      continue;
    }
    const auto start = std::chrono::steady_clock::now();
    const Corpus corpus = training_corpus(design, step, held_out);
    log::info(
        fmt::format("training {} on {} documents", step.plugin->name, corpus.documents.size()));
    StageTraining training(chain, design, index, corpus,
                           checkpoints / step.plugin->kind / step.plugin->name, workers);
    chain.stage(index).train(training);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    log::debug(fmt::format("trained {} in {:.1f} s", step.plugin->name, spent.count()));
  }
}

}  // namespace rimando
