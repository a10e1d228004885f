#include "rimando/scorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>

namespace rimando {
namespace {

using DocumentPair = std::pair<const Document*, const Document*>;

[[noreturn]] void report_unpaired(const std::vector<const Document*>& unpaired,
                                  std::string_view side, std::string_view other_side,
                                  const std::string& fix) {
  const Document& first = *unpaired.front();
  std::string cause =
      fmt::format("document \"{}\" of the {} is not in the {}", first.id, side, other_side);
  if (unpaired.size() > 1) {
    cause += fmt::format(" (and {} more)", unpaired.size() - 1);
  }
  throw Error(first.source, cause, fix);
}

/// Documents that share an id pair in their order.
std::vector<DocumentPair> pair_documents(std::span<const Document> key,
                                         std::span<const Document> response) {
  if (key.size() == 1 && response.size() == 1) {
    return {{key.data(), response.data()}};
  }
  std::map<std::string_view, std::deque<const Document*>> waiting;
  for (const Document& document : response) {
    waiting[document.id].push_back(&document);
  }
  std::vector<DocumentPair> pairs;
  std::vector<const Document*> missing;
  for (const Document& document : key) {
    if (auto& namesakes = waiting[document.id]; namesakes.empty()) {
      missing.push_back(&document);
    } else {
      pairs.emplace_back(&document, namesakes.front());
      namesakes.pop_front();
    }
  }
  std::vector<const Document*> extra;
  for (const auto& [id, namesakes] : waiting) {
    extra.insert(extra.end(), namesakes.begin(), namesakes.end());
  }
  std::ranges::sort(extra);

  if (!missing.empty()) {
    report_unpaired(missing, "key", "response",
                    extra.empty()
                        ? "add it to the response, even with no mentions"
                        : fmt::format("documents pair by id, and the response has \"{}\", "
                                      "which the key lacks",
                                      extra.front()->id));
  }
  if (!extra.empty()) {
    report_unpaired(extra, "response", "key", "remove it from the response, or use its own key");
  }
  return pairs;
}

std::string table_cell(std::optional<double> value) {
  return value ? fmt::format("{:.2f}", *value) : std::string();
}

}  // namespace

Scorer::~Scorer() = default;

std::vector<Figure> score(const Scorer& scorer, std::span<const Document> key,
                          std::span<const Document> response) {
  Tally total;
  for (const auto& [key_document, response_document] : pair_documents(key, response)) {
    const Tally tally = scorer.count(*key_document, *response_document);
    total.resize(std::max(total.size(), tally.size()));
    std::ranges::transform(tally, total, total.begin(), std::plus{});
  }
  return scorer.summarise(total);
}

std::string to_json(const std::vector<Figure>& figures) {
  std::string members;
  for (const Figure& figure : figures) {
    members += fmt::format("{}{:?}: ", members.empty() ? "" : ", ", figure.name);
    if (figure.recall && figure.precision) {
      members += fmt::format(R"({{"recall": {}, "precision": {}, "f1": {}}})", *figure.recall,
                             *figure.precision, figure.f1);
    } else {
      members += fmt::format("{}", figure.f1);
    }
  }
  return "{" + members + "}";
}

std::string to_table(const std::vector<Figure>& figures) {
  std::size_t width = 0;
  for (const Figure& figure : figures) {
    width = std::max(width, figure.name.size());
  }
  constexpr std::string_view row = "{:<{}} {:>10} {:>10} {:>10}\n";
  std::string table = fmt::format(row, "", width, "recall", "precision", "F1");
  for (const Figure& figure : figures) {
    table += fmt::format(row, figure.name, width, table_cell(figure.recall),
                         table_cell(figure.precision), table_cell(figure.f1));
  }
  return table;
}

}  // namespace rimando
