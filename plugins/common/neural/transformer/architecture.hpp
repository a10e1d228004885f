#pragma once

#include <cstdint>
#include <string_view>

#include "common/pretrained/model_files.hpp"

namespace rimando::neural {

/// XLM-R and CamemBERT are RoBERTa with other tokenizers.
enum class Family : std::uint8_t { bert, electra, roberta, distilbert };

enum class Activation : std::uint8_t { gelu, gelu_tanh, relu, silu };

/// What a model's `config.json` says.
struct Architecture {
  Family family = Family::bert;
  Activation activation = Activation::gelu;
  int layers = 0;
  int heads = 0;
  int width = 0;
  int inner_width = 0;
  int embedding_width = 0;
  /// The rows of the three embedding tables. DistilBERT has no token types.
  int vocabulary = 0;
  int positions = 0;
  int token_types = 0;
  /// The row of a segment's first piece.
  int first_position = 0;
  double epsilon = 1e-12;
  double dropout = 0;
  double attention_dropout = 0;
  /// As `transformers` knows it: "xlm-roberta", and "XLMRoberta" for the start of its classes.
  std::string_view model_type{};
  std::string_view class_name{};
};

/// Throws `Error` for a model that we cannot run.
Architecture read_architecture(const pretrained::ModelFiles& model);

}  // namespace rimando::neural
