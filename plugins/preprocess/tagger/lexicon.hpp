#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "tag_set.hpp"

namespace rimando::tagger {

/// One analysis of one spelling.
struct Entry {
  std::string key;
  std::string lemma;
  TagId tag = 0;
};

/// Reads word lists whose labels are their own, through rules that turn the labels into tags.
/// docs/syntax.md describes the files and the rules.
class LexiconReader {
 public:
  /// Throws `ConfigError` for a malformed rule.
  LexiconReader(const std::vector<std::string>& labels, const std::vector<std::string>& variants);

  void read(const std::filesystem::path& file, TagSet& tags, std::vector<Entry>& entries);

 private:
  struct LabelRule {
    std::string pattern;
    Node tag;
  };
  struct VariantRule {
    std::string pattern;
    std::string removed;
    std::string added;
    std::string label;
  };
  /// What the rules make of one label: the label itself, and then its variants.
  struct Outcome {
    std::string removed;
    std::string added;
    TagId tag;
  };

  const std::vector<Outcome>& outcomes(std::string_view label, TagSet& tags);

  std::vector<LabelRule> labels_;
  std::vector<VariantRule> variants_;
  std::map<std::string, std::vector<Outcome>, std::less<>> outcomes_;
};

}  // namespace rimando::tagger
