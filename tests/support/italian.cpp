#include "support/italian.hpp"

#include "rimando/language.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"

namespace rimando::test {

const Context& italian() {
  static const Context context(Registry::standard(), make_plugin<Language>("italian"));
  return context;
}

Document with_mentions(std::string_view text, const Scheme& scheme) {
  static const Pipeline preprocessing = Pipeline::load(
      "it-fast", {"pipeline.mentions=null", "pipeline.encoder=null", "pipeline.decoder=null"});
  Document document = preprocessing.resolve(std::string(text));
  document.scheme = scheme;
  italian().create<MentionFactory>(choose("dependency-rules"))->process(document, Workers(1));
  return document;
}

std::string text_of(const Document& document, const Mention& mention) {
  return std::string(document.slice(extent(document, mention)));
}

std::vector<std::string> chains(const Document& document) {
  std::vector<std::string> all;
  for (const Entity& entity : document.entities) {
    std::string& chain = all.emplace_back();
    for (const MentionId mention : entity.mentions) {
      chain += (chain.empty() ? "" : "|") + text_of(document, document.mentions[mention]);
    }
  }
  return all;
}

}  // namespace rimando::test
