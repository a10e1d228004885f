#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "model.hpp"
#include "rimando/document.hpp"
#include "rimando/language.hpp"

namespace rimando::tokenizer {

struct TrainingData {
  const std::vector<Document>* treebank = nullptr;
  std::vector<std::filesystem::path> verbs{};
  std::vector<std::filesystem::path> lexicons{};
  /// May be null.
  const Language* language = nullptr;
  std::uint64_t seed = 0;
};

Model learn(const TrainingData& data);

}  // namespace rimando::tokenizer
