#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace rimando::translation {

/// One direction of translation: the pipeline of programs in its mode file. The script `apertium`
/// would run it too, but hides a stage that dies, and cannot restart the tagger.
class Mode {
 public:
  /// Throws `TranslationError`, as `translate` does.
  Mode(const std::filesystem::path& folder, const std::string& pair, double timeout);

  /// One stream a sentence, in and out. One that the pipeline did not reach is empty.
  [[nodiscard]] std::vector<std::string> translate(std::span<const std::string> sentences) const;

 private:
  [[nodiscard]] std::vector<std::string> run(const std::string& stages,
                                             std::span<const std::string> sentences) const;
  [[nodiscard]] std::vector<std::string> tag(std::span<const std::string> sentences) const;

  double timeout_;
  std::string cure_;
  /// Shell code. A mode with no tagger has only the first.
  std::string before_tagger_;
  std::string tagger_;
  std::string after_tagger_;
};

}  // namespace rimando::translation
