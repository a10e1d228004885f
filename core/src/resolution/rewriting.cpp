#include "resolution/rewriting.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "resolution/edits.hpp"

namespace rimando {
namespace {

struct Site {
  MentionId mention = 0;
  std::size_t entity = 0;
};

/// By sentence, and in reading order within each.
using Sites = std::map<std::uint32_t, std::vector<Site>>;

bool is_anaphor(const Mention& mention, const MentionFacts& facts) {
  const auto types = {PronounType::zero, PronounType::personal, PronounType::clitic,
                      PronounType::possessive};
  const bool stands_alone =
      facts.pronoun == PronounType::demonstrative && mention.nodes.size() == 1;
  return facts.person == Person::third && !facts.coordination &&
         (stands_alone || std::ranges::count(types, facts.pronoun) > 0);
}

Sites find_sites(const Document& document, std::span<const MentionFacts> facts,
                 std::span<const Naming> namings, double least_confidence) {
  Sites sites;
  for (std::size_t entity = 0; entity < namings.size(); ++entity) {
    const std::vector<MentionId>& mentions = document.entities[entity].mentions;
    for (std::size_t place = 0; place < mentions.size() && !namings[entity].referent.words.empty();
         ++place) {
      // What ties a first mention to its entity is the link of the second.
      const MentionId linked =
          mentions[std::min(std::max<std::size_t>(place, 1), mentions.size() - 1)];
      const MentionFacts& own = facts[mentions[place]];
      if (is_anaphor(document.mentions[mentions[place]], own) &&
          document.mentions[linked].confidence.value_or(1) >= least_confidence &&
          !namings[entity].source.contains(own.word) && !document.nodes[own.word].empty) {
        sites[own.sentence].push_back({mentions[place], entity});
      }
    }
  }
  for (auto& [sentence, own] : sites) {
    const auto place = [&](const Site& site) {
      return std::pair(facts[site.mention].word, facts[site.mention].pronoun);
    };
    std::ranges::stable_sort(own, {}, place);
    own.erase(std::ranges::unique(own, {}, place).begin(), own.end());
  }
  return sites;
}

/// After the anaphor's token, the words that are joined to it, and any edit that covers them.
Edit in_brackets(const Document& document, const Anaphor& anaphor, std::span<const Edit> made) {
  std::uint32_t end = token_of(document, anaphor.word).end;
  for (NodeId next = anaphor.word + 1;
       next < document.nodes.size() && document.nodes[next].span.begin <= end &&
       document.nodes[next].upos != Upos::punct;
       ++next) {
    end = std::max(end, token_of(document, next).end);
  }
  Edit edit{{end, end}, " [" + anaphor.referent.phrase() + "]"};
  for (const Edit& other : made) {
    edit.range = collide(edit, other) ? ByteRange{other.range.end, other.range.end} : edit.range;
  }
  return edit;
}

std::vector<Anaphor> anaphors_at(std::span<const Site> sites, std::span<const MentionFacts> facts,
                                 std::span<const Naming> namings) {
  std::vector<Anaphor> anaphors;
  for (const Site& site : sites) {
    const MentionFacts& own = facts[site.mention];
    anaphors.push_back(
        {own.word, static_cast<const MentionProperties&>(own), namings[site.entity].referent});
  }
  return anaphors;
}

bool can_make(const Rewrite& rewrite, const Document& document, std::span<const Edit> made,
              const std::vector<bool>& done) {
  const auto fits = [&](const Edit& edit) {
    const auto collides = [&](const Edit& other) {
      return &other != &edit && collide(edit, other);
    };
    return edit.range.begin <= edit.range.end && edit.range.end <= document.text.size() &&
           std::ranges::none_of(made, collides) && std::ranges::none_of(rewrite.edits, collides);
  };
  return std::ranges::all_of(rewrite.edits, fits) &&
         std::ranges::none_of(rewrite.anaphors, [&](std::size_t index) { return done.at(index); });
}

/// For the anaphors of one sentence.
std::vector<Edit> edits_for(const Tree& tree, std::span<const Anaphor> anaphors,
                            const Rewriter* rewriter, bool with_brackets) {
  std::vector<Edit> made;
  std::vector<bool> done(anaphors.size());
  for (const Rewrite& rewrite :
       rewriter == nullptr ? std::vector<Rewrite>() : rewriter->rewrite(tree, anaphors)) {
    if (can_make(rewrite, tree.document(), made, done)) {
      made.insert(made.end(), rewrite.edits.begin(), rewrite.edits.end());
      std::ranges::for_each(rewrite.anaphors, [&](std::size_t index) { done[index] = true; });
    }
  }
  for (std::size_t index = 0; with_brackets && index < anaphors.size(); ++index) {
    if (!done[index]) {
      made.push_back(in_brackets(tree.document(), anaphors[index], made));
    }
  }
  sort_edits(made);
  return made;
}

/// A description with an anaphor in it, as "her mother", would bring that wherever it is put.
void resolve_within(const Document& document, std::vector<Anaphor> anaphors,
                    const Rewriter* rewriter, Naming& naming) {
  // One description may hold another, and that a third.
  constexpr std::size_t longest = 100;
  const Document phrase = phrase_alone(document, naming);
  const auto opening = static_cast<NodeId>(phrase.nodes.size() - naming.source.size());
  for (Anaphor& anaphor : anaphors) {
    anaphor.word = anaphor.word - naming.source.begin + opening;
    anaphor.properties.governor = anaphor.properties.controller = no_node;
  }
  const std::vector<Edit> edits = edits_for(Tree(phrase), anaphors, rewriter, false);
  const std::string words =
      on_one_line(edited(phrase, {0, static_cast<std::uint32_t>(phrase.text.size())}, edits));
  if (!edits.empty() && words.size() <= longest) {
    naming.referent.article.clear();
    naming.referent.words = words;
  }
}

}  // namespace

std::vector<Edit> rewrite_anaphors(const Tree& tree, std::span<const MentionFacts> facts,
                                   std::span<Naming> namings, const Rewriter* rewriter,
                                   double least_confidence) {
  const Document& document = tree.document();
  const Sites sites = find_sites(document, facts, namings, least_confidence);
  for (Naming& naming : namings) {
    const auto found = naming.source.empty()
                           ? sites.end()
                           : sites.find(document.nodes[naming.source.begin].sentence);
    std::vector<Site> inside;
    if (found != sites.end()) {
      std::ranges::copy_if(found->second, std::back_inserter(inside), [&](const Site& site) {
        return naming.source.contains(facts[site.mention].word);
      });
    }
    if (!inside.empty()) {
      resolve_within(document, anaphors_at(inside, facts, namings), rewriter, naming);
    }
  }

  std::vector<Edit> edits;
  for (const auto& [sentence, own] : sites) {
    std::ranges::move(edits_for(tree, anaphors_at(own, facts, namings), rewriter, true),
                      std::back_inserter(edits));
  }
  return over_whole_tokens(document, edits);
}

}  // namespace rimando
