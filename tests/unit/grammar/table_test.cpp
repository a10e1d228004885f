#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <filesystem>

#include "rimando/constituents.hpp"
#include "rimando/registry.hpp"
#include "support/annotated.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Words = std::vector<std::string>;

const Language& spanish() {
  static const auto language = make_plugin<Language>(
      "{use: table, file: " + source_path("docs/spanish/spanish.yaml").string() + "}");
  return *language;
}

Words split(std::string_view token) {
  Words forms;
  for (const WordPiece& piece :
       spanish().split_token(token, [](std::string_view form) { return form == "ver"; })) {
    forms.push_back(piece.form);
  }
  return forms;
}

MentionProperties describe(const Document& document, std::string_view forms) {
  return spanish().describe(Tree(document), make_mention(find_words(document, forms)));
}

/// The form of the word that each argument stands for, with a star for a subject.
Words shown(const Document& document, const std::vector<ImplicitArgument>& arguments) {
  Words forms;
  for (const ImplicitArgument& argument : arguments) {
    forms.push_back((argument.kind == MentionKind::zero ? "*" : "") +
                    document.nodes[argument.anchor].form);
  }
  return forms;
}

TEST_CASE("A table splits contractions and enclitics") {
  CHECK(split("Del") == Words{"De", "el"});
  CHECK(split("verla") == Words{"ver", "la"});
  CHECK(split("comprarselos") == Words{"comprar", "se", "los"});
  CHECK(split("perla").empty());
  CHECK(split("convierte").empty());
  CHECK(split("la").empty());
  CHECK(spanish().is_abbreviation("sra."));
}

TEST_CASE("A table's rows overrule the tagger, each for its tags") {
  const Document document = annotated(
      "Doña/PROPN/4/nsubj Soler/PROPN/1/flat la/PRON/4/iobj dio/VERB/0/root/Person=3 a/ADP/8/case "
      "mis/DET/8/det/Gender=Masc|Number=Plur pobres/ADJ/8/amod "
      "víctimas/NOUN/4/obl/Gender=Fem/víctima");
  const MentionProperties name = describe(document, "Doña Soler");
  CHECK(name.name == Words{"soler"});
  CHECK(name.gender == Gender::feminine);
  const MentionProperties clitic = describe(document, "la");
  CHECK(clitic.pronoun == PronounType::clitic);
  CHECK(clitic.role == Role::object);
  const MentionProperties owner = describe(document, "mis");
  CHECK(owner.person == Person::first);
  CHECK(owner.number == Number::singular);
  CHECK(owner.gender == Gender::unknown);
  const MentionProperties victims = describe(document, "mis pobres víctimas");
  CHECK(victims.gender == Gender::unknown);
  CHECK(victims.semantic_class == SemanticClass::person);
}

TEST_CASE("A table finds dropped subjects, and reads their person from the verb") {
  const Document document = annotated(
      "Estamos/AUX/2/cop/Person=3 cansadas/ADJ/0/root | Llueve/VERB/0/root/Person=3/llover | "
      "Ana/PROPN/0/root que/SCONJ/3/mark canta/VERB/1/acl/Person=3");
  const Tree tree(document);
  CHECK(shown(document, spanish().dropped_subjects(tree)) == Words{"*Estamos"});
  const MentionProperties zero =
      spanish().describe(tree, make_mention({0, 1}, 0, MentionKind::zero));
  CHECK(zero.person == Person::first);
  CHECK(zero.number == Number::plural);
  CHECK(zero.gender == Gender::feminine);
}

TEST_CASE("A table explains empty nodes on either side of their verbs") {
  const Document before =
      annotated("∅ ya/ADV/3/advmod canta/VERB/0/root/Person=3 | ∅ baila/VERB/0/root/Person=3");
  CHECK(shown(before, spanish().explain_empty_nodes(Tree(before))) == Words{"*canta", "*baila"});
  Document after =
      annotated("canta/VERB/0/root/Person=3 ∅ | mira/VERB/0/root/Person=2 lo/PRON/1/obj ∅ ∅");
  after.nodes[2].span.end = after.nodes[3].span.begin;
  CHECK(shown(after, spanish().explain_empty_nodes(Tree(after))) == Words{"*canta", "*mira", "lo"});
}

TEST_CASE("A table's head rules choose among a phrase's children") {
  Document document = annotated("ha/AUX/0/root cantado/X/1/dep");
  document.layers.erase("dependencies");
  document.nodes[0].xpos = "vaip3s0";
  document.nodes[1].xpos = "vmp00sm";
  add_parse(document, "(grup.verb ha cantado)");
  const Tree tree(document);
  const Constituents phrases(tree, spanish());
  CHECK(phrases[2].type == PhraseType::verb);
  CHECK(phrases[2].head == 1);
}

TEST_CASE("A mistake in a table names its line") {
  const std::string mistake =
      GENERATE("pronuons: []", "pronouns: [{words: [a], type: personl}]",
               "pronouns: [{words: [a]}]", "pronouns: [a]",
               "agreement: [{words: [a], tags: [NOUNS]}]", "agreement: [{gender: feminine}]",
               "contractions: {del: de el}", "contractions: [del]", "clitics: {most: 9}",
               "pro_drop: perhaps", "titles: [a, null]", "agreement: [{endings: [-a]}]",
               "head_rules: {sn: {from: top}}", "titles: {a: b}", "titles: a: b");
  CAPTURE(mistake);
  const Scratch scratch;
  const Outcome outcome =
      run_rimando({"check", "--plugin", scratch.write("t.yaml", "code: xx\n" + mistake + '\n')});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsSubstring("t.yaml:2:"));
}

TEST_CASE("A trained pipeline carries its language's table along") {
  const Scratch scratch;
  const std::string table = scratch.write("t.yaml",
                                          "\xef\xbb\xbf"
                                          "code: it\r\npro_drop: true\r\n");
  REQUIRE(
      run_rimando({"experiment", source_path("configs/sample.yaml"), "--out", scratch.path("run"),
                   "--set", "pipeline={mentions: dependency-rules, encoder: sieves}", "--set",
                   "language={use: table, file: " + table + "}"})
          .status == 0);
  std::filesystem::remove(table);
  std::filesystem::rename(scratch.path("run/pipeline"), scratch.path("moved"));
  CHECK(run_rimando({"resolve", "--pipeline", scratch.path("moved"), "--to", "resolved"},
                    "Anna entrò. Sorrideva.")
            .out == "Anna entrò. Sorrideva [Anna].");
}

}  // namespace
}  // namespace rimando::test
