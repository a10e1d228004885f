#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "rimando/io.hpp"
#include "support/environment.hpp"
#include "support/tiny_corpus.hpp"

namespace rimando::test {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// Documents "PREFIX0", "PREFIX1"…, each with one long chain and one short.
inline std::string stories(const std::string& prefix, int count) {
  std::string corpus;
  for (int story = 0; story < count; ++story) {
    std::string words = "Anna/(1) ride .";
    for (int sentence = 0; sentence < 2 + story % 4; ++sentence) {
      words += " Lei/(1) canta .";
    }
    corpus +=
        conll_document(prefix + std::to_string(story), words + " Ugo/(2) dorme . Lui/(2) russa .");
  }
  return corpus;
}

/// A grid over the encoder `witness`, with a cache and a diary of its own.
struct Study {
  Scratch scratch;
  Words environment{"RIMANDO_PLUGIN_PATH=" RIMANDO_TEST_PLUGINS,
                    "RIMANDO_CACHE=" + scratch.path("cache"),
                    "WITNESS_DIARY=" + scratch.path("diary")};

  Study() {
    scratch.write("train.conll", stories("t", 4));
    scratch.write("test.conll", stories("d", 8));
    scratch.write("base.yaml",
                  "data: {train: train.conll, test: test.conll, given: [words]}\n"
                  "pipeline: {mentions: gold-mentions, encoder: witness, decoder: best-first}\n"
                  "scorer: conll\n");
  }

  [[nodiscard]] Words arguments(const std::string& yaml, const Words& more,
                                const std::string& out) const {
    Words words{"ablate", scratch.write("grid.yaml", "extends: base.yaml\n" + yaml), "--out",
                scratch.path(out)};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  /// The diary then holds what this call did.
  Outcome attempt(const std::string& yaml, const Words& more = {},  // NOLINT(*-nodiscard)
                  const std::string& out = "out") const {
    scratch.write("diary", "");
    return run_rimando(arguments(yaml, more, out), {}, environment);
  }

  Json run(const std::string& yaml, const Words& more = {},  // NOLINT(*-nodiscard)
           const std::string& out = "out") const {
    const Outcome outcome = attempt(yaml, more, out);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return Json::parse(file(out + "/results.json"));
  }

  [[nodiscard]] std::string file(const std::string& name) const {
    return read_bytes(scratch.path(name));
  }

  /// Its lines that start so.
  [[nodiscard]] Words diary(std::string_view start = {}) const {
    std::istringstream text(file("diary"));
    Words lines;
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with(start)) {
        lines.push_back(line);
      }
    }
    return lines;
  }
};

inline Words system_names(const Json& results) {
  Words names;
  for (const Json& system : results["tests"][0]["systems"]) {
    names.push_back(system["name"]);
  }
  return names;
}

/// All that must not depend on how or where a grid ran.
inline Json without_costs(Json json) {
  if (json.is_object()) {
    for (const char* key : {"seconds", "training_seconds", "peak_megabytes", "words_per_second"}) {
      json.erase(key);
    }
  }
  if (json.is_structured()) {
    for (Json& item : json) {
      item = without_costs(item);
    }
  }
  return json;
}

}  // namespace rimando::test
