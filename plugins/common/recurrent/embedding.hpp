#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "common/recurrent/layers.hpp"
#include "rimando/hash.hpp"

namespace rimando::recurrent {

/// Items, each described by any number of hashed features.
class Sequence {
 public:
  void add(Hash feature) { features_.push_back(feature); }
  void end_item() { starts_.push_back(features_.size()); }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::span<const Hash> features() const { return features_; }
  [[nodiscard]] std::span<const Hash> operator[](std::size_t item) const {
    return features().subspan(starts_[item], starts_[item + 1] - starts_[item]);
  }

 private:
  std::vector<Hash> features_;
  std::vector<std::size_t> starts_{0};
};

using FeatureCounts = std::unordered_map<Hash, std::uint32_t>;

/// A vector for each feature that training saw often enough. An item is the sum of its features.
class Embedding {
 public:
  Embedding() = default;
  Embedding(const FeatureCounts& counts, std::uint32_t least_count, std::size_t size,
            Random& random);
  Embedding(BinaryReader& reader, std::size_t size);
  void save(BinaryWriter& writer) const;

  void forward(std::span<const Hash> features, std::span<float> sum) const;
  /// Leaves features out, rare ones more often, so that the network learns to do without them.
  /// `item` is the row of `sum` in the gradient that `update` will get.
  void forward_noisily(std::span<const Hash> features, std::span<float> sum, std::size_t item,
                       Random& random);
  void update(ConstView gradient, float rate);
  void freeze();

 private:
  struct Use {
    std::size_t row;
    std::size_t item;
  };

  void index();
  /// The number of features when it is not one of them.
  [[nodiscard]] std::size_t find(Hash feature) const;

  std::vector<Hash> features_;
  /// An open-addressed table of indices into `features_`.
  std::vector<std::uint32_t> slots_;
  Weights vectors_;
  std::vector<float> drop_chances_;
  std::vector<Use> uses_;
};

}  // namespace rimando::recurrent
