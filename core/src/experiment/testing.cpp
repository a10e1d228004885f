#include "experiment/testing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/format.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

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

}  // namespace

std::vector<Test> read_tests(const Design& design) {
  std::vector<Test> tests;
  tests.reserve(design.test.size());
  for (const CorpusChoice& choice : design.test) {
    tests.push_back(read_test(choice, design));
  }
  return tests;
}

std::vector<Ids> cut_folds(const Design& design, const std::vector<Test>& tests) {
  std::vector<Ids> parts;
  Ids dealt;
  for (const Test& test : tests) {
    const std::size_t folds = design.folds_of(*test.choice);
    const std::vector<Ids> own = deal_folds(test.corpus.documents, std::max<std::size_t>(folds, 1),
                                            design.folds_by_folder, test.choice->name);
    // Only now is the count known to be no more than the documents.
    parts.resize(std::max(parts.size(), folds));
    for (std::size_t fold = 0; fold < folds; ++fold) {
      std::ranges::copy_if(own[fold], std::inserter(parts[fold], parts[fold].end()),
                           [&](const std::string& id) { return dealt.insert(id).second; });
    }
  }
  parts.resize(design.parts());
  return parts;
}

std::vector<std::size_t> places_in_part(const Test& test, const Design& design, std::size_t part,
                                        const Ids& held_out) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < test.corpus.documents.size(); ++place) {
    if (design.folds_of(*test.choice) > 0 ? held_out.contains(test.corpus.documents[place].id)
                                          : part >= design.folds) {
      places.push_back(place);
    }
  }
  return places;
}

Corpus documents_at(const Test& test, const std::vector<std::size_t>& places) {
  Corpus corpus;
  for (const std::size_t place : places) {
    corpus.add(test.corpus.documents[place], test.corpus.given[place]);
  }
  return corpus;
}

Document response_to(const Test& test, std::size_t place, Document working,
                     const StageChain& chain) {
  if (!test.by_text) {
    Document response = strip(test.corpus.documents[place], test.corpus.given[place]);
    project_prediction(working, response);
    working = std::move(response);
  }
  chain.finish(working);
  return working;
}

void predict(const StageChain& chain, const RunStages& run, const std::vector<std::size_t>& places,
             Test& test) {
  Corpus corpus = documents_at(test, places);
  Batch batch(corpus.documents, corpus.given);
  run(batch, chain.plan().steps.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    test.given.insert(batch.given[index].begin(), batch.given[index].end());
    test.responses.push_back(
        response_to(test, places[index], std::move(batch.documents[index]), chain));
    test.keys.push_back(std::move(corpus.documents[index]));
    test.places.push_back(places[index]);
  }
}

std::vector<std::unique_ptr<Scorer>> make_scorers(const Test& test, const Design& design) {
  const Registry& registry = Registry::standard();
  std::vector<std::unique_ptr<Scorer>> scorers;
  for (const Config& named : design.scorers) {
    Config choice = spelled_out(named);
    if (test.by_text && choice["align"].is_null() &&
        !registry.resolve(Scorer::kind, choice)["align"].is_null()) {
      choice.set("align", Config::scalar("text"));
    }
    scorers.push_back(Context(registry).create<Scorer>({choice}));
  }
  return scorers;
}

std::filesystem::path write_predictions(const Test& test, std::size_t index,
                                        const std::filesystem::path& folder) {
  // On the key's own words they go out in its format, so that other scorers can read the pair.
  const std::string format = test.by_text ? "json" : test.keys.front().format;
  const auto plugin = make_plugin<Format>(format);
  const std::unique_ptr<Writer> writer = plugin->writer();
  std::filesystem::path file = folder / fmt::format("predictions-{}.{}", index + 1, format);
  Output output(file);
  for (const Document& response : test.responses) {
    output.write(writer->write(response));
  }
  output.write(writer->finish());
  output.commit();
  return file;
}

}  // namespace rimando
