#include <algorithm>
#include <rimando/scorer.hpp>
#include <set>
#include <utility>
#include <vector>

namespace {

using Chain = std::set<std::pair<std::uint32_t, std::uint32_t>>;

std::set<Chain> chains_of(const rimando::Document& document) {
  std::set<Chain> chains;
  for (const rimando::Entity& entity : document.entities) {
    Chain chain;
    for (const rimando::MentionId mention : entity.mentions) {
      const rimando::ByteRange bytes = rimando::extent(document, document.mentions[mention]);
      chain.emplace(bytes.begin, bytes.end);
    }
    chains.insert(chain);
  }
  return chains;
}

class Example final : public rimando::Scorer {
 public:
  using Options = rimando::NoOptions;

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("The share of entities that are exactly right");
  }

  /// Counts, and not shares, so that they add up over documents.
  [[nodiscard]] rimando::Tally count(const rimando::Document& key,
                                     const rimando::Document& response) const override {
    if (key.text != response.text) {
      throw rimando::Error(response.source, "the response has another text than the key");
    }
    const std::set<Chain> wanted = chains_of(key);
    const std::set<Chain> found = chains_of(response);
    const auto right =
        std::ranges::count_if(found, [&](const Chain& chain) { return wanted.contains(chain); });
    return {static_cast<double>(right), static_cast<double>(wanted.size()),
            static_cast<double>(found.size())};
  }

  [[nodiscard]] std::vector<rimando::Figure> summarise(const rimando::Tally& total) const override {
    const rimando::Tally counts = total.empty() ? rimando::Tally(3) : total;
    const auto percent = [](double part, double whole) {
      return whole == 0 ? 0 : 100 * part / whole;
    };
    return {{.name = "entities",
             .recall = percent(counts[0], counts[1]),
             .precision = percent(counts[0], counts[2]),
             .f1 = percent(2 * counts[0], counts[1] + counts[2])}};
  }
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
