#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "common/pretrained/subwords/models.hpp"

namespace rimando::pretrained::subwords {

/// The long lists of a tokenizer's model.
struct Tables {
  Vocabulary vocabulary{};
  /// By id; only Unigram has them.
  std::vector<double> scores{};
  std::vector<Merge> merges{};
};

/// Parses a JSON object. The items of `model.vocab` and `model.merges` go to `tables` one by one,
/// so that no tree is built of them. Throws `Error`, which does not name the file.
nlohmann::json parse_json(std::string_view text, Tables& tables);

/// Throws `Error` unless the value is a fit id.
PieceId to_piece_id(const nlohmann::json& value);

}  // namespace rimando::pretrained::subwords
