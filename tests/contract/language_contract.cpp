#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <random>

#include "rimando/language.hpp"
#include "rimando/registry.hpp"
#include "rimando/rewriter.hpp"
#include "rimando/unicode.hpp"
#include "subjects.hpp"
#include "support/environment.hpp"

namespace rimando {
namespace {

std::vector<std::unique_ptr<Language>> languages(const std::string& options = {}) {
  std::vector<std::unique_ptr<Language>> all;
  for (const PluginInfo& info : test::subjects(Language::kind)) {
    const bool needs_table = info.name == "table" && test::chosen_subject().is_null();
    const std::string table =
        needs_table ? "file: " + test::source_path("docs/spanish/spanish.yaml").string() + ", "
                    : "";
    all.push_back(make_plugin<Language>(test::choice_of(info, table + options)));
  }
  return all;
}

constexpr auto forms = std::to_array<std::string_view>(
    {"Anna", "la",   "lo",  "l'",  "glie", "le", "si",   "se", "ci",      "ne",    "che", "suo",
     "io",   "Lei",  "e",   "di",  "non",  "ha", "sono", "è",  "disse",   "vista", "far", "È",
     "uomo", "casa", "the", "she", "el",   "هو", "😀",   "«",  "»",       "\"",    "'",   "“",
     "”",    "-",    "—",   ":",   ",",    ".",  "!",    "<",  "signora", "e'",    "del", "dirlo"});
constexpr auto relations = std::to_array<std::string_view>(
    {"nsubj", "obj", "iobj", "aux", "cop", "conj", "advcl", "xcomp", "acl:relcl", "det", "det:poss",
     "case", "nmod", "flat:name", "amod", "expl", "appos"});
constexpr auto features = std::to_array<std::string_view>(
    {"", "Gender=Fem|Number=Sing", "Number=Plur|Person=1|VerbForm=Fin", "VerbForm=Inf",
     "Number=Sing|Person=3|Tense=Past|VerbForm=Fin", "VerbForm=Part", "VerbForm=Ger"});

/// The worst that a tagger and a parser could give: any tags on any words, in any tree.
Document nonsense(std::uint32_t seed) {
  std::mt19937 random(seed);
  const auto below = [&](std::size_t bound) { return static_cast<NodeId>(random() % bound); };
  Document document;
  for (std::uint32_t sentence = 0, count = 1 + below(8); sentence < count; ++sentence) {
    const auto begin = static_cast<NodeId>(document.nodes.size());
    const NodeId size = 1 + below(14);
    std::vector<NodeId> words;
    for (NodeId id = begin; id < begin + size; ++id) {
      Node& node = document.nodes.emplace_back(Node{.sentence = sentence, .empty = below(10) == 0});
      if (!node.empty) {
        node.form = forms.at(below(forms.size()));
        node.upos = below(3) == 0 ? Upos::verb : static_cast<Upos>(below(18));
        node.features = features.at(below(features.size()));
        node.relation = relations.at(below(relations.size()));
        document.text += below(4) == 0 ? "" : " ";
        words.insert(words.begin() + below(words.size() + 1), id);
      }
      node.span.begin = static_cast<std::uint32_t>(document.text.size());
      document.text += node.form;
      node.span.end = static_cast<std::uint32_t>(document.text.size());
    }
    for (std::size_t index = 1; index < words.size(); ++index) {
      document.nodes[words[index]].head = words[below(index)];
    }
    document.sentences.push_back({{begin, begin + size}, below(5) == 0});
  }
  return document;
}

template <class Check>
void for_each_nonsense(Check check) {
  for (const auto& language : languages()) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
      CAPTURE(language->code(), seed);
      const Document document = nonsense(seed);
      check(*language, Tree(document), static_cast<NodeId>(document.nodes.size()));
    }
  }
}

bool is_node_or_none(NodeId node, NodeId size) { return node == no_node || node < size; }

}  // namespace

TEST_CASE("a language's spelling is stable, and the words of a token lie within it", "[language]") {
  for (const auto& language : languages()) {
    CHECK_FALSE(language->code().empty());
    for (const std::string_view token : forms) {
      CAPTURE(language->code(), token);
      const std::string standard = language->standard_spelling(token);
      CHECK(language->standard_spelling(standard) == standard);
      const auto pieces = language->split_token(token, [](std::string_view) { return true; });
      CHECK(pieces.size() != 1);
      for (const WordPiece& piece : pieces) {
        CHECK_FALSE(piece.form.empty());
        CHECK(piece.span.begin < piece.span.end);
        CHECK(piece.span.end <= token.size());
      }
    }
  }
}

TEST_CASE("a language heads and describes any span of any analysis", "[language]") {
  for_each_nonsense([](const Language& language, const Tree& tree, NodeId size) {
    for (NodeId begin = 0; begin < size; ++begin) {
      const NodeRange span{begin, std::min(size, begin + 1 + begin % 4)};
      Mention mention = make_mention(span);
      mention.head = language.head(tree, mention);
      REQUIRE(span.contains(mention.head));
      const MentionProperties properties = language.describe(tree, mention);
      REQUIRE(properties.kind != MentionKind::unknown);
      REQUIRE(is_node_or_none(properties.governor, size));
      REQUIRE(properties.head == unicode::lowercase(properties.head));
      if (!tree[begin].empty) {
        const NodeRange group = language.verb_group(tree, begin);
        REQUIRE(group.contains(begin));
        REQUIRE(tree[group.begin].sentence == tree[group.end - 1].sentence);
      }
    }
  });
}

TEST_CASE("a language's dropped subjects are words in reading order, described as zeros",
          "[language]") {
  for_each_nonsense([](const Language& language, const Tree& tree, NodeId size) {
    NodeId next = 0;
    for (const ImplicitArgument& zero : language.dropped_subjects(tree)) {
      REQUIRE(NodeRange{next, size}.contains(zero.node));
      REQUIRE_FALSE(tree[zero.node].empty);
      next = zero.node + 1;
      const Mention mention{{zero.node}, zero.node, zero.kind, zero.anchor};
      REQUIRE(language.describe(tree, mention).pronoun == PronounType::zero);
    }
  });
}

TEST_CASE("a language explains each empty node by a word of its sentence", "[language]") {
  for_each_nonsense([](const Language& language, const Tree& tree, NodeId size) {
    const std::vector<ImplicitArgument> explained = language.explain_empty_nodes(tree);
    std::size_t index = 0;
    for (NodeId id = 0; id < size; ++id) {
      if (!tree[id].empty) {
        continue;
      }
      const ImplicitArgument& argument = explained.at(index++);
      REQUIRE(argument.node == id);
      if (argument.anchor != no_node) {
        REQUIRE_FALSE(tree[argument.anchor].empty);
        REQUIRE(tree[argument.anchor].sentence == tree[id].sentence);
      }
      REQUIRE(language.describe(tree, {{id}, id, argument.kind, argument.anchor}).kind ==
              argument.kind);
    }
    REQUIRE(index == explained.size());
  });
}

TEST_CASE("a language's quotations are in reading order and never overlap", "[language]") {
  for_each_nonsense([](const Language& language, const Tree& tree, NodeId size) {
    NodeId free_from = 0;
    for (const Quotation& quotation : language.quotations(tree)) {
      REQUIRE(free_from <= quotation.nodes.begin);
      REQUIRE(quotation.nodes.begin < quotation.nodes.end);
      REQUIRE(quotation.nodes.end <= size);
      REQUIRE(is_node_or_none(quotation.cue, size));
      REQUIRE(is_node_or_none(quotation.speaker, size));
      REQUIRE_FALSE((quotation.continues && free_from == 0));
      free_from = quotation.nodes.end;
    }
  });
}

TEST_CASE("one option makes a language give spans only", "[language]") {
  CHECK(std::ranges::all_of(languages(), &Language::gives_properties));
  CHECK(std::ranges::none_of(languages("properties: false"), &Language::gives_properties));
}

TEST_CASE("a language that rewrites does so within the sentence, whatever its analysis",
          "[language]") {
  for_each_nonsense([](const Language& language, const Tree& tree, NodeId size) {
    const auto* rewriter = dynamic_cast<const Rewriter*>(&language);
    for (NodeId word = 0; rewriter != nullptr && word < size; ++word) {
      if (tree[word].empty) {
        continue;
      }
      Mention mention = make_mention({word, word + 1}, word);
      const NamingPhrase name =
          rewriter->naming_phrase(tree, mention, language.describe(tree, mention));
      REQUIRE((name.words.empty() || name.words.end <= size));
      mention.kind = tree[word].upos == Upos::verb ? MentionKind::zero : MentionKind::unknown;
      const Anaphor anaphor{
          word, language.describe(tree, mention), {.article = "la ", .words = "casa"}};
      const NodeRange sentence = tree.document().sentences[tree[word].sentence].nodes;
      const ByteRange bounds = extent(tree.document(), make_mention(sentence));
      for (const Rewrite& rewrite : rewriter->rewrite(tree, {&anaphor, 1})) {
        REQUIRE(rewrite.anaphors == std::vector<std::size_t>{0});
        for (const Edit& edit : rewrite.edits) {
          REQUIRE(bounds.begin <= edit.range.begin);
          REQUIRE(edit.range.begin <= edit.range.end);
          REQUIRE(edit.range.end <= bounds.end);
        }
      }
    }
  });
}

TEST_CASE("a language finds nothing in an empty document", "[language]") {
  const Document document;
  const Tree tree(document);
  for (const auto& language : languages()) {
    CHECK(language->dropped_subjects(tree).empty());
    CHECK(language->explain_empty_nodes(tree).empty());
    CHECK(language->quotations(tree).empty());
  }
}

}  // namespace rimando
