#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "common/treebank/sample.hpp"

namespace rimando::parser {

/// The relations of the training data, "root" aside. Treebanks differ in which subtypes they mark,
/// so a plain "expl" from one that has no "expl:impers" stands for either.
class Relations {
 public:
  explicit Relations(std::span<const treebank::Sample> samples);

  /// Never empty.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// The indices of the names that a word with this relation in this file may truly have.
  [[nodiscard]] std::span<const std::size_t> meanings(std::size_t file,
                                                      const std::string& relation) const {
    return meanings_.at(file).at(relation);
  }

 private:
  std::vector<std::string> names_;
  std::map<std::size_t, std::map<std::string, std::vector<std::size_t>>> meanings_;
};

}  // namespace rimando::parser
