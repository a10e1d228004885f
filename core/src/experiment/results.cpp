#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "rimando/experiment.hpp"

namespace rimando {

std::string to_json(const ExperimentResults& results) {
  using Json = nlohmann::ordered_json;
  Json tests = Json::array();
  for (const TestResult& test : results.tests) {
    tests.push_back({{"corpus", test.corpus},
                     {"given", test.given},
                     {"documents", test.documents},
                     {"folds", test.folds},
                     {"scores", Json::parse(to_json(test.figures))}});
  }
  const Json all{{"format", 1},
                 {"folds", results.folds},
                 {"gold_stages", results.gold_stages},
                 {"tests", tests}};
  return all.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string to_table(const ExperimentResults& results) {
  std::vector<std::string> tables;
  for (const TestResult& test : results.tests) {
    std::string title = fmt::format("{}: {} documents, ", test.corpus, test.documents);
    title +=
        test.given.empty() ? "from raw text" : fmt::format("given {}", fmt::join(test.given, ", "));
    if (!results.gold_stages.empty()) {
      title += fmt::format(", with {}", fmt::join(results.gold_stages, ", "));
    }
    if (test.folds > 0) {
      title += fmt::format(", pooled over {} folds", test.folds);
    }
    tables.push_back(title + '\n' + to_table(test.figures));
  }
  return fmt::to_string(fmt::join(tables, "\n"));
}

}  // namespace rimando
