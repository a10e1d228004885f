#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <unordered_map>

#include "rimando/translator.hpp"

namespace rimando::project {

/// The translations made so far, a line each, from which a stopped projection resumes.
class Journal {
 public:
  /// Only entries of the same `translator` are found. Damaged lines are passed over.
  Journal(std::filesystem::path file, std::string translator);

  /// Null when it has none.
  [[nodiscard]] const MarkedText* find(const MarkedText& source) const;
  /// Throws `Error`.
  void add(const MarkedText& source, const MarkedText& translation);

 private:
  [[nodiscard]] std::string key_of(const MarkedText& source) const;

  std::filesystem::path file_;
  std::string translator_;
  std::unordered_map<std::string, MarkedText> entries_;
  std::ofstream out_;
};

/// Whether it has `count` marks, and all lie on the characters of its text.
bool has_sound_marks(const MarkedText& sentence, std::size_t count);

}  // namespace rimando::project
