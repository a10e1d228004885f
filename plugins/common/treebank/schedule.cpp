#include "common/treebank/schedule.hpp"

#include <algorithm>

#include "rimando/log.hpp"

namespace rimando::treebank {
namespace {

using Batch = std::vector<std::size_t>;

constexpr std::size_t batch_words = 300;
/// How often a sentence passes for exemplary, so that every treebank teaches that source too.
constexpr float disguise_chance = 0.25F;

void plan_epoch(std::span<const Sample> samples, Random& random, std::vector<Batch>& plan) {
  std::vector<std::pair<float, std::size_t>> shown;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    if (random.uniform() < samples[index].weight) {
      // Lengths that are only roughly alike keep the batches both fast and varied.
      const auto length = static_cast<float>(samples[index].words.size());
      shown.emplace_back(length * (1 + 2 * random.uniform()), index);
    }
  }
  std::ranges::sort(shown);
  std::vector<Batch> batches;
  std::size_t words = batch_words;
  for (const auto& [length, index] : shown) {
    if (words >= batch_words) {
      batches.emplace_back();
      words = 0;
    }
    batches.back().push_back(index);
    words += samples[index].words.size();
  }
  random.shuffle(batches);
  for (Batch& batch : batches) {
    std::ranges::stable_sort(batch, std::greater{},
                             [&](std::size_t index) { return samples[index].words.size(); });
    plan.push_back(std::move(batch));
  }
}

/// Rises briefly, then falls to nothing.
float rate_at(std::size_t step, std::size_t steps, double highest) {
  const double done = (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
  return static_cast<float>(highest * std::min(done * 40, 1 - done));
}

}  // namespace

recurrent::Network train_network(std::string_view label, std::span<const Sample> samples,
                                 const Options& options, std::size_t output_width,
                                 const Lesson& lesson, Random& random, const Workers& workers) {
  const auto describe = [&](std::size_t index) {
    const bool own = !samples[index].exemplary && random.uniform() >= disguise_chance;
    return lesson.describe(
        index, own ? mix(exemplary_source, samples[index].file) : exemplary_source, random);
  };
  recurrent::FeatureCounts counts;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const recurrent::Sequence sequence = describe(index);
    for (const Hash feature : sequence.features()) {
      ++counts[feature];
    }
  }
  recurrent::Network network(options.shape(output_width), counts, options.least_count, random);

  std::vector<Batch> plan;
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    plan_epoch(samples, random, plan);
  }
  log::Progress progress(std::string(label), plan.size());
  recurrent::Network::Trace trace;
  recurrent::Matrix gradient;
  for (std::size_t step = 0; step < plan.size(); ++step) {
    std::vector<recurrent::Sequence> sequences;
    for (const std::size_t index : plan[step]) {
      sequences.push_back(describe(index));
    }
    const float rate = rate_at(step, plan.size(), options.rate);
    network.forward_noisily(sequences, trace, static_cast<float>(options.dropout), random, workers);
    gradient.reset(trace.output().rows, trace.output().columns);
    lesson.correct(plan[step], trace, gradient.view(), rate);
    network.learn(trace, gradient.view(), rate, workers);
    progress.advance();
  }
  network.freeze();
  return network;
}

}  // namespace rimando::treebank
