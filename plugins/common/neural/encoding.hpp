#pragma once

// Steps that every neural encoder takes around its training and its prediction.

#include <span>
#include <string_view>
#include <vector>

#include "common/neural/backbone.hpp"
#include "rimando/stage.hpp"

namespace rimando::neural {

/// Caches the training segments, and dev too, since it is read after every epoch.
inline void prepare_with_dev(Backbone& backbone, std::vector<const Segment*> segments,
                             std::span<const Example* const> dev, Spelling spelling,
                             const Workers& workers) {
  std::vector<Segments> cuts;
  cuts.reserve(dev.size());
  for (const Example* example : dev) {
    for (const Segment& segment :
         cuts.emplace_back(backbone.cut(example->document, spelling)).list) {
      segments.push_back(&segment);
    }
  }
  backbone.prepare(segments, workers);
}

/// For a model that was trained on a factory's mentions, and so has never seen what is none.
inline void require_mentions(std::span<const Document> batch) {
  for (const Document& document : batch) {
    if (!document.has(layer::mentions)) {
      throw ConfigError({},
                        "this encoder was trained on a factory's mentions, and cannot find its own",
                        "keep that factory, or train it with \"mentions: spans\"");
    }
  }
}

}  // namespace rimando::neural
