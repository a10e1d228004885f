#pragma once

#include <span>

#include "layers.hpp"
#include "options.hpp"
#include "spans.hpp"

namespace rimando::c2f {

/// Gives spans their vectors g = [first piece; last piece; attended head; width] and their mention
/// scores. `pieces` is always [the window's pieces, piece_width].
class SpanScorer {
 public:
  SpanScorer(const Options& options, std::int64_t piece_width, Parameters& parameters);

  [[nodiscard]] std::int64_t width() const { return hidden_.weight.size(1); }

  /// [spans, width]
  [[nodiscard]] Tensor vectors(const Tensor& pieces, std::span<const Span> spans,
                               const Pass& pass) const;
  /// [spans]. Each piece passes the first layer once and no vector is built, which pays when the
  /// spans are many and in reading order.
  [[nodiscard]] Tensor score_all(const Tensor& pieces, std::span<const Span> spans,
                                 const Pass& pass) const;
  /// The same scores, for spans whose vectors are at hand.
  [[nodiscard]] Tensor score_vectors(const Tensor& vectors, std::span<const Span> spans,
                                     const Pass& pass) const;

 private:
  struct Layout;

  [[nodiscard]] Tensor score_chunk(const Tensor& pieces, std::span<const Span> spans,
                                   const Pass& pass) const;
  [[nodiscard]] Tensor attend(const Tensor& pieces, const Tensor& table,
                              const Layout& layout) const;
  [[nodiscard]] Tensor width_rows(std::span<const Span> spans) const;
  [[nodiscard]] Tensor width_prior(const Tensor& rows, const Pass& pass) const;
  /// [mark_count, piece_width], of which plain words take a row of zeros.
  [[nodiscard]] Tensor marks() const;

  Linear attention_;
  Tensor marks_;
  Tensor widths_;
  Linear hidden_;
  Linear output_;
  Tensor prior_widths_;
  Linear prior_hidden_;
  Linear prior_output_;
};

}  // namespace rimando::c2f
