// A document is resolved stretch by stretch, and only its last `reach` spans outlast one, so time
// is linear and memory bounded. Stretches are taken in rounds, which may hold many short documents.

#include "prediction.hpp"

#include <cmath>
#include <utility>

#include "common/classic/complete_mentions.hpp"

namespace rimando::c2f {
namespace {

struct Stretch {
  Document* document = nullptr;
  Window window{};
  Tensor pieces{};
  /// The candidates, and then those that are kept.
  std::vector<Span> spans{};
  Tensor scores{};
  std::vector<float> mention_scores{};
  /// After `carried` spans of earlier stretches.
  Kept kept{};
  std::int64_t carried = 0;
  Ranking ranking{};
};

class Resolution {
 public:
  Resolution(const Model& model, const Workers& workers)
      : model_(&model), workers_(&workers), pass_(*model.device, workers) {}

  /// Each step is begun for all stretches before a result is fetched, so a GPU is kept busy.
  void run(std::span<Stretch> round) {
    const auto each = [&](void (Resolution::*step)(Stretch&) const) {
      pass_.for_each(round.size(), [&](std::size_t index) { (this->*step)(round[index]); });
    };
    read(round);
    each(&Resolution::score_candidates);
    for (Stretch& stretch : round) {
      if (stretch.scores.defined()) {
        stretch.mention_scores = neural::to_floats(stretch.scores);
      }
    }
    each(&Resolution::keep_spans);
    for (Stretch& stretch : round) {
      carry(stretch);
    }
    each(&Resolution::link);
    for (Stretch& stretch : round) {
      write(stretch);
      stretch = {};
    }
  }

 private:
  void read(std::span<Stretch> round) const {
    std::vector<const neural::Segment*> segments;
    for (const Stretch& stretch : round) {
      for (const neural::Segment& segment : stretch.window.segments) {
        segments.push_back(&segment);
      }
    }
    std::vector<Tensor> outputs = model_->backbone.read(segments, *workers_);
    for (auto next = outputs.begin(); Stretch& stretch : round) {
      std::vector<Tensor> own(stretch.window.segments.size());
      std::ranges::generate(own, [&] { return std::move(*next++); });
      stretch.pieces = at::cat(own);
    }
  }

  void score_candidates(Stretch& stretch) const {
    stretch.pieces = model_->adapt(stretch.pieces, pass_);
    stretch.spans = candidates(stretch.window, model_->habits, model_->options.max_width);
    if (!stretch.window.has_given_mentions()) {
      stretch.scores = model_->spans.score_all(stretch.pieces, stretch.spans, pass_);
    }
  }

  void keep_spans(Stretch& stretch) const {
    if (stretch.scores.defined()) {
      const Indices chosen =
          model_->choose(stretch.window, stretch.spans, stretch.mention_scores, pass_);
      stretch.spans = select(stretch.spans, chosen);
      stretch.mention_scores = select(stretch.mention_scores, chosen);
      stretch.scores = neural::to_tensor(stretch.mention_scores, model_->device->where());
    }
    if (!stretch.spans.empty()) {
      stretch.kept =
          model_->keep(stretch.window, stretch.pieces, stretch.spans, stretch.scores, pass_);
    }
    stretch.pieces.reset();
  }

  void carry(Stretch& stretch) {
    if (stretch.window.nodes().begin == 0) {
      earlier_ = {};
    }
    if (stretch.spans.empty()) {
      return;
    }
    stretch.carried = std::min<std::int64_t>(earlier_.size(), model_->options.reach);
    if (stretch.carried > 0) {
      for (const auto part : {&Kept::vectors, &Kept::scores, &Kept::traits}) {
        stretch.kept.*part =
            at::cat({(earlier_.*part).slice(0, -stretch.carried), stretch.kept.*part});
      }
    }
    earlier_ = stretch.kept;
  }

  void link(Stretch& stretch) const {
    if (!stretch.spans.empty()) {
      stretch.ranking = model_->linker(std::exchange(stretch.kept, {}), stretch.carried, pass_);
    }
  }

  void write(const Stretch& stretch) const {
    if (stretch.spans.empty()) {
      return;
    }
    Document& document = *stretch.document;
    for (std::size_t index = 0; index < stretch.mention_scores.size(); ++index) {
      // Without a loss of their own, mention scores have no meaningful sign.
      const float score = model_->options.mention_loss > 0 ? stretch.mention_scores[index] : 0;
      document.mentions.push_back(to_mention(stretch.spans[index], score));
    }
    const std::vector<float> scores = neural::to_floats(stretch.ranking.scores);
    const Tensor indices = stretch.ranking.antecedents.to(at::kCPU).contiguous();
    const std::span antecedents(indices.const_data_ptr<std::int64_t>(), scores.size());
    const std::size_t columns = indices.size(1);
    const std::size_t offset = document.links.candidates.size() - stretch.carried;
    for (std::size_t begin = 0; begin < scores.size(); begin += columns) {
      std::vector<Links::Candidate>& row = document.links.candidates.emplace_back();
      for (std::size_t at = begin; at < begin + columns; ++at) {
        if (std::isfinite(scores[at])) {
          row.push_back({static_cast<MentionId>(offset + antecedents[at]), scores[at]});
        }
      }
      if (document.links.scale == Links::Scale::decided && !row.empty()) {
        const Links::Candidate best = std::ranges::max(row, {}, &Links::Candidate::score);
        row = std::vector(best.score > 0 ? 1 : 0, best);
      }
    }
  }

  const Model* model_;
  const Workers* workers_;
  Pass pass_;
  /// The latest spans of the document at hand.
  Kept earlier_;
};

}  // namespace

void resolve(const Model& model, std::span<Document> documents, const Context& context,
             const Workers& workers) {
  const Options& options = model.options;
  std::vector<neural::Segments> segments(documents.size());
  workers.for_each(documents.size(), [&](std::size_t index) {
    segments[index] = model.backbone.cut(documents[index], neural::Spelling::words);
  });
  std::vector<Stretch> stretches;
  for (std::size_t index = 0; index < documents.size(); ++index) {
    Document& document = documents[index];
    if (!document.has(layer::mentions)) {
      document.mentions.clear();
    }
    const bool decides = options.higher_order == "cluster-merging";
    document.links = {.scale = decides ? Links::Scale::decided : Links::Scale::ranking};
    for (const Window& window : cut_stretches(document, segments[index], options.stretch)) {
      stretches.push_back({.document = &document, .window = window});
    }
  }

  const std::size_t budget =
      model.device->is_cpu() ? options.stretch : std::max(options.stretch, options.batch_pieces);
  model.device->predict(costly_in_prediction, [&] {
    Resolution resolution(model, workers);
    for (std::span rest(stretches); !rest.empty();) {
      std::size_t count = 1;
      for (std::size_t pieces = rest.front().window.pieces().size(); count < rest.size(); ++count) {
        pieces += rest[count].window.pieces().size();
        if (pieces > budget) {
          break;
        }
      }
      resolution.run(rest.first(count));
      rest = rest.subspan(count);
    }
  });

  workers.for_each(documents.size(), [&](std::size_t index) {
    Document& document = documents[index];
    document.links.candidates.resize(document.mentions.size());
    if (!document.has(layer::mentions)) {
      classic::complete_mentions(document, context);
    }
  });
}

}  // namespace rimando::c2f
