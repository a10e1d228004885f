#pragma once

#include <span>

#include "common/neural/backbone.hpp"

namespace rimando::neural {

/// Gives each dimension of a transformer's output mean 0 and variance 1. A few dimensions are many
/// times larger than the rest, and would drown them for a head on frozen layers.
class Standardiser {
 public:
  /// Changes nothing until it has measured, or its parameters are loaded.
  Standardiser(std::int64_t width, Parameters& parameters);

  /// From an even sample of the segments.
  void measure(const Backbone& backbone, std::span<const Segment* const> segments,
               const Workers& workers);

  [[nodiscard]] Tensor operator()(const Tensor& vectors) const {
    return shift_.addcmul(vectors, scale_);
  }

 private:
  Tensor scale_;
  Tensor shift_;
};

}  // namespace rimando::neural
