#include <fmt/format.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <cstdlib>

#include "rimando/discourse.hpp"
#include "rimando/explanation.hpp"
#include "rimando/io.hpp"
#include "rimando/registry.hpp"
#include "support/annotated.hpp"
#include "support/environment.hpp"
#include "support/examples.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr MentionId subject = 0;
constexpr MentionId object = 1;
constexpr MentionId pronoun = 2;

const Context& generic() {
  static const Context context(Registry::standard(), make_plugin<Language>("generic"));
  return context;
}

/// "Ada met Bea. She left."
Document story(const std::string& genre = {}) {
  Document document = test::annotated(
      "Ada/PROPN/2/nsubj met/VERB/0/root Bea/PROPN/2/obj | she/PRON/2/nsubj left/VERB/0/root");
  test::add_mentions(document, {"Ada", "Bea", "she"});
  document.genre = genre;
  return document;
}

void add_stories(int count, MentionId antecedent, const std::string& genre,
                 std::vector<Example>& examples) {
  for (; count > 0; --count) {
    Document document = story(genre);
    document.id = std::to_string(examples.size());
    const Coreference gold{document.mentions, {{{antecedent, pronoun}}, {{1 - antecedent}}}};
    examples.push_back({std::move(document), gold});
  }
}

std::unique_ptr<Encoder> trained(const std::string& yaml, std::vector<Example> examples) {
  std::unique_ptr<Encoder> encoder = generic().create<Encoder>(choose(yaml));
  test::ExampleTraining training(std::move(examples));
  encoder->train(training);
  const test::Scratch scratch;
  encoder->save(scratch.path());
  encoder = generic().create<Encoder>(choose(yaml));
  encoder->load(scratch.path());
  return encoder;
}

Links links_of(const Encoder& encoder, Document document) {
  encoder.process(document, Workers(1));
  return document.links;
}

MentionId antecedent_by(const Encoder& encoder, const Document& document) {
  const std::vector<Links::Candidate> scored = links_of(encoder, document).candidates.at(pronoun);
  REQUIRE_FALSE(scored.empty());
  const Links::Candidate best = std::ranges::max(scored, {}, &Links::Candidate::score);
  return best.score > 0 ? best.antecedent : no_mention;
}

TEST_CASE("link_bias leaves the weights alone, and rehearsal_bias does not") {
  const auto weights = [](const std::string& option) {
    const test::Scratch scratch;
    REQUIRE(test::run_rimando({"experiment", test::source_path("configs/sample.yaml"), "--out",
                               scratch.path("run"), "--set", "data={share: 0.1, test: null}",
                               "--set", "pipeline.mentions=dependency-rules", "--set",
                               "pipeline.encoder={members: 1, rehearsal: true, " + option + "}"})
                .status == 0);
    return read_bytes(scratch.path("run/pipeline/weights/encoder/ranking/ranker.bin"));
  };
  const std::string plain = weights("link_bias: 0");
  CHECK((weights("link_bias: -100") == plain));
  CHECK((weights("rehearsal_bias: -100") != plain));
}

std::string each_encoder() {
  return fmt::format(
      "{{use: {}, features: [grammatical-role]}}",
      GENERATE("pairwise, samples: all", "pairwise, samples: bengtson-roth, negatives: 0.5",
               "split, samples: all", "ranking", "ranking, learning: perceptron",
               "ranking, rehearsal: true", "stacked", "entity-mention"));
}

TEST_CASE("each encoder learns whether a pronoun follows the subject or the object, and says why") {
  const std::string yaml = each_encoder();
  INFO(yaml);
  for (const MentionId antecedent : {subject, object}) {
    std::vector<Example> examples;
    add_stories(40, antecedent, "", examples);
    const std::unique_ptr<Encoder> encoder = trained(yaml, examples);
    CHECK(antecedent_by(*encoder, story()) == antecedent);

    const Links links = links_of(*encoder, story());
    const std::vector<Explanation> told =
        dynamic_cast<const Explainer&>(*encoder).explain(story(), pronoun);
    REQUIRE(told.size() == 2);
    const Explanation best = std::ranges::max(told, {}, &Explanation::score);
    CHECK(best.antecedent == antecedent);
    CHECK(std::ranges::count(best.reasons, "grammatical-role", &Explanation::Reason::source) > 0);
    if (links.scale != Links::Scale::decided) {
      CHECK(std::ranges::count(links.candidates[pronoun],
                               Links::Candidate{antecedent, best.score.value()}) == 1);
    }
  }
}

TEST_CASE("each encoder refuses a training set in which nothing corefers") {
  std::vector<Example> examples(5, {story(), {}});
  CHECK_THROWS_WITH(trained(each_encoder(), examples),
                    ContainsSubstring("train on a corpus with coreference annotation"));
}

TEST_CASE("a kind of mention that training never saw linked is not linked") {
  std::vector<Example> examples;
  add_stories(20, subject, "", examples);
  for (Example& example : examples) {
    example.document.nodes[example.document.mentions[pronoun].nodes[0]].upos = Upos::noun;
    example.document.mentions[pronoun].kind = MentionKind::nominal;
  }
  CHECK(links_of(*trained("entity-mention", examples), story()).candidates[pronoun].empty());
}

std::vector<Explanation> explain_last(const std::string& yaml, std::string_view words,
                                      const std::vector<std::string_view>& mentions) {
  std::vector<Example> examples;
  add_stories(40, subject, "", examples);
  Document document = test::annotated(words);
  test::add_mentions(document, mentions);
  return dynamic_cast<const Explainer&>(*trained(yaml, examples))
      .explain(document, static_cast<MentionId>(mentions.size() - 1));
}

TEST_CASE("entity-mention accounts for the earlier mentions of an entity, feature by feature") {
  const std::vector<Explanation> told =
      explain_last("{use: entity-mention, features: [grammatical-role]}",
                   "Ada/PROPN/2/nsubj left/VERB/0/root | call/VERB/0/root her/PRON/1/obj | "
                   "she/PRON/2/nsubj sang/VERB/0/root",
                   {"Ada", "her", "she"});
  REQUIRE(told.size() == 2);
  CHECK(told[1].note == "its entity is scored at its latest mention");
  CHECK(std::ranges::any_of(told[0].reasons, [](const Explanation::Reason& reason) {
    return reason.source == "grammatical-role" && reason.detail.ends_with("of an earlier mention");
  }));
}

TEST_CASE("stacked tells of a candidate that is in no pool") {
  const std::vector<Explanation> told = explain_last(
      "stacked", "Ada/PROPN/0/root | a/DET/2/det/Definite=Ind dog/NOUN/0/root", {"Ada", "a dog"});
  REQUIRE(told.size() == 1);
  CHECK_FALSE(told[0].score);
  CHECK_THAT(told[0].note, ContainsSubstring("indefinite"));
}

TEST_CASE("the weights of a linear model's reasons add up to its score, less its bias") {
  std::vector<Example> examples;
  add_stories(40, subject, "", examples);
  const auto encoder =
      trained("{use: pairwise, samples: all, features: [grammatical-role]}", examples);
  std::vector<float> biases;
  for (const Explanation& told :
       dynamic_cast<const Explainer&>(*encoder).explain(story(), pronoun)) {
    float& bias = biases.emplace_back(told.score.value());
    for (const Explanation::Reason& reason : told.reasons) {
      bias -= reason.weight;
    }
  }
  REQUIRE(biases.size() == 2);
  CHECK(std::abs(biases[0] - biases[1]) < 1e-3F);
}

TEST_CASE("leaving out negative samples does not move the odds") {
  std::vector<Example> examples;
  add_stories(300, subject, "", examples);
  add_stories(900, object, "", examples);
  const auto encoder = trained(
      "{use: pairwise, samples: all, negatives: 0.3, features: [grammatical-role]}", examples);
  const Links::Candidate link = links_of(*encoder, story()).candidates[pronoun].back();
  REQUIRE(link.antecedent == subject);
  CHECK(std::abs(link.score - std::log(1.0F / 3)) < 0.3F);
}

TEST_CASE("split gives a type of pair its own features") {
  std::vector<Example> examples;
  add_stories(40, subject, "", examples);
  const std::string split = "{use: split, samples: all, features: [distance], by: [pronoun]";
  const auto scores = links_of(*trained(split + "}", examples), story()).candidates[pronoun];
  CHECK(scores.at(0).score == scores.at(1).score);
  CHECK(antecedent_by(*trained(split + ", pronoun_features: [grammatical-role]}", examples),
                      story()) == subject);
  CHECK_THROWS_WITH(trained(split + ", name_features: [alias]}", examples),
                    ContainsSubstring("name_features would not be used"));
}

TEST_CASE("a genre has its own model, and any other the general one") {
  std::vector<Example> examples;
  add_stories(60, subject, "news", examples);
  add_stories(20, object, "../fiction", examples);
  add_stories(3, object, "letters", examples);
  const std::string by_genre =
      "{use: by-genre, encoder: {use: pairwise, samples: all, features: [grammatical-role]}";
  const auto encoder = trained(by_genre + "}", examples);
  CHECK(antecedent_by(*encoder, story("news")) == subject);
  CHECK(antecedent_by(*encoder, story("../fiction")) == object);
  CHECK(antecedent_by(*encoder, story("letters")) == subject);
  CHECK(antecedent_by(*encoder, story()) == subject);
  CHECK(antecedent_by(*trained(by_genre + ", genre: ../fiction}", examples), story()) == object);
  CHECK(antecedent_by(*trained(by_genre + ", emphasis: 2}", examples), story("../fiction")) ==
        subject);
  CHECK(antecedent_by(*trained(by_genre + ", emphasis: 8}", examples), story("../fiction")) ==
        object);
  CHECK_THROWS_WITH(trained(by_genre + ", genres: [nws]}", examples),
                    ContainsSubstring("no training document has the genre \"nws\""));
  CHECK_THROWS_WITH(trained("{use: by-genre, encoder: sieves}", examples),
                    ContainsSubstring("the encoder \"sieves\" learns nothing"));
}

TEST_CASE("a stored by-genre takes its encoder's options for after training, and no others") {
  const test::Scratch scratch;
  REQUIRE(
      test::run_rimando({"experiment", test::source_path("configs/sample.yaml"), "--out",
                         scratch.path("run"), "--set", "data={share: 0.1, test: null}", "--set",
                         "pipeline.mentions=dependency-rules", "--set",
                         "pipeline.encoder={use: by-genre, encoder: {use: ranking, members: 1}}"})
          .status == 0);
  const auto resolve = [&](const std::string& setting) {
    return test::run_rimando(
        {"resolve", "--pipeline", scratch.path("run"), "--set", "pipeline.encoder." + setting},
        "Anna dorme. Lei sogna.");
  };
  CHECK_THAT(resolve("encoder.link_bias=100").out, ContainsSubstring("\"text\": \"Lei\""));
  CHECK_THAT(resolve("encoder.link_bias=-100").out, ContainsSubstring("\"entities\": []"));
  CHECK_THAT(resolve("encoder.hidden=3").err, ContainsSubstring("trained with another value"));
  CHECK_THAT(resolve("genre=poems").err, ContainsSubstring("\"poems\" has no model"));
}

TEST_CASE("kept feature values give the same links, and are not mistaken for another language's") {
  const test::Scratch cache;
  setenv("RIMANDO_CACHE", cache.path().c_str(), 1);
  std::vector<Example> examples;
  add_stories(20, subject, "", examples);
  const test::Scratch weights;
  const std::string pairwise = "{use: pairwise, samples: all, features: discourse, keep_features: ";
  trained(pairwise + "true}", examples)->save(weights.path());
  CHECK(links_of(*trained(pairwise + "true}", examples), story()).candidates ==
        links_of(*trained(pairwise + "false}", examples), story()).candidates);

  const Context blind(Registry::standard(),
                      make_plugin<Language>("{use: generic, properties: false}"));
  const auto links_with = [&](const std::string& keep) {
    const auto encoder = blind.create<Encoder>(choose(pairwise + keep + "}"));
    encoder->load(weights.path());
    return links_of(*encoder, story()).candidates;
  };
  CHECK(links_with("true") == links_with("false"));
}

}  // namespace
}  // namespace rimando
