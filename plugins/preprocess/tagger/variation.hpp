#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "lexicon.hpp"
#include "rimando/random.hpp"

namespace rimando::tagger {

/// Retells training sentences in tenses that the treebanks seldom use, with forms from the
/// lexicons. It is how the tagger learns that a word such as a noun or a participle may also be a
/// verb in such a tense.
class Variation {
 public:
  Variation(const std::vector<std::string>& tenses, const std::vector<Entry>& listed,
            const std::vector<Entry>& seen, TagSet& tags);

  [[nodiscard]] std::size_t tenses() const { return shifted_.size(); }
  /// Puts a word in one of the tenses if it is in the indicative, at times as another verb.
  /// `Entry::key` becomes the new form; false if nothing changed.
  bool retell(Entry& word, std::size_t tense, Random& random) const;

 private:
  /// For each tense, what each tag becomes.
  std::vector<std::unordered_map<TagId, TagId>> shifted_;
  /// By lemma and tag.
  std::unordered_map<Hash, std::string> forms_;
  /// For each tag, those of its forms that are also something other than a finite verb.
  std::unordered_map<TagId, std::vector<std::string>> homographs_;
};

}  // namespace rimando::tagger
