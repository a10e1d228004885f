#include "report.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/tables/table.hpp"

namespace rimando::project {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::pair<const char*, std::size_t Size::*>, 7> measures{
    {{"documents", &Size::documents},
     {"sentences", &Size::sentences},
     {"words", &Size::words},
     {"mentions", &Size::mentions},
     {"zeros", &Size::zeros},
     {"entities", &Size::entities},
     {"chains", &Size::chains}}};

Counts nonzero(Counts counts) {
  std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
  return counts;
}

std::string size_table(const Outcome& outcome) {
  tables::Table table{
      .title = outcome.corpus + " → " + (outcome.file.empty() ? "nothing" : outcome.file),
      .columns = {{.is_text = true}, {"Source"}, {"Result"}}};
  for (const auto& [name, member] : measures) {
    table.rows.push_back({name, fmt::to_string(outcome.account.source.*member),
                          fmt::to_string(outcome.account.result.*member)});
  }
  return tables::to_terminal(table) + '\n';
}

std::string count_table(const char* heading, const Counts& counts) {
  tables::Table table{.columns = {{.heading = heading, .is_text = true}, {"Count"}}};
  for (const auto& [name, count] : nonzero(counts)) {
    table.rows.push_back({name, fmt::to_string(count)});
  }
  return table.rows.empty() ? "" : tables::to_terminal(table) + '\n';
}

Json size_json(const Size& size) {
  Json object;
  for (const auto& [name, member] : measures) {
    object[name] = size.*member;
  }
  return object;
}

}  // namespace

std::string text_report(std::span<const Outcome> outcomes) {
  std::string text;
  for (const Outcome& outcome : outcomes) {
    text += size_table(outcome);
    text += count_table("Sentences dropped", outcome.account.lost_sentences);
    text += count_table("Mentions lost", outcome.account.lost_mentions);
    text += count_table("Revisions", outcome.account.revisions);
    if (!outcome.agreement.empty()) {
      text += fmt::format("Agreement with the key; documents: {}\n{}\n", outcome.compared,
                          to_table(outcome.agreement));
    }
  }
  return text;
}

std::string json_report(std::span<const Outcome> outcomes) {
  Json report = Json::array();
  for (const Outcome& outcome : outcomes) {
    Json entry{{"corpus", outcome.corpus},
               {"file", outcome.file.empty() ? Json() : Json(outcome.file)},
               {"source", size_json(outcome.account.source)},
               {"result", size_json(outcome.account.result)},
               {"sentences_dropped", nonzero(outcome.account.lost_sentences)},
               {"mentions_lost", nonzero(outcome.account.lost_mentions)},
               {"revisions", outcome.account.revisions}};
    if (!outcome.agreement.empty()) {
      entry["documents_compared"] = outcome.compared;
      entry["agreement"] = Json::parse(to_json(outcome.agreement));
    }
    report.push_back(std::move(entry));
  }
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace rimando::project
