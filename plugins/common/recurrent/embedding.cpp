#include "common/recurrent/embedding.hpp"

#include <algorithm>
#include <bit>

namespace rimando::recurrent {

Embedding::Embedding(const FeatureCounts& counts, std::uint32_t least_count, std::size_t size,
                     Random& random) {
  for (const auto& [feature, count] : counts) {
    if (count >= least_count) {
      features_.push_back(feature);
    }
  }
  std::ranges::sort(features_);
  for (const Hash feature : features_) {
    drop_chances_.push_back(0.06F + 1.5F / (1.5F + static_cast<float>(counts.at(feature))));
  }
  vectors_ = Weights(features_.size(), size, 0.1F, random);
  index();
}

Embedding::Embedding(BinaryReader& reader, std::size_t size)
    : features_(reader.read_vector<Hash>()), vectors_(reader, features_.size(), size) {
  index();
}

void Embedding::save(BinaryWriter& writer) const {
  writer.write_vector(features_);
  vectors_.save(writer);
}

void Embedding::index() {
  const auto vacant = static_cast<std::uint32_t>(features_.size());
  slots_.assign(std::bit_ceil(2 * features_.size() + 1), vacant);
  const std::size_t mask = slots_.size() - 1;
  for (std::uint32_t row = 0; row < features_.size(); ++row) {
    std::size_t slot = features_[row] & mask;
    while (slots_[slot] != vacant) {
      slot = (slot + 1) & mask;
    }
    slots_[slot] = row;
  }
}

std::size_t Embedding::find(Hash feature) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = feature & mask;
  while (slots_[slot] != features_.size() && features_[slots_[slot]] != feature) {
    slot = (slot + 1) & mask;
  }
  return slots_[slot];
}

void Embedding::forward(std::span<const Hash> features, std::span<float> sum) const {
  for (const Hash feature : features) {
    if (const std::size_t row = find(feature); row < features_.size()) {
      add(vectors_.values()[row], sum);
    }
  }
}

void Embedding::forward_noisily(std::span<const Hash> features, std::span<float> sum,
                                std::size_t item, Random& random) {
  for (const Hash feature : features) {
    const std::size_t row = find(feature);
    if (row < features_.size() && random.uniform() >= drop_chances_[row]) {
      add(vectors_.values()[row], sum);
      uses_.push_back({row, item});
    }
  }
}

void Embedding::update(ConstView gradient, float rate) {
  std::vector<bool> pending(features_.size());
  for (const auto [row, item] : uses_) {
    add(gradient[item], vectors_.gradient()[row]);
    pending[row] = true;
  }
  for (const Use& use : uses_) {
    if (pending[use.row]) {
      pending[use.row] = false;
      vectors_.update_row(use.row, rate);
    }
  }
  uses_.clear();
}

void Embedding::freeze() {
  vectors_.freeze();
  drop_chances_ = {};
}

}  // namespace rimando::recurrent
