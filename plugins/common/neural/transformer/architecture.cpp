#include "common/neural/transformer/architecture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "rimando/error.hpp"
#include "rimando/io.hpp"

namespace rimando::neural {
namespace {

struct KnownFamily {
  std::string_view model_type;
  std::string_view class_name;
  Family family;
};

constexpr std::array known_families{
    KnownFamily{"bert", "Bert", Family::bert},
    KnownFamily{"electra", "Electra", Family::electra},
    KnownFamily{"roberta", "Roberta", Family::roberta},
    KnownFamily{"xlm-roberta", "XLMRoberta", Family::roberta},
    KnownFamily{"camembert", "Camembert", Family::roberta},
    KnownFamily{"distilbert", "DistilBert", Family::distilbert},
};

constexpr auto known_activations = std::to_array<std::pair<std::string_view, Activation>>({
    {"gelu", Activation::gelu},
    {"gelu_python", Activation::gelu},
    {"gelu_new", Activation::gelu_tanh},
    {"gelu_fast", Activation::gelu_tanh},
    {"gelu_accurate", Activation::gelu_tanh},
    {"gelu_pytorch_tanh", Activation::gelu_tanh},
    {"relu", Activation::relu},
    {"silu", Activation::silu},
    {"swish", Activation::silu},
});

class ConfigFile {
 public:
  explicit ConfigFile(const std::filesystem::path& file)
      : file_(file.string()), json_(nlohmann::json::parse(read_bytes(file), nullptr, false)) {
    if (!json_.is_object()) {
      fail("this is not a JSON object");
    }
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw Error({.file = file_}, cause, "get the model again");
  }
  [[noreturn]] void refuse(std::string_view what, std::string_view name) const {
    throw Error({.file = file_}, fmt::format("the {} \"{}\" is not supported", what, name),
                "choose a standard BERT, ELECTRA, RoBERTa, XLM-R, CamemBERT or DistilBERT model");
  }

  [[nodiscard]] bool has(const char* key) const {
    return json_.contains(key) && !json_.at(key).is_null();
  }

  template <class Value>
  [[nodiscard]] Value get(const char* key, const Value& fallback) const {
    try {
      return has(key) ? json_.at(key).get<Value>() : fallback;
    } catch (const nlohmann::json::exception&) {
      fail(fmt::format("\"{}\" has a value of the wrong type", key));
    }
  }

  [[nodiscard]] int count(const char* key, std::optional<int> fallback = {}, int least = 1) const {
    if (!has(key) && !fallback) {
      fail(fmt::format("\"{}\" is missing", key));
    }
    constexpr int most = 1 << 26;
    const auto value = get<double>(key, fallback.value_or(0));
    if (value < least || value > most) {
      fail(fmt::format("\"{}\" cannot be {}", key, value));
    }
    return static_cast<int>(value);
  }

  [[nodiscard]] double share(const char* key, double fallback) const {
    const double value = get(key, fallback);
    if (value < 0 || value >= 1) {
      fail(fmt::format("\"{}\" cannot be {}", key, value));
    }
    return value;
  }

 private:
  std::string file_;
  nlohmann::json json_;
};

/// The oldest files name neither a type nor a class.
Family guess_family(const ConfigFile& config) {
  if (config.has("dim")) {
    return Family::distilbert;
  }
  if (config.has("embedding_size")) {
    return Family::electra;
  }
  const bool roberta =
      config.get("type_vocab_size", 2) == 1 && config.get("max_position_embeddings", 0) == 514;
  return roberta ? Family::roberta : Family::bert;
}

const KnownFamily& family_of(const ConfigFile& config) {
  if (const auto type = config.get<std::string>("model_type", {}); !type.empty()) {
    const auto* known = std::ranges::find(known_families, type, &KnownFamily::model_type);
    if (known == known_families.end()) {
      config.refuse("architecture", type);
    }
    return *known;
  }
  const auto classes = config.get<std::vector<std::string>>("architectures", {});
  if (classes.empty()) {
    return *std::ranges::find(known_families, guess_family(config), &KnownFamily::family);
  }
  const std::string& name = classes.front();
  const std::string stem = name.substr(0, std::min(name.find("For"), name.find("Model")));
  const auto* known = std::ranges::find(known_families, stem, &KnownFamily::class_name);
  if (known == known_families.end()) {
    config.refuse("architecture", name);
  }
  return *known;
}

Activation activation_of(const ConfigFile& config, const char* key) {
  const auto name = config.get<std::string>(key, "gelu");
  for (const auto& [known, activation] : known_activations) {
    if (known == name) {
      return activation;
    }
  }
  config.refuse("activation", name);
}

Architecture read_distilbert(const ConfigFile& config) {
  return {.family = Family::distilbert,
          .activation = activation_of(config, "activation"),
          .layers = config.count("n_layers"),
          .heads = config.count("n_heads"),
          .width = config.count("dim"),
          .inner_width = config.count("hidden_dim"),
          .embedding_width = config.count("dim"),
          .vocabulary = config.count("vocab_size"),
          .positions = config.count("max_position_embeddings", 512),
          .dropout = config.share("dropout", 0.1),
          .attention_dropout = config.share("attention_dropout", 0.1)};
}

Architecture read_bert(const ConfigFile& config, Family family) {
  const int width = config.count("hidden_size");
  return {
      .family = family,
      .activation = activation_of(config, "hidden_act"),
      .layers = config.count("num_hidden_layers"),
      .heads = config.count("num_attention_heads"),
      .width = width,
      .inner_width = config.count("intermediate_size"),
      .embedding_width = family == Family::electra ? config.count("embedding_size", 128) : width,
      .vocabulary = config.count("vocab_size"),
      .positions = config.count("max_position_embeddings", 512),
      .token_types = config.count("type_vocab_size", 2),
      .first_position = family == Family::roberta ? config.count("pad_token_id", 1, 0) + 1 : 0,
      .epsilon = config.share("layer_norm_eps", 1e-12),
      .dropout = config.share("hidden_dropout_prob", 0.1),
      .attention_dropout = config.share("attention_probs_dropout_prob", 0.1)};
}

}  // namespace

Architecture read_architecture(const pretrained::ModelFiles& model) {
  const auto file = model.find("config.json");
  if (!file) {
    throw Error({.file = model.name()}, "this transformer has no config.json",
                "name a model in the layout of Hugging Face's transformers");
  }
  const ConfigFile config(*file);
  const auto [model_type, class_name, family] = family_of(config);
  if (const auto type = config.get<std::string>("position_embedding_type", "absolute");
      type != "absolute") {
    config.refuse("position type", type);
  }
  if (config.get("is_decoder", false)) {
    config.refuse("setting", "is_decoder");
  }
  Architecture architecture =
      family == Family::distilbert ? read_distilbert(config) : read_bert(config, family);
  architecture.model_type = model_type;
  architecture.class_name = class_name;
  if (architecture.width % architecture.heads != 0) {
    config.fail(fmt::format("a width of {} does not divide among {} heads", architecture.width,
                            architecture.heads));
  }
  return architecture;
}

}  // namespace rimando::neural
