#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "rimando/format.hpp"
#include "rimando/registry.hpp"
#include "rimando/scorer.hpp"
#include "support/random_documents.hpp"

namespace rimando::test {
namespace {

struct Pairs {
  std::vector<Document> keys;
  std::vector<Document> responses;
};

/// Each sentence hangs from its first word, a finite verb with no subject.
Document draw_parsed_words(Random& random, const std::string& id) {
  Document document = draw_words(random, id);
  for (NodeId index = 0; index < document.nodes.size(); ++index) {
    Node& node = document.nodes[index];
    const NodeId first = document.sentences[node.sentence].nodes.begin;
    node.root = index == first;
    node.head = node.root ? no_node : static_cast<NodeId>(first + random.below(index - first));
    node.relation = node.root ? "root" : "obj";
    node.upos = parse_upos(node.root ? "VERB" : "PRON");
    node.features = node.root ? "VerbForm=Fin" : "Clitic=Yes";
    node.form = node.root || random.below(2) == 0 ? node.form : "lo";
    node.lemma = node.form;
  }
  document.add_layer(layer::dependencies);
  return document;
}

/// Every verb gets its zero, and other mentions of one word are pronouns.
Document annotate(const Document& words, Random& random) {
  Document document = with_drawn_entities(words, random, {.gaps = true, .split_antecedents = true});
  for (Mention& mention : document.mentions) {
    const bool is_word = mention.nodes.size() == 1 && !words.nodes[mention.nodes.front()].root;
    mention.kind = is_word ? MentionKind::pronoun : MentionKind::nominal;
    mention.head = mention.nodes[random.below(mention.nodes.size())];
  }
  document.entities.emplace_back();
  for (const Sentence& sentence : words.sentences) {
    const NodeId verb = sentence.nodes.begin;
    const auto same = std::ranges::find(document.mentions, std::vector{verb}, &Mention::nodes);
    if (same != document.mentions.end()) {
      same->kind = MentionKind::zero;
      continue;
    }
    document.entities[random.below(document.entities.size())].mentions.push_back(
        static_cast<MentionId>(document.mentions.size()));
    document.mentions.push_back(make_mention({verb, verb + 1}, verb, MentionKind::zero));
  }
  tidy_entities(document);
  return document;
}

Pairs draw_pairs(std::string_view scorer, Random& random) {
  Pairs pairs;
  for (int count = 0; count < 200; ++count) {
    const std::string id = std::to_string(count);
    if (scorer != "gap") {
      const Document words = draw_parsed_words(random, id);
      pairs.keys.push_back(annotate(words, random));
      pairs.responses.push_back(annotate(words, random));
      continue;
    }
    Input row("in", draw_gap_row(random, id));
    read_documents(row, "gap", [&](Document document) {
      pairs.keys.push_back(document);
      // Its chains are judged, and not the row's answers.
      document.format = document.residue = {};
      document.mentions.clear();
      document.entities.clear();
      pairs.responses.push_back(with_drawn_entities(std::move(document), random, {}));
    });
  }
  return pairs;
}

std::vector<std::string> all_scorers() {
  std::vector<std::string> choices;
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (plugin.kind == Scorer::kind && plugin.members.empty()) {
      choices.push_back(plugin.name);
    }
  }
  for (const char* options : {"match: head", "match: partial", "singletons: false", "align: text",
                              "split_antecedents: true", "match: head, singletons: false"}) {
    choices.push_back(std::string("{use: conll, ") + options + "}");
  }
  return choices;
}

TEST_CASE("Every scorer gives random keys 100 against themselves, in any order of entities") {
  for (const std::string& choice : all_scorers()) {
    Random random(1);
    const std::vector<Document> keys = draw_pairs(choice, random).keys;
    std::vector<Document> responses = keys;
    for (Document& response : responses) {
      response = with_shuffled_entities(response, random);
    }
    const std::vector<Figure> figures = score(*make_plugin<Scorer>(choice), keys, responses);
    REQUIRE_FALSE(figures.empty());
    for (const Figure& figure : figures) {
      CAPTURE(choice, figure.name);
      CHECK(figure.f1 == Catch::Approx(100).epsilon(1e-12));
    }
  }
}

TEST_CASE("No scorer's counts depend on the order of entities") {
  for (const std::string& choice : all_scorers()) {
    Random random(2);
    const auto [keys, responses] = draw_pairs(choice, random);
    const auto scorer = make_plugin<Scorer>(choice);
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const Tally wanted = scorer->count(keys[index], responses[index]);
      const Tally found = scorer->count(with_shuffled_entities(keys[index], random),
                                        with_shuffled_entities(responses[index], random));
      CAPTURE(choice, index, wanted, found);
      CHECK(std::ranges::equal(wanted, found, [](double left, double right) {
        return left == Catch::Approx(right).margin(1e-9).epsilon(0);
      }));
    }
  }
}

}  // namespace
}  // namespace rimando::test
