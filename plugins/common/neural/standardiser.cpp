#include "common/neural/standardiser.hpp"

namespace rimando::neural {

Standardiser::Standardiser(std::int64_t width, Parameters& parameters)
    : scale_(parameters.add("standardiser.scale", at::zeros({width}).add(1), Group::fixed)),
      shift_(parameters.add("standardiser.shift", at::zeros({width}), Group::fixed)) {}

void Standardiser::measure(const Backbone& backbone, std::span<const Segment* const> segments,
                           const Workers& workers) {
  constexpr std::size_t sample_size = 48;
  std::vector<const Segment*> sample;
  const std::size_t count = std::min(segments.size(), sample_size);
  sample.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    sample.push_back(segments[index * segments.size() / count]);
  }
  const Tensor vectors = at::cat(backbone.read(sample, workers));
  const Tensor mean = vectors.mean(0);
  scale_.copy_(vectors.sub(mean).square().mean(0).add(1e-4).rsqrt());
  shift_.copy_(mean.mul(scale_).neg());
}

}  // namespace rimando::neural
