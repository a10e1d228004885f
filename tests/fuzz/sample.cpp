#include "fuzz/sample.hpp"

#include "rimando/format.hpp"
#include "rimando/stage.hpp"
#include "support/environment.hpp"
#include "support/italian.hpp"

namespace rimando::fuzz {

const Document& sample() {
  static const Document document = [] {
    Document made = read_documents(test::source_path("tests/fuzz/samples/story.conllu")).at(0);
    made.entities.clear();
    made.mentions.clear();
    remove_nodes(made, [](const Node& node) { return node.empty; });
    made.layers.erase(std::string(layer::zeros));
    test::italian().create<MentionFactory>(choose("dependency-rules"))->process(made, Workers(1));
    return made;
  }();
  return document;
}

}  // namespace rimando::fuzz
