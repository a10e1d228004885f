#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/environment.hpp"
#include "trained.hpp"

namespace rimando::test {
namespace {

/// Each word is "form/UPOS/head/relation", with "/lemma" if it is not the form. Heads count from 1.
Document parsed(const std::vector<std::string>& sentences) {
  std::vector<std::string> forms;
  std::vector<std::vector<std::string>> rows;
  for (const std::string& sentence : sentences) {
    std::string& line = forms.emplace_back();
    for (const std::string& word : split(sentence, ' ')) {
      line += rows.emplace_back(split(word, '/')).front() + ' ';
    }
  }
  Document document = words_document(forms);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    Node& node = document.nodes[index];
    const std::vector<std::string>& row = rows[index];
    const auto head = static_cast<NodeId>(std::stoul(row[2]));
    node.upos = parse_upos(row[1]);
    node.root = head == 0;
    node.head = node.root ? no_node : document.sentences[node.sentence].nodes.begin + head - 1;
    node.relation = row[3];
    node.lemma = row.size() > 4 ? row[4] : node.form;
  }
  return document;
}

/// Names as "words:label", with the gender that their last word was given.
std::string names(const std::vector<std::string>& sentences, std::vector<Document> treebank = {}) {
  const Scratch scratch;
  const std::string first_names = scratch.write("first.tsv", "Mario\tM\nAnna\tF\nLeonardo\tM\n");
  const std::string cues = source_path("configs/resources/it-name-cues.yaml").string();
  Document document = parsed(sentences);
  trained("{use: names, first_names: [" + first_names + "], cues: [" + cues + "]}",
          std::move(treebank))
      ->process(document, Workers());
  std::string shown;
  for (const Annotation& name : document.annotations_of(layer::names)) {
    const Node& last = document.nodes[name.nodes.end - 1];
    shown.append(shown.empty() ? "" : ", ")
        .append(document.slice({document.nodes[name.nodes.begin].span.begin, last.span.end}))
        .append(":" + name.label)
        .append(last.feature("Gender"));
  }
  return shown;
}

}  // namespace

TEST_CASE("A name is whole, whatever its words' tags, and has no article or title") {
  CHECK(names({}).empty());
  CHECK(names({"La/DET/2/det Banca/NOUN/0/root d'/ADP/4/case ~Italia/PROPN/2/nmod"}) ==
        "Banca d'Italia:organisation");
  CHECK(names({"la/DET/2/det Corte/NOUN/0/root costituzionale/ADJ/2/amod"}) ==
        "Corte costituzionale:organisation");
  CHECK(names({"gli/DET/2/det Stati/NOUN/0/root Uniti/ADJ/2/amod"}) == "Stati Uniti:place");
  CHECK(names({"un/DET/2/det Boeing/PROPN/0/root 787/NUM/2/nummod"}) == "Boeing 787:other");
  CHECK(names({"in/ADP/2/case via/NOUN/0/root Garibaldi/PROPN/2/nmod"}) == "via Garibaldi:place");
  CHECK(names({"Anna/PROPN/0/root da/ADP/3/case Montefosco/PROPN/1/nmod"}) ==
        "Anna da Montefosco:personFem");
  CHECK(names({"il/DET/2/det Presidente/NOUN/0/root Mario/PROPN/2/nmod Neri/PROPN/3/flat"}) ==
        "Mario Neri:personMasc");
  CHECK(names({"porta/VERB/0/root Anna/PROPN/1/obj da/ADP/4/case Mario/PROPN/1/obl"}) ==
        "Anna:personFem, Mario:personMasc");
}

TEST_CASE("A capital that only opens a sentence makes no name") {
  CHECK(names({"Piove/PROPN/0/root", "oggi/ADV/2/advmod piove/VERB/0/root"}).empty());
  CHECK(names({"Zefrino/VERB/0/root", "la/DET/2/det signora/NOUN/0/root Zefrino/PROPN/2/nmod"}) ==
        "Zefrino:personFem, Zefrino:personFem");
}

TEST_CASE("ICU supplies places in the pipeline's language") {
  CHECK(names({"Ungheria/PROPN/0/root e/CCONJ/3/cc Lisbona/PROPN/1/conj"}) ==
        "Ungheria:place, Lisbona:place");
}

TEST_CASE("A short name takes after its full name, and a title overrules that") {
  CHECK(names({"Zanfa/PROPN/0/root", "Mario/PROPN/0/root Zanfa/PROPN/1/flat"}) ==
        "Zanfa:personMasc, Mario Zanfa:personMasc");
  CHECK(names({"Zanfa/PROPN/0/root", "Zanfa/PROPN/0/root S.p.A./NOUN/1/flat"}) ==
        "Zanfa:organisation, Zanfa S.p.A.:organisation");
  CHECK(names({"Mario/PROPN/0/root Zanfa/PROPN/1/flat", "signora/NOUN/0/root Zanfa/PROPN/1/nmod",
               "Zanfa/PROPN/0/root"}) == "Mario Zanfa:personMasc, Zanfa:personFem, Zanfa:person");
}

TEST_CASE("Contexts are learned from the names that the lists know") {
  const auto lives_in = [](const std::string& place) {
    return "abita/VERB/0/root a/ADP/3/case " + place + "/PROPN/1/obl";
  };
  const std::vector treebank(
      10, parsed({lives_in("Pisa"), lives_in("Como"), "con/ADP/2/case Mario/PROPN/0/root",
                  "la/DET/2/det Fiat/PROPN/0/root", "la/DET/2/det Pirelli/PROPN/0/root"}));
  CHECK(names({lives_in("Zurbe"), "la/DET/2/det Quorne/PROPN/0/root"}, treebank) ==
        "Zurbe:place, Quorne:organisation");
  CHECK(names({"ehi/INTJ/3/discourse !/PUNCT/1/punct gridò/VERB/0/root/gridare Zurbe/PROPN/3/nsubj",
               lives_in("Zurbe")},
              treebank) == "Zurbe:person, Zurbe:person");
}

TEST_CASE("A faulty list is reported with its line") {
  using Catch::Matchers::ContainsSubstring;
  const Scratch scratch;
  const std::string first_names = scratch.write("first.tsv", "Anna\tF\nMario\n");
  CHECK_THROWS_WITH(trained("{use: names, first_names: [" + first_names + "]}", {}),
                    ContainsSubstring("first.tsv:2"));
  const std::string cues = scratch.write("cues.yaml", "titles: [don]\nplacse: [Pisa]\n");
  CHECK_THROWS_WITH(trained("{use: names, cues: [" + cues + "]}", {}),
                    ContainsSubstring("cues.yaml:2") && ContainsSubstring("places"));
}

}  // namespace rimando::test
