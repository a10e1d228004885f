#include "rimando/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/schemes.hpp"
#include "experiment/testing.hpp"
#include "rimando/file_lock.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando {
namespace {

TestResult score_test(const Test& test, const Design& design) {
  TestResult result{.corpus = test.choice->name.as_string(),
                    .given = {test.given.begin(), test.given.end()},
                    .documents = test.keys.size(),
                    .folds = design.folds_of(*test.choice)};
  for (const std::unique_ptr<Scorer>& scorer : make_scorers(test, design)) {
    std::ranges::copy(score(*scorer, test.keys, test.responses),
                      std::back_inserter(result.figures));
  }
  return result;
}

void check_folder(const Design& design, const std::filesystem::path& out) {
  require_replaceable(out / "pipeline");
  if (std::filesystem::exists(out / "grid.json")) {
    throw Error({out}, "this folder holds the results of an ablation", "choose another folder");
  }
  if (std::filesystem::exists(out / "evaluations") && std::filesystem::exists(out / "executor")) {
    throw Error({out}, "this folder holds the results of a search", "choose another folder");
  }
  if (std::filesystem::exists(out / "translations.jsonl")) {
    throw Error({out}, "this folder holds a projected corpus", "choose another folder");
  }
  if (design.folds > 0 && std::filesystem::exists(out / "pipeline")) {
    throw Error({out},
                "this folder holds a trained pipeline, which a run with folds would not replace",
                "choose another folder");
  }
  std::error_code absent;
  if (std::filesystem::equivalent(design.resolved.location().file, out / "config.yaml", absent)) {
    throw ConfigError(design.resolved.location(), "the run would replace this config",
                      "choose another folder");
  }
}

void remove_earlier_predictions(const std::filesystem::path& out) {
  constexpr std::string_view prefix = "predictions-";
  for (const auto& file : std::vector(std::filesystem::directory_iterator(out), {})) {
    const std::string stem = file.path().stem();
    if (stem.starts_with(prefix) &&
        stem.find_first_not_of("0123456789", prefix.size()) == std::string::npos) {
      std::filesystem::remove(file);
    }
  }
}

/// A run that is killed while it stores its pipeline leaves one.
void remove_unfinished_pipelines(const std::filesystem::path& out) {
  for (const auto& folder : std::vector(std::filesystem::directory_iterator(out), {})) {
    if (folder.path().filename().string().starts_with("pipeline.partial-")) {
      std::filesystem::remove_all(folder);
    }
  }
}

/// A trained pipeline knows the schemes that it learned from, and follows the first by default.
void store(const StageChain& chain, const Design& design, const std::filesystem::path& folder) {
  std::vector<std::string> names;
  if (design.plan.scheme) {
    names.push_back(design.plan.scheme->name);
  }
  for (const CorpusChoice& corpus : design.train) {
    names.push_back(corpus.scheme.name);
  }
  for (const Config::Entry& own : design.resolved["schemes"].entries()) {
    names.push_back(own.key);
  }
  names.push_back(Scheme().name);
  Config schemes;
  for (const std::string& name : names) {
    schemes.set(name, check_scheme(name, design.plan.schemes[name]));
  }
  chain.store(folder, schemes,
              design.plan.scheme ? design.resolved["scheme"] : Config::scalar(names.front()));
}

void train_stages(StageChain& chain, Teacher teacher, const std::filesystem::path& checkpoints) {
  for (std::size_t index = 0; index < chain.plan().steps.size(); ++index) {
    if (const Step& step = chain.plan().steps[index]; step.needs_training()) {
      teacher.train(chain.stage(index), index, checkpoints / step.plugin->kind / step.plugin->name);
    }
  }
}

}  // namespace

ExperimentResults run_experiment(const Config& config, const std::filesystem::path& out,
                                 const Workers& workers) {
  const Design design(config);
  check_folder(design, out);
  std::vector<Test> tests = read_tests(design);
  const std::vector<Ids> held_out = cut_folds(design, tests);
  std::filesystem::create_directories(out);
  const FileLock lock(out / "experiment.lock", FileLock::IfTaken::give_up);
  if (!lock.is_held()) {
    throw Error({out}, "another experiment is running in this folder",
                "wait for it, or choose another folder");
  }
  remove_unfinished_pipelines(out);

  for (std::size_t part = 0; part < held_out.size(); ++part) {
    if (part < design.folds) {
      log::info(fmt::format("fold {} of {}", part + 1, design.folds));
    }
    StageChain chain(design.plan);
    const RunStages run = [&](Batch& batch, std::size_t steps) {
      chain.run(batch, steps, workers);
    };
    train_stages(chain, Teacher(design, held_out[part], run, workers),
                 out / "checkpoints" / std::to_string(part + 1));
    if (design.folds == 0) {
      store(chain, design, out / "pipeline");
    }
    for (Test& test : tests) {
      predict(chain, run, places_in_part(test, design, part, held_out[part]), test);
    }
  }

  ExperimentResults results{.gold_stages = design.plan.gold_stages(), .folds = design.folds};
  remove_earlier_predictions(out);
  for (const Test& test : tests) {
    write_predictions(test, results.tests.size(), out);
    results.tests.push_back(score_test(test, design));
  }
  write_file(out / "config.yaml", design.portable_config().to_yaml());
  write_file(out / "results.json", to_json(results));
  return results;
}

}  // namespace rimando
