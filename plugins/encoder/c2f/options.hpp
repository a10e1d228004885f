#pragma once

#include <string>

#include "common/neural/options.hpp"
#include "rimando/document.hpp"

namespace rimando::c2f {

/// The defaults are those of Guarasci et al. 2021, or else of the code that they ran.
struct Options : neural::NeuralOptions {
  int max_width = 30;
  double span_ratio = 0.4;
  int antecedents = 50;
  int reach = 3900;
  int stretch = 9750;
  int hidden = 256;
  int feature_size = 20;
  double dropout = 0.3;
  int window = 6;
  std::string higher_order = "none";
  int rounds = 1;
  std::string loss = "marginal";
  double mention_loss = 0;

  std::string mention_loss_over = "kept";
  std::string windows = "one";
  bool standardise = false;
  int projection = 0;
  double input_dropout = 0;
  bool scale_bilinear = false;
  bool same_words = false;

  Options() {
    transformer = "dbmdz/electra-base-italian-xxl-cased-discriminator";
    tuning = "full";
  }

  static void declare(Schema<Options>& schema) {
    schema.summary("Coarse-to-fine span ranking over a transformer, as in Guarasci et al. 2021")
        .needs(layer::words)
        .gives(layer::mentions)
        .gives(layer::links)
        .trainable();
    neural::declare_backbone(schema);
    declare_model(schema);
    declare_departures(schema);
    neural::declare_trainer(schema);
  }

 private:
  static void declare_model(Schema<Options>& schema) {
    using neural::learning_option;
    learning_option(schema, "max_width", &Options::max_width,
                    "The most pieces in a span of several words")
        .at_least(1)
        .at_most(1000);
    learning_option(schema, "span_ratio", &Options::span_ratio, "Spans kept for each piece")
        .at_least(0.001)
        .at_most(1);
    learning_option(schema, "antecedents", &Options::antecedents,
                    "Candidates that the coarse score passes on to the fine one")
        .at_least(1);
    schema.option("reach", &Options::reach, "How many kept spans back an antecedent may lie")
        .at_least(1);
    schema
        .option("stretch", &Options::stretch,
                "The most pieces that are held and pruned together at prediction")
        .at_least(1);
    learning_option(schema, "hidden", &Options::hidden, "The width of the scorers' hidden layers")
        .at_least(1);
    learning_option(schema, "feature_size", &Options::feature_size,
                    "The size of each feature's embedding")
        .at_least(1);
    learning_option(schema, "dropout", &Options::dropout, "In the head").at_least(0).at_most(0.9);
    learning_option(schema, "window", &Options::window, "The most segments in a training example")
        .at_least(1)
        .at_most(1000);
    learning_option(schema, "higher_order", &Options::higher_order,
                    "How links inform each other; `cluster-merging` decides them itself")
        .one_of({"none", "attended-antecedent", "max-antecedent", "span-clustering",
                 "entity-equalisation", "cluster-merging"});
    learning_option(schema, "rounds", &Options::rounds,
                    "How often a higher order refines the spans; cluster merging runs once")
        .at_least(1);
    learning_option(schema, "loss", &Options::loss, "The loss on antecedents")
        .one_of({"marginal", "hinge"});
    learning_option(schema, "mention_loss", &Options::mention_loss,
                    "The weight of a loss on mention scores; without it there are no singletons")
        .at_least(0);
  }

  static void declare_departures(Schema<Options>& schema) {
    using neural::learning_option;
    learning_option(schema, "mention_loss_over", &Options::mention_loss_over,
                    "The spans in that loss; `all` gets pruning started sooner")
        .one_of({"kept", "all"});
    learning_option(schema, "windows", &Options::windows,
                    "What an epoch takes of a long document: one random window, or all of it")
        .one_of({"one", "all"});
    learning_option(schema, "standardise", &Options::standardise,
                    "Scale each dimension of the transformer's output, as a frozen one needs");
    learning_option(schema, "projection", &Options::projection,
                    "Narrow that output to so many dimensions; 0 leaves it")
        .at_least(0);
    learning_option(schema, "input_dropout", &Options::input_dropout, "On that output")
        .at_least(0)
        .at_most(0.9);
    learning_option(schema, "scale_bilinear", &Options::scale_bilinear,
                    "Divide the coarse product by the root of its width, as a high rate needs");
    learning_option(schema, "same_words", &Options::same_words,
                    "Add a feature for two spans that have the same words");
  }
};

}  // namespace rimando::c2f
