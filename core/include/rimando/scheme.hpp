#pragma once

#include <string>
#include <vector>

namespace rimando {

/// A corpus's conventions. What a scheme leaves unmarked is no negative example for another.
/// The keys and their meaning are declared in core/src/config/schemes.cpp.
struct Scheme {
  std::string name = "default";
  std::vector<std::string> entities{};
  bool singletons = false;
  std::vector<std::string> zeros{"finite", "coordinated", "imperative"};
  bool relative_pronouns = false;
  bool reflexives = false;
  bool demonyms = false;
  bool predicates = false;
  bool relative_clauses = false;
  std::string appositions = "separate";
};

}  // namespace rimando
