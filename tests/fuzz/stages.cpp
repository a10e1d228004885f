// The stages' own weights, read without their checksums and then used for a prediction.
#include <algorithm>
#include <cmath>

#include "fuzz/sample.hpp"
#include "fuzz/target.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "support/italian.hpp"

namespace rimando::fuzz {
namespace {

/// An input is one of a target's lines "KIND CHOICE", and then the files of that stage.
using Stages = std::vector<std::string_view>;

void check_prediction(const Document& document) {
  for (const Node& node : document.nodes) {
    expect(node.span.begin <= node.span.end && node.span.end <= document.text.size(),
           "a word lies in the text");
    expect(node.head == no_node || document.sentences.at(node.sentence).nodes.contains(node.head),
           "a head is in its sentence");
  }
  for (const Mention& mention : document.mentions) {
    expect(std::isfinite(mention.score), "a mention's score is a number");
  }
  for (const auto& candidates : document.links.candidates) {
    for (const Links::Candidate& link : candidates) {
      expect(std::isfinite(link.score), "a link's score is a number");
    }
  }
}

bool try_stage(const Case& input, const Stages& stages) {
  const std::string_view line = unpack(input);
  if (std::ranges::count(stages, line) == 0) {
    return false;
  }
  const std::string_view kind = line.substr(0, line.find(' '));
  const Choice choice = choose(line.substr(kind.size()));
  const auto stage = Context::downcast<Stage>(test::italian().create(kind, choice));
  if (!is_accepted(input, [&] { stage->load(input.folder); })) {
    return false;
  }
  const PluginInfo& plugin = Registry::standard().get(kind, choice.config);
  Document document = plugin.needs.empty() ? Document{.text = sample().text} : sample();
  if (kind != Encoder::kind) {
    document.mentions.clear();
  }
  stage->process_batch({&document, 1}, Workers(1));
  check_prediction(document);
  return true;
}

}  // namespace

void add_stages(Targets& targets) {
  const auto add = [&](const char* name, const Stages& stages) {
    targets[name] = [stages](const Case& input) { return try_stage(input, stages); };
  };
  add("weights-words",
      {"preprocess tokenizer", "preprocess segmenter", "preprocess genders", "preprocess names"});
  add("weights-syntax", {"preprocess tagger", "preprocess parser"});
  add("weights-rankers", {"mentions dependency", "mentions head-final", "mentions tree-kernel",
                          "encoder ranking", "encoder stacked", "encoder by-genre"});
  add("weights-learners",
      {"encoder {use: pairwise, learner: maxent}", "encoder {use: pairwise, learner: svm}",
       "encoder {use: pairwise, learner: decision-tree}",
       "encoder {use: pairwise, learner: boosted-trees}"});
}

}  // namespace rimando::fuzz
