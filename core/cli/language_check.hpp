#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/language.hpp"

namespace rimando::cli {

/// Warns of documents that are plainly not in a pipeline's language: of the first by name, and of
/// the rest by their number.
class LanguageCheck {
 public:
  /// For a pipeline that loads with these settings.
  LanguageCheck(const std::string& pipeline, const std::vector<std::string>& settings);

  void check(const Document& document);
  void finish() const;

 private:
  std::string name_;
  std::unique_ptr<Language> language_;
  std::size_t foreign_ = 0;
};

}  // namespace rimando::cli
