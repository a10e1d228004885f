#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "common/treebank/table.hpp"
#include "rimando/io.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "support/environment.hpp"
#include "support/training.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Sentences are parted by "|", and "*" is an empty node.
Document document_of(std::string_view text) {
  Document document;
  for (const std::string_view sentence : treebank::split(text, "|")) {
    const auto first = static_cast<NodeId>(document.nodes.size());
    for (const std::string_view form : treebank::split(sentence, " ")) {
      document.nodes.push_back({.form = std::string(form),
                                .sentence = static_cast<std::uint32_t>(document.sentences.size()),
                                .empty = form == "*"});
    }
    document.sentences.push_back({.nodes = {first, static_cast<NodeId>(document.nodes.size())}});
  }
  return document;
}

/// "il N V il N ." and "V il N ." over a few words.
std::vector<Document> toy_treebank() {
  constexpr std::array nouns{"gatto", "topo", "lupo", "nonno", "cuoco"};
  constexpr std::array verbs{"guarda", "chiama", "trova", "saluta", "aspetta", "ascolta", "cerca"};
  std::vector<Document> documents;
  for (std::size_t index = 0; index < 280; ++index) {
    const NodeId verb = index % 2 == 0 ? 2 : 0;
    const std::string subject = verb == 0 ? "" : fmt::format("il {} ", nouns[index / 5 % 5]);
    Document document =
        document_of(fmt::format("{}{} il {} .", subject, verbs[index % 7], nouns[index % 5]));
    const auto annotate = [&](NodeId place, Upos upos, NodeId head, std::string_view relation) {
      Node& word = document.nodes[place];
      word.upos = upos;
      word.head = head;
      word.root = head == no_node;
      word.relation = relation;
      word.lemma = word.form + (word.root ? "re" : "");
      word.features = word.root ? "Mood=Ind|Tense=Pres" : "";
    };
    if (verb > 0) {
      annotate(0, Upos::det, 1, "det");
      annotate(1, Upos::noun, verb, "nsubj");
    }
    annotate(verb, Upos::verb, no_node, "root");
    annotate(verb + 1, Upos::det, verb + 2, "det");
    annotate(verb + 2, Upos::noun, verb, "obj");
    annotate(verb + 3, Upos::punct, verb, "punct");
    document.source.file = "toy.conllu";
    documents.push_back(std::move(document));
  }
  return documents;
}

/// A tagger and a parser trained on the toy treebank, and saved in `folder`.
struct Toy {
  explicit Toy(std::size_t threads = 1) {
    const std::string table =
        folder.write("verbs.tsv",
                     "lemma\tnow\tthen\nguardare\tguarda\tguardò\nchiamare\tchiama\tchiamò\n"
                     "dipingere\tdipinge\tdipinse,pinse\n");
    tagger = make_plugin<Preprocessor>(fmt::format(
        "{{use: tagger, embedding: 16, state: 16, epochs: 30, rate: 0.01, lexicons: '{}', "
        "tenses: Past, labels: ['* VERB Mood=Ind Tense=Pres', 'then Tense=Past'], "
        "variants: 'then -e +e_'}}",
        table));
    parser = make_plugin<Preprocessor>("{use: parser, embedding: 16, state: 16, rate: 0.01}");
    test::TreebankTraining training(toy_treebank(), threads);
    for (Preprocessor* stage : {tagger.get(), parser.get()}) {
      stage->train(training);
      stage->save(folder.path());
    }
  }

  [[nodiscard]] std::vector<Node> analyse(std::string_view text, std::size_t threads = 1) const {
    Document document = document_of(text);
    const Workers workers(threads);
    tagger->process(document, workers);
    parser->process(document, workers);
    return document.nodes;
  }

  test::Scratch folder;
  std::unique_ptr<Preprocessor> tagger;
  std::unique_ptr<Preprocessor> parser;
};

std::string summary(const std::vector<Node>& nodes) {
  std::string text;
  for (const Node& node : nodes) {
    text +=
        fmt::format("{}/{}/{}/{} ", node.lemma, to_string(node.upos), node.head + 1, node.relation);
  }
  return text;
}

}  // namespace

TEST_CASE("the tagger and the parser learn a treebank") {
  const Toy toy;
  CHECK(summary(toy.analyse("il lupo cerca il nonno .")) ==
        "il/DET/2/det lupo/NOUN/3/nsubj cercare/VERB/0/root il/DET/5/det nonno/NOUN/3/obj "
        "./PUNCT/3/punct ");

  SECTION("a form that only the lexicon has gets its lemma and features") {
    for (const std::string_view form : {"dipinse", "pinse", "dipinse_"}) {
      const Node verb = toy.analyse(fmt::format("il cuoco {} il gatto .", form))[2];
      CHECK(verb.lemma == "dipingere");
      CHECK(verb.features == "Mood=Ind|Tense=Past");
    }
  }
  SECTION("an unknown word inflects like those with its ending") {
    CHECK(toy.analyse("il cuoco inventa il gatto .")[2].lemma == "inventare");
  }
  SECTION("empty nodes are skipped and left as they were") {
    CHECK(summary(toy.analyse("trova * il topo .|*")) ==
          "trovare/VERB/0/root /_/0/ il/DET/4/det topo/NOUN/1/obj ./PUNCT/1/punct /_/0/ ");
    CHECK(toy.analyse("").empty());
  }
  SECTION("a sentence of any length gets one tree, whatever the threads") {
    std::string text;
    for (int repeat = 0; repeat < 500; ++repeat) {
      text += "il lupo cerca il nonno ";
    }
    const std::vector<Node> nodes = toy.analyse(text);
    CHECK(std::ranges::count(nodes, true, &Node::root) == 1);
    const auto reaches_root = [&](const Node& start) {
      const Node* node = &start;
      for (std::size_t step = 0; step < nodes.size() && !node->root; ++step) {
        node = &nodes.at(node->head);
      }
      return node->root;
    };
    CHECK(std::ranges::all_of(nodes, reaches_root));
    CHECK(toy.analyse(text, 3) == nodes);
  }
}

TEST_CASE("weights do not depend on the threads, and load as they were saved") {
  const Toy first;
  Toy second(3);
  for (const std::string_view file : {"tagger.bin", "parser.bin"}) {
    const bool same = read_bytes(first.folder.path(file)) == read_bytes(second.folder.path(file));
    CHECK(same);
  }
  second.tagger = make_plugin<Preprocessor>("tagger");
  second.parser = make_plugin<Preprocessor>("parser");
  second.tagger->load(first.folder.path());
  second.parser->load(first.folder.path());
  const std::string_view odd = "topo il . Pinse 42 il | saluta saluta lupo ? il | x";
  CHECK(second.analyse(odd) == first.analyse(odd));

  const std::string bytes = read_bytes(first.folder.path("parser.bin"));
  second.folder.write("parser.bin", bytes.substr(0, bytes.size() / 2));
  CHECK_THROWS_AS(second.parser->load(second.folder.path()), Error);
}

TEST_CASE("training says what is wrong with its data") {
  const test::Scratch scratch;
  const auto train = [](const std::string& yaml, std::vector<Document> documents) {
    test::TreebankTraining training(std::move(documents));
    make_plugin<Preprocessor>(yaml)->train(training);
  };
  CHECK_THROWS_WITH(train("tagger", {document_of("solo parole")}),
                    ContainsSubstring("parts of speech"));
  CHECK_THROWS_WITH(train("parser", {document_of("solo parole")}), ContainsSubstring("a tree"));
  CHECK_THROWS_AS(train("{use: tagger, labels: 'N* SUBSTANTIVE'}", toy_treebank()), ConfigError);
  CHECK_THROWS_WITH(train(fmt::format("{{use: tagger, lexicons: '{}'}}",
                                      scratch.write("words", "casa casa N\ncase\n")),
                          toy_treebank()),
                    ContainsSubstring("words:2"));
}

}  // namespace rimando
