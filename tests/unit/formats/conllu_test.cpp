#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formats.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

const std::string story = tabs(R"(# newdoc id = story
# global.Entity = eid-etype-head-other
# sent_id = 1
1 Anna Anna PROPN SP _ 4 nsubj _ Entity=(e1-person-1)
2 e e CONJ CC _ 3 cc _ _
3 Luca Luca PROPN SP _ 1 conj _ Entity=(e2-person-1)
4 escono uscire VERB V Number=Plur 0 root _ _
5-6 dalla _ _ _ _ _ _ _ _
5 da da ADP E _ 7 case _ _
6 la il DET RD _ 7 det _ Bridge=e1<e3:part|Entity=(e3[1/2]-place-2-x:y
7 casa casa NOUN S _ 4 obl _ Entity=e3[1/2])|SpaceAfter=No
8 , , PUNCT FF _ 9 punct _ _
9 vuota vuoto ADJ A _ 7 amod _ Entity=(e3[2/2]-place-2-x:y)|Gloss=empty

# newpar
# sent_id = 2
0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(e4--1)|SplitAnte=e1<e4,e2<e4
1 Vogliono volere AUX VM _ 2 aux _ SpacesAfter=\s\n
2-3 rifarla _ _ _ _ _ _ _ _
2 rifare rifare VERB V _ 0 root _ _
3 la la PRON PC _ 2 obj _ Entity=(e3-place-1)

)");

std::string rows_with(std::string_view first, std::string_view second = "_") {
  return tabs("# sent_id = 1\n1 a _ _ _ _ 0 _ _ " + std::string(first) + "\n2 b _ _ _ _ 1 _ _ " +
              std::string(second) + "\n\n");
}

TEST_CASE("CorefUD gives trees, heads, parts and sums, and is written back as it came") {
  const Document document = read_one(story);
  CHECK(document.text == "Anna e Luca escono dalla casa, vuota\n\nVogliono \nrifarla");
  CHECK(chain_forms(document) == "Anna; Luca; la casa vuota, la; ∅");
  CHECK(document.mentions[2].head == 6);
  CHECK(document.entities[2].type == "place");
  CHECK(document.entities[3].split_antecedents == std::vector<std::uint32_t>{0, 1});
  CHECK(document.nodes[1].upos == Upos::cconj);
  CHECK(document.nodes[3].root);
  CHECK(document.nodes[9].enhanced == std::vector<Dependency>{{10, "nsubj"}});
  CHECK(document.nodes[10].head == 11);
  CHECK(document.slice(document.nodes[5].span) == "dalla");
  CHECK(document.slice(document.nodes[11].span) == "rifar");
  CHECK(document.slice(document.nodes[12].span) == "la");
  CHECK(document.layers == decltype(document.layers){"dependencies", "entities", "lemmas",
                                                     "mentions", "morphology", "tags", "words",
                                                     "zeros"});
  CHECK(write_all({document}, "conllu") == story);
}

TEST_CASE("Anaphoric attributes go with the mentions that predictions replace") {
  Document document = read_one(story);
  document.mentions = {make_mention({5, 7}, no_node, MentionKind::nominal),
                       make_mention({3, 4}, 3, MentionKind::zero)};
  document.entities = {{.mentions = {0}}, {.mentions = {1}}};
  tidy_entities(document);
  const std::string written = write_all({document, document}, "conllu");
  CHECK_THAT(written, !ContainsSubstring("Bridge") && !ContainsSubstring("SplitAnte"));
  CHECK_THAT(written,
             ContainsSubstring(tabs("4.1 _ _ _ _ _ _ _ 4:nsubj Entity=(e1--1-kind:zero)\n5-6")));
  CHECK_THAT(written, ContainsSubstring(tabs("det _ Entity=(e2--2-kind:nominal\n")));
  CHECK_THAT(written, ContainsSubstring("\tGloss=empty\n"));
  // Ids are file-wide.
  CHECK(read_all(written).at(1).entities.at(0).id == "e3");
}

TEST_CASE("No entity is read as a split antecedent of itself") {
  const Document document =
      read_one(rows_with("Entity=(e1--1)", "Entity=(e2--1)|SplitAnte=e1<e2,e2<e2"));
  CHECK(document.entities.at(1).split_antecedents == std::vector<std::uint32_t>{0});
  CHECK_THAT(read_error(R"({"text": "Noi", "entities": [{"id": 7, "split_antecedents": [7],)"
                        R"( "mentions": [{"start": 0, "end": 3}]}]})",
                        "json"),
             ContainsSubstring("in:1") && ContainsSubstring("no other entity's id"));
}

TEST_CASE("The declared fields hold for the rest of the file") {
  const std::string file = "# newdoc id = a\n# global.Entity = GRP-etype-infstat\n" +
                           rows_with("Entity=(1-person-new)") + "# a notice\n# newdoc id = b\n" +
                           rows_with("Entity=(1-place-giv:act", "Entity=1)");
  const std::vector<Document> documents = read_all(file);
  REQUIRE(documents.size() == 2);
  CHECK(documents[1].source.line == 7);
  CHECK(documents[1].mentions.at(0).head == no_node);
  CHECK(write_all(documents, "conllu") == file);
  CHECK_THAT(write_all({documents[1]}, "conllu"), ContainsSubstring("b\n# global.Entity = GRP-"));
}

TEST_CASE("Kind tells a zero from an enclitic, and is written back") {
  const std::string file =
      "# newdoc id = a\n# global.Entity = eid\n# sent_id = 1\n" +
      tabs(
          "1 Fallo _ _ _ _ 0 _ _ _\n1.1 _ _ _ _ _ _ _ 1:null Entity=(e1)|Kind=Zero\n"
          "1.2 _ _ _ _ _ _ _ 1:null Entity=(e2)|Kind=Enclitic\n\n");
  const Document document = read_one(file);
  CHECK(document.mentions.at(0).kind == MentionKind::zero);
  CHECK(document.mentions.at(1).kind == MentionKind::pronoun);
  CHECK(write_all({document}, "conllu") == file);
}

TEST_CASE("A plain treebank has no entities, and its text follows what it tells") {
  const std::string bare = tabs("1 Sì _ _ _ _ 0 _ _ _\n2 ! _ _ _ _ 1 _ _ _\n\n");
  const Document document = read_one(bare);
  CHECK(document.id == "in");
  CHECK(document.text == "Sì!");
  CHECK(document.layers == decltype(document.layers){"words"});
  CHECK(write_all({document}, "conllu") == bare);
  CHECK(read_one(rows_with("SpaceAfter=No")).text == "ab");
  CHECK(read_one("# text = a\u00a0b\n" + rows_with("SpaceAfter=No")).text == "a b");
}

TEST_CASE("Bare text comes back from CoNLL-U to the byte") {
  const std::string text = "  «Ciao»,\tdisse l'uomo | a\\b .  Poi\r\nuscì.\n\n\n3,5 😀\n";
  CHECK(read_one(convert(text, "conllu")).text == text);
}

TEST_CASE("A damaged CoNLL-U file gets its line and its cause") {
  const auto fails = [](const std::string& file, const std::string& start) {
    CHECK_THAT(read_error(file), StartsWith(start));
  };
  fails(rows_with("Entity=(e1"), "in:2: a mention of \"e1\" opens here");
  fails(rows_with("_", "Entity=e1)"), "in:3: a mention of \"e1\" closes here");
  fails(rows_with("Entity=e1"), "in:2: cannot read Entity");
  fails(rows_with("Entity=(e1[1/2])"), "in:2: a mention of \"e1\" lacks part 2/2");
  fails(rows_with("Entity=(e1[2/2])"), "in:2: part 2/2");
  fails(rows_with("Entity=(e1--2)"), "in:2: a mention's head is its node 2");
  fails(tabs("1 a _ _ _ _ 0 _ _\n"), "in:1: a CoNLL-U line has 10 columns, but this has 9");
  fails(tabs("1 a _ _ _ _ 0 _ _ _\n3 b _ _ _ _ 1 _ _ _\n"), "in:2: expected the ID 2");
  fails(tabs("1 a _ _ _ _ 2 _ _ _\n"), "in:1: HEAD is \"2\"");
  fails(tabs("1-2 ab _ _ _ _ _ _ _ _\n1 a _ _ _ _ 0 _ _ _\n"), "in:1: the sentence ends before");
}

std::string conll_of(std::string_view rows) {
  return "#begin document (d); part 000\n" + tabs(rows) + "\n#end document\n";
}

TEST_CASE("The three markings of a zero convert into one another") {
  const std::string token = conll_of(
      "d 0 0 Chi - - - - - - - (0\nd 0 1 vuoi - - - - - - - -\nd 0 2 <EMPTY> - - - - - - - (1)\n"
      "d 0 3 qui - - - - - - - 0)\n");
  const std::string verb = conll_of(
      "d 0 0 Chi - - - - - - - (0\nd 0 1 vuoi - - - - zero=1 - - (1)\nd 0 2 qui - - - - - - - "
      "0)\n");
  CHECK(convert(token, "{use: conll, zeros: verb}") == verb);
  CHECK(convert(verb, "conll") == verb);
  CHECK_THAT(convert(token, "conllu"),
             ContainsSubstring(tabs("\n2.1 _ _ _ _ _ _ _ 2:nsubj Entity=(e2--1)\n")));
  for (const std::string marking : {"verb", "token", "node"}) {
    for (const std::string& start : {token, verb}) {
      const std::string between = convert(start, "{use: conllu, zeros: " + marking + "}");
      CAPTURE(between);
      CHECK(convert(between, "conllu") == between);
      CHECK(convert(between, "{use: conll, zeros: token}") == token);
      CHECK(convert(between, "{use: conll, zeros: verb}") == verb);
    }
  }
}

TEST_CASE("Tags show the verb of a placeholder that stands in the subject's place") {
  const Document document =
      read_one(convert(conll_of("d 0 0 Dijo vmis3s0 * - - - - * -\nd 0 1 que cs * - - - - * -\n"
                                "d 0 2 <EMPTY> -NONE- * - - - - * (0)\nd 0 3 no rn * - - - - * -\n"
                                "d 0 4 sabe vmip3s0 * - - - - * -\n"),
                       "{use: conll, zeros: verb}"));
  CHECK(chain_forms(document) == "sabe");
  CHECK(document.mentions[0].kind == MentionKind::zero);
}

TEST_CASE("A mention on a tagged verb is taken for a zero only on request") {
  const std::string file =
      tabs("1 Ride _ VERB _ _ 0 _ _ Entity=(e1)\n2 lui _ PRON _ _ 1 _ _ Entity=(e2)\n\n");
  CHECK(chain_forms(read_one(convert(file, "conllu"))) == "Ride; lui");
  CHECK(chain_forms(read_one(convert(file, "{use: conllu, zeros: node}"))) == "∅; lui");
}

TEST_CASE("A head is counted again when an empty node leaves its mention") {
  const std::string file = tabs(
      "0.1 _ _ _ _ _ _ _ 1:nsubj Entity=(e1--2(e2--1)\n1 ride _ _ _ _ 0 _ _ _\n"
      "2 forte _ _ _ _ 1 _ _ Entity=e1)\n\n");
  CHECK(convert(file, "{use: conllu, zeros: verb}") ==
        tabs("1 ride _ _ _ _ 0 _ _ Entity=(e1--1(e2--1)|Zero=e2\n2 forte _ _ _ _ 1 _ _ "
             "Entity=e1)\n\n"));
}

}  // namespace
}  // namespace rimando::test
