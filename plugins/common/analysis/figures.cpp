#include "common/analysis/figures.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace rimando::analysis {
namespace {

/// Groups that are listed by a rank, and then by name.
class Sorter {
 public:
  void add(std::string_view name, Place place, int rank = 0) {
    groups_[{rank, std::string(name)}].push_back(place);
  }

  [[nodiscard]] std::vector<Group> by_rank() const {
    std::vector<Group> groups;
    groups.reserve(groups_.size());
    for (const auto& [label, members] : groups_) {
      groups.push_back({label.second, members});
    }
    return groups;
  }

  [[nodiscard]] std::vector<Group> by_size() const {
    std::vector<Group> groups = by_rank();
    std::ranges::stable_sort(groups, std::greater{},
                             [](const Group& group) { return group.members.size(); });
    return groups;
  }

 private:
  std::map<std::pair<int, std::string>, std::vector<Place>> groups_;
};

void add_pronoun(Sorter& sorter, PronounType type, Place place) {
  using enum PronounType;
  static const std::map<PronounType, std::string_view> names{
      {personal, "personal"},   {clitic, "clitic"},     {possessive, "possessive"},
      {reflexive, "reflexive"}, {relative, "relative"}, {demonstrative, "demonstrative"}};
  if (const auto found = names.find(type); found != names.end()) {
    sorter.add(found->second, place, static_cast<int>(type));
  } else {
    sorter.add("other", place, static_cast<int>(indefinite));
  }
}

void add_distance(Sorter& sorter, const KeyMention& anaphor, const KeyMention& antecedent,
                  Place place) {
  constexpr std::array<std::string_view, 7> names{"0", "1", "2", "3-5", "3-5", "3-5", "6+"};
  const std::uint32_t sentences =
      anaphor.sentence - std::min(anaphor.sentence, antecedent.sentence);
  sorter.add(names[std::min<std::size_t>(sentences, names.size() - 1)], place);
}

template <class Figure>
double mean(const std::vector<Run>& runs, const Figure& figure) {
  double total = 0;
  for (const Run& run : runs) {
    total += static_cast<double>(figure(run));
  }
  return total / static_cast<double>(runs.size());
}

}  // namespace

Groups::Groups(const Key& key) {
  Sorter by_tag;
  Sorter by_pronoun;
  Sorter by_kind;
  Sorter by_distance;
  Sorter by_genre;
  for (std::uint32_t number = 0; number < key.documents.size(); ++number) {
    const KeyDocument& document = key.documents[number];
    const std::string genre =
        document.document->genre.empty() ? "unknown" : document.document->genre;
    mentions += document.mentions.size();
    for (std::uint32_t index = 0; index < document.mentions.size(); ++index) {
      const KeyMention& mention = document.mentions[index];
      const Place place{number, index};
      if (mention.single_token) {
        by_tag.add(mention.tag == Upos::none ? "untagged" : to_string(mention.tag), place);
      } else {
        longer.members.push_back(place);
      }
      if (mention.single_token && mention.tag == Upos::pron) {
        add_pronoun(by_pronoun, mention.pronoun, place);
      }
      if (mention.antecedent != none) {
        anaphors.members.push_back(place);
        by_kind.add(mention.kind == MentionKind::unknown ? "unknown" : to_string(mention.kind),
                    place, static_cast<int>(mention.kind));
        add_distance(by_distance, mention, document.mentions[mention.antecedent], place);
        by_genre.add(genre, place);
      }
    }
  }
  tags = by_tag.by_size();
  pronouns = by_pronoun.by_rank();
  kinds = by_kind.by_rank();
  distances = by_distance.by_rank();
  genres = by_genre.by_rank();
}

Success System::success(const Group& group) const {
  const auto count = [&](bool (Outcome::*holds)() const) {
    return mean(runs, [&](const Run& run) {
      return std::ranges::count_if(group.members, [&](Place place) {
        return (run.judgements[place.document].outcomes[place.mention].*holds)();
      });
    });
  };
  return {count(&Outcome::found), count(&Outcome::right)};
}

double System::conll() const {
  return mean(runs, [](const Run& run) { return run.causes.as_given.conll(); });
}

Gain System::gain(std::size_t cause) const {
  return {mean(runs, [&](const Run& run) { return run.causes.counts[cause]; }),
          mean(runs, [&](const Run& run) { return run.causes.fixed[cause].conll(); }) - conll()};
}

Gain System::total_gain() const {
  return {mean(runs,
               [](const Run& run) {
                 return std::reduce(run.causes.counts.begin(), run.causes.counts.end());
               }),
          mean(runs, [](const Run& run) { return run.causes.all_fixed.conll(); }) - conll()};
}

double percentage(double part, std::size_t whole) {
  return 100 * scoring::Fraction{part, static_cast<double>(whole)}.value();
}

}  // namespace rimando::analysis
