#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/analysis/causes.hpp"
#include "common/analysis/judgement.hpp"

namespace rimando::analysis {

/// A mention of the key: its document, and its place there.
struct Place {
  std::uint32_t document = 0;
  std::uint32_t mention = 0;
};

/// Mentions of the key that have something in common.
struct Group {
  std::string name{};
  std::vector<Place> members{};
};

/// The ways in which the key's mentions are sorted. Only `longer` and `anaphors` may be empty.
struct Groups {
  explicit Groups(const Key& key);

  std::size_t mentions = 0;
  /// Single-token mentions, the most frequent tag first.
  std::vector<Group> tags;
  std::vector<Group> pronouns;
  Group longer{"longer"};

  Group anaphors{"all"};
  std::vector<Group> kinds;
  std::vector<Group> distances;
  std::vector<Group> genres;
};

/// One seed of a system.
struct Run {
  /// By document. Only a system's first run keeps its marks.
  std::vector<Judgement> judgements;
  Causes causes;
};

/// Of the mentions in a group, as means over seeds.
struct Success {
  double found = 0;
  /// Found, and rightly linked or rightly first of their chain.
  double linked = 0;
};

struct Gain {
  double count = 0;
  double points = 0;
};

struct System {
  std::string name;
  std::vector<Run> runs;

  [[nodiscard]] Success success(const Group& group) const;
  [[nodiscard]] double conll() const;
  [[nodiscard]] Gain gain(std::size_t cause) const;
  /// Of fixing every cause.
  [[nodiscard]] Gain total_gain() const;
};

/// All that a report is made from.
struct Figures {
  const Key& key;
  const Groups& groups;
  std::span<const System> systems;
};

/// 0 for a whole of nothing.
double percentage(double part, std::size_t whole);

}  // namespace rimando::analysis
