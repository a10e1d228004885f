#include "model.hpp"

#include <array>
#include "rimando/weights.hpp"

namespace rimando::tokenizer {
namespace {

constexpr std::string_view layout = "tokenizer";
constexpr std::uint32_t version = 1;
constexpr std::array word_sets{&Model::words,         &Model::verbs,    &Model::other_words,
                               &Model::abbreviations, &Model::starters, &Model::binding};

}  // namespace

void Model::save(const std::filesystem::path& file) const {
  BinaryWriter writer(layout, version);
  for (const auto set : word_sets) {
    (this->*set).write(writer);
  }
  writer.write<std::uint64_t>(cuts.size());
  for (const auto& [key, cut] : cuts) {
    writer.write(key);
    writer.write(cut);
  }
  writer.write<std::uint64_t>(multiwords.size());
  for (const auto& [form, multiword] : multiwords) {
    writer.write_string(form);
    writer.write(multiword.split);
    writer.write(multiword.whole);
    writer.write_strings(multiword.words);
  }
  writer.write_vector(split_weights);
  writer.write<std::uint8_t>(semicolon_ends_sentence ? 1 : 0);
  writer.write<std::uint8_t>(colon_ends_sentence ? 1 : 0);
  writer.save(file);
}

Model Model::load(const std::filesystem::path& file) {
  BinaryReader reader(file, layout, version);
  Model model;
  for (const auto set : word_sets) {
    model.*set = WordSet(reader);
  }
  for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
    const auto key = reader.read<Hash>();
    model.cuts[key] = reader.read<Cut>();
  }
  for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
    Multiword& multiword = model.multiwords[reader.read_string()];
    multiword.split = reader.read<std::uint32_t>();
    multiword.whole = reader.read<std::uint32_t>();
    multiword.words = reader.read_strings();
    reader.require(multiword.words.size() > 1, "a multiword token");
  }
  model.split_weights = read_weights(reader);
  reader.require(model.split_weights.size() == weight_count, "the number of weights");
  model.semicolon_ends_sentence = reader.read<std::uint8_t>() != 0;
  model.colon_ends_sentence = reader.read<std::uint8_t>() != 0;
  return model;
}

}  // namespace rimando::tokenizer
