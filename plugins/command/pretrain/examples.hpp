#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/neural/segments.hpp"
#include "options.hpp"
#include "rimando/random.hpp"

namespace rimando::pretrain {

using pretrained::PieceId;

/// What masking needs to know of a tokenizer.
struct Alphabet {
  PieceId start = 0;
  PieceId end = 0;
  PieceId mask = 0;
  std::size_t size = 0;
};

/// Segments of one length. Rows count their pieces end to end.
struct Batch {
  /// As the network is shown them.
  std::vector<neural::Segment> segments{};
  /// The rows to be predicted, and for each its true piece and a draw in [0, 1) for the generator.
  std::vector<std::int64_t> chosen{};
  std::vector<std::int64_t> answers{};
  std::vector<float> draws{};

  [[nodiscard]] PieceId shown(std::size_t row) const {
    const std::size_t length = segments.front().ids.size();
    return segments[row / length].ids[row % length];
  }
};

/// The same in every segment, so that all steps cost the same.
std::size_t chosen_per_segment(const Options& options);

/// Cuts a row of pieces into masked segments, some of which are held out.
class Examples {
 public:
  /// Throws `Error` when there are too few pieces.
  Examples(std::span<const PieceId> pieces, const Alphabet& alphabet, const Options& options);

  /// It follows from the seed and its number alone. Each pass over the text has its own cuts and
  /// order.
  Batch training_batch(std::uint64_t number);
  /// Spread evenly over the text. Their pieces and chosen rows depend on no seed or objective.
  [[nodiscard]] std::vector<Batch> held_out_batches() const;

  [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
  [[nodiscard]] std::size_t training_pieces() const { return pieces_.size() - held_out_pieces(); }
  [[nodiscard]] std::size_t held_out_pieces() const { return held_out_ * room_; }
  /// Each of `rows` ids' log-probability in the training text, with one added to every count.
  [[nodiscard]] std::vector<float> log_frequencies(std::size_t rows) const;

 private:
  [[nodiscard]] PieceId training_piece(std::size_t place) const;
  void add_segment(std::span<const PieceId> pieces, Random random, Batch& batch) const;

  std::span<const PieceId> pieces_;
  Alphabet alphabet_;
  const Options* options_;
  /// A segment's pieces, less the two that wrap it.
  std::size_t room_;
  /// Segments that are held out. Each comes after `gap_` pieces of training text.
  std::size_t held_out_ = 0;
  std::size_t gap_ = 1;
  /// Where the segments of one pass start in the training text, in their order.
  std::vector<std::size_t> starts_;
  std::uint64_t pass_ = UINT64_MAX;
};

}  // namespace rimando::pretrain
