#include "rimando/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "config/schemes.hpp"
#include "experiment/training.hpp"
#include "rimando/format.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

using Ids = std::set<std::string>;

/// One test corpus, with the predictions made so far.
struct Test {
  const CorpusChoice* choice = nullptr;
  Corpus corpus;
  /// The response will not have the key's nodes, so the two can be compared only through the text.
  bool by_text = false;
  /// Of the layers that were asked for, those that the corpus has.
  Layers given;
  std::vector<Document> keys;
  std::vector<Document> responses;
};

Test read_test(const CorpusChoice& choice, const Design& design) {
  Test test{.choice = &choice, .corpus = read_corpus({choice}, design.catalogue)};
  test.by_text = !design.plan.gives(layer::entities);
  for (Document& document : test.corpus.documents) {
    document.scheme = design.plan.scheme.value_or(document.scheme);
    test.by_text = test.by_text || !document.has(layer::words) ||
                   !choice.given.contains(layer::words) ||
                   (document.has(layer::zeros) && !choice.given.contains(layer::zeros));
  }
  return test;
}

/// Groups are dealt to the folds in the order of their names. Without folds, one holds them all.
std::vector<Ids> cut_folds(const Design& design, const std::vector<Test>& tests) {
  std::vector<Ids> folds(std::max<std::size_t>(design.folds, 1));
  Ids dealt;
  for (const Test& test : tests) {
    std::map<std::string, Ids> groups;
    for (const Document& document : test.corpus.documents) {
      const std::size_t end = design.folds_by_folder ? document.id.find('/') : std::string::npos;
      groups[document.id.substr(0, end)].insert(document.id);
    }
    if (groups.size() < folds.size()) {
      throw Error(test.choice->name.location(),
                  fmt::format("\"{}\" has {} parts, too few to test {} times",
                              test.choice->name.as_string(), groups.size(), folds.size()));
    }
    std::size_t next = 0;
    for (const auto& [name, ids] : groups) {
      Ids& fold = folds[next++ % folds.size()];
      std::ranges::copy_if(ids, std::inserter(fold, fold.end()),
                           [&](const std::string& id) { return dealt.insert(id).second; });
    }
  }
  return folds;
}

void predict(const StageChain& chain, const Ids& fold, const Workers& workers, Test& test) {
  Corpus corpus = select(test.corpus, fold, true);
  Batch batch(corpus.documents, corpus.given);
  chain.run(batch, chain.plan().steps.size(), workers);
  std::vector<Document>& working = batch.documents;
  for (std::size_t index = 0; index < working.size(); ++index) {
    Document& key = corpus.documents[index];
    test.given.insert(batch.given[index].begin(), batch.given[index].end());
    if (test.by_text) {
      test.responses.push_back(std::move(working[index]));
    } else {
      test.responses.push_back(strip(key, corpus.given[index]));
      project_prediction(working[index], test.responses.back());
    }
    chain.finish(test.responses.back());
    test.keys.push_back(std::move(key));
  }
}

TestResult score_test(const Test& test, const Design& design) {
  TestResult result{.corpus = test.choice->name.as_string(),
                    .given = {test.given.begin(), test.given.end()},
                    .documents = test.keys.size()};
  const Registry& registry = Registry::standard();
  for (const Config& named : design.scorers) {
    Config choice = spelled_out(named);
    if (test.by_text && choice["align"].is_null() &&
        !registry.resolve(Scorer::kind, choice)["align"].is_null()) {
      choice.set("align", Config::scalar("text"));
    }
    std::ranges::copy(score(*Context(registry).create<Scorer>({choice}), test.keys, test.responses),
                      std::back_inserter(result.figures));
  }
  return result;
}

void write_predictions(const Test& test, const std::filesystem::path& stem) {
  // On the key's own words they go out in its format, so that other scorers can read the pair.
  const std::string format = test.by_text ? "json" : test.keys.front().format;
  const auto plugin = make_plugin<Format>(format);
  const std::unique_ptr<Writer> writer = plugin->writer();
  Output output(stem.string() + "." + format);
  for (const Document& response : test.responses) {
    output.write(writer->write(response));
  }
  output.write(writer->finish());
  output.commit();
}

void check_folder(const Design& design, const std::filesystem::path& out) {
  require_replaceable(out / "pipeline");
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

}  // namespace

ExperimentResults run_experiment(const Config& config, const std::filesystem::path& out,
                                 const Workers& workers) {
  const Design design(config);
  check_folder(design, out);
  std::vector<Test> tests;
  tests.reserve(design.test.size());
  for (const CorpusChoice& choice : design.test) {
    tests.push_back(read_test(choice, design));
  }
  const std::vector<Ids> folds = cut_folds(design, tests);
  std::filesystem::create_directories(out);

  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    if (design.folds > 0) {
      log::info(fmt::format("fold {} of {}", fold + 1, folds.size()));
    }
    StageChain chain(design.plan);
    train_stages(chain, design, design.folds > 0 ? folds[fold] : Ids(),
                 out / "checkpoints" / std::to_string(fold + 1), workers);
    if (design.folds == 0) {
      store(chain, design, out / "pipeline");
    }
    for (Test& test : tests) {
      predict(chain, folds[fold], workers, test);
    }
  }

  ExperimentResults results{.folds = design.folds};
  for (const Step& step : design.plan.steps) {
    if (step.reads_gold()) {
      results.gold_stages.push_back(step.plugin->name);
    }
  }
  remove_earlier_predictions(out);
  for (const Test& test : tests) {
    write_predictions(test, out / fmt::format("predictions-{}", results.tests.size() + 1));
    results.tests.push_back(score_test(test, design));
  }
  write_file(out / "config.yaml", design.portable_config().to_yaml());
  write_file(out / "results.json", to_json(results));
  return results;
}

}  // namespace rimando
