#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "common/pretrained/subwords/letters.hpp"

namespace rimando::pretrained::subwords {

/// Rewrites a text before it is split into words.
using Normaliser = std::function<void(Letters&)>;

struct BertOptions {
  bool clean = true;
  bool space_ideographs = true;
  /// Follows `lowercase` unless it is given.
  std::optional<bool> strip_accents{};
  bool lowercase = true;
};

enum class Form : std::uint8_t { nfc, nfd, nfkc, nfkd };

Normaliser bert_normaliser(const BertOptions& options);
Normaliser unicode_form(Form form);
/// Letter by letter, so a final sigma is like any other.
void lowercase(Letters& letters);
void strip_marks(Letters& letters);
Normaliser strip_spaces(bool left, bool right);
/// Throws `Error` for a bad pattern.
Normaliser replace(const std::string& pattern, bool is_regex, const std::string& content);
/// SentencePiece's compiled table of replacements, in base64. Throws `Error` when it is damaged.
Normaliser charsmap(const std::string& base64);

}  // namespace rimando::pretrained::subwords
