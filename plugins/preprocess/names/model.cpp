#include "model.hpp"
#include "rimando/weights.hpp"

namespace rimando::names {
namespace {

constexpr std::string_view layout = "names";
constexpr std::uint32_t version = 1;

}  // namespace

Scores Model::score(std::span<const Hash> features) const {
  Scores scores{};
  for (const Hash feature : features) {
    for (std::size_t label = 0; label < label_count; ++label) {
      scores[label] += weights[index(feature, label)];
    }
  }
  return scores;
}

void Model::save(const std::filesystem::path& file) const {
  BinaryWriter writer(layout, version);
  lexicon.write(writer);
  writer.write_vector(weights);
  writer.save(file);
}

Model Model::load(const std::filesystem::path& file) {
  BinaryReader reader(file, layout, version);
  Model model{Lexicon(reader), read_weights(reader)};
  reader.require(model.weights.size() == slot_count * label_count, "the number of weights");
  return model;
}

}  // namespace rimando::names
