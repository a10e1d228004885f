// Every preprocessor, mention factory and encoder takes its place in a real pipeline.
#include <fmt/ranges.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_exception.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <ranges>
#include <set>

#include "rimando/constituents.hpp"
#include "rimando/experiment.hpp"
#include "rimando/format.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "subjects.hpp"
#include "support/environment.hpp"
#include "support/italian.hpp"
#include "support/random_documents.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando {
namespace {

bool is_neural(const PluginInfo& plugin) {
  return std::ranges::count(plugin.options, "transformer", &OptionInfo::name) > 0;
}

std::vector<PluginInfo> neural_encoders() {
  if (!std::filesystem::exists(installation_folder() / "lib/rimando/backends/fast.so")) {
    SKIP("needs LibTorch");
  }
  std::vector<PluginInfo> plugins = test::subjects(Encoder::kind);
  std::erase_if(plugins, std::not_fn(is_neural));
  REQUIRE_FALSE(plugins.empty());
  return plugins;
}

/// One that leaves the finding of mentions to the encoder.
bool is_lazy(const PluginInfo& plugin) {
  return plugin.kind == MentionFactory::kind &&
         std::ranges::count(plugin.gives, layer::mentions) == 0;
}

std::vector<Document> inputs() {
  std::vector<Document> documents =
      read_documents(test::shipped_path("configs/corpora/sample-it/test/fiction.txt"));
  for (const char* text : {"", " \n", "Ciao", "«", "lo lo lo lo", "😀 e 😀", "小猫睡觉。"}) {
    documents.push_back({.text = text});
  }
  Random random(5);
  for (int count = 0; count < 12; ++count) {
    documents.push_back({.text = test::draw_text(random)});
  }
  return documents;
}

void check_words(const Document& document) {
  const auto is_between_characters = [&](std::size_t offset) {
    return offset >= document.text.size() ||
           (static_cast<unsigned char>(document.text[offset]) & 0xC0U) != 0x80U;
  };
  NodeId next = 0;
  for (std::uint32_t number = 0; number < document.sentences.size(); ++number) {
    const NodeRange nodes = document.sentences[number].nodes;
    CHECK(nodes.begin == std::exchange(next, nodes.end));
    const auto is_sound = [&](const Node& node) {
      return node.sentence == number && node.span.begin <= node.span.end &&
             node.span.end <= document.text.size() && is_between_characters(node.span.begin) &&
             is_between_characters(node.span.end) &&
             (node.head == no_node || nodes.contains(node.head));
    };
    CHECK(std::ranges::all_of(std::span(document.nodes).subspan(nodes.begin, nodes.size()),
                              is_sound));
  }
  CHECK(next == document.nodes.size());
}

void check_mentions(const Document& document) {
  CHECK(std::ranges::is_sorted(document.mentions, precedes));
  std::set<std::pair<std::vector<NodeId>, bool>> spans;
  for (const Mention& mention : document.mentions) {
    CHECK(std::ranges::binary_search(mention.nodes, mention.head));
    CHECK(mention.nodes.back() < document.nodes.size());
    CHECK(mention.kind != MentionKind::unknown);
    CHECK(spans.emplace(mention.nodes, mention.kind == MentionKind::zero).second);
  }
}

void check_links(const Document& document) {
  REQUIRE(document.links.candidates.size() == document.mentions.size());
  for (MentionId anaphor = 0; anaphor < document.mentions.size(); ++anaphor) {
    std::set<MentionId> seen;
    CHECK(
        std::ranges::all_of(document.links.candidates[anaphor], [&](const Links::Candidate& link) {
          return link.antecedent < anaphor && std::isfinite(link.score) &&
                 seen.insert(link.antecedent).second;
        }));
  }
}

/// Sound on odd texts as on good ones, and the same alone on one thread as in a batch on three.
void check_contract(const PluginInfo& plugin, const Pipeline& pipeline,
                    const std::vector<Document>& documents = inputs()) {
  std::vector<Document> batch = documents;
  pipeline.resolve(batch, Workers(3));
  std::size_t index = 0;
  for (Document alone : documents) {
    pipeline.resolve({&alone, 1}, Workers(1));
    const Document& together = batch[index++];
    CHECK(alone.nodes == together.nodes);
    CHECK(alone.annotations == together.annotations);
    CHECK(alone.mentions == together.mentions);
    CHECK(alone.links.candidates == together.links.candidates);
    CHECK(std::ranges::all_of(plugin.gives,
                              [&](const std::string& name) { return alone.has(name); }));
    check_words(alone);
    check_mentions(alone);
    if (plugin.kind == Encoder::kind) {
      check_links(alone);
    }
  }
  if (is_lazy(plugin)) {
    CHECK(batch.front().mentions.empty());
  } else if (plugin.kind != Preprocessor::kind) {
    CHECK(batch.front().mentions.size() > 10);
  }
}

/// The sample's config with the plugin as its last stage, to be trained on the sample's fiction.
Config config_for(const PluginInfo& plugin, const std::string& mentions = "dependency-rules") {
  Config config = Config::load(test::shipped_path("configs/sample.yaml"));
  config.assign("data={test: null, train: " +
                test::shipped_path("configs/corpora/sample-it/train/fiction.txt").string() + "}");
  config.assign("pipeline={mentions: " + mentions + ", encoder: null, decoder: null}");
  config.assign("pipeline." + plugin.kind + "=" + test::choice_of(plugin));
  return config;
}

/// Gives the folder of what was stored.
std::string train(const Config& config, const test::Scratch& scratch) {
  run_experiment(config, scratch.path("run"), Workers(1));
  return scratch.path("run/pipeline");
}

/// Just long enough for a head over a tiny transformer to find some mentions.
std::string train_neural(const PluginInfo& plugin, const std::string& mentions,
                         const std::string& device, const test::Scratch& scratch) {
  Config config = config_for(plugin, mentions);
  config.assign("data.train=" +
                test::shipped_path("configs/corpora/sample-it/test/fiction.txt").string());
  config.assign(
      "pipeline.encoder={layers: [1, 2], hidden: 16, epochs: 20, rate: 0.01, cache: never}");
  config.assign("pipeline.encoder.device=" + device);
  config.assign("pipeline.encoder.transformer=" +
                test::write_tiny_transformer(scratch.path("tiny")));
  return train(config, scratch);
}

Document resolve_story(const std::string& pipeline, const std::vector<std::string>& settings) {
  return Pipeline::load(pipeline, settings).resolve(inputs().front().text);
}

void check_decoders(const std::string& pipeline) {
  const Document linked = resolve_story(pipeline, {});
  for (const PluginInfo& plugin : test::subjects(Decoder::kind)) {
    INFO(plugin.name);
    Document document = linked;
    test::italian().create<Decoder>(choose(plugin.name))->process(document, Workers(1));
    std::vector<MentionId> members;
    for (const Entity& entity : document.entities) {
      members.insert(members.end(), entity.mentions.begin(), entity.mentions.end());
    }
    std::ranges::sort(members);
    CHECK(std::ranges::equal(members, std::views::iota(std::size_t{0}, linked.mentions.size())));
    CHECK(resolve_story(pipeline, {"pipeline.decoder=" + plugin.name}).has(layer::entities));
  }
}

/// The inputs with every layer that a treebank may have, and no coreference.
std::vector<Document> treebank() {
  std::vector<Document> documents = inputs();
  const Pipeline syntax =
      Pipeline::load("it-fast", {"pipeline={mentions: null, encoder: null, decoder: null}"});
  for (Document& document : documents) {
    document = syntax.resolve(document.text);
    for (const Phrase& phrase : project_phrases(Tree(document))) {
      document.annotations[std::string(layer::constituents)].push_back(
          {phrase.nodes, std::string(phrase.label)});
    }
    document.add_layer(layer::constituents);
  }
  return documents;
}

/// For one that it-fast lacks: it is trained on a treebank, and given just the layers that it
/// needs.
void check_alone(const PluginInfo& plugin) {
  const test::Scratch scratch;
  const std::vector<Document> documents = treebank();
  std::set<std::string> layers(plugin.needs.begin(), plugin.needs.end());
  if (!layers.empty()) {
    layers.emplace(layer::words);
  }
  Config config = Config::parse(fmt::format(
      "{{language: italian, keep: [{0}], data: {{given: [{0}]}}, pipeline: {{preprocess: [{1}]}}}}",
      fmt::join(layers, ", "), plugin.name));
  config.assign("pipeline.preprocess=" +
                Config::list({Config::parse(test::choice_of(plugin))}).to_yaml());
  if (plugin.name == "universal-tags") {
    config.assign("pipeline.preprocess.universal-tags.table=" +
                  test::shipped_path("configs/resources/tags/penn.yaml").string());
  }
  if (plugin.trainable) {
    const std::string unspaced =
        "1\t小猫\t_\tNOUN\t_\t_\t2\tnsubj\t_\tSpaceAfter=No\n"
        "2\t睡觉\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n";
    const std::string spaced = make_plugin<Format>("conllu")->writer()->write(documents.front());
    config.assign("data.train=" + scratch.write("treebank.conllu", spaced + unspaced));
  } else {
    config.erase("data");
    scratch.write("pipeline.yaml", config.to_yaml());
  }
  check_contract(plugin, Pipeline::load(plugin.trainable ? train(config, scratch) : scratch.path()),
                 layers.empty() ? inputs() : documents);
}

TEST_CASE("every preprocessor keeps the contract", "[preprocess]") {
  for (const PluginInfo& plugin : test::subjects(Preprocessor::kind)) {
    INFO(plugin.name);
    Config stages =
        Config::load(test::shipped_path("configs/sample.yaml"))["pipeline"]["preprocess"];
    std::vector<Config> kept = stages.as_list();
    const auto own = std::ranges::find(kept, plugin.name, plugin_name);
    if (own == kept.end()) {
      check_alone(plugin);
      continue;
    }
    kept.erase(own + 1, kept.end());
    check_contract(
        plugin,
        Pipeline::load("it-fast", {"pipeline={mentions: null, encoder: null, decoder: null}",
                                   "pipeline.preprocess=" + Config::list(kept).to_yaml()}));
  }
}

void check_classic(std::string_view kind) {
  for (const PluginInfo& plugin : test::subjects(kind)) {
    if (!is_neural(plugin)) {
      INFO(plugin.name);
      const test::Scratch scratch;
      check_contract(plugin, Pipeline::load(train(config_for(plugin), scratch)));
    }
  }
}

TEST_CASE("every mention factory keeps the contract", "[mentions]") {
  check_classic(MentionFactory::kind);
}

TEST_CASE("every classic encoder keeps the contract", "[encoder]") { check_classic(Encoder::kind); }

TEST_CASE("the lazy factory suits every neural encoder, and no classic one") {
  for (const PluginInfo& plugin : test::subjects(Encoder::kind)) {
    INFO(plugin.name);
    const Config config = config_for(plugin, "spans");
    if (is_neural(plugin)) {
      CHECK_NOTHROW(check_experiment(config));
    } else {
      CHECK_THROWS_MATCHES(check_experiment(config), ConfigError,
                           Catch::Matchers::MessageMatches(
                               Catch::Matchers::ContainsSubstring("needs the layer \"mentions\"")));
    }
  }
}

TEST_CASE("every neural encoder keeps the contract end to end, and suits every decoder") {
  for (const PluginInfo& plugin : neural_encoders()) {
    INFO(plugin.name);
    const test::Scratch scratch;
    const std::string pipeline = train_neural(plugin, "spans", "cpu", scratch);
    check_contract(plugin, Pipeline::load(pipeline));
    check_decoders(pipeline);
  }
}

TEST_CASE("every neural encoder keeps the contract on given mentions, and links just those") {
  for (const PluginInfo& plugin : neural_encoders()) {
    INFO(plugin.name);
    const test::Scratch scratch;
    const std::string pipeline = train_neural(plugin, "dependency-rules", "cpu", scratch);
    check_contract(plugin, Pipeline::load(pipeline));
    check_decoders(pipeline);
    CHECK(std::ranges::equal(resolve_story(pipeline, {}).mentions,
                             resolve_story(pipeline, {"pipeline.encoder=null"}).mentions, {},
                             &Mention::nodes, &Mention::nodes));
    CHECK_THROWS_AS(resolve_story(pipeline, {"pipeline.mentions=spans"}), ConfigError);
  }
}

void require_gpu(const PluginInfo& plugin) {
  const test::Scratch scratch;
  const Choice choice =
      choose("{use: " + plugin.name + ", device: cuda, layers: [1], transformer: " +
             test::write_tiny_transformer(scratch.path("tiny")) + "}");
  try {
    static_cast<void>(test::italian().create<Encoder>(choice));
  } catch (const Error& error) {
    if (std::getenv("RIMANDO_REQUIRE_CUDA") != nullptr ||
        std::string_view(error.what()).find("no GPU") == std::string_view::npos) {
      throw;
    }
    SKIP(error.what());
  }
}

/// The share of anaphors whose best link scores the same in both. Rounding may tip a near tie
/// between candidates, and with it the entities that later ones see.
double agreement(const Links& first, const Links& second) {
  const auto best = [](const std::vector<Links::Candidate>& links) {
    return links.empty() ? 0 : std::ranges::max(links, {}, &Links::Candidate::score).score;
  };
  double alike = 0;
  for (std::size_t anaphor = 0; anaphor < first.candidates.size(); ++anaphor) {
    const auto gap =
        std::abs(best(first.candidates[anaphor]) - best(second.candidates.at(anaphor)));
    alike += gap < 0.01 ? 1 : 0;
  }
  return alike / static_cast<double>(first.candidates.size());
}

TEST_CASE("every neural encoder trains with cuda, and then links as it does on the CPU") {
  for (const PluginInfo& plugin : neural_encoders()) {
    INFO(plugin.name);
    require_gpu(plugin);
    const test::Scratch scratch;
    const std::string pipeline = train_neural(plugin, "spans", "cuda", scratch);
    const Document found = resolve_story(pipeline, {});
    CHECK(found.mentions.size() > 10);
    check_mentions(found);
    check_links(found);

    const auto links_on = [&](const std::string& device) {
      return resolve_story(pipeline,
                           {"pipeline.mentions=dependency-rules",
                            "pipeline.encoder={precision: float32, device: " + device + "}"})
          .links;
    };
    CHECK(agreement(links_on("cpu"), links_on("cuda")) > 0.9);
  }
}

}  // namespace
}  // namespace rimando
