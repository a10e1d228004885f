#include "examples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rimando::pretrain {
namespace {

constexpr std::size_t most_held_out = 1000;

/// What becomes of a chosen piece. The rest stay as they are.
struct Shares {
  float masked;
  float random;
};
constexpr Shares bert_shares{.masked = 0.8F, .random = 0.1F};
constexpr Shares electra_shares{.masked = 0.85F, .random = 0};

std::size_t share_of(std::size_t whole, double share) {
  return std::max(1L, std::lround(share * static_cast<double>(whole)));
}

}  // namespace

std::size_t chosen_per_segment(const Options& options) {
  return share_of(options.segment - 2, options.masked);
}

Examples::Examples(std::span<const PieceId> pieces, const Alphabet& alphabet,
                   const Options& options)
    : pieces_(pieces), alphabet_(alphabet), options_(&options), room_(options.segment - 2) {
  const std::size_t segments = pieces.size() / room_;
  if (segments < 2) {
    throw Error(
        {},
        fmt::format("the text has {} pieces, and two segments take {}", pieces.size(), 2 * room_),
        "give more \"text\", or lower \"segment\"");
  }
  if (options.held_out > 0) {
    held_out_ = std::min({share_of(segments, options.held_out), segments / 2, most_held_out});
    gap_ = (segments / held_out_ - 1) * room_;
  }
  starts_.resize(segments - held_out_);
}

PieceId Examples::training_piece(std::size_t place) const {
  return pieces_[place + std::min(place / gap_, held_out_) * room_];
}

void Examples::add_segment(std::span<const PieceId> pieces, Random random, Batch& batch) const {
  const std::size_t first_row = batch.segments.size() * options_->segment;
  std::vector<PieceId>& ids = batch.segments.emplace_back().ids;
  ids.push_back(alphabet_.start);
  ids.insert(ids.end(), pieces.begin(), pieces.end());
  ids.push_back(alphabet_.end);

  std::vector<std::size_t> places(room_);
  std::iota(places.begin(), places.end(), 1);
  random.shuffle(places);
  places.resize(chosen_per_segment(*options_));
  const Shares shares = options_->detects_replacements() ? electra_shares : bert_shares;
  for (const std::size_t place : places) {
    batch.chosen.push_back(static_cast<std::int64_t>(first_row + place));
    batch.answers.push_back(ids[place]);
    batch.draws.push_back(random.uniform());
    if (const float fate = random.uniform(); fate < shares.masked) {
      ids[place] = alphabet_.mask;
    } else if (fate < shares.masked + shares.random) {
      ids[place] = static_cast<PieceId>(random.below(alphabet_.size));
    }
  }
}

Batch Examples::training_batch(std::uint64_t number) {
  const std::uint64_t size = options_->batch;
  Batch batch;
  std::vector<PieceId> pieces(room_);
  for (std::uint64_t segment = number * size; segment < (number + 1) * size; ++segment) {
    if (const std::uint64_t pass = segment / starts_.size(); pass != pass_) {
      pass_ = pass;
      Random random(mix(mix(hash("order"), options_->seed), pass));
      const std::size_t offset = random.below(training_pieces());
      for (std::size_t index = 0; index < starts_.size(); ++index) {
        starts_[index] = offset + index * room_;
      }
      random.shuffle(starts_);
    }
    const std::size_t start = starts_[segment % starts_.size()];
    for (std::size_t index = 0; index < room_; ++index) {
      pieces[index] = training_piece((start + index) % training_pieces());
    }
    add_segment(pieces, Random(mix(mix(hash("masks"), options_->seed), segment)), batch);
  }
  return batch;
}

std::vector<Batch> Examples::held_out_batches() const {
  std::vector<Batch> batches;
  for (std::size_t index = 0; index < held_out_; ++index) {
    if (index % options_->batch == 0) {
      batches.emplace_back();
    }
    add_segment(pieces_.subspan(index * (gap_ + room_) + gap_, room_),
                Random(mix(hash("held out"), index)), batches.back());
  }
  return batches;
}

std::vector<float> Examples::log_frequencies(std::size_t rows) const {
  std::vector<double> counts(rows, 1);
  for (std::size_t place = 0; place < training_pieces(); ++place) {
    ++counts[training_piece(place)];
  }
  std::vector<float> logs(rows);
  std::ranges::transform(counts, logs.begin(), [&](double count) {
    return static_cast<float>(std::log(count / static_cast<double>(training_pieces() + rows)));
  });
  return logs;
}

}  // namespace rimando::pretrain
