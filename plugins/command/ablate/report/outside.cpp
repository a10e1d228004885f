#include "outside.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/analysis/analysis.hpp"
#include "rimando/format.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"

namespace rimando::ablate {
namespace {

std::set<std::string> ids_of(const std::vector<Document>& documents) {
  std::set<std::string> ids;
  std::ranges::transform(documents, std::inserter(ids, ids.end()), &Document::id);
  return ids;
}

std::vector<Tally> count(const Config& scorer, const std::vector<Document>& key,
                         const System& system) {
  const auto plugin = Context(Registry::standard()).create<Scorer>({scorer});
  std::vector<Tally> tallies;
  tallies.reserve(key.size());
  for (std::size_t place = 0; place < key.size(); ++place) {
    tallies.push_back(plugin->count(key[place], system.response[place]));
  }
  return tallies;
}

/// A system that cut the words in its own way is compared through the text.
std::vector<Tally> count_aligned(const Config& scorer, const std::vector<Document>& key,
                                 System& system) {
  try {
    return count(scorer, key, system);
  } catch (const Error& error) {
    Config by_text = spelled_out(scorer);
    if (!by_text["align"].is_null() ||
        Registry::standard().resolve(Scorer::kind, scorer)["align"].is_null()) {
      throw;
    }
    log::debug(error.what());
    log::info(fmt::format("\"{}\" has other words than the key, and is scored through its text",
                          system.name));
    by_text.set("align", Config::scalar("text"));
    system.by_text = true;
    return count(by_text, key, system);
  }
}

/// The files may hold the documents of other test corpora too.
std::vector<Document> response_to(const std::vector<Document>& key,
                                  std::vector<Document> documents) {
  const std::set<std::string> wanted = ids_of(key);
  if (key.size() > 1 || documents.size() > 1) {
    std::erase_if(documents,
                  [&](const Document& document) { return !wanted.contains(document.id); });
  }
  return analysis::in_key_order(key, std::move(documents));
}

}  // namespace

std::vector<std::vector<System>> score_outside_systems(const Settings& settings,
                                                       const Trial& trial) {
  std::vector<std::vector<System>> joined(trial.test_names().size());
  std::vector<std::vector<Document>> keys;
  for (std::size_t test = 0; test < joined.size() && !settings.systems.empty(); ++test) {
    keys.push_back(trial.read_key(test));
  }
  for (const OutsideSystem& outside : settings.systems) {
    std::vector<Document> documents;
    for (const std::filesystem::path& file : outside.files) {
      std::ranges::move(read_documents(file), std::back_inserter(documents));
    }
    const std::set<std::string> ids = ids_of(documents);
    bool joins_any = false;
    for (std::size_t test = 0; test < keys.size(); ++test) {
      const std::vector<Document>& key = keys[test];
      const auto is_there = [&](const Document& document) { return ids.contains(document.id); };
      if (outside.tests.empty() ? std::ranges::none_of(key, is_there)
                                : std::ranges::count(outside.tests, test) == 0) {
        continue;
      }
      joins_any = true;
      System& system = joined[test].emplace_back(outside.name);
      system.response = response_to(key, documents);
      Repeat& repeat = system.repeats.emplace_back();
      for (const Config& scorer : settings.scoreboard.choices()) {
        repeat.tallies.push_back(count_aligned(scorer, key, system));
      }
      repeat.figures = settings.scoreboard.figures(repeat.tallies);
    }
    if (!joins_any) {
      throw Error(outside.location,
                  fmt::format("\"{}\" has no document of a test corpus", outside.name),
                  fmt::format("documents pair by id, such as \"{}\"", keys.front().front().id));
    }
  }
  return joined;
}

}  // namespace rimando::ablate
