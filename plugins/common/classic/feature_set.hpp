#pragma once

#include <memory>
#include <vector>

#include "rimando/feature.hpp"

namespace rimando::classic {

/// The feature plugins that an encoder's option names, as one.
class FeatureSet {
 public:
  FeatureSet(const std::vector<Choice>& choices, const Context& context);

  void describe_anaphor(const Discourse& discourse, MentionId anaphor, FeatureVector& out) const;
  void describe_pair(const Discourse& discourse, const MentionPair& pair, FeatureVector& out) const;

 private:
  std::vector<std::unique_ptr<Feature>> features_;
};

}  // namespace rimando::classic
