// Coarse-to-fine span ranking: Lee, He and Zettlemoyer 2018, as Xu and Choi 2020 built it and
// Guarasci et al. 2021 trained it for Italian.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <utility>

#include "common/neural/backend.hpp"
#include "common/neural/encoding.hpp"
#include "common/neural/overlap.hpp"
#include "course.hpp"
#include "prediction.hpp"
#include "rimando/log.hpp"

namespace rimando::c2f {
namespace {

constexpr std::string_view weights_file = "weights.safetensors";

/// The options that shape training, less the trainer's own.
Hash identity(const Options& options) {
  return hash(fmt::format(
      "{}",
      std::tie(options.layers, options.segment, options.context, options.tuning,
               options.tuned_layers, options.adapter_rank, options.max_width, options.span_ratio,
               options.antecedents, options.reach, options.stretch, options.hidden,
               options.feature_size, options.dropout, options.window, options.higher_order,
               options.rounds, options.loss, options.mention_loss, options.mention_loss_over,
               options.windows, options.standardise, options.projection, options.input_dropout,
               options.scale_bilinear, options.same_words)));
}

class CoarseToFine final : public Encoder {
 public:
  using Options = c2f::Options;

  CoarseToFine(Options options, Context context)
      : options_(std::move(options)), context_(std::move(context)), device_(options_) {}

  void process(Document& document, const Workers& workers) const override {
    process_batch({&document, 1}, workers);
  }

  void process_batch(std::span<Document> batch, const Workers& workers) const override {
    if (!model_) {
      throw Error({}, "the encoder \"c2f\" has no weights", "train it, or give it a model");
    }
    if (model_->habits.given_mentions) {
      neural::require_mentions(batch);
    }
    for (const Document& document : batch) {
      warn_of_unknown_genre(document);
    }
    neural::overlap_groups(batch, options_.batch_pieces, workers, [&](std::span<Document> group) {
      resolve(*model_, group, context_, workers);
    });
  }

  void train(Training& training) override {
    const Training::Split examples = neural::split_for(options_, training);
    const Workers& workers = training.workers();
    Model& model = model_.emplace(options_, Habits::of(examples.train), device_, training.seed());
    WindowCourse course(model, examples.train, context_, workers);

    neural::prepare_with_dev(model.backbone, course.segments(), examples.dev,
                             neural::Spelling::words, workers);
    if (model.standardiser) {
      device_.predict(R"("segment")", [&] {
        model.standardiser->measure(model.backbone, course.segments(), workers);
      });
    }
    neural::fit(course,
                {.options = options_,
                 .device = &device_,
                 .parameters = &model.parameters,
                 .examples = examples,
                 .identity = mix(model.backbone.identity(), identity(options_)),
                 .costly_options = R"("window", "segment", "hidden" or "span_ratio")",
                 .encoder = this,
                 .context = &context_},
                training);
  }

  void save(const std::filesystem::path& folder) const override {
    model_->backbone.save(folder);
    model_->parameters.save(folder / weights_file, model_->habits.metadata());
  }

  void load(const std::filesystem::path& folder) override {
    const pretrained::StoredTensors stored = pretrained::map_tensors(folder / weights_file);
    Habits habits = Habits::from_metadata(stored.metadata);
    if (habits.genres.empty()) {
      throw Error({stored.file}, "these are not the weights of the encoder \"c2f\"", "train again");
    }
    model_.emplace(options_, std::move(habits), device_, 0, folder);
    neural::restore(model_->parameters.all(), stored);
  }

 private:
  /// With one genre in training, the feature says nothing, and no other genre is worse for it.
  void warn_of_unknown_genre(const Document& document) const {
    const std::vector<std::string>& known = model_->habits.genres;
    if (known.size() > 1 && !document.genre.empty() &&
        !std::ranges::binary_search(known, document.genre) && !warned_.exchange(true)) {
      log::warning(fmt::format("c2f was not trained on the genre {:?}, and takes the mean of {}",
                               document.genre, known));
    }
  }

  Options options_;
  Context context_;
  neural::Device device_;
  std::optional<Model> model_;
  mutable std::atomic<bool> warned_ = false;
};

}  // namespace
}  // namespace rimando::c2f

RIMANDO_BACKEND(rimando::c2f::CoarseToFine);
