#include "span_scorer.hpp"

#include <ATen/ops/arange.h>
#include <ATen/ops/stack.h>

#include <algorithm>

namespace rimando::c2f {

using neural::to_tensor;

/// Spans as tensors of indices into just the pieces that they cover.
struct SpanScorer::Layout {
  std::int64_t begin = INT64_MAX;
  std::int64_t end = 0;
  /// [spans]
  Tensor firsts;
  Tensor lasts;
  Tensor marks;
  Tensor offsets;
  /// Each span's pieces in turn, and the span that each belongs to.
  Tensor members;
  Tensor owners;

  Layout(std::span<const Span> spans, at::Device device) {
    for (const Span& span : spans) {
      begin = std::min<std::int64_t>(begin, span.pieces.begin);
      end = std::max<std::int64_t>(end, span.pieces.end);
    }
    Indices columns;
    Indices pieces;
    Indices span_of_piece;
    for (std::int64_t index = 0; const Span& span : spans) {
      columns.insert(columns.end(), {span.pieces.begin - begin, span.pieces.end - 1 - begin,
                                     static_cast<std::int64_t>(span.mark), std::ssize(pieces)});
      for (std::uint32_t piece = span.pieces.begin; piece < span.pieces.end; ++piece) {
        pieces.push_back(piece - begin);
        span_of_piece.push_back(index);
      }
      ++index;
    }
    const Tensor table = to_tensor(columns, device).view({-1, 4}).t().contiguous();
    firsts = table[0];
    lasts = table[1];
    marks = table[2];
    offsets = table[3];
    members = to_tensor(pieces, device);
    owners = to_tensor(span_of_piece, device);
  }
};

SpanScorer::SpanScorer(const Options& options, std::int64_t piece_width, Parameters& parameters)
    : attention_(parameters.linear("span.attention", piece_width, 1, deviation)),
      // As large as a transformer's outputs, so that a zero differs from its verb from the start.
      marks_(parameters.normal("span.marks", {mark_count - 1, piece_width}, 0.5)),
      widths_(
          parameters.normal("span.widths", {options.max_width, options.feature_size}, deviation)),
      hidden_(parameters.linear("mention.hidden", 3 * piece_width + options.feature_size,
                                options.hidden, deviation)),
      output_(parameters.linear("mention.output", options.hidden, 1, deviation)),
      prior_widths_(parameters.normal("width_prior.widths", widths_.sizes(), deviation)),
      prior_hidden_(
          parameters.linear("width_prior.hidden", options.feature_size, options.hidden, deviation)),
      prior_output_(parameters.linear("width_prior.output", options.hidden, 1, deviation)) {}

Tensor SpanScorer::vectors(const Tensor& pieces, std::span<const Span> spans,
                           const Pass& pass) const {
  const auto rows = [&](std::int64_t begin, std::int64_t end) {
    const std::span chunk = spans.subspan(begin, end - begin);
    const Layout layout(chunk, pieces.device());
    const Tensor own = pieces.slice(0, layout.begin, layout.end);
    const Tensor mark = lookup(marks(), layout.marks);
    return std::vector{
        at::cat({lookup(own, layout.firsts).add(mark), lookup(own, layout.lasts).add(mark),
                 attend(own, own, layout).add(mark), pass.drop(lookup(widths_, width_rows(chunk)))},
                1)};
  };
  return pass.by_rows(0, std::ssize(spans), 512, rows).front();
}

Tensor SpanScorer::score_all(const Tensor& pieces, std::span<const Span> spans,
                             const Pass& pass) const {
  const auto rows = [&](std::int64_t begin, std::int64_t end) {
    return std::vector{score_chunk(pieces, spans.subspan(begin, end - begin), pass)};
  };
  return pass.by_rows(0, std::ssize(spans), 1024, rows).front();
}

Tensor SpanScorer::score_vectors(const Tensor& vectors, std::span<const Span> spans,
                                 const Pass& pass) const {
  const auto score = [&](const Tensor& rows) { return score_hidden(hidden_(rows), output_, pass); };
  return pass.map(vectors, score).add(width_prior(width_rows(spans), pass));
}

Tensor SpanScorer::score_chunk(const Tensor& pieces, std::span<const Span> spans,
                               const Pass& pass) const {
  const Layout layout(spans, pieces.device());
  const Tensor own = pieces.slice(0, layout.begin, layout.end);
  const std::int64_t count = own.size(0);
  // The first layer's blocks, for the first piece, the last, the head and the width.
  const std::vector<Tensor> blocks =
      hidden_.weight.split_with_sizes({own.size(1), own.size(1), own.size(1), widths_.size(1)}, 1);
  const Tensor inputs = at::cat({own, marks()});
  const Tensor as_first = at::linear(inputs, blocks[0]);
  const Tensor as_last = at::linear(inputs, blocks[1]);
  const Tensor as_head = at::linear(inputs, blocks[2]);
  const Tensor of_marks = as_first.slice(0, count)
                              .add(as_last.slice(0, count))
                              .add(as_head.slice(0, count))
                              .add(hidden_.bias);

  const Tensor table = at::cat({as_first.slice(0, 0, count), as_last.slice(0, 0, count), of_marks});
  const Tensor terms =
      at::stack({layout.firsts, layout.lasts.add(count), layout.marks.add(2 * count)}, 1);
  const Tensor widths = width_rows(spans);
  const Tensor hidden =
      sum_rows(table, terms.flatten(), at::arange(0, terms.numel(), 3, terms.options()))
          .add(attend(own, as_head, layout))
          .addmm(pass.drop(lookup(widths_, widths)), blocks[3].t());
  return score_hidden(hidden, output_, pass).add(width_prior(widths, pass));
}

Tensor SpanScorer::attend(const Tensor& pieces, const Tensor& table, const Layout& layout) const {
  const Tensor logits = attention_(pieces).squeeze(1).to(at::kFloat);
  return sum_rows(table, layout.members, layout.offsets,
                  softmax_by(lookup(logits, layout.members), layout.owners, layout.firsts.size(0)));
}

Tensor SpanScorer::width_rows(std::span<const Span> spans) const {
  Indices rows(spans.size());
  std::ranges::transform(spans, rows.begin(), [&](const Span& span) {
    return std::min<std::int64_t>(span.pieces.size(), widths_.size(0)) - 1;
  });
  return to_tensor(rows, widths_.device());
}

Tensor SpanScorer::width_prior(const Tensor& rows, const Pass& pass) const {
  return lookup(score_hidden(prior_hidden_(prior_widths_), prior_output_, pass), rows);
}

Tensor SpanScorer::marks() const {
  return at::cat({marks_.new_zeros({1, marks_.size(1)}), marks_});
}

}  // namespace rimando::c2f
