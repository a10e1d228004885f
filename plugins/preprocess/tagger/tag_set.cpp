#include "tag_set.hpp"

#include <algorithm>
#include <set>

#include "common/recurrent/matrix.hpp"
#include "common/treebank/table.hpp"

namespace rimando::tagger {
namespace {

constexpr std::size_t upos_count = static_cast<std::size_t>(Upos::x) + 1;

}  // namespace

TagSet::TagSet(BinaryReader& reader) {
  const auto parts = reader.read_vector<std::uint8_t>();
  const auto open = reader.read_vector<std::uint8_t>();
  const auto features = reader.read_strings();
  reader.require(parts.size() == open.size() && parts.size() == features.size() &&
                     std::ranges::any_of(open, [](std::uint8_t flag) { return flag != 0; }),
                 "the list of tags");
  for (std::size_t index = 0; index < parts.size(); ++index) {
    reader.require(parts[index] < upos_count, "a part of speech");
    tags_.push_back({static_cast<Upos>(parts[index]), features[index], open[index] != 0});
  }
  lay_out();
}

void TagSet::save(BinaryWriter& writer) const {
  std::vector<std::uint8_t> parts;
  std::vector<std::uint8_t> open;
  std::vector<std::string> features;
  for (const Tag& tag : tags_) {
    parts.push_back(static_cast<std::uint8_t>(tag.upos));
    open.push_back(tag.open ? 1 : 0);
    features.push_back(tag.features);
  }
  writer.write_vector(parts);
  writer.write_vector(open);
  writer.write_strings(features);
}

TagId TagSet::add(Upos upos, const std::string& features) {
  const auto [entry, added] = ids_.try_emplace({upos, features}, tags_.size());
  if (added) {
    tags_.push_back({upos, features});
  }
  return entry->second;
}

void TagSet::close(std::vector<std::size_t> counts) {
  counts.resize(tags_.size());
  std::map<Upos, std::size_t> highest;
  for (TagId tag = 0; tag < tags_.size(); ++tag) {
    highest[tags_[tag].upos] = std::max(highest[tags_[tag].upos], counts[tag]);
  }
  // The rarest combinations are mostly slips of annotation.
  for (TagId tag = 0; tag < tags_.size(); ++tag) {
    tags_[tag].open = counts[tag] > highest[tags_[tag].upos] / 500;
  }
  lay_out();
}

void TagSet::lay_out() {
  std::map<std::string_view, std::set<std::string_view>> values;
  for (const Tag& tag : tags_) {
    for (const std::string_view feature : treebank::split(tag.features, "|")) {
      const std::size_t sign = feature.find('=');
      values[feature.substr(0, sign)].insert({std::string_view(), feature.substr(sign + 1)});
    }
  }
  group_starts_ = {upos_count};
  for (const auto& [name, group] : values) {
    group_starts_.push_back(group_starts_.back() + group.size());
  }
  open_tags_.assign(upos_count, {});
  for (TagId id = 0; id < tags_.size(); ++id) {
    Tag& tag = tags_[id];
    const Node word{.features = tag.features};
    for (const auto& [name, group] : values) {
      const auto value = group.find(word.feature(name));
      tag.columns.push_back(group_starts_[tag.columns.size()] +
                            (value == group.end() ? 0 : std::distance(group.begin(), value)));
    }
    tag.coarse = mix(hash(word.feature("VerbForm")), static_cast<Hash>(tag.upos));
    tag.fine = mix(hash(tag.features), tag.coarse);
    if (tag.open) {
      open_tags_[static_cast<std::size_t>(tag.upos)].push_back(id);
    }
  }
}

Upos TagSet::best_upos(std::span<const float> scores) const {
  std::size_t best = upos_count;
  for (std::size_t upos = 0; upos < upos_count; ++upos) {
    if (!open_tags_[upos].empty() && (best == upos_count || scores[upos] > scores[best])) {
      best = upos;
    }
  }
  return static_cast<Upos>(best);
}

float TagSet::rate(TagId tag, std::span<const float> scores) const {
  float total = 0;
  for (const std::size_t column : tags_[tag].columns) {
    total += scores[column];
  }
  return total;
}

void TagSet::differentiate(TagId truth, bool with_features, std::span<float> scores) const {
  std::size_t begin = 0;
  for (const std::size_t end : group_starts_) {
    recurrent::softmax(scores.subspan(begin, end - begin));
    begin = end;
  }
  std::ranges::fill(scores.subspan(width()), 0.0F);
  scores[static_cast<std::size_t>(tags_[truth].upos)] -= 1;
  for (const std::size_t column : tags_[truth].columns) {
    scores[column] -= 1;
  }
  // The dictionary settles most features, so the part of speech counts for more.
  for (float& slope : scores.subspan(upos_count)) {
    slope *= with_features ? 0.5F : 0.0F;
  }
}

}  // namespace rimando::tagger
