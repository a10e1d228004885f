#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

#include "rimando/stage.hpp"

namespace rimando {
namespace {

/// Links each mention to the one candidate that it prefers, among those above the threshold.
template <class Preference>
class GreedyDecoder final : public Decoder {
 public:
  struct Options {
    double threshold = 0;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary(Preference::summary)
        .needs(layer::mentions)
        .needs(layer::links)
        .gives(layer::entities);
    schema.option("threshold", &Options::threshold,
                  "The score that a link must exceed; 0 is even odds");
  }

  explicit GreedyDecoder(Options options) : options_(options) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    const Links& links = document.links;
    if (links.candidates.size() > document.mentions.size()) {
      throw Error({}, "the encoder gives links for more mentions than there are",
                  "make the encoder give one list of candidates a mention");
    }
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(
        document.mentions.size());
    for (MentionId anaphor = 0; anaphor < links.candidates.size(); ++anaphor) {
      const Links::Candidate* chosen = nullptr;
      for (const Links::Candidate& candidate : links.candidates[anaphor]) {
        if (candidate.antecedent >= anaphor) {
          throw Error({}, "the encoder links a mention to one that is not before it",
                      "make the encoder list only earlier mentions as candidates");
        }
        if (links.scale == Links::Scale::decided) {
          boost::add_edge(candidate.antecedent, anaphor, graph);
        } else if (candidate.score > options_.threshold &&
                   (chosen == nullptr || Preference::key(candidate) > Preference::key(*chosen))) {
          chosen = &candidate;
        }
      }
      if (chosen != nullptr) {
        boost::add_edge(chosen->antecedent, anaphor, graph);
      }
    }

    std::vector<std::size_t> entity_of(document.mentions.size());
    document.entities.assign(boost::connected_components(graph, entity_of.data()), {});
    for (MentionId mention = 0; mention < entity_of.size(); ++mention) {
      document.entities[entity_of[mention]].mentions.push_back(mention);
    }
  }

 private:
  Options options_;
};

struct Closest {
  static constexpr std::string_view summary =
      "Links each mention to its nearest accepted candidate";
  static MentionId key(const Links::Candidate& candidate) { return candidate.antecedent; }
};

struct Best {
  static constexpr std::string_view summary = "Links each mention to its best accepted candidate";
  static std::pair<float, MentionId> key(const Links::Candidate& candidate) {
    return {candidate.score, candidate.antecedent};
  }
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) {
  library.add<rimando::GreedyDecoder<rimando::Closest>>("closest-first");
  library.add<rimando::GreedyDecoder<rimando::Best>>("best-first");
}
