#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/neural/backbone.hpp"
#include "support/torch_checks.hpp"

namespace rimando::test {

inline double largest_difference(const neural::Tensor& left, const neural::Tensor& right) {
  REQUIRE(left.sizes().vec() == right.sizes().vec());
  return left.detach().cpu().sub(right.detach().cpu()).abs().max().item<double>();
}

inline std::vector<const neural::Segment*> pointers(const std::vector<neural::Segment>& segments) {
  std::vector<const neural::Segment*> list;
  list.reserve(segments.size());
  for (const neural::Segment& segment : segments) {
    list.push_back(&segment);
  }
  return list;
}

/// A backbone with all that it needs, reading the last layer by default.
struct Model {
  explicit Model(const neural::BackboneOptions& options,
                 const neural::DeviceOptions& where = {.device = "cpu"},
                 const std::filesystem::path& saved = {})
      : device(where),
        parameters(device.where(), 1),
        backbone(
            options, [](int count) { return std::vector{count}; }, device, parameters, saved) {}

  [[nodiscard]] neural::Tensor read(const std::vector<neural::Segment>& segments,
                                    std::size_t threads = 1) const {
    return at::cat(backbone.read(pointers(segments), Workers(threads)));
  }

  /// One step's states. Adds the gradient of the sum of their cosines to the parameters.
  neural::Tensor learn(const std::vector<neural::Segment>& segments,  // NOLINT(*-nodiscard)
                       neural::Noise noise = {}) const {
    neural::Tensor states;
    device.learn("nothing", 1, [&] {
      states = backbone.learn(segments, noise);
      if (states.requires_grad()) {
        device.in_float32([&] { states.cos().sum().backward(); });
      }
    });
    return states.detach();
  }

  neural::Device device;
  neural::Parameters parameters;
  neural::Backbone backbone;
};

}  // namespace rimando::test
