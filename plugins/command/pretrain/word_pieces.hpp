#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/pretrained/subwords/normalisers.hpp"

namespace rimando::pretrain {

/// Learns a WordPiece vocabulary by joining the commonest pair of neighbours again and again
/// (Sennrich et al. 2016). It depends on nothing but the text.
class WordPieceLearner {
 public:
  explicit WordPieceLearner(bool lowercase);

  void count(std::string_view text);
  /// At most `size` pieces by id: the special ones, single letters, and what was joined.
  [[nodiscard]] std::vector<std::string> learn(std::size_t size) const;
  /// The same as a model's tokenizer files.
  void write(const std::filesystem::path& folder, std::size_t size, int positions) const;

 private:
  bool lowercase_;
  pretrained::subwords::Normaliser normalise_;
  std::unordered_map<std::u32string, std::int64_t> words_;
};

}  // namespace rimando::pretrain
