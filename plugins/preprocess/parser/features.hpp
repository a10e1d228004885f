#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "common/recurrent/embedding.hpp"
#include "rimando/node.hpp"

namespace rimando::parser {

/// Describes tagged words to the network.
class Features {
 public:
  Features() = default;
  explicit Features(BinaryReader& reader) : classes_(reader.read_vector<LemmaClass>()) {}
  void save(BinaryWriter& writer) const { writer.write_vector(classes_); }

  /// Learns a class for each verb from one column of a table whose first is "lemma".
  void read_verb_classes(const std::filesystem::path& table, std::string_view column);

  /// The spelling is that of `word`, and the tags and lemma are those of `analysis`.
  void add(const Node& word, bool joined, const Node& analysis, Hash source,
           recurrent::Sequence& sequence) const;

 private:
  struct LemmaClass {
    Hash lemma;
    Hash name;

    auto operator<=>(const LemmaClass&) const = default;
  };

  /// In ascending order.
  std::vector<LemmaClass> classes_;
};

}  // namespace rimando::parser
