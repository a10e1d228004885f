// Every feature.
#include <algorithm>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "rimando/feature.hpp"
#include "rimando/registry.hpp"
#include "subjects.hpp"
#include "support/annotated.hpp"
#include "support/italian.hpp"
#include "support/resources.hpp"

namespace rimando {
namespace {

template <class Check>
void for_each_feature(const Check& check) {
  const test::Scratch scratch;
  const std::map<std::string, std::string> resources{
      {"hypernym", "wordnet: \"" + test::tiny_wordnet(scratch) + "\""},
      {"wiki-yago", "table: \"" + test::tiny_alias_table(scratch) + "\""}};
  for (const PluginInfo& plugin : test::subjects(Feature::kind)) {
    INFO(plugin.name);
    const std::string options = resources.contains(plugin.name) ? resources.at(plugin.name) : "";
    check(*test::italian().create<Feature>(choose(test::choice_of(plugin, options))));
  }
}

/// With zeros, clitics and dialogue, as the shipped pipeline parses them.
Document italian_story() {
  return test::with_mentions(
      "Anna Rossi, la sindaca di Lodi, aprì la porta e salutò i suoi amici. «Io ti aspettavo», "
      "le disse Luca. Rossi lo guardò. Poi chiuse la porta.");
}

/// With the constructions, names and layers that the story lacks.
Document english_report() {
  Document document = test::annotated(
      "Ada/PROPN/9/nsubj Lane/PROPN/1/flat ,/PUNCT/5/punct the/DET/5/det/Definite=Def "
      "mayor/NOUN/1/appos of/ADP/7/case Oslo/PROPN/5/nmod ,/PUNCT/1/punct saw/VERB/0/root "
      "her/PRON/9/obj | "
      "Oslo/PROPN/4/nsubj is/AUX/4/cop a/DET/4/det/Definite=Ind city/NOUN/0/root | "
      "the/DET/2/det/Definite=Def burgomaster/NOUN/4/nsubj Lane/PROPN/2/nmod thanked/VERB/0/root "
      "her/PRON/4/obj and/CCONJ/7/cc me/PRON/5/conj/Person=1 | ∅ sang/VERB/0/root");
  test::mark(document, layer::names, "Ada Lane", "PERSON");
  test::mark(document, layer::names, "Oslo", "GPE");
  test::mark(document, layer::names, "Oslo#2", "GPE");
  test::mark(document, layer::speakers, "her and me", "Ada_Lane");
  test::mark(document, layer::semantic_roles, "her", "ARG1");
  test::add_mentions(
      document, {"Ada Lane", "the mayor of Oslo", "the mayor", "Oslo", "her", "Oslo#2", "a city",
                 "the burgomaster", "Lane#2", "her and me", "her#2", "me", "∅"});
  return document;
}

/// A digest for each pair. Backwards, each antecedent comes after its anaphor, as `ranking` allows.
std::vector<Hash> describe_all(const Feature& feature, const Document& document,
                               const Language& language, bool is_backwards = false) {
  Discourse discourse(document, language);
  std::vector<MentionId> order(discourse.size());
  std::iota(order.begin(), order.end(), 0);
  if (is_backwards) {
    std::ranges::reverse(order);
  }
  std::vector<Hash> digests;
  bool is_finite = true;
  for (std::size_t next = 0; next < order.size(); ++next) {
    for (const MentionId antecedent : std::span(order).first(next)) {
      FeatureVector values;
      feature.describe_anaphor(discourse, order[next], values);
      feature.describe_pair(discourse, {antecedent, order[next]}, values);
      Hash& digest = digests.emplace_back();
      for (const FeatureVector::Item& item : values.items()) {
        is_finite = is_finite && std::isfinite(item.value);
        digest = mix(mix(digest, item.key), std::bit_cast<std::uint32_t>(item.value));
      }
    }
    discourse.place(order[next], next % 3 == 2 ? order[next - 2] : no_mention);
  }
  CHECK(is_finite);
  return digests;
}

bool varies(const std::vector<Hash>& digests) {
  return std::ranges::min(digests) != std::ranges::max(digests);
}

TEST_CASE("every feature gives finite values that repeat, and tells some pairs apart",
          "[feature]") {
  const Document story = italian_story();
  const Document report = english_report();
  const auto generic = make_plugin<Language>("generic");
  for_each_feature([&](const Feature& feature) {
    const std::vector<Hash> of_story = describe_all(feature, story, test::italian().language());
    const std::vector<Hash> of_report = describe_all(feature, report, *generic);
    CHECK(of_story == describe_all(feature, story, test::italian().language()));
    CHECK(of_report == describe_all(feature, report, *generic));
    CHECK((varies(of_story) || varies(of_report)));
  });
}

TEST_CASE("every feature takes later antecedents, and mentions with no properties", "[feature]") {
  const auto spans_only = make_plugin<Language>("{use: generic, properties: false}");
  for (const Document& document : {italian_story(), english_report()}) {
    Document bare = document;
    bare.layers = {"words", "mentions"};
    bare.annotations.clear();
    for (Node& node : bare.nodes) {
      node = {.form = node.form, .span = node.span, .sentence = node.sentence, .empty = node.empty};
    }
    for_each_feature([&](const Feature& feature) {
      describe_all(feature, document, test::italian().language(), true);
      CHECK(describe_all(feature, document, *spans_only) ==
            describe_all(feature, bare, *spans_only));
    });
  }
}

}  // namespace
}  // namespace rimando
