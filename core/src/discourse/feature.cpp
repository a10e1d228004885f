#include "rimando/feature.hpp"

#include "rimando/explanation.hpp"

namespace rimando {

Explainer::~Explainer() = default;
Feature::~Feature() = default;
Learner::~Learner() = default;

void Feature::describe_anaphor(const Discourse& /*discourse*/, MentionId /*anaphor*/,
                               FeatureVector& /*out*/) const {}

}  // namespace rimando
