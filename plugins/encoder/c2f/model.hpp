#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>

#include "common/neural/backbone.hpp"
#include "common/neural/standardiser.hpp"
#include "higher_order.hpp"
#include "span_scorer.hpp"

namespace rimando::c2f {

/// The transformer and all that is built on it.
struct Model {
  Options options;
  Habits habits;
  const neural::Device* device;
  Parameters parameters;
  neural::Backbone backbone;
  std::optional<neural::Standardiser> standardiser;
  /// Undefined without `projection`.
  Tensor projection;
  SpanScorer spans;
  Linker linker;

  /// With the folder of a trained model, takes the transformer that it names, but not its weights.
  Model(Options chosen, Habits known, const neural::Device& where, std::uint64_t seed,
        const std::filesystem::path& saved = {});

  /// The transformer's output as the spans read it.
  [[nodiscard]] Tensor adapt(const Tensor& output, const Pass& pass) const;

  /// The indices of the candidates that go on to be linked.
  [[nodiscard]] Indices choose(const Window& window, std::span<const Span> candidates,
                               std::span<const float> scores, const Pass& pass) const;
  /// `scores` are the chosen spans' own, or undefined if they have none yet.
  [[nodiscard]] Kept keep(const Window& window, const Tensor& pieces, std::span<const Span> chosen,
                          const Tensor& scores, const Pass& pass) const;
};

template <class Value>
std::vector<Value> select(const std::vector<Value>& values, const Indices& indices) {
  std::vector<Value> selected(indices.size());
  std::ranges::transform(indices, selected.begin(), [&](std::int64_t at) { return values[at]; });
  return selected;
}

}  // namespace rimando::c2f
