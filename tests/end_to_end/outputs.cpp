#include "outputs.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "rimando/unicode.hpp"

namespace rimando::test {
namespace {

std::string code_points(const std::string& text, std::size_t start, std::size_t end) {
  std::string slice;
  for (std::size_t offset = 0, index = 0; offset < text.size() && index < end; ++index) {
    const std::size_t from = offset;
    unicode::next_code_point(text, offset);
    slice += index >= start ? text.substr(from, offset - from) : "";
  }
  return slice;
}

Json json_of(const Outcome& outcome) {
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return Json::parse(outcome.out);
}

}  // namespace

Json resolve(std::string_view bytes, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "resolve");
  return json_of(run_rimando(arguments, bytes));
}

Json plain_mentions(const Json& entity) {
  Json mentions = Json::array();
  for (const Json& mention : entity["mentions"]) {
    Json& plain = mentions.emplace_back();
    for (const char* key : {"start", "end", "text", "kind"}) {
      plain[key] = mention[key];
    }
  }
  return mentions;
}

Chains chains_of(const Json& document) {
  Chains chains;
  for (const Json& entity : document["entities"]) {
    std::string& chain = chains.emplace_back();
    for (const Json& mention : entity["mentions"]) {
      CHECK(code_points(document["text"], mention["start"], mention["end"]) ==
            mention["text"].get<std::string>());
      chain += (chain.empty() ? "" : "|") + mention["text"].get<std::string>();
    }
  }
  for (std::string& chain : chains) {
    std::ranges::replace(chain, '\n', ' ');
    std::erase(chain, '\r');
    chain = unicode::normalise(chain);
  }
  return chains;
}

Json experiment(const std::string& config, const Scratch& scratch,
                std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"experiment", source_path(config), "--json", "--out", scratch.path("run")});
  return json_of(run_rimando(arguments));
}

double conll(const Json& results, std::size_t test) {
  return results["tests"][test]["scores"]["conll"];
}

}  // namespace rimando::test
