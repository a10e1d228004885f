#pragma once

#include <bit>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "rimando/discourse.hpp"
#include "rimando/hash.hpp"
#include "rimando/plugin.hpp"

namespace rimando {

/// A feature's name, hashed when the code is compiled.
struct FeatureName {
  // NOLINTNEXTLINE(*-explicit-constructor): so that a literal can be passed
  consteval FeatureName(const char* name) : text(name), key(hash(name)) {}

  std::string_view text;
  Hash key;
};

/// Sparse values by key. What is absent is 0.
class FeatureVector {
 public:
  struct Item {
    Hash key = 0;
    float value = 1;
  };

  /// An indicator of the name together with its values: integers, enumerators or hashes.
  template <class... Values>
  void add(FeatureName name, Values... values) {
    Hash key = name.key;
    ((key = mix(key, static_cast<Hash>(values))), ...);
    add_named(name, {key});
  }
  void add_number(FeatureName name, float value) { add_named(name, {name.key, value}); }
  /// Values that were made before.
  void append(std::span<const Item> items) {
    items_.insert(items_.end(), items.begin(), items.end());
  }

  /// Until it is called with null, the name of each value that is added goes into `names`.
  void record_names(std::vector<std::string_view>* names) { names_ = names; }

  void clear() { items_.clear(); }
  [[nodiscard]] std::span<const Item> items() const { return items_; }

 private:
  void add_named(FeatureName name, Item item) {
    items_.push_back(item);
    if (names_ != nullptr) {
      names_->push_back(name.text);
    }
  }

  std::vector<Item> items_;
  std::vector<std::string_view>* names_ = nullptr;
};

/// 0 to 4 as they are, then two steps for each doubling: for distances and counts.
constexpr std::uint32_t bucket(std::size_t count) {
  if (count <= 4) {
    return static_cast<std::uint32_t>(count);
  }
  const auto bits = static_cast<std::uint32_t>(std::bit_width(count - 1));
  return 2 * bits - 1 + static_cast<std::uint32_t>(((count - 1) >> (bits - 2)) & 1U);
}

/// A placed mention as the candidate antecedent of one that is not.
struct MentionPair {
  MentionId antecedent = 0;
  MentionId anaphor = 0;
  /// Counts among the candidates that were placed later: of chains, so that one chain's pairs share
  /// `rank`; of chains that agree with the anaphor; and of agreeing mentions that are subjects.
  std::uint32_t rank = 0;
  std::uint32_t agreeing_rank = 0;
  std::uint32_t subject_rank = 0;
  /// How many mentions were placed between the two.
  std::uint32_t mentions_between = 0;
};

/// Describes mentions and pairs for a learner. It holds no knowledge of a language. The layers that
/// it declares to need are needed by the stage that names it.
class RIMANDO_API Feature : public Plugin {
 public:
  static constexpr std::string_view kind = "feature";
  ~Feature() override;

  /// What is the same for all the candidates of one anaphor. By default nothing.
  virtual void describe_anaphor(const Discourse& discourse, MentionId anaphor,
                                FeatureVector& out) const;
  virtual void describe_pair(const Discourse& discourse, const MentionPair& pair,
                             FeatureVector& out) const = 0;
};

struct Sample {
  FeatureVector features{};
  bool positive = false;
};

/// A binary classifier.
class RIMANDO_API Learner : public Plugin {
 public:
  static constexpr std::string_view kind = "learner";
  ~Learner() override;

  /// The samples hold both classes.
  virtual void train(std::span<const Sample> samples, std::uint64_t seed) = 0;
  /// Called from many threads at once.
  [[nodiscard]] virtual float log_odds(const FeatureVector& features) const = 0;
  virtual void save(const std::filesystem::path& folder) const = 0;
  virtual void load(const std::filesystem::path& folder) = 0;
};

}  // namespace rimando
