#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "common/recurrent/embedding.hpp"
#include "rimando/node.hpp"

namespace rimando::parser {

struct Word {
  std::string_view form;
  /// Whether it follows another word in one token.
  bool joined;
  /// Has its tags and lemma.
  const Node* analysis;
};

/// Describes tagged words to the network.
class Features {
 public:
  Features() = default;
  explicit Features(BinaryReader& reader) : classes_(reader.read_vector<LemmaClass>()) {}
  void save(BinaryWriter& writer) const { writer.write_vector(classes_); }

  /// Learns a class for each verb from one column of a table whose first is "lemma".
  void read_verb_classes(const std::filesystem::path& table, std::string_view column);

  [[nodiscard]] recurrent::Sequence describe(std::span<const Word> words, Hash source) const;

 private:
  struct LemmaClass {
    Hash lemma;
    Hash name;

    auto operator<=>(const LemmaClass&) const = default;
  };

  void add_word(const Word& word, recurrent::Sequence& sequence) const;

  /// In ascending order.
  std::vector<LemmaClass> classes_;
};

}  // namespace rimando::parser
