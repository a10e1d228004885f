#include "course.hpp"

#include <ATen/ops/binary_cross_entropy_with_logits.h>

#include <limits>

namespace rimando::c2f {
namespace {

constexpr float impossible = -std::numeric_limits<float>::infinity();

/// [rows, 1 + K]: the candidates in the span's own entity, or else "no antecedent".
Tensor right_answers(const Ranking& ranking, const Tensor& entities) {
  const Tensor own = entities.unsqueeze(1);
  const Tensor right = lookup(entities, ranking.antecedents)
                           .eq(own)
                           .logical_and(own.ge(0))
                           .logical_and(ranking.scores.ne(impossible));
  return at::cat({right.any(1, /*keepdim=*/true).logical_not(), right}, 1);
}

Tensor mention_loss(const Tensor& scores, const Tensor& entities) {
  return at::binary_cross_entropy_with_logits(scores, entities.ge(0).to(at::kFloat), {}, {},
                                              at::Reduction::Sum);
}

}  // namespace

Tensor marginal_loss(const Ranking& ranking, const Tensor& entities) {
  const Tensor scores = with_dummy(ranking.scores);
  const Tensor wrong = right_answers(ranking, entities).logical_not();
  return scores.logsumexp(1).sub(scores.masked_fill(wrong, impossible).logsumexp(1)).sum();
}

Tensor hinge_loss(const Ranking& ranking, const Tensor& entities) {
  const Tensor scores = with_dummy(ranking.scores);
  const Tensor wrong = right_answers(ranking, entities).logical_not();
  const auto [best, column] = scores.max(1, /*keepdim=*/true);
  const Tensor best_right = scores.masked_fill(wrong, impossible).amax(1, /*keepdim=*/true);
  const Tensor cost = column.eq(0).mul(0.5).add(0.75).mul(wrong.gather(1, column));
  return best.sub(best_right).add(1).mul(cost).sum();
}

WindowCourse::WindowCourse(const Model& model, std::span<const Example* const> examples,
                           const Context& context, const Workers& workers)
    : model_(&model), texts_(examples.size()) {
  workers.for_each(examples.size(), [&](std::size_t index) {
    const Document& document = examples[index]->document;
    texts_[index] = {&document, model.backbone.cut(document, neural::Spelling::words),
                     Answers(*examples[index], context)};
  });
}

std::vector<const neural::Segment*> WindowCourse::segments() const {
  std::vector<const neural::Segment*> all;
  for (const Text& text : texts_) {
    for (const neural::Segment& segment : text.segments.list) {
      all.push_back(&segment);
    }
  }
  return all;
}

std::size_t WindowCourse::plan_epoch(Random& random) {
  const std::size_t size = model_->options.window;
  steps_.clear();
  for (const Text& text : texts_) {
    const std::span list(text.segments.list);
    const auto add = [&](std::size_t begin, std::size_t end) {
      const Window window{text.document, &text.segments, list.subspan(begin, end - begin)};
      if (begin < end && window.pieces().size() > 0) {
        steps_.push_back({&*text.answers, window});
      }
    };
    if (list.size() <= size) {
      add(0, list.size());
    } else if (model_->options.windows == "one") {
      const std::size_t begin = random.below(list.size() - size + 1);
      add(begin, begin + size);
    } else {
      for (std::size_t begin = 0, end = 1 + random.below(size); begin < list.size(); end += size) {
        add(begin, std::min(end, list.size()));
        begin = end;
      }
    }
  }
  random.shuffle(steps_);
  return steps_.size();
}

Tensor WindowCourse::loss(std::size_t step, neural::Noise& noise) {
  const Options& options = model_->options;
  const at::Device device = model_->device->where();
  const Window& window = steps_[step].window;
  std::vector<Span> spans = candidates(window, model_->habits, options.max_width);
  if (spans.empty()) {
    return at::zeros({}, device);
  }
  Indices entities = steps_[step].answers->entities(window, spans);
  const Pass pass(*model_->device, noise, options.dropout);
  const Tensor pieces = model_->adapt(model_->backbone.learn(window.segments, noise), pass);

  Tensor scores;
  Tensor of_mentions;
  if (!window.has_given_mentions()) {
    scores = model_->spans.score_all(pieces, spans, pass);
    if (options.mention_loss > 0 && options.mention_loss_over == "all") {
      of_mentions = mention_loss(scores, neural::to_tensor(entities, device));
    }
    // A step's one wait for the GPU, since pruning goes span by span.
    const Indices chosen = model_->choose(window, spans, neural::to_floats(scores), pass);
    spans = select(spans, chosen);
    entities = select(entities, chosen);
    scores = lookup(scores, neural::to_tensor(chosen, device));
  }
  const Kept kept = model_->keep(window, pieces, spans, scores, pass);
  const Tensor gold = neural::to_tensor(entities, device);
  const Ranking ranking = model_->linker(kept, 0, pass);
  Tensor total = options.loss == "hinge" ? hinge_loss(ranking, gold) : marginal_loss(ranking, gold);
  if (options.mention_loss > 0) {
    total = total.add(of_mentions.defined() ? of_mentions : mention_loss(kept.scores, gold),
                      options.mention_loss);
  }
  return total;
}

}  // namespace rimando::c2f
