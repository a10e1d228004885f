#include "rimando/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "experiment/cached_chain.hpp"
#include "experiment/identity.hpp"
#include "experiment/testing.hpp"
#include "rimando/log.hpp"

namespace rimando {
namespace {

/// What a milestone does.
struct Work {
  std::size_t step = 0;
  bool trains = false;
};

std::vector<Work> list_work(const Plan& plan) {
  std::vector<Work> work;
  for (std::size_t step = 0; step < plan.steps.size(); ++step) {
    if (plan.steps[step].needs_training()) {
      work.push_back({step, true});
    }
    work.push_back({step, false});
  }
  return work;
}

std::string label_of(const Work& work, const Plan& plan) {
  const PluginInfo& plugin = *plan.steps[work.step].plugin;
  return fmt::format("{} {} {}", work.trains ? "training" : "running", plugin.kind, plugin.name);
}

void take_through(CachedChain& chain, const Corpus& corpus, std::size_t steps) {
  Batch batch(corpus.documents, corpus.given);
  chain.run(batch, steps);
}

/// In words a CPU second, through the first `steps` stages.
double measure_speed(CachedChain& chain, const Test& test, std::size_t steps) {
  constexpr std::size_t enough_bytes = 10'000;
  std::vector<std::size_t> places;
  for (std::size_t bytes = 0;
       bytes < enough_bytes && places.size() < test.corpus.documents.size();) {
    bytes += test.corpus.documents[places.size()].text.size();
    places.push_back(places.size());
  }
  const Corpus sample = documents_at(test, places);
  Batch batch(sample.documents, sample.given);
  double seconds = 0;
  for (const CachedChain::Cost& cost : chain.time(batch, steps)) {
    seconds += cost.seconds;
  }
  std::ptrdiff_t words = 0;
  for (const std::size_t place : places) {
    const Document& key = sample.documents[place];
    const Document& counted = key.has(layer::words) ? key : batch.documents[place];
    words += std::ranges::count(counted.nodes, false, &Node::empty);
  }
  return seconds > 0 ? static_cast<double>(words) / seconds : 0;
}

Trial::Prediction score_each(const Test& test, std::size_t index, const Design& design) {
  Trial::Prediction prediction{.test = index,
                               .given = {test.given.begin(), test.given.end()},
                               .by_text = test.by_text,
                               .documents = test.places};
  for (const std::unique_ptr<Scorer>& scorer : make_scorers(test, design)) {
    std::vector<Tally>& tallies = prediction.tallies.emplace_back();
    for (std::size_t document = 0; document < test.keys.size(); ++document) {
      tallies.push_back(scorer->count(test.keys[document], test.responses[document]));
    }
  }
  return prediction;
}

}  // namespace

Trial::Trial(const Config& config) : design_(std::make_shared<Design>(config)) {}

Trial Trial::with(std::uint64_t seed, double share) const {
  auto design = std::make_shared<Design>(*design_);
  design->set_sampling(seed, share);
  Trial other = *this;
  other.design_ = std::move(design);
  return other;
}

Config Trial::config() const { return design_->portable_config(); }
std::uint64_t Trial::seed() const { return design_->seed; }
double Trial::share() const { return design_->share; }
std::vector<std::string> Trial::gold_stages() const { return design_->plan.gold_stages(); }
std::vector<Trial::Version> Trial::versions() const { return plugin_versions(*design_); }

std::vector<Trial::DataFile> Trial::data_files() const {
  std::set<std::filesystem::path> paths;
  for (const Config& name : design_->data_names()) {
    for (const CorpusFile& file : design_->catalogue.files(name)) {
      paths.insert({file.path, file.only});
    }
  }
  paths.erase("");
  std::vector<DataFile> files;
  files.reserve(paths.size());
  for (const std::filesystem::path& path : paths) {
    files.push_back({anchored(path), digest_of_files(path)});
  }
  return files;
}

std::vector<std::string> Trial::test_names() const {
  std::vector<std::string> names;
  for (const CorpusChoice& corpus : design_->test) {
    names.push_back(corpus.name.as_string());
  }
  return names;
}

std::size_t Trial::folds_of(std::size_t test) const {
  return design_->folds_of(design_->test[test]);
}

std::vector<Document> Trial::read_key(std::size_t test) const {
  return read_corpus({design_->test[test]}, design_->catalogue).documents;
}

void Trial::check_tests() const { cut_folds(*design_, read_tests(*design_)); }

std::size_t Trial::parts() const { return design_->parts(); }
bool Trial::is_fold(std::size_t part) const { return part < design_->folds; }

std::vector<Trial::Milestone> Trial::milestones(std::size_t part) const {
  const Design& design = *design_;
  std::vector<Milestone> milestones;
  // The weights are not known yet, so what they will be learned from stands in for them.
  std::vector<std::string> outputs;
  std::string weights;
  std::string key = digest({corpora_key(design, design.train), corpora_key(design, design.test)});
  for (const Work& work : list_work(design.plan)) {
    if (work.trains) {
      weights = weights_key(design, work.step, part, outputs);
    } else {
      outputs.push_back(output_key(design, work.step, std::exchange(weights, {})));
    }
    key = digest({key, work.trains ? weights : outputs.back()});
    milestones.push_back({key, label_of(work, design.plan)});
  }
  return milestones;
}

std::string Trial::fingerprint(std::size_t part) const {
  return digest({milestones(part).back().key, testing_key(*design_, part)});
}

void Trial::prepare(const Task& task, std::size_t milestones, const Cache& cache,
                    const Workers& workers) const {
  const Design& design = *design_;
  const std::vector<Step>& all = design.plan.steps;
  const std::vector<Test> tests = read_tests(design);
  const Ids held_out = cut_folds(design, tests)[task.part];
  const Work last = list_work(design.plan).at(milestones - 1);
  CachedChain chain(design, task.part, held_out, cache, workers);
  chain.train(last.step + 1);

  const std::size_t steps = last.trains ? last.step : last.step + 1;
  const auto done = all.begin() + static_cast<std::ptrdiff_t>(steps);
  // What comes before any training serves all seeds, shares and folds.
  const bool serves_all = std::none_of(all.begin(), done, std::mem_fn(&Step::needs_training));
  for (const Test& test : tests) {
    take_through(chain,
                 serves_all ? test.corpus
                            : documents_at(test, places_in_part(test, design, task.part, held_out)),
                 steps);
  }
  const auto learner = std::find_if(done, all.end(), std::mem_fn(&Step::needs_training));
  try {
    if (learner != all.end() && !last.trains) {
      take_through(chain,
                   serves_all ? training_corpus(*with(seed(), 1).design_, *learner, {})
                              : training_corpus(design, *learner, held_out),
                   steps);
    }
  } catch (const Error& error) {
    // The trials that share these steps may learn from other corpora, and must not fail for this.
    log::warning(error.what());
  }
  if (task.timed) {
    measure_speed(chain, tests.front(), steps);
  }
}

Trial::Outcome Trial::run(const Task& task, const std::filesystem::path& folder, const Cache& cache,
                          const Workers& workers) const {
  const Design& design = *design_;
  const std::size_t steps = design.plan.steps.size();
  std::vector<Test> tests = read_tests(design);
  const Ids held_out = cut_folds(design, tests).at(task.part);
  CachedChain chain(design, task.part, held_out, cache, workers);
  chain.train(steps);

  Outcome outcome;
  std::vector<CachedChain::Cost> running(steps);
  const auto run_and_count = [&](Batch& batch, std::size_t until) {
    std::ranges::transform(chain.run(batch, until), running, running.begin(), std::plus{});
  };
  for (std::size_t index = 0; index < tests.size(); ++index) {
    Test& test = tests[index];
    predict(chain.chain(), run_and_count, places_in_part(test, design, task.part, held_out), test);
    if (!test.keys.empty()) {
      outcome.predictions.push_back(score_each(test, index, design));
      outcome.predictions.back().file = write_predictions(test, index, folder);
    }
  }
  outcome.speed = task.timed ? measure_speed(chain, tests.front(), steps) : 0;

  outcome.peak_megabytes = peak_megabytes();
  for (const Work& work : list_work(design.plan)) {
    const CachedChain::Cost cost =
        work.trains ? chain.training_cost(work.step) : running[work.step];
    outcome.seconds.push_back(cost.seconds);
    outcome.training_seconds += work.trains ? cost.seconds : 0;
    // An early stage may have run in a process that held another trial's later ones.
    if (work.trains ||
        std::ranges::none_of(design.plan.steps | std::views::drop(work.step + 1),
                             [](const Step& step) { return step.plugin->trainable; })) {
      outcome.peak_megabytes = std::max(outcome.peak_megabytes, cost.peak_megabytes);
    }
    if (cost.computed) {
      outcome.computed.push_back(label_of(work, design.plan));
    }
  }
  return outcome;
}

}  // namespace rimando
