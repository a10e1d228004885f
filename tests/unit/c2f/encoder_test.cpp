#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <limits>
#include <set>

#include "c2f/spans.hpp"
#include "common/neural/training/dev_score.hpp"
#include "rimando/format.hpp"
#include "rimando/registry.hpp"
#include "rimando/zeros.hpp"
#include "support/environment.hpp"
#include "support/examples.hpp"
#include "support/tiny_corpus.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando::c2f {
namespace {

using Indices = std::vector<std::int64_t>;
constexpr float never = std::numeric_limits<float>::infinity();

std::vector<Example> examples_of(const std::string& conll, bool shift_zeros = false) {
  std::vector<Example> examples;
  Input input("corpus", conll);
  read_documents(input, "conll", [&](Document document) {
    if (shift_zeros) {
      convert_zeros(document, ZeroMarking::verb);
      document.layers.erase(std::string(layer::zeros));
    }
    Coreference gold{std::exchange(document.mentions, {}), std::exchange(document.entities, {})};
    document.layers.erase(std::string(layer::mentions));
    document.layers.erase(std::string(layer::entities));
    examples.push_back({std::move(document), std::move(gold)});
  });
  return examples;
}

Document document_of(const std::string& words, int times = 1) {
  std::string all;
  for (; times > 0; --times) {
    all += words + ' ';
  }
  return examples_of(test::conll_document("d", all)).front().document;
}

/// One segment, with a piece for each letter.
neural::Segments by_letters(const Document& document) {
  neural::Segments segments;
  std::uint32_t count = 0;
  for (const Node& node : document.nodes) {
    const auto size = static_cast<std::uint32_t>(node.empty ? 0 : node.form.size());
    segments.pieces_of.push_back({count, count + size});
    count += size;
  }
  segments.list = {
      {.pieces = {0, count}, .nodes = {0, static_cast<NodeId>(document.nodes.size())}}};
  return segments;
}

struct Trained {
  test::Scratch scratch;
  std::unique_ptr<Encoder> encoder;
  test::ExampleTraining training;

  explicit Trained(std::string_view options,
                   std::vector<Example> examples = examples_of(test::tiny_corpus()))
      : encoder(make_plugin<Encoder>(
            fmt::format("{{{}, device: cpu, tuning: frozen, dropout: 0, transformer: {}, {}}}",
                        test::tiny_c2f, test::write_tiny_transformer(scratch.path()), options))),
        training(std::move(examples)) {
    encoder->train(training);
  }

  double score() {
    return neural::dev_score(*encoder, training.split().train, Context(Registry::standard()),
                             Workers());
  }
  [[nodiscard]] Document resolve(Document document) const {
    encoder->process(document, Workers());
    return document;
  }
};

void check_well_formed(const Document& document) {
  REQUIRE(document.links.candidates.size() == document.mentions.size());
  CHECK(std::ranges::adjacent_find(document.mentions, std::not_fn(precedes)) ==
        document.mentions.end());
  for (MentionId id = 0; id < document.mentions.size(); ++id) {
    std::set<MentionId> distinct;
    REQUIRE(std::ranges::all_of(document.links.candidates[id], [&](const Links::Candidate& link) {
      return link.antecedent < id && distinct.insert(link.antecedent).second;
    }));
  }
}

TEST_CASE("candidates are whole words of one sentence, and an empty node borrows a word") {
  const Document document = document_of("a bb <EMPTY> <EMPTY> . <EMPTY> ccccc d");
  const neural::Segments segments = by_letters(document);
  std::string listed;
  for (const Span& span : candidates({&document, &segments, segments.list}, {}, 3)) {
    listed += fmt::format("{}-{}:{}-{}:{} ", span.nodes.begin, span.nodes.end, span.pieces.begin,
                          span.pieces.end, fmt::underlying(span.mark));
  }
  // Nodes, pieces and mark.
  CHECK(listed ==
        "0-2:0-3:0 0-1:0-1:0 1-5:1-4:0 1-2:1-3:0 2-3:1-3:3 3-4:1-3:4 4-5:3-4:0 "
        "5-6:4-9:2 6-7:4-9:0 7-8:9-10:0 ");
}

TEST_CASE("pruning keeps the best spans that neither cross nor repeat") {
  Document document = document_of("a b c d e");
  const std::vector<Span> spans{{{0, 4}}, {{0, 2}}, {{1, 3}},
                                {{2, 5}}, {{2, 3}}, {.nodes = {2, 3}, .mark = Mark::shifted_zero},
                                {{3, 4}}, {{4, 5}}};
  const std::vector<float> scores{5, 8, 9, 7, 3, 4, -1, -2};
  CHECK(prune(document, spans, scores, 2, never) == Indices{0, 2});
  CHECK(prune(document, spans, scores, 1, 0) == Indices{0, 2, 5});
  CHECK(prune(document, spans, scores, 99, never) == Indices{0, 2, 5, 6, 7});
  // The words of a fused token.
  document.nodes[4].span = document.nodes[3].span;
  CHECK(prune(document, spans, scores, 99, never) == Indices{0, 2, 5, 6});
}

TEST_CASE("spans know their speakers") {
  Document document = document_of("a b c d");
  document.annotations[std::string(layer::speakers)] = {
      {{0, 1}, "x"}, {{1, 2}, "y"}, {{2, 3}, "x"}};
  const neural::Segments segments = by_letters(document);
  const Window window{&document, &segments, segments.list};
  const Indices values = traits(window, candidates(window, {}, 1));
  const auto speaker_of = [&](std::size_t span) { return values.at(span * trait_count + speaker); };
  CHECK(speaker_of(0) == speaker_of(2));
  CHECK(std::set{speaker_of(0), speaker_of(1), speaker_of(3)}.size() == 3);
}

TEST_CASE("each variant learns a tiny corpus by heart, and resolves alike on any threads") {
  const std::string variant = GENERATE(
      "loss: marginal", "loss: hinge", "higher_order: attended-antecedent, rounds: 2",
      "higher_order: max-antecedent", "higher_order: span-clustering",
      "higher_order: entity-equalisation", "higher_order: cluster-merging",
      "standardise: true, projection: 24, scale_bilinear: true, same_words: true, windows: all");
  CAPTURE(variant);
  Trained trained("epochs: 100, stretch: 900, reach: 150, " + variant);
  CHECK(trained.score() > 99);

  std::vector batch{document_of("Eva ride ."),
                    Document(),
                    document_of("Ugo"),
                    document_of("Anna vede il re . Ride <EMPTY> di lui .", 80),
                    document_of("una frase che non sta in un segmento", 3),
                    document_of("<EMPTY>")};
  const std::vector inputs = batch;
  trained.encoder->process_batch(batch, Workers(3));
  for (std::size_t index = 0; index < batch.size(); ++index) {
    const Document alone = trained.resolve(inputs[index]);
    check_well_formed(alone);
    CHECK(alone.mentions == batch[index].mentions);
    CHECK(alone.links.candidates == batch[index].links.candidates);
    CHECK((alone.links.scale == Links::Scale::decided) == variant.ends_with("merging"));
  }
  CHECK(batch[2].mentions.size() == 1);
  // A fifth of 1,840 pieces, rounded down in each of three stretches.
  CHECK(batch[3].mentions.size() >= 366);
}

TEST_CASE("stretches change nothing for given mentions, which stay as they were") {
  Document document = document_of("Anna vede il re . Ride <EMPTY> di lui .", 30);
  document.add_layer(layer::mentions);
  document.mentions = {make_mention({0, 290}, 0, MentionKind::other),
                       {.nodes = {0, 3}, .head = 0, .kind = MentionKind::name, .score = -2}};
  for (NodeId node = 2; node < document.nodes.size(); node += 2) {
    document.mentions.push_back(make_mention({node, node + 1}, node, MentionKind::pronoun));
  }
  const Document whole = Trained("epochs: 2, reach: 20").resolve(document);
  const Document cut = Trained("epochs: 2, reach: 20, stretch: 100").resolve(document);
  check_well_formed(cut);
  CHECK(cut.mentions == document.mentions);
  // The first mention is clipped to its stretch, so the comparison starts beyond its reach.
  for (std::size_t id = 21; id < document.mentions.size(); ++id) {
    const auto alike = [](const Links::Candidate& one, const Links::Candidate& other) {
      return std::abs(one.score - other.score) < 1e-4;
    };
    REQUIRE(cut.links.candidates[id].size() == 10);
    REQUIRE(std::ranges::equal(cut.links.candidates[id], whole.links.candidates[id], alike));
    REQUIRE(std::ranges::all_of(cut.links.candidates[id], [&](const Links::Candidate& link) {
      return link.antecedent + 20 >= id;
    }));
  }
}

TEST_CASE("zeros on their verbs are learned, and come out as zeros") {
  const std::string corpus = test::conll_document(
      "d", "Anna/(1) vede Ugo/(2) . Ride <EMPTY>/(1) . Lui/(2) piange . Poi esce <EMPTY>/(2) .");
  Trained trained("epochs: 150", examples_of(corpus, true));
  CHECK(trained.score() > 99);
  const Document document = trained.resolve(trained.training.examples().front().document);
  std::string zeros;
  for (const Mention& mention : document.mentions) {
    if (mention.score > 0 && mention.kind == MentionKind::zero) {
      zeros += document.nodes[mention.head].form + ' ';
    }
  }
  CHECK(zeros == "Ride esce ");
}

}  // namespace
}  // namespace rimando::c2f
