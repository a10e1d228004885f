#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "common/pretrained/subwords/letters.hpp"
#include "common/pretrained/subwords/vocabulary.hpp"

namespace rimando::pretrained::subwords {

/// Appends the pieces of one word.
using Model = std::function<void(LetterView, std::vector<Piece>&)>;

using Merge = std::pair<std::string, std::string>;

/// Takes the longest piece again and again. A word is unknown as a whole when some part of it is,
/// or when it has more than `most_letters`.
Model word_piece(Vocabulary vocabulary, PieceId unknown, std::string inner_prefix,
                 std::size_t most_letters);

/// Takes the pieces with the best sum of `scores`, which go by id. Unknown letters in a row are
/// one piece.
Model unigram(Vocabulary vocabulary, PieceId unknown, std::vector<double> scores);

/// Joins neighbours in the order of `merges`. Without an `unknown` piece, unknown letters are left
/// out. Throws `Error` for a merge whose pieces do not exist.
Model byte_pairs(Vocabulary vocabulary, PieceId unknown, const std::vector<Merge>& merges);

}  // namespace rimando::pretrained::subwords
