#pragma once

#include "common/neural/options.hpp"
#include "rimando/feature.hpp"

namespace rimando::fast {

struct Options : neural::NeuralOptions {
  int window = 2;
  int hidden = 256;
  int pair_hidden = 128;
  double dropout = 0.3;
  int max_width = 80;
  int entities = 32;
  std::vector<Choice> features{choose("discourse")};
  double anchor_weight = 0.5;
  double classic_weight = 0.4;
  double zero_vote = 0;
  double clitic_vote = 0;
  double speech_vote = 0;
  double threshold = -0.5;
  double link_bias = 0;
  bool cast = false;
  std::vector<DataName> start{};

  Options() {
    transformer = "FacebookAI/xlm-roberta-base";
    segment = 384;
    context = 48;
    epochs = 10;
    rate = 1e-3;
    transformer_rate = 5e-5;
    warmup = 0.05;
    weight_decay = 0.05;
  }

  static void declare(Schema<Options>& schema) {
    using neural::learning_option;
    using neural::prediction_option;
    schema.summary("Finds mentions with a transformer, and ranks the entities so far for each");
    schema.trainable().needs(layer::words).gives(layer::mentions).gives(layer::links);
    neural::declare_backbone(schema);
    learning_option(schema, "window", &Options::window, "Segments that the head reads at once")
        .at_least(1)
        .at_most(64);
    learning_option(schema, "hidden", &Options::hidden,
                    "The size of a word's or a mention's vector")
        .at_least(2)
        .at_most(4096);
    learning_option(schema, "pair_hidden", &Options::pair_hidden, "Units that score a pair")
        .at_least(1)
        .at_most(4096);
    learning_option(schema, "dropout", &Options::dropout, "In the head").at_least(0).at_most(0.9);
    learning_option(schema, "max_width", &Options::max_width, "The most words in a found mention")
        .at_least(1)
        .at_most(256);
    learning_option(schema, "entities", &Options::entities,
                    "How many of the latest entities are candidates, beside large and similar ones")
        .at_least(1)
        .at_most(1000);
    learning_option(schema, "features", &Options::features,
                    "Those of a classic ranker that votes too, on parsed text; [] for none")
        .of_kind(Feature::kind);
    prediction_option(schema, "classic_weight", &Options::classic_weight,
                      "That ranker's share of the vote")
        .at_least(0)
        .at_most(1);
    prediction_option(schema, "anchor_weight", &Options::anchor_weight,
                      "The share of the network's vote that looks only at names and descriptions")
        .at_least(0)
        .at_most(1);
    prediction_option(
        schema, "zero_vote", &Options::zero_vote,
        "Log-odds that the language's rules give to a dropped subject, or take from it")
        .at_least(0);
    prediction_option(schema, "clitic_vote", &Options::clitic_vote,
                      "Log-odds that those rules give to a clitic, in a scheme of all entities")
        .at_least(0);
    prediction_option(schema, "speech_vote", &Options::speech_vote,
                      "Log-odds that the classic ranker takes from a link that confuses a "
                      "quotation's speaker, listener and others")
        .at_least(0);
    prediction_option(schema, "threshold", &Options::threshold, "Least log-odds of a found mention")
        .at_least(-5);
    prediction_option(schema, "link_bias", &Options::link_bias,
                      "Added to every link: above 0 merges more");
    prediction_option(
        schema, "cast", &Options::cast,
        "On parsed text, each named character keeps one entity, which holds no other");
    learning_option(schema, "start", &Options::start,
                    "The folder of a trained pipeline whose network is trained further");
    neural::declare_trainer(schema);
  }
};

}  // namespace rimando::fast
