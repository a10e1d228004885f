#pragma once

#include <utility>
#include <vector>

#include "rimando/stage.hpp"

namespace rimando::test {

/// Trains an encoder on examples in memory. With no folder, it keeps no checkpoints.
class ExampleTraining final : public Training {
 public:
  std::vector<Example> dev;

  explicit ExampleTraining(std::vector<Example> examples, std::filesystem::path checkpoints = {},
                           std::uint64_t seed = 1)
      : examples_(std::move(examples)), checkpoints_(std::move(checkpoints)), seed_(seed) {}

  const std::vector<Document>& annotated() override { throw Error("there is no treebank"); }
  const std::vector<Example>& examples() override { return examples_; }
  Split split() override {
    Split parts;
    for (const Example& example : examples_) {
      parts.train.push_back(&example);
    }
    for (const Example& example : dev) {
      parts.dev.push_back(&example);
    }
    return parts;
  }
  void run_earlier_stages(std::span<Document> /*documents*/) override {}
  [[nodiscard]] std::vector<std::filesystem::path> files(const DataName& name) const override {
    return {name.config.as_string()};
  }
  [[nodiscard]] std::uint64_t seed() const override { return seed_; }
  [[nodiscard]] std::filesystem::path checkpoints() const override { return checkpoints_; }
  [[nodiscard]] const Workers& workers() const override { return workers_; }

 private:
  std::vector<Example> examples_;
  std::filesystem::path checkpoints_;
  std::uint64_t seed_;
  Workers workers_;
};

}  // namespace rimando::test
