#pragma once

#include <array>
#include <string>
#include <string_view>

#include "atoms.hpp"
#include "model.hpp"
#include "rimando/language.hpp"

namespace rimando::tokenizer {

/// What the model and the language plugin, if there is one, say about words.
class Lexicon {
 public:
  Lexicon(const Model& model, const Language* language) : model_(&model), language_(language) {}

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Language* language() const { return language_; }

  /// The form that stages read for a token as it is written.
  [[nodiscard]] std::string spell(std::string_view written) const;
  /// `spell` in lower case, by which the model knows a word.
  [[nodiscard]] std::string key(std::string_view written) const;
  [[nodiscard]] std::string key(std::string_view text, ByteRange span) const {
    return key(text.substr(span.begin, span.size()));
  }

  [[nodiscard]] bool knows(std::string_view key) const;
  [[nodiscard]] bool is_abbreviation(std::string_view key) const;
  /// Whether a hyphen at the end of a line is only there to break a word.
  [[nodiscard]] bool is_broken_word(std::string_view left, std::string_view right) const;

  /// Whether a mark between two words is one whose `Cut` is learned.
  static bool is_connector(char mark);
  /// The contexts of a connector, the most telling first.
  [[nodiscard]] std::array<Hash, 4> cut_keys(std::string_view text, const Atom& left, char mark,
                                             const Atom& right) const;
  [[nodiscard]] Cut cut(std::string_view text, const Atom& left, char mark,
                        const Atom& right) const;

 private:
  const Model* model_;
  const Language* language_;
};

}  // namespace rimando::tokenizer
