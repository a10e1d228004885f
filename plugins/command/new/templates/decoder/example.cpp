#include <numeric>
#include <rimando/stage.hpp>
#include <vector>

namespace {

/// Gives every mention one entity, singletons included.
class Example final : public rimando::Decoder {
 public:
  struct Options {
    double threshold = 0;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Follows every link above a threshold");
    schema.needs(rimando::layer::mentions)
        .needs(rimando::layer::links)
        .gives(rimando::layer::entities);
    schema.option("threshold", &Options::threshold, "The score that a link must exceed");
  }

  explicit Example(Options options) : options_(options) {}

  void process(rimando::Document& document, const rimando::Workers& /*workers*/) const override {
    const rimando::Links& links = document.links;
    std::vector<rimando::MentionId> parent(document.mentions.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](rimando::MentionId mention) {
      while (parent[mention] != mention) {
        mention = parent[mention] = parent[parent[mention]];
      }
      return mention;
    };
    for (rimando::MentionId anaphor = 0; anaphor < links.candidates.size(); ++anaphor) {
      for (const auto& [antecedent, score] : links.candidates[anaphor]) {
        if (antecedent >= anaphor) {
          throw rimando::Error("the encoder links a mention to one that is not before it");
        }
        if (links.scale == rimando::Links::Scale::decided || score > options_.threshold) {
          parent[root(anaphor)] = root(antecedent);
        }
      }
    }
    std::vector<std::size_t> entity_of(parent.size(), parent.size());
    document.entities.clear();
    for (rimando::MentionId mention = 0; mention < parent.size(); ++mention) {
      std::size_t& entity = entity_of[root(mention)];
      if (entity == parent.size()) {
        entity = document.entities.size();
        document.entities.emplace_back();
      }
      document.entities[entity].mentions.push_back(mention);
    }
  }

 private:
  Options options_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
