#pragma once

#include <string>
#include <vector>

#include "common/pretrained/subwords/models.hpp"
#include "common/pretrained/subwords/normalisers.hpp"
#include "common/pretrained/subwords/splitters.hpp"

namespace rimando::pretrained::subwords {

/// A piece that is found in the text before that is split into words.
struct AddedToken {
  std::string text{};
  PieceId id = 0;
  /// Special ones are never looked for.
  bool special = false;
  /// Whether it is looked for after the normalisers have run.
  bool normalised = true;
  bool whole_word = false;
  bool takes_spaces_before = false;
  bool takes_spaces_after = false;
};

/// The steps from text to pieces.
struct Tokenizer {
  std::vector<AddedToken> added{};
  std::vector<Normaliser> normalisers{};
  std::vector<Splitter> splitters{};
  Model model{};
  SpecialPieces special{};
  /// What stands for a hidden piece; `no_piece` when there is none.
  PieceId mask = no_piece;
  std::size_t size = 0;
};

/// Throws `Error`.
Tokenizer read_tokenizer(const ModelFiles& files);

}  // namespace rimando::pretrained::subwords
