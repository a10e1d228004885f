#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sstream>

#include "formats.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

std::string document_of(std::string_view rows) {
  return "#begin document (d); part 000\n" + tabs(rows) + "\n#end document\n";
}

/// The text that is rebuilt from tokens, where "|" ends a sentence.
std::string text_of(const std::string& tokens) {
  std::istringstream stream(tokens);
  std::string rows;
  for (std::string token; stream >> token;) {
    rows += token == "|" ? "\n" : "d 0 0 " + token + " -\n";
  }
  return read_one(document_of(rows)).text;
}

const std::string full = tabs(R"(#begin document (news/a (b)); part 002
a 2 0 Anna NNP (TOP(S(NP* Anna - - Luca (PERSON* (7
a 2 1 Neri NNP *) Neri - - Luca *) 7)
a 2 2 entrò VBD (VP*))) entrare - - Luca * -

a 2 0 <EMPTY> -NONE- (TOP(S(NP*) - - - - * (7)
a 2 1 Vide VBD (VP* vedere - - - * -
a 2 2 suo PRP$ (NP* suo - - - * (7)|(3
a 2 3 padre NN *)))) padre - - - * 3)

#end document
)");

TEST_CASE("CoNLL-2012 gives words, layers and chains, and is written back as it came") {
  const Document document = read_one(full);
  CHECK(document.id == "news/a (b)_part2");
  CHECK(document.text == "Anna Neri entrò\n\nVide suo padre");
  CHECK(chain_forms(document) == "Anna Neri, ∅, suo; suo padre");
  CHECK(document.nodes[3].span == ByteRange{18, 18});
  CHECK(document.nodes[4].lemma == "vedere");
  CHECK(document.sentences[1].line == 6);
  CHECK(document.annotations_of(layer::names) == std::vector<Annotation>{{{0, 2}, "PERSON"}});
  CHECK(document.annotations_of(layer::speakers) == std::vector<Annotation>{{{0, 3}, "Luca"}});
  CHECK(document.layers == decltype(document.layers){"constituents", "entities", "lemmas",
                                                     "mentions", "names", "speakers", "tags",
                                                     "words", "zeros"});
  CHECK(write_all({document}, "conll") == full);
  for (const char* format : {"conllu", "json"}) {
    CHECK(read_one(convert(convert(full, format), "conll")).id == document.id);
  }
}

TEST_CASE("The dialects of CoNLL-2012 are read alike and kept") {
  for (const char* rows :
       {"d   0   0   sua   -   (1|(2)\nd   0   1   madre   -   1)\nd   0   2   .   -   -\n",
        "d\t0\t0\tsua\t(PER1| (x)\nd\t0\t1\tmadre\tPER1)\nd\t0\t2\t.\t-\t\n",
        "d\t0\t0\tsua\t_\t(1(2)\nd\t0\t1\tmadre\t_\t1)\nd\t0\t2\t.\t_\t\n",
        "d\t0\t0\tsua\t_\t(1|(2)\t\nd\t0\t1\tmadre\t_\t1)\t\nd\t0\t2\t.\t_\t-\t\n",
        "# note\nsua (1|(2)\nmadre 1)\n. _\n"}) {
    const std::string file = std::string("#begin document (d);\n") + rows + "#end document\n";
    CAPTURE(file);
    CHECK(chain_forms(read_one(file)) == "sua madre; sua");
    CHECK(convert(file, "conll") == file);
  }
}

TEST_CASE("Predictions take the place of the chains, in the file's own layout") {
  Document document = read_one(document_of("d 0 0 a _ (9)\nd 0 1 b _ \nd 0 2 c _ \nd 0 3 e _ \n"));
  Mention gapped{.nodes = {0, 3}, .head = 3};
  document.mentions = {make_mention({0, 2}), make_mention({0, 2}), make_mention({1, 3}), gapped};
  document.entities = {{.mentions = {0, 2}}, {.mentions = {1, 3}}};
  // The repeated span and the crossing mention go, and the discontinuous one keeps its head.
  CHECK(write_all({document}, "conll") ==
        document_of("d 0 0 a _ (0\nd 0 1 b _ 0)\nd 0 2 c _ \nd 0 3 e _ (1)\n"));
}

TEST_CASE("Spaces in an id or a form do not break the columns") {
  const std::string written =
      convert("# newdoc id = my file\n1\t10 000\t_\tNUM\t_\t_\t_\t_\t_\tEntity=(e1)\n", "conll");
  CHECK(written == tabs("#begin document (my file); part 000\n"
                        "my_file 0 0 10_000 NUM - - - - - - (0)\n\n#end document\n"));
}

TEST_CASE("Tokens become the text that a person would write") {
  CHECK(text_of("C' è un ’ aria strana , dall' Aeronautica .") ==
        "C'è un’aria strana, dall'Aeronautica.");
  CHECK(text_of("un po ’ di pane e un po' amaro") == "un po’ di pane e un po' amaro");
  CHECK(text_of("Disse : \" Vieni . | Ora \" , e -LRB- forse -RRB- uscì ...") ==
        "Disse: \"Vieni. Ora\", e (forse) uscì...");
  CHECK(text_of("« Sì ! » | Il ' vero ' re degli anni ’ 90 .") ==
        "«Sì!» Il 'vero' re degli anni ’90.");
  CHECK(text_of("I do n't know Anna 's friends ' names") == "I don't know Anna's friends' names");
  CHECK(text_of("¿ Vino a la Copa_del_Rey con Jean - Luc ?") ==
        "¿Vino a la Copa del Rey con Jean-Luc?");
  CHECK(text_of("Un titolo | Parlò <EMPTY> . | Tacque") == "Un titolo\n\nParlò. Tacque");
  CHECK(text_of("他 说 ： “ 好 。 ” | 走 了") == "他说：“好。”走了");
}

TEST_CASE("A damaged CoNLL-2012 file gets its line and its cause") {
  CHECK_THAT(read_error(document_of("d 0 0 a -\nd 0 1 b (1\nd 0 2 c -\n")),
             StartsWith("in:3: a mention of \"1\" opens here and is never closed"));
  CHECK_THAT(read_error(document_of("d 0 0 a 1)\n")),
             StartsWith("in:2: a mention of \"1\" closes"));
  CHECK_THAT(read_error(document_of("d 0 0 a 1\n")), ContainsSubstring("no coreference cell"));
  CHECK_THAT(read_error(document_of("d 0 0 a NN -\nd 0 1 -\n")),
             StartsWith("in:3: this line has 4"));
  CHECK_THAT(read_error(document_of("1 a a NN -\n")), ContainsSubstring("column 3"));
  CHECK_THAT(read_error(full.substr(0, 120)), StartsWith("in:1: this document has no \"#end"));
  CHECK_THAT(read_error(full.substr(full.find('\n') + 1)),
             StartsWith("in:1: this line is outside"));
}

}  // namespace
}  // namespace rimando::test
