#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/neural/backend.hpp"
#include "course.hpp"
#include "linking.hpp"

namespace rimando::fast {
namespace {

constexpr std::string_view layout = "rimando fast";
constexpr std::string_view conventions_file = "conventions.bin";
constexpr std::string_view weights_file = "weights.safetensors";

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
    const std::vector<Found> found = find_mentions(*model_, batch, workers);
    const Linker linker = model_->linker.answering_on_cpu();
    workers.for_each(batch.size(), [&](std::size_t index) {
      model_->device.predict(costly_options, [&] {
        batch[index].links = link_mentions(*model_, linker, found[index]);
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
    model_ = std::make_unique<Model>(options_, context_, learn_conventions(examples),
                                     training.seed(), std::filesystem::path());
    train_classic(examples, training);

    WindowCourse course(*model_, examples);
    const std::vector<const neural::Segment*> segments = course.segments();
    model_->backbone.prepare(segments, training.workers());
    model_->device.predict(costly_options, [&] {
      model_->standardiser.measure(model_->backbone, segments, training.workers());
    });
    neural::fit(course,
                {.options = options_,
                 .device = &model_->device,
                 .parameters = &model_->parameters,
                 .examples = split,
                 .identity = identity(),
                 .costly_options = costly_options,
                 .encoder = this,
                 .context = &context_},
                training);
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, 1);
    model_->conventions.schemes.write(writer);
    writer.write_vector(model_->conventions.has_empty_enclitics);
    writer.write<std::uint8_t>(model_->classic ? 1 : 0);
    writer.save(folder / conventions_file);
    model_->backbone.save(folder);
    model_->parameters.save(folder / weights_file);
    if (model_->classic) {
      model_->classic->save(folder);
    }
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / conventions_file, layout, 1);
    Conventions conventions;
    conventions.schemes.read(reader);
    conventions.has_empty_enclitics = reader.read_vector<std::uint8_t>();
    reader.require(conventions.schemes.end() > 0 &&
                       conventions.schemes.end() == conventions.has_empty_enclitics.size(),
                   "its schemes");
    const bool has_classic = reader.read<std::uint8_t>() != 0;
    model_ = std::make_unique<Model>(options_, context_, std::move(conventions), 0, folder);
    model_->parameters.load(folder / weights_file);
    if (has_classic) {
      model_->classic = make_classic();
      model_->classic->load(folder);
    }
  }

 private:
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

  [[nodiscard]] Hash identity() const {
    const Options& own = options_;
    return mix(
        model_->backbone.identity(),
        hash(fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", own.layers, own.segment,
                         own.context, own.tuning, own.tuned_layers, own.adapter_rank, own.window,
                         own.hidden, own.pair_hidden, own.dropout, own.max_width, own.entities)));
  }

  Options options_;
  Context context_;
  std::unique_ptr<Model> model_;
};

}  // namespace
}  // namespace rimando::fast

RIMANDO_BACKEND(rimando::fast::FastEncoder);
