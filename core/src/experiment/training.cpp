#include "experiment/training.hpp"

#include <fmt/format.h>

#include <chrono>
#include <optional>

#include "rimando/log.hpp"
#include "rimando/random.hpp"

namespace rimando {
namespace {

/// A training corpus, taken through the chain only as far as some stage has asked.
class Material {
 public:
  explicit Material(Corpus corpus) : corpus_(std::move(corpus)) {}

  [[nodiscard]] const Corpus& corpus() const { return corpus_; }

  const std::vector<Example>& after(std::size_t steps, const StageChain& chain,
                                    const Workers& workers) {
    if (examples_.empty()) {
      batch_ = Batch(corpus_.documents, corpus_.given);
    } else if (steps == batch_.steps_done) {
      return examples_;
    }
    for (std::size_t index = 0; index < examples_.size(); ++index) {
      batch_.documents[index] = std::move(examples_[index].document);
    }
    chain.run(batch_, steps, workers);
    examples_.clear();
    for (Document& document : batch_.documents) {
      Coreference gold = project_gold(corpus_.documents[examples_.size()], document);
      examples_.push_back({std::move(document), std::move(gold)});
    }
    return examples_;
  }

 private:
  Corpus corpus_;
  Batch batch_;
  std::vector<Example> examples_;
};

class StageTraining final : public Training {
 public:
  StageTraining(const StageChain& chain, const Design& design, std::size_t step, Material& material,
                std::filesystem::path checkpoints, const Workers& workers)
      : chain_(&chain),
        design_(&design),
        step_(step),
        material_(&material),
        checkpoints_(std::move(checkpoints)),
        workers_(&workers) {}

  const std::vector<Document>& annotated() override { return material_->corpus().documents; }

  const std::vector<Example>& examples() override {
    return material_->after(step_, *chain_, *workers_);
  }

  Split split() override {
    if (!dev_) {
      dev_.emplace(read_corpus(design_->dev, design_->catalogue));
    }
    const std::vector<Example>& dev = dev_->after(step_, *chain_, *workers_);
    const std::set<std::string> dev_ids = dev.empty() ? seeded_tenth() : std::set<std::string>();
    Split parts;
    for (const Example& example : examples()) {
      (dev_ids.contains(example.document.id) ? parts.dev : parts.train).push_back(&example);
    }
    for (const Example& example : dev) {
      parts.dev.push_back(&example);
    }
    return parts;
  }

  void run_earlier_stages(std::span<Document> documents) override {
    Batch batch;
    for (Document& document : documents) {
      batch.given.push_back(document.layers);
      batch.documents.push_back(std::move(document));
    }
    chain_->run(batch, step_, *workers_);
    std::ranges::move(batch.documents, documents.begin());
  }

  [[nodiscard]] std::vector<std::filesystem::path> files(const DataName& name) const override {
    std::vector<std::filesystem::path> paths;
    for (const CorpusFile& file : design_->catalogue.files(name.config)) {
      paths.push_back(file.path);
    }
    return paths;
  }
  [[nodiscard]] std::uint64_t seed() const override { return design_->seed; }
  [[nodiscard]] std::filesystem::path checkpoints() const override { return checkpoints_; }
  [[nodiscard]] const Workers& workers() const override { return *workers_; }

 private:
  /// By id, since one text may be listed twice with different layers given.
  [[nodiscard]] std::set<std::string> seeded_tenth() const {
    std::set<std::string> distinct;
    for (const Document& document : material_->corpus().documents) {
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
  Material* material_;
  std::filesystem::path checkpoints_;
  const Workers* workers_;
  std::optional<Material> dev_;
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

void train_stages(StageChain& chain, const Design& design, const std::set<std::string>& held_out,
                  const std::filesystem::path& checkpoints, const Workers& workers) {
  std::optional<Material> material;
  std::string material_name;
  for (std::size_t index = 0; index < design.plan.steps.size(); ++index) {
    const Step& step = design.plan.steps[index];
    if (!step.needs_training()) {
      continue;
    }
    const auto start = std::chrono::steady_clock::now();
    if (!material || material_name != step.train.to_yaml()) {
      material.emplace(training_corpus(design, step, held_out));
      material_name = step.train.to_yaml();
    }
    log::info(fmt::format("training {} on {} documents", step.plugin->name,
                          material->corpus().documents.size()));
    StageTraining training(chain, design, index, *material,
                           checkpoints / step.plugin->kind / step.plugin->name, workers);
    chain.stage(index).train(training);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    log::debug(fmt::format("trained {} in {:.1f} s", step.plugin->name, spent.count()));
  }
}

}  // namespace rimando
