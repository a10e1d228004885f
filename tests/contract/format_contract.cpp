#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "rimando/format.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "subjects.hpp"
#include "support/writing.hpp"

namespace rimando::test {
namespace {

std::vector<Document> parse(const std::string& bytes, std::string_view format = {}) {
  Input input("in", bytes);
  std::vector<Document> documents;
  read_documents(input, format,
                 [&](Document document) { documents.push_back(std::move(document)); });
  return documents;
}

std::vector<std::string> all_formats() {
  std::vector<std::string> names;
  std::ranges::transform(subjects(Format::kind), std::back_inserter(names), &PluginInfo::name);
  return names;
}

Document sample() {
  return parse(
             "#doc a story\n[Anna|a|name] entrò. [Vide|a|zero] [[suo|a] padre|p] e [lo|p] salutò: "
             "«Ciao!»")
      .at(0);
}

/// Empty for a format that is only written.
std::string readable_sample(const std::string& format) {
  const std::string bytes = test::write_all({sample()}, format);
  return make_plugin<Format>(format)->recognise(bytes) > 0 ? bytes : "";
}

std::set<std::set<std::string>> shown_chains(const Document& document) {
  std::set<std::set<std::string>> chains;
  for (const Entity& entity : document.entities) {
    std::set<std::string> chain;
    for (const MentionId mention : entity.mentions) {
      chain.emplace(document.slice(extent(document, document.mentions[mention])));
    }
    chains.insert(chain);
  }
  return chains;
}

bool is_sound(const Document& document) {
  NodeId next = 0;
  bool sound = true;
  for (std::size_t index = 0; index < document.sentences.size(); ++index) {
    const NodeRange nodes = document.sentences[index].nodes;
    sound = sound && nodes.begin == next && !nodes.empty();
    for (; next < nodes.end; ++next) {
      const Node& node = document.nodes.at(next);
      sound = sound && node.sentence == index && node.span.end <= document.text.size() &&
              node.empty == (node.span.size() == 0);
    }
  }
  for (const Mention& mention : document.mentions) {
    sound = sound && !mention.nodes.empty() && mention.nodes.back() < next;
  }
  return sound && next == document.nodes.size();
}

TEST_CASE("Every format writes any document, and always the same bytes", "[format]") {
  for (const std::string& format : all_formats()) {
    CAPTURE(format);
    CHECK(test::write_all({sample()}, format).find("salutò") != std::string::npos);
    CHECK(test::write_all({sample()}, format) == test::write_all({sample()}, format));
    CHECK(test::write_all(parse("Ciao"), format).find("Ciao") != std::string::npos);
    CHECK_NOTHROW(test::write_all({Document{}}, format));
  }
}

TEST_CASE("Every format recognises and reads what it wrote", "[format]") {
  for (const std::string& format : all_formats()) {
    CAPTURE(format);
    const std::string bytes = readable_sample(format);
    if (bytes.empty()) {
      CHECK_THROWS_AS(parse("Ciao", format), ConfigError);
      continue;
    }
    const Document document = parse(bytes).at(0);
    CHECK(document.format == format);
    CHECK(is_sound(document));
    CHECK(document.text.starts_with(sample().text));
    if (document.has(layer::entities)) {
      CHECK(document.id == "a story");
      CHECK(shown_chains(document) == shown_chains(sample()));
    }
    CHECK(test::write_all({document}, format) == bytes);
  }
}

TEST_CASE("A damaged file gives an Error or a sound document that every format can write",
          "[format]") {
  log::set_level(log::Level::error);
  std::mt19937 random(2012);  // NOLINT(*-random-generator-seed)
  const std::string signs = "\t\n ()[]{}|#-_.\"\\=019\xc3";
  for (const std::string& format : all_formats()) {
    const std::string whole = readable_sample(format);
    for (int round = 0; round < 300 && !whole.empty(); ++round) {
      std::string bytes = whole;
      const std::size_t at = random() % bytes.size();
      bytes.replace(at, random() % 4, random() % 2, signs[random() % signs.size()]);
      CAPTURE(bytes);
      std::vector<Document> documents;
      try {
        documents = parse(bytes, format);
      } catch (const Error& error) {
        CHECK(std::string_view(error.what()).starts_with("in:"));
      }
      for (const Document& document : documents) {
        REQUIRE(is_sound(document));
      }
      for (const std::string& other : all_formats()) {
        CHECK_NOTHROW(test::write_all(documents, other));
      }
    }
  }
}

}  // namespace
}  // namespace rimando::test
