#include "resolution/confidence.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace rimando {
namespace {

constexpr float no_link = -std::numeric_limits<float>::infinity();

/// The best link into each entity.
using Offers = std::map<std::size_t, float>;

float probability(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// `own` is the score of the choice that was made, where "a new entity" scores 0.
float share_of(float own, const Offers& offers) {
  if (own == no_link) {
    return 0;
  }
  float total = std::exp(-own);
  for (const auto& [entity, score] : offers) {
    total += std::exp(score - own);
  }
  return 1 / total;
}

float confidence(Links::Scale scale, const Offers& offers, std::size_t entity, bool is_first) {
  if (scale == Links::Scale::decided) {
    return 1;
  }
  float own = no_link;
  float best = no_link;
  for (const auto& [other, score] : offers) {
    own = other == entity ? score : own;
    best = std::max(best, score);
  }
  if (scale == Links::Scale::pairwise) {
    return probability(is_first ? -best : own);
  }
  return share_of(is_first ? 0 : own, offers);
}

}  // namespace

void rate_links(Document& document) {
  document.links.candidates.resize(document.mentions.size());
  std::vector<std::size_t> entity_of(document.mentions.size(), document.entities.size());
  for (std::size_t entity = 0; entity < document.entities.size(); ++entity) {
    for (const MentionId mention : document.entities[entity].mentions) {
      entity_of[mention] = entity;
    }
  }
  for (const Entity& entity : document.entities) {
    for (const MentionId mention : entity.mentions) {
      Offers offers;
      for (const Links::Candidate& link : document.links.candidates[mention]) {
        float& best = offers.emplace(entity_of[link.antecedent], link.score).first->second;
        best = std::max(best, link.score);
      }
      const float value = confidence(document.links.scale, offers, entity_of[mention],
                                     mention == entity.mentions.front());
      document.mentions[mention].confidence = std::isnan(value) ? 1 : std::min(value, 1.0F);
    }
  }
}

}  // namespace rimando
