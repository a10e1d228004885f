#include "variation.hpp"

#include <unordered_set>

namespace rimando::tagger {
namespace {

constexpr float homograph_chance = 0.15F;

}  // namespace

Variation::Variation(const std::vector<std::string>& tenses, const std::vector<Entry>& listed,
                     const std::vector<Entry>& seen, TagSet& tags) {
  std::unordered_set<TagId> targets;
  const std::size_t known_tags = tags.size();
  for (const std::string& tense : tenses) {
    auto& shifted = shifted_.emplace_back();
    for (TagId tag = 0; tag < known_tags; ++tag) {
      Node word{.upos = tags[tag].upos, .features = tags[tag].features};
      if (word.feature("Mood") == "Ind" && word.upos == Upos::verb) {
        word.set_feature("Tense", tense);
        targets.insert(shifted[tag] = tags.add(word.upos, word.features));
      }
    }
  }
  std::unordered_map<std::string_view, std::size_t> verb_counts;
  for (const Entry& entry : seen) {
    verb_counts[entry.lemma] += tags[entry.tag].upos == Upos::verb ? 1 : 0;
  }
  std::unordered_set<std::string_view> not_finite;
  for (const Entry& entry : listed) {
    if (tags[entry.tag].features.find("Mood=") == std::string::npos) {
      not_finite.insert(entry.key);
    }
  }
  for (const Entry& entry : listed) {
    const auto verb = verb_counts.find(entry.lemma);
    if (targets.contains(entry.tag) && verb != verb_counts.end() && verb->second > 0 &&
        forms_.try_emplace(mix(hash(entry.lemma), entry.tag), entry.key).second &&
        not_finite.contains(entry.key)) {
      homographs_[entry.tag].push_back(entry.key);
    }
  }
}

bool Variation::retell(Entry& word, std::size_t tense, Random& random) const {
  const auto shifted = shifted_[tense].find(word.tag);
  if (shifted == shifted_[tense].end()) {
    return false;
  }
  const auto form = forms_.find(mix(hash(word.lemma), shifted->second));
  if (form == forms_.end()) {
    return false;
  }
  word.tag = shifted->second;
  word.key = form->second;
  // A few homographs would be shown so often that their other readings were forgotten.
  if (const auto others = homographs_.find(word.tag); others != homographs_.end() &&
                                                      others->second.size() >= 20 &&
                                                      random.uniform() < homograph_chance) {
    word.key = others->second[random.below(others->second.size())];
  }
  return true;
}

}  // namespace rimando::tagger
