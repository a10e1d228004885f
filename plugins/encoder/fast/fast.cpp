#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>

#include "common/neural/backend.hpp"
#include "common/neural/encoding.hpp"
#include "common/neural/overlap.hpp"
#include "course.hpp"
#include "linking.hpp"
#include "rimando/cache.hpp"

namespace rimando::fast {
namespace {

constexpr std::string_view layout = "rimando fast";
constexpr std::string_view habits_file = "habits.bin";
constexpr std::string_view weights_file = "weights.safetensors";

Habits read_habits(const std::filesystem::path& folder) {
  BinaryReader reader(folder / habits_file, layout, 1);
  Habits habits;
  habits.schemes.read(reader);
  reader.require(habits.schemes.end() > 0, "its schemes");
  habits.given_mentions = reader.read<std::uint8_t>() != 0;
  habits.has_classic = reader.read<std::uint8_t>() != 0;
  return habits;
}

class FastEncoder final : public Encoder {
 public:
  using Options = fast::Options;

  FastEncoder(Options options, Context context)
      : options_(std::move(options)), context_(std::move(context)) {
    // A missing GPU is reported before any corpus is read.
    [[maybe_unused]] const neural::Device device(options_);
  }

  void process_batch(std::span<Document> batch, const Workers& workers) const override {
    if (!model_) {
      throw Error("the encoder \"fast\" has not been trained");
    }
    if (model_->habits.given_mentions) {
      neural::require_mentions(batch);
    }
    const Linker linker = loaded_linker_ ? *loaded_linker_ : model_->linker.on_host();
    neural::overlap_groups(batch, options_.batch_pieces, workers, [&](std::span<Document> group) {
      const std::vector<Found> found = find_mentions(*model_, group, workers);
      workers.for_each(group.size(), [&](std::size_t index) {
        model_->device.predict(costly_options, [&] {
          // One mention's products are too small to gain by bf16.
          model_->device.in_float32(
              [&] { group[index].links = link_mentions(*model_, linker, found[index]); });
        });
      });
    });
  }

  void process(Document& document, const Workers& workers) const override {
    process_batch({&document, 1}, workers);
  }

  void train(Training& training) override {
    const Training::Split split = neural::split_for(options_, training);
    std::vector<Example> examples;
    examples.reserve(split.train.size());
    for (const Example* example : split.train) {
      examples.push_back(with_mentions(*example, context_));
    }
    const std::filesystem::path start = start_folder(training);
    Habits habits = start.empty() ? Habits() : read_habits(start);
    habits.given_mentions = examples.front().document.has(layer::mentions);
    habits.schemes.add(examples);
    loaded_linker_.reset();
    model_ = std::make_unique<Model>(options_, context_, std::move(habits), training.seed(),
                                     std::filesystem::path());
    if (!start.empty()) {
      model_->backbone.require_same(start);
      model_->parameters.start_from(start / weights_file);
    }
    train_classic(examples, training);

    WindowCourse course(*model_, examples);
    const std::vector<const neural::Segment*> segments = course.segments();
    neural::prepare_with_dev(model_->backbone, segments, split.dev, Model::spelling,
                             training.workers());
    if (start.empty()) {
      model_->device.predict(costly_options, [&] {
        model_->standardiser.measure(model_->backbone, segments, training.workers());
      });
    }
    neural::fit(course,
                {.options = options_,
                 .device = &model_->device,
                 .parameters = &model_->parameters,
                 .examples = split,
                 .identity = identity(start),
                 .costly_options = costly_options,
                 .encoder = this,
                 .context = &context_},
                training);
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, 1);
    model_->habits.schemes.write(writer);
    writer.write<std::uint8_t>(model_->habits.given_mentions ? 1 : 0);
    writer.write<std::uint8_t>(model_->classic ? 1 : 0);
    writer.save(folder / habits_file);
    model_->backbone.save(folder);
    model_->parameters.save(folder / weights_file);
    if (model_->classic) {
      model_->classic->save(folder);
    }
  }

  void load(const std::filesystem::path& folder) override {
    Habits habits = read_habits(folder);
    const bool has_classic = habits.has_classic;
    model_ = std::make_unique<Model>(options_, context_, std::move(habits), 0, folder);
    model_->parameters.load(folder / weights_file);
    loaded_linker_ = model_->linker.on_host();
    if (has_classic) {
      model_->classic = make_classic();
      model_->classic->load(folder);
    }
  }

 private:
  /// This encoder's own folder in the pipeline that `start` names; empty without one.
  [[nodiscard]] std::filesystem::path start_folder(const Training& training) const {
    if (options_.start.empty()) {
      return {};
    }
    const std::vector<std::filesystem::path> files = training.files(options_.start.back());
    const auto is_ours = [](const std::filesystem::path& file) {
      return file.filename() == habits_file;
    };
    if (options_.start.size() > 1 || std::ranges::count_if(files, is_ours) != 1) {
      throw ConfigError(options_.start.back().config.location(),
                        R"("start" is not one trained pipeline with the encoder "fast")",
                        "name the folder that holds its pipeline.yaml");
    }
    return std::ranges::find_if(files, is_ours)->parent_path();
  }

  [[nodiscard]] std::unique_ptr<classic::RankingModel> make_classic() const {
    return std::make_unique<classic::RankingModel>(
        classic::RankingOptions{.features = options_.features}, context_);
  }

  /// Apart from the network, which would learn the corpus by heart and leave the features nothing
  /// to explain.
  void train_classic(std::span<const Example> examples, const Training& training) {
    const auto has_link = [](const Entity& entity) { return entity.mentions.size() > 1; };
    std::vector<Example> parsed;
    std::ranges::copy_if(examples, std::back_inserter(parsed), [&](const Example& example) {
      return !options_.features.empty() && std::ranges::any_of(example.gold.entities, has_link) &&
             classic::grammar_for(example.document, context_) != nullptr;
    });
    if (!parsed.empty()) {
      model_->classic = make_classic();
      model_->classic->train(parsed, training.seed(), training.workers());
    }
  }

  [[nodiscard]] Hash identity(const std::filesystem::path& start) const {
    const Options& own = options_;
    std::string text =
        fmt::format("{}", std::tie(own.layers, own.segment, own.context, own.tuning,
                                   own.tuned_layers, own.adapter_rank, own.window, own.hidden,
                                   own.pair_hidden, own.dropout, own.max_width, own.entities));
    if (own.patience > 0) {
      // Through the dev score, these choose the epoch that is kept.
      text += fmt::format(
          "{}", std::tie(own.classic_weight, own.anchor_weight, own.zero_vote, own.clitic_vote,
                         own.speech_vote, own.threshold, own.link_bias));
      for (const Choice& feature : own.features) {
        text += feature.config.to_yaml();
      }
    }
    if (!start.empty()) {
      text += digest_of_files(start / weights_file);
    }
    return mix(model_->backbone.identity(), hash(text));
  }

  Options options_;
  Context context_;
  std::unique_ptr<Model> model_;
  /// On the CPU. In training the weights change, so each batch takes a copy of its own.
  std::optional<Linker> loaded_linker_;
};

}  // namespace
}  // namespace rimando::fast

RIMANDO_BACKEND(rimando::fast::FastEncoder);
