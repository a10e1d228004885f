#include <array>
#include <cmath>
#include <map>
#include <rimando/binary.hpp>
#include <rimando/feature.hpp>
#include <rimando/io.hpp>

namespace {

/// Naive Bayes over the features that are present.
class Example final : public rimando::Learner {
 public:
  struct Options {
    double smoothing = 1;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Naive Bayes");
    schema.option("smoothing", &Options::smoothing, "Added to every count")
        .at_least(1e-6)
        .affects(rimando::Affects::training);
  }

  explicit Example(Options options) : options_(options) {}

  void train(std::span<const rimando::Sample> samples, std::uint64_t /*seed*/) override {
    // Of negative samples, then of positive ones.
    using Counts = std::array<double, 2>;
    Counts all{};
    std::map<rimando::Hash, Counts> counts;
    for (const rimando::Sample& sample : samples) {
      ++all.at(sample.positive ? 1 : 0);
      for (const auto& item : sample.features.items()) {
        ++counts[item.key].at(sample.positive ? 1 : 0);
      }
    }
    const auto log_odds_of = [&](const Counts& seen) {
      return static_cast<float>(
          std::log((seen[1] + options_.smoothing) / (seen[0] + options_.smoothing)));
    };
    prior_ = log_odds_of(all);
    weights_.clear();
    for (const auto& [key, seen] : counts) {
      weights_[key] = log_odds_of(seen) - prior_;
    }
  }

  [[nodiscard]] float log_odds(const rimando::FeatureVector& features) const override {
    float sum = prior_;
    for (const auto& item : features.items()) {
      const auto found = weights_.find(item.key);
      sum += found == weights_.end() ? 0 : found->second;
    }
    return sum;
  }

  void save(const std::filesystem::path& folder) const override {
    rimando::BinaryWriter writer("example", 1);
    writer.write(prior_);
    writer.write<std::uint64_t>(weights_.size());
    for (const auto& [key, weight] : weights_) {
      writer.write(key);
      writer.write(weight);
    }
    rimando::write_file(folder / "weights.bin", writer.bytes());
  }

  void load(const std::filesystem::path& folder) override {
    const std::filesystem::path file = folder / "weights.bin";
    rimando::BinaryReader reader(file, rimando::read_bytes(file), "example", 1);
    prior_ = reader.read<float>();
    weights_.clear();
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
      const auto key = reader.read<rimando::Hash>();
      weights_[key] = reader.read<float>();
    }
  }

 private:
  Options options_;
  float prior_ = 0;
  std::map<rimando::Hash, float> weights_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
