#pragma once

#include <utility>
#include <vector>

#include "rimando/stage.hpp"

namespace rimando::test {

/// Trains a preprocessor on documents in memory. Data names are taken for paths.
class TreebankTraining final : public Training {
 public:
  explicit TreebankTraining(std::vector<Document> treebank, std::size_t threads = 1)
      : treebank_(std::move(treebank)), workers_(threads) {}

  const std::vector<Document>& annotated() override { return treebank_; }
  const std::vector<Example>& examples() override { throw Error("there is no coreference"); }
  Split split() override { throw Error("there is no coreference"); }
  void run_earlier_stages(std::span<Document> /*documents*/) override {}
  [[nodiscard]] std::vector<std::filesystem::path> files(const DataName& name) const override {
    return {name.config.as_string()};
  }
  [[nodiscard]] std::uint64_t seed() const override { return 1; }
  [[nodiscard]] std::filesystem::path checkpoints() const override { return {}; }
  [[nodiscard]] const Workers& workers() const override { return workers_; }

 private:
  std::vector<Document> treebank_;
  Workers workers_;
};

}  // namespace rimando::test
