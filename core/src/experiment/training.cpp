#include "experiment/training.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>

#include "rimando/log.hpp"
#include "rimando/random.hpp"

namespace rimando {

/// A training corpus, taken through the chain only as far as some stage has asked.
class Material {
 public:
  explicit Material(Corpus corpus) : corpus_(std::move(corpus)) {}

  [[nodiscard]] const Corpus& corpus() const { return corpus_; }

  const std::vector<Example>& after(std::size_t steps, const RunStages& run) {
    if (examples_.empty()) {
      batch_ = Batch(corpus_.documents, corpus_.given);
    } else if (steps == batch_.steps_done) {
      return examples_;
    }
    for (std::size_t index = 0; index < examples_.size(); ++index) {
      batch_.documents[index] = std::move(examples_[index].document);
    }
    run(batch_, steps);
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

namespace {

/// A seeded draw of `count(all)` distinct ids. One text may be listed twice with different layers
/// given, so documents are drawn by id. A smaller draw is part of a larger one.
template <class Count>
Ids draw_ids(const Corpus& corpus, std::uint64_t seed, const Count& count) {
  Ids distinct;
  for (const Document& document : corpus.documents) {
    distinct.insert(document.id);
  }
  std::vector<std::string> ids(distinct.begin(), distinct.end());
  Random(seed).shuffle(ids);
  ids.resize(count(ids.size()));
  return {ids.begin(), ids.end()};
}

class StageTraining final : public Training {
 public:
  StageTraining(const RunStages& run, const Design& design, std::size_t step, Material& material,
                std::filesystem::path checkpoints, const Workers& workers)
      : run_(&run),
        design_(&design),
        step_(step),
        material_(&material),
        checkpoints_(std::move(checkpoints)),
        workers_(&workers) {}

  const std::vector<Document>& annotated() override { return material_->corpus().documents; }

  const std::vector<Example>& examples() override { return material_->after(step_, *run_); }

  Split split() override {
    if (!dev_) {
      dev_.emplace(read_corpus(design_->dev, design_->catalogue));
    }
    const std::vector<Example>& dev = dev_->after(step_, *run_);
    const Ids dev_ids = dev.empty() ? seeded_tenth() : Ids();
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
    (*run_)(batch, step_);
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
  [[nodiscard]] Ids seeded_tenth() const {
    return draw_ids(material_->corpus(), seed(),
                    [](std::size_t all) { return all < 2 ? 0 : (all + 9) / 10; });
  }

  const RunStages* run_;
  const Design* design_;
  std::size_t step_;
  Material* material_;
  std::filesystem::path checkpoints_;
  const Workers* workers_;
  std::optional<Material> dev_;
};

}  // namespace

Corpus training_corpus(const Design& design, const Step& step, const Ids& held_out) {
  Corpus corpus =
      select(read_corpus(design.training_corpora(step), design.catalogue), held_out, false);
  if (const double share = design.share_of(step); share < 1) {
    const Ids drawn = draw_ids(corpus, mix(design.seed, hash("share")), [&](std::size_t all) {
      return std::min<std::size_t>(all,
                                   std::max(1L, std::lround(share * static_cast<double>(all))));
    });
    corpus = select(std::move(corpus), drawn, true);
  }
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

Teacher::Teacher(const Design& design, Ids held_out, RunStages run, const Workers& workers)
    : design_(&design), held_out_(std::move(held_out)), run_(std::move(run)), workers_(&workers) {}

Teacher::~Teacher() = default;

void Teacher::train(Stage& stage, std::size_t step, const std::filesystem::path& checkpoints) {
  const Step& own = design_->plan.steps[step];
  const auto start = std::chrono::steady_clock::now();
  if (!material_ || material_name_ != own.train.to_yaml()) {
    material_ = std::make_unique<Material>(training_corpus(*design_, own, held_out_));
    material_name_ = own.train.to_yaml();
  }
  log::info(fmt::format("training {} on {} documents", own.plugin->name,
                        material_->corpus().documents.size()));
  StageTraining training(run_, *design_, step, *material_, checkpoints, *workers_);
  stage.train(training);
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  log::debug(fmt::format("trained {} in {:.1f} s", own.plugin->name, spent.count()));
}

}  // namespace rimando
