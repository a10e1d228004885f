#include "features.hpp"

namespace rimando::features {
namespace {

class FunctionFeature final : public Feature {
 public:
  FunctionFeature(PairFunction pair, AnaphorFunction anaphor) : pair_(pair), anaphor_(anaphor) {}

  void describe_anaphor(const Discourse& discourse, MentionId anaphor,
                        FeatureVector& out) const override {
    if (anaphor_ != nullptr) {
      anaphor_(discourse, discourse[anaphor], out);
    }
  }
  void describe_pair(const Discourse& discourse, const MentionPair& pair,
                     FeatureVector& out) const override {
    pair_(Pair(discourse, pair), out);
  }

 private:
  PairFunction pair_;
  AnaphorFunction anaphor_;
};

}  // namespace

void add_feature(Library& library, std::string_view name, std::string_view summary,
                 PairFunction pair, AnaphorFunction anaphor) {
  library.add(Feature::kind, name, {.summary = std::string(summary)},
              [=](const Config& /*options*/, const Context& /*context*/) {
                return std::make_unique<FunctionFeature>(pair, anaphor);
              });
}

}  // namespace rimando::features

RIMANDO_LIBRARY(library) {
  rimando::features::add_surface_features(library);
  rimando::features::add_grammar_features(library);
  rimando::features::add_discourse_features(library);
  library.add_set(rimando::Feature::kind, "soon", "The features of Soon, Ng and Lim (2001)",
                  {"distance", "mention-type", "string-match", "alias", "gender", "number",
                   "semantic-class", "apposition"});
  library.add_set(rimando::Feature::kind, "discourse",
                  "Soon's features, with syntax, dialogue and the entities built so far",
                  {"soon", "person", "binding", "grammatical-role", "recency", "salience",
                   "prominence", "lookahead", "speech", "lexical"});
}
