#include "common/classic/classifiers.hpp"

#include <algorithm>
#include <cmath>

#include "rimando/binary.hpp"
#include "rimando/weights.hpp"

namespace rimando::classic {
namespace {

constexpr std::string_view layout = "rimando classifiers";
constexpr std::string_view file = "classifiers.bin";

}  // namespace

void require_both_classes(std::span<const std::vector<Sample>> samples) {
  for (const bool positive : {true, false}) {
    if (std::ranges::none_of(samples, [&](const std::vector<Sample>& some) {
          return std::ranges::find(some, positive, &Sample::positive) != some.end();
        })) {
      throw Error({},
                  "the training corpus does not give both coreferent and other pairs of mentions",
                  "train on a corpus with coreference annotation");
    }
  }
}

Classifiers::Classifiers(std::size_t kinds, const Choice& learner, const Context& context)
    : is_learned_(kinds), priors_(kinds) {
  while (learners_.size() < kinds) {
    learners_.push_back(context.create<Learner>(learner));
  }
}

void Classifiers::train(std::span<const std::vector<Sample>> samples, std::uint64_t seed) {
  constexpr std::ptrdiff_t fewest_of_a_class = 2;
  // Thresholds are mostly below 0, so odds that are merely under even would link every such pair.
  constexpr float never_linked = -8;
  require_both_classes(samples);
  for (std::size_t kind = 0; kind < learners_.size(); ++kind) {
    const std::ptrdiff_t positives = std::ranges::count(samples[kind], true, &Sample::positive);
    const std::ptrdiff_t negatives = std::ssize(samples[kind]) - positives;
    const float smoothed =
        std::log(static_cast<float>(positives + 1) / static_cast<float>(negatives + 2));
    priors_[kind] = positives == 0 ? std::min(smoothed, never_linked) : smoothed;
    is_learned_[kind] = std::min(positives, negatives) >= fewest_of_a_class ? 1 : 0;
    if (is_learned_[kind] != 0) {
      learners_[kind]->train(samples[kind], seed);
    }
  }
}

void Classifiers::save(const std::filesystem::path& folder) const {
  BinaryWriter writer(layout, 1);
  writer.write_vector(is_learned_);
  writer.write_vector(priors_);
  writer.save(folder / file);
  for (std::size_t kind = 0; kind < learners_.size(); ++kind) {
    if (is_learned_[kind] != 0) {
      std::filesystem::create_directories(folder / std::to_string(kind));
      learners_[kind]->save(folder / std::to_string(kind));
    }
  }
}

void Classifiers::load(const std::filesystem::path& folder) {
  BinaryReader reader(folder / file, layout, 1);
  is_learned_ = reader.read_vector<std::uint8_t>();
  priors_ = read_weights(reader);
  reader.require(is_learned_.size() == learners_.size() && priors_.size() == learners_.size(),
                 "it has another number of classifiers");
  for (std::size_t kind = 0; kind < learners_.size(); ++kind) {
    if (is_learned_[kind] != 0) {
      learners_[kind]->load(folder / std::to_string(kind));
    }
  }
}

}  // namespace rimando::classic
