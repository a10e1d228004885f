#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/binary.hpp"

namespace rimando::tokenizer {

/// An exact set of strings as a minimal acyclic automaton. Inflected forms share their endings, so
/// it takes under a byte a word, and it is used just as it is read.
class WordSet {
 public:
  WordSet() = default;
  explicit WordSet(std::vector<std::string> words);
  explicit WordSet(BinaryReader& reader);

  [[nodiscard]] bool contains(std::string_view word) const;
  void write(BinaryWriter& writer) const;

 private:
  /// A state is a run of arcs, named by the index of its first. State 0 has no way out.
  std::vector<std::uint32_t> arcs_;
  std::uint32_t start_ = 0;
};

}  // namespace rimando::tokenizer
