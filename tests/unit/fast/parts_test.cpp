
#include "encoder/fast/answerer.hpp"
#include "encoder/fast/reader.hpp"
#include "support/italian.hpp"
#include "support/torch_checks.hpp"

namespace rimando::fast {

// LibTorch's printer of vectors looks for it beside `Site`.
// NOLINTNEXTLINE(misc-use-internal-linkage)
std::ostream& operator<<(std::ostream& out, const Site& site) {
  return out << site.first << '-' << site.last << '/' << int{site.slot};
}

namespace {

/// A piece for each word, and a segment for each sentence.
neural::Segments by_sentence(const Document& document) {
  neural::Segments segments;
  std::uint32_t piece = 0;
  for (const Sentence& sentence : document.sentences) {
    const std::uint32_t first = piece;
    for (NodeId node = sentence.nodes.begin; node < sentence.nodes.end; ++node) {
      const std::uint32_t begin = piece;
      piece += document.nodes[node].empty ? 0 : 1;
      segments.pieces_of.push_back({begin, piece});
    }
    segments.list.push_back({.pieces = {first, piece}, .nodes = sentence.nodes});
  }
  return segments;
}

/// Words apart, sentences ended by ".", and "_" for an empty node.
Document sketch(std::string_view words) {
  Document document{.text = std::string(words)};
  NodeId first = 0;
  for (std::uint32_t begin = 0; begin < words.size();) {
    const auto end = static_cast<std::uint32_t>(std::min(words.find(' ', begin), words.size()));
    const std::string_view form = words.substr(begin, end - begin);
    document.nodes.push_back({.form = std::string(form),
                              .span = {begin, end},
                              .sentence = static_cast<std::uint32_t>(document.sentences.size()),
                              .empty = form == "_"});
    if (form == ".") {
      const auto next = static_cast<NodeId>(document.nodes.size());
      document.sentences.push_back({{std::exchange(first, next), next}});
    }
    begin = end + 1;
  }
  return document;
}

Tensor draw(const std::string& name, at::IntArrayRef shape) {
  return Parameters(at::kCPU, 7).normal(name, shape, 1).detach();
}

TEST_CASE("a zero has the same site on its verb as on an empty node") {
  Document document = sketch("_ Anna rise _ _ forte . Tacque .");
  document.mentions = {make_mention({0, 1}, 0, MentionKind::zero),
                       make_mention({1, 4}),
                       make_mention({3, 4}, 3, MentionKind::zero),
                       make_mention({4, 5}, 4, MentionKind::zero),
                       make_mention({5, 8}),
                       make_mention({7, 8}, 7, MentionKind::zero)};
  const Text text(document, by_sentence(document), 1, false, 0);
  // The fifth runs over the end of its window, and is cut there.
  CHECK(sites_of(text) ==
        std::vector<Site>{{0, 0, 1}, {0, 1}, {1, 1, 1}, {1, 1, 2}, {2, 3}, {4, 4, 1}});
}

TEST_CASE("an empty node that stands for an enclitic has the enclitic's site") {
  Document document = sketch("Voleva far lo _ .");
  document.mentions = {make_mention({3, 4}, 3, MentionKind::pronoun)};
  document.mentions[0].anchor = 2;
  document.multiword_tokens = {{.words = {1, 3}}};
  const Text text(document, by_sentence(document), 1, false, 0);
  REQUIRE(sites_of(text) == std::vector<Site>{{2, 2}});
  CHECK(is_enclitic(text, {2, 2}));
  CHECK_FALSE(is_enclitic(text, {1, 1}));
}

TEST_CASE("findings nest, but neither cross nor repeat the bytes of a likelier one") {
  const Document document = test::with_mentions("Parlava della madre di Anna ieri");
  const Text text(document, by_sentence(document), 1, true, 0);
  REQUIRE(text.node(2).form == "la");
  Document fused = document;
  fused.nodes[1].span = fused.nodes[2].span = {8, 13};
  std::vector<Placed> placed;
  add_findings(Text(fused, by_sentence(fused), 1, true, 0),
               {{{1, 5}, 1}, {{2, 5}, 4}, {{5, 6}, 2}, {{5, 5}, 3}, {{0, 0}, 1}, {{0, 0, 1}, 2}},
               placed);
  std::vector<Site> kept(placed.size());
  std::ranges::transform(placed, kept.begin(), &Placed::site);
  CHECK(kept == std::vector<Site>{{2, 5}, {5, 5}, {0, 0, 1}});
  CHECK(placed.back().mention.kind == MentionKind::zero);
}

TEST_CASE("memory offers few entities, and among them a namesake however far back") {
  constexpr WordId count = 3000;
  std::string words = "Anna ";
  for (WordId word = 1; word < count; ++word) {
    words += "cosa" + std::to_string(word) + " ";
  }
  const Document document = sketch(words + "Anna .");
  const Text text(document, by_sentence(document), 1, false, 0);
  std::vector<Site> sites;
  for (WordId word = 0; word <= count; ++word) {
    sites.push_back({word, word});
  }
  const Cues cues = gather_cues(text, sites, nullptr);
  Memory memory(cues, 4);
  for (MentionId mention = 0; mention < count; ++mention) {
    memory.place(mention, no_mention);
  }
  Questions questions;
  memory.ask(count, questions);
  CHECK(questions.latest == std::vector<MentionId>{count - 1, count - 2, count - 3, count - 4, 0});
}

struct Network {
  Options options = [] {
    Options small;
    small.device = "cpu";
    small.hidden = 12;
    small.pair_hidden = 6;
    return small;
  }();
  neural::Device device{options};
  Parameters parameters{at::kCPU, 1};
  Reader reader{options, 5, 2, device, parameters};
  Linker linker{options, parameters};
  Noise none;
};

TEST_CASE("windows of unequal length read together as they do alone") {
  Network network;
  const Document document = sketch("Anna vide la sua vecchia casa . Rise . Poi tornò indietro .");
  const Text text(document, by_sentence(document), 1, false, 1);
  const Tensor pieces = draw("pieces", {13, 5});
  const PageSites sites{{{0, 0}, {2, 5}}, {}, {{10, 10, 1}}};

  std::vector<const Window*> windows;
  std::array<std::vector<Tensor>, 3> alone;
  for (const Window& window : text.windows()) {
    const Page page =
        network.reader.read({&window}, pieces.slice(0, window.begin, window.end), network.none);
    alone[0].push_back(network.reader.score_words(page, network.none).marked);
    alone[1].push_back(network.reader.score_spans(page, {sites[windows.size()]}, network.none));
    alone[2].push_back(network.reader.describe(page, {sites[windows.size()]}, network.none));
    windows.push_back(&window);
  }
  const Page page = network.reader.read(windows, pieces, network.none);
  CHECK(network.reader.score_words(page, network.none).marked.allclose(at::cat(alone[0]), 0, 1e-5));
  CHECK(network.reader.score_spans(page, sites, network.none).allclose(at::cat(alone[1]), 0, 1e-5));
  CHECK(network.reader.describe(page, sites, network.none).allclose(at::cat(alone[2]), 0, 1e-5));
}

TEST_CASE("questions asked together in training score as they do one by one at prediction") {
  Network network;
  const Document document = sketch("Anna vide Luca e lo chiamò perché lei voleva lui .");
  const Text text(document, by_sentence(document), 1, false, 0);
  const std::vector<Site> sites{{0, 0}, {2, 2}, {4, 4}, {7, 7}, {9, 9}};
  const std::vector<MentionId> antecedents{no_mention, no_mention, 1, 0, 2};
  const Cues cues = gather_cues(text, sites, nullptr);
  // Biases start at 0, where leaving one out would not show.
  for (const neural::Parameter& parameter : network.parameters.all()) {
    parameter.value.detach().add_(draw(parameter.name, parameter.value.sizes()), 0.1);
  }
  const Linker::Table table = network.linker.tabulate(draw("mentions", {5, 12}), network.none);

  Memory memory(cues, 8);
  memory.place(0, no_mention);
  Questions all;
  Answerer answerer(network.linker.on_host().weights(), table, 0.3F);
  Questions one;
  std::vector<Tensor> alone;
  for (MentionId anaphor = 1; anaphor < sites.size(); ++anaphor) {
    one.clear();
    memory.ask(anaphor, one);
    memory.ask(anaphor, all);
    alone.push_back(neural::to_tensor(answerer.answer(one), at::kCPU));
    memory.place(anaphor, antecedents[anaphor]);
  }
  const Linker::Answers answers = network.linker.answer(table, all, network.none);
  const Tensor together = answers.by_all.lerp(answers.by_anchors, 0.3);
  REQUIRE(together.sizes() == at::IntArrayRef{4, 3});
  for (std::int64_t row = 0; row < 4; ++row) {
    const Tensor options = together[row].narrow(0, 1, alone[row].size(0));
    CHECK(options.sub(together[row][0]).allclose(alone[row], 0, 1e-5));
  }
  // The first had one entity to choose, and its padding takes no probability.
  CHECK(together[0].softmax(0)[2].item<float>() == 0);
}

}  // namespace
}  // namespace rimando::fast
