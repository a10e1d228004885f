#include <rimando/feature.hpp>

namespace {

class Example final : public rimando::Feature {
 public:
  using Options = rimando::NoOptions;

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("How long the two mentions are");
  }

  /// `add` makes one indicator of a name with its values; `add_number` gives a quantity.
  void describe_pair(const rimando::Discourse& discourse, const rimando::MentionPair& pair,
                     rimando::FeatureVector& out) const override {
    out.add("lengths", rimando::bucket(discourse[pair.antecedent].span.size()),
            rimando::bucket(discourse[pair.anaphor].span.size()));
  }
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
