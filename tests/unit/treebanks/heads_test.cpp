// The expected trees were worked out by hand from the guidelines of Universal Dependencies.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>

#include "treebank.hpp"

namespace rimando::test {
namespace {

std::string english(std::string_view tree) { return arcs(tree, "penn", "english"); }
std::string spanish(std::string_view tree) { return arcs(tree, "ancora", "generic"); }
std::string chinese(std::string_view tree) { return arcs(tree, "chinese-penn", "chinese"); }
std::string arabic(std::string_view tree) { return arcs(tree, "arabic-penn", "arabic"); }

TEST_CASE("Content words head, whatever Collins's rules say") {
  CHECK(english("(S (NP (NP Ann/NNP 's/POS) old/JJ dog/NN) (VP has/VBZ (VP slept/VBN (PP in/IN (NP "
                "the/DT tool/NN shed/NN)))) ./.)") ==
        "Ann:nmod:poss>dog 's:case>Ann old:amod>dog dog:nsubj>slept has:aux>slept slept "
        "in:case>shed the:det>shed tool:compound>shed shed:obl>slept .:punct>slept");
  CHECK(english("(S (NP She/PRP) (VP will/MD (VP be/VB (NP a/DT judge/NN))))") ==
        "She:nsubj>judge will:aux>judge be:cop>judge a:det>judge judge");
  CHECK(english("(SQ Is/VBZ (NP he/PRP) (NP a/DT judge/NN))") ==
        "Is:cop>judge he:nsubj>judge a:det>judge judge");
  CHECK(english("(S (NP There/EX) (VP is/VBZ (NP hope/NN)))") == "There:expl>is is hope:nsubj>is");
}

TEST_CASE("English objects and clauses get their relations") {
  CHECK(english("(S (NP I/PRP) (VP gave/VBD (NP him/PRP) (NP tea/NN) (NP today/NN)))") ==
        "I:nsubj>gave gave him:iobj>gave tea:obj>gave today:obl>gave");
  CHECK(english("(S (NP I/PRP) (VP said/VBD (SBAR that/IN (S (NP he/PRP) (VP wants/VBZ (S (NP "
                "us/PRP) (VP to/TO (VP go/VB))))))))") ==
        "I:nsubj>said said that:mark>wants he:nsubj>wants wants:ccomp>said us:obj>wants to:mark>go "
        "go:xcomp>wants");
  CHECK(english("(S (SBAR If/IN (S (NP it/PRP) (VP rains/VBZ))) ,/, (NP we/PRP) (VP stay/VBP))") ==
        "If:mark>rains it:nsubj>rains rains:advcl>stay ,:punct>rains we:nsubj>stay stay");
  CHECK(english("(NP (NP cats/NNS) (SBAR (WHNP that/WDT) (S (NP I/PRP) (VP fed/VBD))))") ==
        "cats that:obj>fed I:nsubj>fed fed:acl:relcl>cats");
  CHECK(english("(NP (NP cats/NNS) (SBAR (WHNP that/WDT) (S (VP chase/VBP (NP mice/NNS)))))") ==
        "cats that:nsubj>chase chase:acl:relcl>cats mice:obj>chase");
}

TEST_CASE("The first conjunct heads, and a noun after a noun is in apposition") {
  CHECK(english("(NP the/DT cats/NNS ,/, rats/NNS and/CC dogs/NNS)") ==
        "the:det>cats cats ,:punct>rats rats:conj>cats and:cc>dogs dogs:conj>cats");
  CHECK(english("(NP (NP Ann/NNP) ,/, (NP my/PRP$ aunt/NN))") ==
        "Ann ,:punct>aunt my:nmod:poss>aunt aunt:appos>Ann");
}

TEST_CASE("In a flat clause, agreement tells the subject") {
  CHECK(spanish("(sentence (sn (grup.nom Flores/ncfp000)) (grup.verb vende/vmip3s0) (sn (grup.nom "
                "Ana/np00000)))") == "Flores:obl>vende vende Ana:nsubj>vende");
  CHECK(spanish("(sn (grup.nom libros/ncmp000 (S (relatiu que/pr0cn000) (grup.verb lee/vmip3s0) "
                "(sn (spec el/da0ms0) (grup.nom niño/ncms000)))))\n(S (sn ∅/-NONE-) (grup.verb "
                "Ríe/vmip3s0))") ==
        "libros que:obj>lee lee:acl:relcl>libros el:det>niño niño:nsubj>lee ∅:nsubj>Ríe Ríe");
  CHECK(spanish("(S (sn (grup.nom Le/pp3csd00)) (sn (grup.nom lo/pp3msa00)) (grup.verb "
                "dio/vmis3s0))") == "Le:iobj>dio lo:obj>dio dio");
}

TEST_CASE("A dropped subject hangs on its predicate, and determiners on their noun") {
  CHECK(spanish("(S (sn ∅/-NONE-) (grup.verb Han/vaip3p0 sido/vsp00sm) (sn (spec los/da0mp0 "
                "tres/dn0cp0) (grup.nom reyes/ncmp000)))") ==
        "∅:nsubj>reyes Han:aux>reyes sido:cop>reyes los:det>reyes tres:nummod>reyes reyes");
}

TEST_CASE("Chinese has modifiers before their heads, and objects after 把") {
  CHECK(chinese("(IP (NP (DNP (NP 她/PN) 的/DEG) (NP 妹妹/NN)) (VP 买/VV 了/AS (NP (QP 三/CD (CLP "
                "本/M)) (NP 书/NN))))") ==
        "她:nmod:poss>妹妹 的:case>她 妹妹:nsubj>买 买 了:aux>买 三:nummod>书 本:clf>三 书:obj>买");
  CHECK(chinese("(NP (CP (IP (VP 写/VV (NP 信/NN))) 的/DEC) (NP 人/NN))") ==
        "写:acl:relcl>人 信:obj>写 的:mark>写 人");
  CHECK(chinese("(IP (NP 他/PN) (VP 把/BA (IP (NP 门/NN) (VP 关/VV))))") ==
        "他:nsubj>关 把:mark>关 门:obj>关 关");
}

TEST_CASE("Arabic has its subject inside the verb phrase, and clauses with no verb") {
  CHECK(arabic("(S (VP قرأ/PV+PVSUFF_SUBJ:3MS (NP مدير/NOUN+CASE_DEF_NOM (NP "
               "المدرسة/DET+NOUN+NSUFF_FEM_SG+CASE_DEF_GEN)) (NP كتاب/NOUN+CASE_DEF_ACC (NP "
               "ه/POSS_PRON_3MS))))") ==
        "قرأ مدير:nsubj>قرأ المدرسة:nmod>مدير كتاب:obj>قرأ ه:nmod:poss>كتاب");
  CHECK(arabic("(S (NP سمير/NOUN_PROP) (VP زار/PV+PVSUFF_SUBJ:3MS (NP تونس/NOUN_PROP)))") ==
        "سمير:nsubj>زار زار تونس:obj>زار");
  CHECK(arabic("(S (NP البيت/DET+NOUN+CASE_DEF_NOM) (ADJP كبير/ADJ+CASE_INDEF_NOM))") ==
        "البيت:nsubj>كبير كبير");
}

/// Every word reaches its sentence's one root through words.
bool is_tree(const Document& document, NodeRange sentence) {
  int roots = 0;
  int words = 0;
  for (NodeId start = sentence.begin; start < sentence.end; ++start) {
    if (document.nodes[start].empty) {
      continue;
    }
    NodeId node = start;
    for (NodeId steps = 0;
         steps < sentence.size() && sentence.contains(node) && !document.nodes[node].root;
         ++steps) {
      node = document.nodes[node].head;
    }
    if (!sentence.contains(node) || !document.nodes[node].root) {
      return false;
    }
    ++words;
    roots += node == start ? 1 : 0;
  }
  return roots == std::min(words, 1);
}

std::string random_forest(std::mt19937& random) {
  const std::vector<std::string> labels{"S", "NP", "VP", "PP", "SBAR", "ADJP", "PRN", "QP", "X"};
  const std::vector<std::string> words{
      "a/DT",   "cat/NN", "is/VBZ", "sees/VBZ", "and/CC", ",/,",   "in/IN",    "to/TO",   "red/JJ",
      "who/WP", "'s/POS", "may/MD", "two/CD",   "so/RB",  "go/VB", "there/EX", "∅/-NONE-"};
  std::string forest;
  std::size_t depth = 0;
  for (auto left = 1 + (random() % 12); left > 0; --left) {
    for (; random() % 5 < 2; ++depth) {
      forest += " (" + labels[random() % labels.size()];
    }
    forest += " " + words[random() % words.size()];
    for (; depth > 0 && (left == 1 || random() % 5 < 2); --depth) {
      forest += ')';
    }
  }
  return forest;
}

TEST_CASE("Any brackets, or none, give each sentence one tree") {
  std::mt19937 random(2012);  // NOLINT(*-random-generator-seed)
  std::vector<std::string> forests;
  std::string all;
  while (forests.size() < 5000) {
    all += forests.emplace_back(random_forest(random)) + '\n';
  }
  Document document = tagged(all, "penn");
  add_heads(document, "english");
  for (std::size_t number = 0; number < forests.size(); ++number) {
    INFO(forests[number]);
    REQUIRE(is_tree(document, document.sentences[number].nodes));
  }
}

TEST_CASE("A very deep tree needs no stack") {
  constexpr NodeId depth = 50'000;
  std::string tree = "(NP";
  for (NodeId level = 0; level < depth; ++level) {
    tree += " cat/NN";
  }
  Document document = tagged(tree + ')', "penn");
  // No file may nest so deep, but a program's own document may.
  for (NodeId level = 1; level < depth; ++level) {
    document.annotations.at(std::string(layer::constituents)).push_back({{level, depth}, "NP"});
  }
  add_heads(document, "generic");
  CHECK(std::ranges::count(document.nodes, true, &Node::root) == 1);
}

}  // namespace
}  // namespace rimando::test
