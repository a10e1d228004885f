#include "resolution/steering.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace rimando {
namespace {

bool are_contrary(const MentionFacts& antecedent, const MentionFacts& anaphor) {
  if (antecedent.known == nullptr) {
    return false;
  }
  if (anaphor.known != nullptr) {
    return anaphor.known != antecedent.known;
  }
  return anaphor.pronoun != PronounType::none && anaphor.person == Person::third &&
         !anaphor.polite && !agree(anaphor.gender, antecedent.known->gender);
}

/// Each mention goes where its best antecedent in the entity went, or else where the one before
/// it did. All are null in an entity that names none.
std::map<MentionId, const KnownEntity*> owners_in(const Document& document, const Entity& entity,
                                                  std::span<const MentionFacts> facts) {
  const auto named = std::ranges::find_if(
      entity.mentions, [&](MentionId mention) { return facts[mention].known != nullptr; });
  const KnownEntity* latest = named == entity.mentions.end() ? nullptr : facts[*named].known;
  std::map<MentionId, const KnownEntity*> owners;
  for (const MentionId mention : entity.mentions) {
    std::optional<float> best;
    for (const Links::Candidate& link : document.links.candidates[mention]) {
      if (const auto found = owners.find(link.antecedent);
          found != owners.end() && (!best || link.score > *best)) {
        best = link.score;
        latest = found->second;
      }
    }
    latest = facts[mention].known == nullptr ? latest : facts[mention].known;
    owners.emplace(mention, latest);
  }
  return owners;
}

}  // namespace

void drop_contrary_links(Document& document, std::span<const MentionFacts> facts) {
  for (MentionId mention = 0; mention < document.links.candidates.size(); ++mention) {
    std::erase_if(document.links.candidates[mention], [&](const Links::Candidate& link) {
      return are_contrary(facts[link.antecedent], facts[mention]);
    });
  }
}

void regroup_known(Document& document, std::span<const MentionFacts> facts) {
  document.links.candidates.resize(document.mentions.size());
  std::vector<Entity> named(document.known.size());
  for (Entity& entity : document.entities) {
    const auto owners = owners_in(document, entity, facts);
    entity.mentions.clear();
    for (const auto& [mention, owner] : owners) {
      (owner == nullptr ? entity : named[owner - document.known.data()])
          .mentions.push_back(mention);
    }
  }
  for (Entity& entity : named) {
    std::ranges::sort(entity.mentions);
    document.entities.push_back(std::move(entity));
  }
}

}  // namespace rimando
