#pragma once

#include <memory>

#include "common/classic/complete_mentions.hpp"
#include "common/classic/ranking/model.hpp"
#include "common/neural/standardiser.hpp"
#include "linker.hpp"
#include "reader.hpp"

namespace rimando::fast {

inline constexpr std::string_view costly_options = "batch_pieces, window, segment or tuned_layers";

/// What training saw.
struct Habits {
  classic::SchemeViews schemes{0};
  bool given_mentions = false;
  /// Whether the stored folder holds a classic ranker too.
  bool has_classic = false;
};

/// All the parts of a trained encoder.
struct Model {
  static constexpr neural::Spelling spelling = neural::Spelling::text;

  /// `saved` is the folder of a trained one, whose weights are yet to be loaded.
  Model(Options own_options, Context own_context, Habits own_habits, std::uint64_t seed,
        const std::filesystem::path& saved)
      : options(std::move(own_options)),
        context(std::move(own_context)),
        habits(std::move(own_habits)),
        device(options),
        parameters(device.where(), seed),
        backbone(options, upper_middle_layers, device, parameters, saved),
        standardiser(backbone.width(), parameters),
        reader(options, backbone.width(), static_cast<std::int64_t>(habits.schemes.end()), device,
               parameters),
        linker(options, parameters) {}

  [[nodiscard]] std::unique_ptr<Text> read(const Document& document) const {
    return std::make_unique<Text>(document, backbone.cut(document, spelling), options.window,
                                  classic::grammar_for(document, context) != nullptr,
                                  habits.schemes.of(document.scheme));
  }

  /// The top layers serve the pretraining task, so leaving them out costs little and saves time.
  static std::vector<int> upper_middle_layers(int count) {
    std::vector<int> layers;
    for (int layer = count / 2 + 1; layer <= std::max(count * 3 / 4, count / 2 + 1); ++layer) {
      layers.push_back(layer);
    }
    return layers;
  }

  Options options;
  Context context;
  Habits habits;
  neural::Device device;
  Parameters parameters;
  neural::Backbone backbone;
  neural::Standardiser standardiser;
  Reader reader;
  Linker linker;
  /// Null when there are no `features`, or training saw no parsed text.
  std::unique_ptr<classic::RankingModel> classic;
};

}  // namespace rimando::fast
