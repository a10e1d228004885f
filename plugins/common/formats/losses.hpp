#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "rimando/document.hpp"

namespace rimando::formats {

/// Counts what a format could not hold, so that a whole corpus gets one warning for each cause.
class Losses {
 public:
  explicit Losses(std::string_view format) : format_(format) {}

  void add(const Document& document, std::string_view what, std::size_t count = 1);
  void add_split_antecedents(const Document& document);
  void report();

 private:
  struct Loss {
    std::size_t count = 0;
    std::string first_document;
  };

  std::string format_;
  std::map<std::string, Loss> losses_;
};

}  // namespace rimando::formats
