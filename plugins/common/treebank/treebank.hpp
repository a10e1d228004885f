#pragma once

#include <string>
#include <vector>

#include "common/recurrent/network.hpp"
#include "common/treebank/sample.hpp"
#include "rimando/schema.hpp"
#include "rimando/stage.hpp"

namespace rimando::treebank {

/// What the tagger and the parser both let one choose.
struct Options {
  std::vector<DataName> conventions{};
  std::vector<DataName> outliers{};
  /// Only the tagger declares it.
  std::vector<DataName> doubtful{};
  std::vector<DataName> grammar{};
  double generated = 0.1;
  int epochs = 14;
  int embedding = 64;
  int state = 64;
  int layers = 1;
  double dropout = 0.15;
  double rate = 0.004;
  int least_count = 2;

  [[nodiscard]] recurrent::Shape shape(std::size_t output) const;
};

template <class Derived>
void declare_options(Schema<Derived>& schema) {
  const auto option = [&]<class T>(std::string_view name, T Options::* member,
                                   std::string_view help) -> OptionInfo& {
    return schema.template option<T>(name, member, help).affects(Affects::training);
  };
  option("conventions", &Options::conventions,
         "The training treebanks whose conventions the output follows; all if empty");
  option("outliers", &Options::outliers,
         "Training treebanks far from the texts to come, of which an epoch shows a third");
  option("grammar", &Options::grammar,
         "Rules that generate sentences with constructions that the treebanks lack");
  option("generated", &Options::generated, "Generated words in an epoch, for each treebank word")
      .at_least(0)
      .at_most(10);
  option("epochs", &Options::epochs, "Passes over the treebanks").at_least(1);
  option("embedding", &Options::embedding, "Width of a word's vector, rounded up to 16s")
      .at_least(1)
      .at_most(4096);
  option("state", &Options::state, "Width of each LSTM, rounded up to 16s")
      .at_least(1)
      .at_most(4096);
  option("layers", &Options::layers, "Layers of bidirectional LSTMs").at_least(1).at_most(8);
  option("dropout", &Options::dropout, "Share of each layer that training hides")
      .at_least(0)
      .at_most(0.9);
  option("rate", &Options::rate, "Highest learning rate").at_least(0).at_most(1);
  option("least_count", &Options::least_count, "Occurrences that a feature needs to be learnt")
      .at_least(1);
}

/// The training sentences that `usable` accepts, in version 2 of Universal Dependencies, and then
/// those that the grammar generates. Throws `Error` naming what is `needed` when there is none.
std::vector<Sample> read_samples(Training& training, const Options& options,
                                 bool (*usable)(const Sample&), std::string_view needed);

}  // namespace rimando::treebank
