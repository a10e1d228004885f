#include "common/classic/feature_set.hpp"

namespace rimando::classic {

FeatureSet::FeatureSet(const std::vector<Choice>& choices, const Context& context) {
  for (const Choice& choice : choices) {
    features_.push_back(context.create<Feature>(choice));
  }
}

void FeatureSet::describe_anaphor(const Discourse& discourse, MentionId anaphor,
                                  FeatureVector& out) const {
  for (const auto& feature : features_) {
    feature->describe_anaphor(discourse, anaphor, out);
  }
}

void FeatureSet::describe_pair(const Discourse& discourse, const MentionPair& pair,
                               FeatureVector& out) const {
  for (const auto& feature : features_) {
    feature->describe_pair(discourse, pair, out);
  }
}

}  // namespace rimando::classic
