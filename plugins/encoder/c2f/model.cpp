#include "model.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace rimando::c2f {

Model::Model(Options chosen, Habits known, const neural::Device& where, std::uint64_t seed,
             const std::filesystem::path& saved)
    : options(std::move(chosen)),
      habits(std::move(known)),
      device(&where),
      parameters(where.where(), seed),
      backbone(
          options, [](int count) { return std::vector{count}; }, where, parameters, saved),
      spans(options, options.projection > 0 ? options.projection : backbone.width(), parameters),
      linker(options, spans.width(), std::ssize(habits.genres), parameters) {
  if (options.standardise) {
    standardiser.emplace(backbone.width(), parameters);
  }
  if (options.projection > 0) {
    projection = parameters.normal("projection", {options.projection, backbone.width()},
                                   1 / std::sqrt(backbone.width()));
  }
}

Tensor Model::adapt(const Tensor& output, const Pass& pass) const {
  return pass.map(output, [&](const Tensor& rows) {
    const Tensor inputs =
        pass.drop(standardiser ? (*standardiser)(rows) : rows, options.input_dropout);
    return projection.defined() ? at::linear(inputs, projection).to(at::kFloat) : inputs;
  });
}

Indices Model::choose(const Window& window, std::span<const Span> candidates,
                      std::span<const float> scores, const Pass& pass) const {
  const auto count = static_cast<std::size_t>(options.span_ratio * window.pieces().size());
  // A loss on all spans makes their scores log-odds, and then a text that is short or dense in
  // mentions need not lose any to the ratio.
  const bool trusts_scores =
      !pass.learns() && options.mention_loss > 0 && options.mention_loss_over == "all";
  return prune(*window.document, candidates, scores, std::max<std::size_t>(count, 1),
               trusts_scores ? 0 : std::numeric_limits<float>::infinity());
}

Kept Model::keep(const Window& window, const Tensor& pieces, std::span<const Span> chosen,
                 const Tensor& scores, const Pass& pass) const {
  const Tensor vectors = spans.vectors(pieces, chosen, pass);
  return {
      .vectors = vectors,
      .scores = scores.defined() ? scores : spans.score_vectors(vectors, chosen, pass),
      .traits = neural::to_tensor(traits(window, chosen), device->where()).view({-1, trait_count}),
      .genre = habits.genre_of(*window.document)};
}

}  // namespace rimando::c2f
