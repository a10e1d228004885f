#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "rimando/io.hpp"
#include "rimando/random.hpp"

namespace rimando::test {

/// A BERT with random weights, 512 positions, and a piece for each character of Italian.
class TinyTransformer {
 public:
  static constexpr std::size_t width = 32;
  static constexpr std::size_t inner_width = 64;
  static constexpr std::size_t positions = 512;

  TinyTransformer(std::uint64_t seed, int layers) : random_(seed), layers_(layers) {
    add("embeddings.word_embeddings.weight", {vocabulary().size(), width}, 0, 1);
    add("embeddings.position_embeddings.weight", {positions, width}, 0, 0.2F);
    add("embeddings.token_type_embeddings.weight", {2, width}, 0, 0.1F);
    add_norm("embeddings.LayerNorm");
    for (int layer = 0; layer < layers; ++layer) {
      const std::string stem = "encoder.layer." + std::to_string(layer) + ".";
      for (const char* part : {"self.query", "self.key", "self.value", "output.dense"}) {
        add_linear(stem + "attention." + part, width, width);
      }
      add_norm(stem + "attention.output.LayerNorm");
      add_linear(stem + "intermediate.dense", width, inner_width);
      add_linear(stem + "output.dense", inner_width, width);
      add_norm(stem + "output.LayerNorm");
    }
  }

  static std::vector<std::string> vocabulary() {
    std::vector<std::string> characters{"à", "è", "é", "ì", "ò", "ù", "À", "È", "É", "Ì",
                                        "Ò", "Ù", "«", "»", "“", "”", "‘", "’", "—", "…"};
    for (char character = '!'; character <= '~'; ++character) {
      characters.emplace_back(1, character);
    }
    std::vector<std::string> pieces{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"};
    for (const std::string& character : characters) {
      pieces.push_back(character);
      pieces.push_back("##" + character);
    }
    return pieces;
  }

  void write(const std::filesystem::path& folder) const {
    std::filesystem::create_directories(folder);
    std::string lines;
    for (const std::string& piece : vocabulary()) {
      lines += piece + "\n";
    }
    write_file(folder / "vocab.txt", lines);
    write_file(folder / "tokenizer_config.json", R"({"do_lower_case": false})");
    const nlohmann::json config{{"model_type", "bert"},
                                {"hidden_size", width},
                                {"intermediate_size", inner_width},
                                {"num_attention_heads", 2},
                                {"num_hidden_layers", layers_},
                                {"max_position_embeddings", positions},
                                {"vocab_size", vocabulary().size()}};
    write_file(folder / "config.json", config.dump());

    std::string header = header_.dump();
    header.resize((header.size() + 7) / 8 * 8, ' ');
    const std::uint64_t size = header.size();
    write_file(folder / "model.safetensors",
               std::string(reinterpret_cast<const char*>(&size), sizeof size) + header + data_);
  }

 private:
  void add(const std::string& name, const std::vector<std::size_t>& shape, float centre,
           float spread) {
    const std::size_t begin = data_.size();
    for (std::size_t left = shape.front() * (shape.size() > 1 ? shape.back() : 1); left > 0;
         --left) {
      const float value = centre + spread * (2 * random_.uniform() - 1);
      data_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    header_[name] = {{"dtype", "F32"}, {"shape", shape}, {"data_offsets", {begin, data_.size()}}};
  }
  void add_linear(const std::string& name, std::size_t inputs, std::size_t outputs) {
    add(name + ".weight", {outputs, inputs}, 0, 0.2F);
    add(name + ".bias", {outputs}, 0, 0.05F);
  }
  void add_norm(const std::string& name) {
    add(name + ".weight", {width}, 1, 0.1F);
    add(name + ".bias", {width}, 0, 0.05F);
  }

  Random random_;
  int layers_;
  nlohmann::json header_;
  std::string data_;
};

/// Makes the folder, and gives it back as a value for the option `transformer`.
inline std::string write_tiny_transformer(const std::filesystem::path& folder,
                                          std::uint64_t seed = 1, int layers = 2) {
  TinyTransformer(seed, layers).write(folder);
  return folder.string();
}

}  // namespace rimando::test
