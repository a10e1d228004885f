#include "common/classic/ranking/cast.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>

#include "common/classic/gender_votes.hpp"
#include "rimando/pet_names.hpp"

namespace rimando::classic {
namespace {

using NameId = std::uint32_t;
constexpr NameId no_name = std::numeric_limits<NameId>::max();

/// Bounds every search among names, whatever their number.
constexpr std::size_t most_namesakes = 16;
constexpr std::size_t main_names = 100;

using NameGender = GenderVotes<3>;

/// All the mentions that call someone by the same words.
struct Name {
  const MentionFacts* first = nullptr;
  std::uint32_t count = 0;
  std::uint32_t quoted = 0;
  /// Someone is called by it to their face.
  bool is_called = false;
  /// It comes with no title or article at least once.
  bool is_bare = false;
  NameGender gender{};

  [[nodiscard]] const std::vector<Hash>& words() const { return first->name_keys; }
};

bool names_someone(const MentionFacts& facts) {
  return facts.kind == MentionKind::name && !facts.name.empty() && facts.number != Number::plural &&
         (facts.semantic_class == SemanticClass::person ||
          facts.semantic_class == SemanticClass::animal);
}

bool is_call(const Tree& tree, const MentionFacts& facts) {
  const auto is_mark = [&](NodeId node) {
    return node >= tree.document().nodes.size() || tree[node].upos == Upos::punct;
  };
  return facts.role == Role::vocative ||
         (facts.turn != 0 && is_mark(facts.span.begin - 1) && is_mark(facts.span.end));
}

Hash key_of(const MentionFacts& facts) {
  return std::accumulate(facts.name_keys.begin(), facts.name_keys.end(), Hash{0}, mix);
}

bool is_part_of(const Name& part, const Name& whole) {
  return part.words().size() < whole.words().size() &&
         std::ranges::all_of(
             part.words(), [&](Hash word) { return std::ranges::count(whole.words(), word) > 0; });
}

/// Unrelated names start alike too, so a mere beginning ("Nik") must be one that is used in speech
/// rather than by the narrator.
bool is_pet_name(const Name& pet, const Name& name, const PetNames* language) {
  const std::string& word = pet.first->name.front();
  const std::string& forename = name.first->name.front();
  if (forename.size() > word.size() + 1 && forename.starts_with(word) &&
      (forename[word.size()] == '-' || 2 * pet.quoted >= pet.count)) {
    return true;
  }
  return language != nullptr && language->is_pet_name(word, forename);
}

class CastFinder {
 public:
  explicit CastFinder(const Discourse& discourse)
      : discourse_(&discourse), name_of_(discourse.size(), no_name) {
    count_names();
    count_meetings();
    for (NameId name = 0; name < names_.size(); ++name) {
      group_of_.push_back(name);
      groups_.push_back(
          {.names = {name}, .count = names_[name].count, .gender = names_[name].gender});
    }
    join_parts();
    join_pet_names();
  }

  [[nodiscard]] Cast cast() const {
    Cast cast;
    for (const Group& group : groups_) {
      Character& character = cast.characters.emplace_back(group.sure_gender());
      for (const NameId name : group.names) {
        character.words.insert(character.words.end(), names_[name].words().begin(),
                               names_[name].words().end());
      }
    }
    cast.named.assign(name_of_.size(), no_character);
    for (MentionId id = 0; id < name_of_.size(); ++id) {
      if (name_of_[id] != no_name && !groups_[group_of_[name_of_[id]]].is_shared) {
        cast.named[id] = group_of_[name_of_[id]];
        cast.characters[cast.named[id]].places.push_back((*discourse_)[id].span.begin);
      }
    }
    return cast;
  }

 private:
  struct Group {
    std::vector<NameId> names{};
    std::uint32_t count = 0;
    NameGender gender{};
    /// Its one name is a part of several people's.
    bool is_shared = false;

    /// One adjective that seems to agree with the name is too little to go by.
    [[nodiscard]] Gender sure_gender() const {
      return gender.masculine + gender.feminine > 1 ? gender.clear_winner() : Gender::unknown;
    }
  };

  void count_names() {
    const Discourse& discourse = *discourse_;
    std::unordered_map<Hash, NameGender> genders;
    for (MentionId id = 0; id < discourse.size(); ++id) {
      if (names_someone(discourse[id])) {
        genders[key_of(discourse[id])].add(discourse[id].gender);
      }
    }
    std::unordered_map<Hash, NameId> ids;
    for (MentionId id = 0; id < discourse.size(); ++id) {
      const MentionFacts& facts = discourse[id];
      if (!names_someone(facts)) {
        continue;
      }
      // "Signor Rossi" and "signora Rossi" differ only in their titles.
      const NameGender& votes = genders[key_of(facts)];
      const Gender usual = votes.feminine > votes.masculine ? Gender::feminine : Gender::masculine;
      const bool is_spouse = facts.span.size() > facts.name.size() && !agree(facts.gender, usual);
      const auto [entry, is_new] =
          ids.try_emplace(mix(key_of(facts), is_spouse ? 1 : 0), names_.size());
      Name& name = is_new ? names_.emplace_back(&facts) : names_[entry->second];
      ++name.count;
      name.quoted += facts.turn == 0 ? 0 : 1;
      name.is_called = name.is_called || is_call(discourse.tree(), facts);
      name.is_bare = name.is_bare || facts.span.size() == facts.name.size();
      name.gender.add(facts.gender);
      name_of_[id] = entry->second;
    }
    by_frequency_.resize(names_.size());
    std::iota(by_frequency_.begin(), by_frequency_.end(), 0);
    std::ranges::stable_sort(by_frequency_, std::greater(),
                             [&](NameId name) { return names_[name].count; });
  }

  /// Two names meet where one voice uses both in a sentence, and not to say that they are one.
  void count_meetings() {
    constexpr MentionId reach = 12;
    const Discourse& discourse = *discourse_;
    for (MentionId id = 0; id < discourse.size(); ++id) {
      const MentionFacts& facts = discourse[id];
      for (MentionId other = id - std::min(id, reach); other < id && name_of_[id] != no_name;
           ++other) {
        const MentionFacts& earlier = discourse[other];
        if (name_of_[other] != no_name && earlier.sentence == facts.sentence &&
            earlier.turn == facts.turn && earlier.span.end < facts.span.begin &&
            facts.syntactic_antecedent != other &&
            std::ranges::find_first_of(facts.name_keys, earlier.name_keys) ==
                facts.name_keys.end()) {
          ++meetings_[std::minmax(name_of_[other], name_of_[id])];
        }
      }
    }
  }

  [[nodiscard]] bool may_be_one(NameId left, NameId right, std::uint32_t chance_meetings) const {
    const Group& one = groups_[group_of_[left]];
    const Group& other = groups_[group_of_[right]];
    const auto are_two = [&](NameId first, NameId second) {
      const auto met = meetings_.find(std::minmax(first, second));
      const std::uint32_t rarer = std::min(names_[first].count, names_[second].count);
      return met != meetings_.end() && met->second > chance_meetings + rarer / 30;
    };
    return !one.is_shared && !other.is_shared &&
           one.names.size() + other.names.size() <= most_namesakes &&
           agree(one.gender.clear_winner(), other.gender.clear_winner()) &&
           std::ranges::none_of(one.names, [&](NameId first) {
             return std::ranges::any_of(other.names,
                                        [&](NameId second) { return are_two(first, second); });
           });
  }

  void join(NameId name, NameId other) {
    if (group_of_[name] == group_of_[other]) {
      return;
    }
    const Group gone = std::exchange(groups_[group_of_[name]], {});
    Group& kept = groups_[group_of_[other]];
    kept.count += gone.count;
    kept.gender.masculine += gone.gender.masculine;
    kept.gender.feminine += gone.gender.feminine;
    for (const NameId member : gone.names) {
      kept.names.push_back(member);
      group_of_[member] = group_of_[other];
    }
  }

  /// Gives "Anna" and "Neri" to "Anna Neri". Forenames go first, since a family shares the surname.
  void join_parts() {
    std::unordered_map<Hash, std::vector<NameId>> bearers;
    for (const NameId name : by_frequency_) {
      for (const Hash word : names_[name].words()) {
        if (std::vector<NameId>& list = bearers[word]; list.size() < most_namesakes) {
          list.push_back(name);
        }
      }
    }
    std::vector<NameId> order = by_frequency_;
    std::ranges::stable_sort(order, std::greater(), [&](NameId name) {
      const Hash word = names_[name].words().front();
      const auto opens = [&](NameId whole) {
        return whole != name && names_[whole].words().front() == word;
      };
      return std::pair(names_[name].words().size(), std::ranges::any_of(bearers[word], opens));
    });
    for (const NameId name : order) {
      join_part(name, bearers[names_[name].words().front()]);
    }
  }

  void join_part(NameId part, const std::vector<NameId>& bearers) {
    // A name that is used this often is someone's own, and then that of the likeliest bearer.
    constexpr std::uint32_t habit = 10;
    std::vector<NameId> wholes;
    // The gender of a bare surname is that of whichever bearer an adjective happened to show.
    bool has_rival = false;
    for (const NameId whole : bearers) {
      if (!is_part_of(names_[part], names_[whole])) {
        continue;
      }
      if (may_be_one(part, whole, 1)) {
        wholes.push_back(whole);
      } else if (names_[part].is_bare &&
                 names_[whole].words().back() == names_[part].words().back()) {
        has_rival = true;
      }
    }
    const auto is_another = [&](NameId whole) { return group_of_[whole] != group_of_[wholes[0]]; };
    if (names_[part].count < habit && !wholes.empty() &&
        (has_rival || std::ranges::any_of(wholes, is_another))) {
      Group& group = groups_[group_of_[part]];
      group.is_shared = group.names.size() == 1;
    } else if (!wholes.empty()) {
      join(part, wholes.front());
    }
  }

  void join_pet_names() {
    // Of a rarer name it says nothing that the two never meet. Martina need not be Marta, so unless
    // someone is called by the pet name, it takes the length of a story to tell.
    constexpr std::uint32_t least_if_called = 3;
    constexpr std::uint32_t least_otherwise = 20;
    const auto* language = dynamic_cast<const PetNames*>(&discourse_->language());
    const std::span main = std::span(by_frequency_).first(std::min(names_.size(), main_names));
    for (const NameId pet : by_frequency_) {
      const std::uint32_t least_count = names_[pet].is_called ? least_if_called : least_otherwise;
      const auto is_owner = [&](NameId name) {
        return groups_[group_of_[name]].count >= least_count && group_of_[name] != group_of_[pet] &&
               is_pet_name(names_[pet], names_[name], language) && may_be_one(pet, name, 0);
      };
      if (names_[pet].words().size() == 1 && groups_[group_of_[pet]].names.size() == 1) {
        if (const auto owner = std::ranges::find_if(main, is_owner); owner != main.end()) {
          join(pet, *owner);
        }
      }
    }
  }

  const Discourse* discourse_;
  std::vector<Name> names_;
  std::vector<NameId> by_frequency_;
  /// By mention.
  std::vector<NameId> name_of_;
  std::map<std::pair<NameId, NameId>, std::uint32_t> meetings_;
  /// By name.
  std::vector<CharacterId> group_of_;
  std::vector<Group> groups_;
};

}  // namespace

Cast find_cast(const Discourse& discourse) {
  Cast cast = CastFinder(discourse).cast();
  std::size_t narrating = 0;
  std::size_t addressing = 0;
  for (MentionId id = 0; id < discourse.size(); ++id) {
    narrating += is_narrating(discourse[id]) ? 1 : 0;
    addressing += discourse[id].turn == 0 && discourse[id].person == Person::second ? 1 : 0;
  }
  // Any story has a few, in thoughts. Dialogue without marks has many, and as many of "you".
  cast.has_narrator = 10 * narrating > discourse.size() && narrating > 3 * addressing;
  return cast;
}

bool is_narrating(const MentionFacts& facts) {
  return facts.person == Person::first && facts.number == Number::singular && facts.turn == 0 &&
         facts.speaker_key == 0;
}

}  // namespace rimando::classic
