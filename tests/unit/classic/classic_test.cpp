#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "common/classic/candidates.hpp"
#include "common/classic/gold_match.hpp"
#include "common/classic/ranker.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "support/italian.hpp"

namespace rimando::classic {
namespace {

using Texts = std::vector<std::string>;

Texts mentions_in(std::string_view text, const Scheme& scheme = {}) {
  const Document document = test::with_mentions(text, scheme);
  Texts texts;
  for (const Mention& mention : document.mentions) {
    texts.push_back((mention.kind == MentionKind::zero ? "∅" : "") +
                    test::text_of(document, mention));
  }
  return texts;
}

TEST_CASE("mentions are phrases, possessives, dropped subjects and each clitic of a cluster") {
  CHECK(mentions_in("Anna vide il suo cane. Voleva dirglielo.") ==
        Texts{"Anna", "il suo cane", "suo", "∅Voleva", "glie", "lo"});
}

TEST_CASE("the scheme decides on relative clauses, appositions and zeros") {
  const std::string_view text = "Il medico che visitò Anna è partito. Tornerà con il dottor Rossi.";
  CHECK(mentions_in(text) == Texts{"Il medico", "Anna", "∅Tornerà", "il dottor Rossi"});
  CHECK(mentions_in(text, {.zeros = {},
                           .relative_pronouns = true,
                           .relative_clauses = true,
                           .appositions = "nested"}) ==
        Texts{"Il medico che visitò Anna", "che", "Anna", "il dottor Rossi", "il dottor", "Rossi"});
}

TEST_CASE("a coordination is a mention beside its members") {
  CHECK(mentions_in("Anna e Luca dormono.") == Texts{"Anna e Luca", "Anna", "Luca"});
}

TEST_CASE("candidates are few, yet a name finds its earlier mention far back") {
  std::string text = "Ottavia Bellandi aprì la porta. ";
  for (int filler = 0; filler < 500; ++filler) {
    text += "Il vento scuoteva le finestre della casa. ";
  }
  const Document document = test::with_mentions(text + "Bellandi sorrise.");
  Discourse discourse(document, test::italian().language());
  CandidateFinder finder(discourse, 10);
  const MentionId last = discourse.size() - 1;
  REQUIRE(last > 1000);
  for (MentionId mention = 0; mention < last; ++mention) {
    REQUIRE(finder.find(mention).size() < 40);
    finder.place(mention, no_mention);
  }
  CHECK(finder.find(last).back().antecedent == 0);
}

TEST_CASE("a quotation knows the subject and the addressee of the verb that reports it") {
  const Document document = test::with_mentions("Luca entrò. «Ti aspettavo», gli disse Anna.");
  const Discourse discourse(document, test::italian().language());
  REQUIRE(discourse.turns().size() == 2);
  CHECK(test::text_of(document, document.mentions.at(discourse.turns()[1].reported_speaker)) ==
        "Anna");
  CHECK(test::text_of(document, document.mentions.at(discourse.turns()[1].reported_listener)) ==
        "gli");
}

TEST_CASE("a gold zero matches anywhere in its verb group, and another span by its head") {
  const Document document = test::with_mentions("Ha visto il cane nero.");
  REQUIRE(document.mentions.size() == 2);
  const Coreference gold{
      .mentions = {make_mention({3, 4}), make_mention({1, 2}, 1, MentionKind::zero)},
      .entities = {{.mentions = {0}}, {.mentions = {1}}}};
  CHECK(gold_entities(Tree(document), test::italian().language(), document.mentions, gold) ==
        std::vector<std::uint32_t>{1, 0});
}

TEST_CASE("only a ranker with hidden units learns that an option must match the question") {
  Question question;
  const auto ask = [&](int colour) -> const Question& {
    question.clear();
    question.shared.add("wanted", colour);
    question.add_option().add("colour", 0);
    question.add_option().add("colour", 1);
    return question;
  };
  Lessons lessons;
  for (std::uint32_t lesson = 0; lesson < 400; ++lesson) {
    lessons.add(ask(static_cast<int>(lesson % 2)), std::vector{lesson % 2}, lesson);
  }
  const auto right_answers = [&](std::size_t hidden) {
    const Ranker ranker = Ranker::train(lessons, {.hidden = hidden});
    std::vector<float> scores;
    int right = 0;
    for (const int colour : {0, 1}) {
      ranker.score(ask(colour), scores);
      right += scores[colour] > scores[1 - colour] + 1 ? 1 : 0;
    }
    return right;
  };
  CHECK(right_answers(16) == 2);
  CHECK(right_answers(0) < 2);
}

TEST_CASE("closest-first takes the nearest accepted candidate, and best-first the best") {
  const auto entities = [](std::string_view decoder) {
    Document document{.mentions = {make_mention({0, 1}), make_mention({1, 2}), make_mention({2, 3}),
                                   make_mention({3, 4})},
                      .links = {.candidates = {{}, {}, {}, {{0, 3}, {1, 1}, {2, -1}}}}};
    make_plugin<Decoder>(decoder)->process(document, Workers(1));
    return document.entities;
  };
  using Entities = std::vector<Entity>;
  CHECK(entities("closest-first") == Entities{{{0}}, {{1, 3}}, {{2}}});
  CHECK(entities("best-first") == Entities{{{0, 3}}, {{1}}, {{2}}});
  CHECK(entities("{use: best-first, threshold: 4}").size() == 4);
}

}  // namespace
}  // namespace rimando::classic
