#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "common/recurrent/network.hpp"
#include "common/treebank/treebank.hpp"

namespace rimando::treebank {

/// What a stage puts on top of a network, as far as training needs to know.
struct Lesson {
  /// The features of a sample's words, which may differ each time. `source` goes to every word.
  std::function<recurrent::Sequence(std::size_t sample, Hash source, Random& random)> describe;
  /// Learns from the network's output for these samples, and adds to that output's gradient.
  std::function<void(std::span<const std::size_t> samples, const recurrent::Network::Trace& trace,
                     recurrent::View gradient, float rate)>
      correct;
};

/// The `source` of text to be analysed. Each treebank with other conventions has its own, and so
/// the network learns its ways without taking them up.
inline constexpr Hash exemplary_source = hash("exemplary");

recurrent::Network train_network(std::string_view label, std::span<const Sample> samples,
                                 const Options& options, std::size_t output_width,
                                 const Lesson& lesson, Random& random, const Workers& workers);

}  // namespace rimando::treebank
