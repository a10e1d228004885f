#pragma once

#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "support/environment.hpp"
#include "support/programs.hpp"

namespace rimando::test {

/// What a reader does with a page and should then see. tests/browser/visit.py lists the steps.
class Visit {
 public:
  using Texts = std::vector<std::string>;

  Visit& step(const std::string& name, const std::string& argument) {
    steps_.insert(steps_.end(), {name, argument});
    return *this;
  }

  Visit& expect(const std::string& expression, nlohmann::json value) {
    expected_.emplace_back(expression, std::move(value));
    return step("print", expression);
  }

  /// `expression` of each visible `element` that matches.
  Visit& expect_each(const std::string& selector, const std::string& expression,
                     const Texts& values) {
    return expect(fmt::format("[...document.querySelectorAll({})].filter((element) => "
                              "element.checkVisibility()).map((element) => {})",
                              nlohmann::json(selector).dump(), expression),
                  values);
  }

  Visit& expect_texts(const std::string& selector, const Texts& texts) {
    return expect_each(selector, "element.textContent.trim()", texts);
  }

  /// Has the viewer build all its rows, as it does for paper.
  Visit& build_all_rows() { return expect("dispatchEvent(new Event('beforeprint'))", true); }

  /// Also fails if the page logs anything or makes a request.
  void run(const std::string& html) const {
    required_program("chromium");
    const Scratch scratch;
    Texts arguments{"-B", source_path("tests/browser/visit.py"), scratch.write("page.html", html)};
    arguments.insert(arguments.end(), steps_.begin(), steps_.end());
    const char* python = std::getenv("RIMANDO_PYTHON");
    const Outcome outcome = run_program(
        python != nullptr && *python != '\0' ? python : required_program("python3"), arguments);
    std::istringstream lines(outcome.out);
    std::string line;
    for (std::size_t index = 0; index < expected_.size() && std::getline(lines, line); ++index) {
      INFO("expectation " << index + 1 << ": " << expected_[index].first);
      CHECK(nlohmann::json::parse(line).dump() == expected_[index].second.dump());
    }
    INFO(outcome.err);
    CHECK(outcome.status == 0);
  }

 private:
  Texts steps_;
  std::vector<std::pair<std::string, nlohmann::json>> expected_;
};

}  // namespace rimando::test
