#pragma once

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "rimando/io.hpp"
#include "support/environment.hpp"

namespace rimando::test {

/// A corpus in the format `brackets`, with a config whose translator is a script.
class Project {
 public:
  /// The script runs in the scratch folder. `keys` are more lines of the config.
  explicit Project(const std::string& corpus, const std::string& script = "cat",
                   const std::string& keys = {}) {
    scratch_.write("story.txt", corpus.starts_with('#') ? corpus : "#doc story\n" + corpus + '\n');
    translate_with(script);
    scratch_.write("project.yaml", "corpus: story.txt\ntranslator: {use: command, run: [sh, " +
                                       scratch_.path("translate") + "]}\n" + keys + '\n');
  }

  void translate_with(const std::string& script) const {
    scratch_.write("translate", "cd \"$(dirname \"$0\")\"\n" + script + '\n');
  }

  // NOLINTNEXTLINE(*-nodiscard)
  Outcome run(const std::vector<std::string>& settings = {}) const {
    std::vector<std::string> arguments{
        "project", scratch_.path("project.yaml"), "--out", scratch_.path("out"), "--threads", "1"};
    for (const std::string& setting : settings) {
      arguments.insert(arguments.end(), {"--set", setting});
    }
    return run_rimando(arguments);
  }

  /// Runs it, and gives the first document in brackets, without its header.
  [[nodiscard]] std::string result(const std::vector<std::string>& settings = {}) const {
    const Outcome outcome = run(settings);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const std::string text = run_rimando({"convert", file(), "--to", "brackets"}).out;
    const std::size_t begin = text.find('\n') + 1;
    return text.substr(begin, text.find_last_not_of('\n') + 1 - begin);
  }

  [[nodiscard]] std::string file() const { return scratch_.path("out/story.conllu"); }
  [[nodiscard]] nlohmann::json report() const {
    return nlohmann::json::parse(read_bytes(scratch_.path("out/report.json"))).at(0);
  }
  [[nodiscard]] const Scratch& scratch() const { return scratch_; }

 private:
  Scratch scratch_;
};

}  // namespace rimando::test
