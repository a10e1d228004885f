// Every preprocessor, mention factory and encoder takes its place in a real pipeline.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <set>

#include "rimando/experiment.hpp"
#include "rimando/format.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "support/environment.hpp"
#include "support/italian.hpp"

namespace rimando {
namespace {

std::vector<PluginInfo> plugins_of(std::string_view kind) {
  std::vector<PluginInfo> plugins = Registry::standard().plugins();
  std::erase_if(plugins, [&](const PluginInfo& plugin) { return plugin.kind != kind; });
  REQUIRE_FALSE(plugins.empty());
  return plugins;
}

std::vector<Document> inputs() {
  std::vector<Document> documents =
      read_documents(test::source_path("configs/corpora/sample-it/test/fiction.txt"));
  for (const char* text : {"", " \n", "Ciao", "«", "lo lo lo lo", "😀 e 😀"}) {
    documents.push_back({.text = text});
  }
  return documents;
}

void check_words(const Document& document) {
  NodeId next = 0;
  for (std::uint32_t number = 0; number < document.sentences.size(); ++number) {
    const NodeRange nodes = document.sentences[number].nodes;
    CHECK(nodes.begin == std::exchange(next, nodes.end));
    const auto is_sound = [&](const Node& node) {
      return node.sentence == number && node.span.begin <= node.span.end &&
             node.span.end <= document.text.size() &&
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
void check_contract(const PluginInfo& plugin, const Pipeline& pipeline) {
  std::vector<Document> batch = inputs();
  pipeline.resolve(batch, Workers(3));
  std::size_t index = 0;
  for (Document& alone : inputs()) {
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
  CHECK((plugin.kind == Preprocessor::kind || batch.front().mentions.size() > 10));
}

/// Trains on the sample's fiction, and loads what was stored.
Pipeline trained(const PluginInfo& plugin, const test::Scratch& scratch) {
  Config config = Config::load(test::source_path("configs/sample.yaml"));
  config.assign("data={test: null, train: " +
                test::source_path("configs/corpora/sample-it/train/fiction.txt").string() + "}");
  config.assign("pipeline={mentions: dependency-rules, encoder: null, decoder: null}");
  config.assign("pipeline." + plugin.kind + "=" + plugin.name);
  run_experiment(config, scratch.path(), Workers(1));
  return Pipeline::load(scratch.path("pipeline"));
}

TEST_CASE("every preprocessor keeps the contract") {
  for (const PluginInfo& plugin : plugins_of(Preprocessor::kind)) {
    INFO(plugin.name);
    Config stages =
        Config::load(test::source_path("configs/sample.yaml"))["pipeline"]["preprocess"];
    std::vector<Config> kept = stages.as_list();
    const auto own = std::ranges::find(kept, plugin.name, plugin_name);
    if (own == kept.end()) {
      kept.push_back(Config::scalar(plugin.name));
    } else {
      kept.erase(own + 1, kept.end());
    }
    check_contract(
        plugin,
        Pipeline::load("it-fast", {"pipeline={mentions: null, encoder: null, decoder: null}",
                                   "pipeline.preprocess=" + Config::list(kept).to_yaml()}));
  }
}

TEST_CASE("every mention factory and encoder keeps the contract") {
  for (const std::string_view kind : {MentionFactory::kind, Encoder::kind}) {
    for (const PluginInfo& plugin : plugins_of(kind)) {
      INFO(plugin.name);
      const test::Scratch scratch;
      check_contract(plugin, trained(plugin, scratch));
    }
  }
}

}  // namespace
}  // namespace rimando
