#include "blueprint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

#include "common/pretrained/subwords/tokenizer.hpp"
#include "rimando/corpora.hpp"
#include "text.hpp"
#include "word_pieces.hpp"

namespace rimando::pretrain {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using neural::Architecture;
using pretrained::ModelFiles;

void copy_tokenizer(const ModelFiles& model, const fs::path& folder) {
  for (const char* name :
       {"tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json",
        "vocab.txt", "vocab.json", "merges.txt", "sentencepiece.bpe.model"}) {
    if (const auto file = model.find(name)) {
      write_file(folder / name, read_bytes(*file));
    }
  }
}

Json read_object(const std::optional<fs::path>& file) {
  const Json json = file ? Json::parse(read_bytes(*file), nullptr, false) : Json();
  return json.is_object() ? json : Json::object();
}

/// `transformers` tells a tokenizer's class by the model's type, which a fresh network does not
/// share with the lender.
void name_tokenizer_class(const ModelFiles& lender, const fs::path& folder) {
  Json settings = read_object(lender.find("tokenizer_config.json"));
  const Json config = read_object(lender.find("config.json"));
  if (settings["tokenizer_class"].is_null() && !config.empty()) {
    settings["tokenizer_class"] = config.value("tokenizer_class", Json());
    if (settings["tokenizer_class"].is_null()) {
      settings["tokenizer_class"] =
          fmt::format("{}Tokenizer", neural::read_architecture(lender).class_name);
    }
    write_file(folder / "tokenizer_config.json", settings.dump(2) + "\n");
  }
}

/// A fresh network is an ELECTRA under either objective, which is BERT without its pooler.
Json fresh_config(const Architecture& size, PieceId padding) {
  return {{"model_type", "electra"},
          {"vocab_size", size.vocabulary},
          {"embedding_size", size.embedding_width},
          {"hidden_size", size.width},
          {"intermediate_size", size.inner_width},
          {"num_hidden_layers", size.layers},
          {"num_attention_heads", size.heads},
          {"max_position_embeddings", size.positions},
          {"type_vocab_size", std::max(1, size.token_types)},
          {"hidden_act", "gelu"},
          {"pad_token_id", padding}};
}

Json config_of(const ModelFiles& model) {
  const Architecture architecture = neural::read_architecture(model);
  Json config = read_object(model.find("config.json"));
  config["model_type"] = architecture.model_type;
  // These describe the old weight files.
  for (const char* key : {"torch_dtype", "dtype", "_name_or_path", "transformers_version"}) {
    config.erase(key);
  }
  return config;
}

/// Writes the config, with the class that loads the network and its head.
Draft make_draft(Json config, const ModelFiles* start, bool discriminates, const fs::path& folder,
                 const Options& options) {
  const auto write = [&] { write_file(folder / "config.json", config.dump(2) + "\n"); };
  write();
  Architecture architecture = neural::read_architecture(*ModelFiles::open(folder, {}));
  const char* discriminator =
      architecture.family == neural::Family::electra ? "ForPreTraining" : "Model";
  config["architectures"] = {
      fmt::format("{}{}", architecture.class_name, discriminates ? discriminator : "ForMaskedLM")};
  write();
  if (start != nullptr) {
    if (const int most = architecture.positions - architecture.first_position;
        options.segment > most) {
      throw ConfigError(
          {start->name()},
          fmt::format("this has {} positions, and \"segment\" is {}", most, options.segment),
          fmt::format("lower it to {}", most));
    }
    if (!discriminates && config.value("tie_word_embeddings", Json()) == Json(false)) {
      throw Error({start->name()}, "this model's output weights are not its embeddings",
                  "choose one without \"tie_word_embeddings\": false");
    }
  }
  architecture.dropout = architecture.attention_dropout = options.dropout;
  return {.architecture = architecture, .start = start, .folder = folder};
}

bool cut_alike(const pretrained::Subwords& one, const pretrained::Subwords& other) {
  constexpr std::string_view sample =
      " Perché l'Italia? The 12 quick, well-known foxes; a e i o u.";
  return one.size() == other.size() && one.special().start == other.special().start &&
         one.encode(sample) == other.encode(sample);
}

/// Multiply-adds of one forward pass over a segment, without a head.
double body_products(const Architecture& size, double length) {
  const double width = size.width;
  const double widening = size.embedding_width == size.width ? 0 : size.embedding_width * width;
  return length *
         (widening + size.layers * width * (4 * width + 2.0 * size.inner_width + 2 * length));
}

}  // namespace

Blueprint::Blueprint(const Options& options, const fs::path& folder) : options_(&options) {
  const ModelFiles* start = borrow("start", options.start, options.revision);
  Json config = start != nullptr ? config_of(*start) : Json();
  const ModelFiles* lender = borrow("tokenizer", options.tokenizer);
  make_tokenizer(start != nullptr ? start : lender, folder);
  if (lender != nullptr) {
    name_tokenizer_class(*lender, folder);
  }
  if (start == nullptr) {
    config = fresh_config(
        {.layers = options.layers,
         .heads = options.heads,
         .width = options.width,
         .inner_width = options.inner_width > 0 ? options.inner_width : 4 * options.width,
         .embedding_width = options.embedding_width > 0 ? options.embedding_width : options.width,
         .vocabulary = static_cast<int>(alphabet_.size),
         .positions = options.positions,
         .token_types = 2},
        subwords_->special().padding);
  }
  network_ = make_draft(config, start, options.detects_replacements(), folder, options);
  if (std::cmp_greater(alphabet_.size, network_.architecture.vocabulary)) {
    throw Error({options.start},
                fmt::format("the tokenizer has {} pieces, and the network has rows for {}",
                            alphabet_.size, network_.architecture.vocabulary),
                "get the model again, with the tokenizer that belongs to it");
  }
  if (options.detects_replacements()) {
    make_generator();
  }
}

const ModelFiles* Blueprint::borrow(const std::string& key, const std::string& name,
                                    const std::string& revision) {
  if (name.empty()) {
    return nullptr;
  }
  const neural::BackboneOptions choice{.transformer = name, .revision = revision};
  borrowed_.push_back({key, std::make_unique<neural::Source>(choice, fs::path())});
  return &borrowed_.back().source->files();
}

void Blueprint::make_tokenizer(const ModelFiles* lender, const fs::path& folder) {
  if (lender != nullptr) {
    copy_tokenizer(*lender, folder);
  } else {
    WordPieceLearner learner(options_->lowercase);
    for (const DataName& name : options_->text) {
      stream_corpus(name.config, options_->config["catalogue"], [&](const Document& document) {
        for_each_passage(document.text, [&](std::string_view passage) { learner.count(passage); });
      });
    }
    learner.write(folder, options_->vocabulary, options_->positions);
  }
  const auto own = ModelFiles::open(folder, {});
  const ModelFiles& files = lender != nullptr ? *lender : *own;
  const PieceId mask = pretrained::subwords::read_tokenizer(files).mask;
  if (mask == pretrained::subwords::no_piece) {
    throw Error({files.name()}, "the vocabulary has no mask_token, such as [MASK]",
                "choose a model that was pre-trained with masks");
  }
  subwords_ = std::make_unique<pretrained::Subwords>(files);
  alphabet_ = {.start = subwords_->special().start,
               .end = subwords_->special().end,
               .mask = mask,
               .size = subwords_->size()};
}

void Blueprint::make_generator() {
  const fs::path folder = network_.folder / "generator";
  fs::create_directory(folder);
  copy_tokenizer(*ModelFiles::open(network_.folder, {}), folder);
  Architecture size = network_.architecture;
  if (const ModelFiles* named = borrow("generator", options_->generator)) {
    generator_ = make_draft(config_of(*named), named, false, folder, *options_);
    if (generator_->architecture.vocabulary != size.vocabulary ||
        !cut_alike(pretrained::Subwords(*named), *subwords_)) {
      throw ConfigError({named->name()}, "this generator's vocabulary is not the discriminator's",
                        R"(name the one that belongs to "start", or remove "generator")");
    }
    return;
  }
  const auto shrunk = [&](int whole, int least) {
    return std::max(least, static_cast<int>(std::lround(options_->generator_size * whole)));
  };
  const int heads = shrunk(size.heads, 1);
  size.width = shrunk(size.width, 2 * heads) / heads * heads;
  size.heads = heads;
  size.inner_width = shrunk(size.inner_width, 1);
  size.positions -= size.first_position;
  generator_ = make_draft(fresh_config(size, subwords_->special().padding), nullptr, false, folder,
                          *options_);
}

double Blueprint::operations_per_step() const {
  const double length = options_->segment;
  const Architecture& filler = (generator_ ? *generator_ : network_).architecture;
  double products = body_products(filler, length) +
                    static_cast<double>(chosen_per_segment(*options_)) * filler.embedding_width *
                        (filler.width + filler.vocabulary);
  if (generator_) {
    const Architecture& judge = network_.architecture;
    products += body_products(judge, length) + length * judge.width * (judge.width + 1);
  }
  // A product is two operations, and the backward pass costs two forward ones.
  return 6 * products * options_->batch * options_->accumulate;
}

int Blueprint::steps() const {
  const double steps = std::floor(options_->operations / operations_per_step());
  if (options_->steps >= 0 && (options_->operations < 0 || options_->steps <= steps)) {
    return options_->steps;
  }
  if ((steps == 0 && options_->operations > 0) || !(steps <= INT_MAX)) {
    throw ConfigError(options_->config["operations"].location(),
                      fmt::format("{:.4g} operations pay for {:.4g} steps of {:.4g} each",
                                  options_->operations, steps, operations_per_step()),
                      steps == 0 ? R"(raise "operations")" : R"(lower "operations")");
  }
  return static_cast<int>(steps);
}

}  // namespace rimando::pretrain
