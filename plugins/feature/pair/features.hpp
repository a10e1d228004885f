#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "rimando/feature.hpp"

namespace rimando::features {

/// The two mentions of a pair, and the chain that the antecedent is in.
struct Pair : MentionPair {
  Pair(const Discourse& whole, const MentionPair& pair)
      : MentionPair(pair),
        discourse(whole),
        a(whole[pair.antecedent]),
        m(whole[pair.anaphor]),
        chain(whole.chain(pair.antecedent)) {}

  /// Whether a mention is in the antecedent's chain or, if it is not placed yet, bears its name.
  [[nodiscard]] bool in_chain(MentionId other) const {
    if (other == no_mention || other == anaphor) {
      return false;
    }
    if (discourse.chain_id(other) != no_mention) {
      return discourse.chain_id(other) == discourse.chain_id(antecedent);
    }
    const MentionFacts& later = discourse[other];
    return !later.name_keys.empty() && !later.coordination &&
           std::ranges::count(chain.name_keys, later.name_keys.front()) > 0;
  }

  const Discourse& discourse;
  /// The antecedent and the anaphor.
  const MentionFacts& a;
  const MentionFacts& m;
  const Chain& chain;
};

using PairFunction = void (*)(const Pair&, FeatureVector&);
using AnaphorFunction = void (*)(const Discourse&, const MentionFacts&, FeatureVector&);

/// Registers a feature that has no options. `anaphor` may be null.
void add_feature(Library& library, std::string_view name, std::string_view summary,
                 PairFunction pair, AnaphorFunction anaphor = nullptr);

void add_surface_features(Library& library);
void add_grammar_features(Library& library);
void add_discourse_features(Library& library);

/// Kind and pronoun type in one value.
inline std::uint32_t form_of(const MentionFacts& facts) {
  return static_cast<std::uint32_t>(facts.kind) * 16 + static_cast<std::uint32_t>(facts.pronoun);
}

template <class T>
T distance(T left, T right) {
  return std::max(left, right) - std::min(left, right);
}

}  // namespace rimando::features
