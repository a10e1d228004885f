#include "assembly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "landing.hpp"
#include "rimando/log.hpp"

namespace rimando::project {
namespace {

struct Landed {
  Mention mention;
  std::uint32_t entity = 0;
};

/// Why a mention cannot stand beside another; empty when it can.
std::string_view clash(const Mention& left, const Mention& right) {
  if (left.nodes == right.nodes) {
    return "same-words";
  }
  const auto straddles = [](const Mention& first, const Mention& second) {
    return first.nodes.front() < second.nodes.front() &&
           second.nodes.front() <= first.nodes.back() && first.nodes.back() < second.nodes.back();
  };
  return straddles(left, right) || straddles(right, left) ? "crossing" : "";
}

std::string_view why_lost(const CarriedMention& carried, const std::optional<Mention>& mention,
                          const std::vector<Landed>& others) {
  if (!mention) {
    return carried.kind == MentionKind::zero ? "zero-without-verb" : "no-words";
  }
  // Its own word is gone, and the mark slipped onto a neighbour.
  if (carried.kind == MentionKind::pronoun && mention->kind != MentionKind::pronoun) {
    return "no-pronoun";
  }
  for (const Landed& other : others) {
    if (const std::string_view cause = clash(other.mention, *mention); !cause.empty()) {
      return cause;
    }
  }
  return {};
}

std::vector<Landed> land_all(const Passage& passage, const Language& language, Counts& lost) {
  const Tree tree(passage.document);
  std::vector<Landed> landed;
  for (std::size_t index = 0; index < passage.mentions.size(); ++index) {
    const CarriedMention& carried = passage.mentions[index];
    std::optional<Mention> mention = land(carried, tree, language);
    if (const std::string_view cause = why_lost(carried, mention, landed); !cause.empty()) {
      ++lost[std::string(cause)];
      log::debug(fmt::format(
          "{}: a mention is lost ({}) at \"{}\" in: {}", to_string(passage.source), cause,
          passage.document.slice(carried.span.value_or(ByteRange())), passage.document.text));
    } else if (mention) {
      landed.push_back({std::move(*mention), passage.entities[index]});
    }
  }
  return landed;
}

void append(Document& whole, const Passage& passage, std::vector<Landed> mentions,
            bool starts_paragraph) {
  const Document& part = passage.document;
  if (!whole.text.empty()) {
    whole.text += starts_paragraph ? "\n\n" : " ";
  }
  const auto bytes = static_cast<std::uint32_t>(whole.text.size());
  const auto first = static_cast<NodeId>(whole.nodes.size());
  const auto moved = [](auto range, std::uint32_t by) {
    return decltype(range){range.begin + by, range.end + by};
  };
  const auto moved_head = [&](NodeId head) { return head == no_node ? head : head + first; };

  whole.text += part.text;
  for (Node node : part.nodes) {
    node.span = moved(node.span, bytes);
    node.sentence = static_cast<std::uint32_t>(whole.sentences.size());
    node.head = moved_head(node.head);
    whole.nodes.push_back(std::move(node));
  }
  for (const MultiwordToken& token : part.multiword_tokens) {
    whole.multiword_tokens.push_back(
        {moved(token.words, first), moved(token.span, bytes), token.form});
  }
  const NodeRange nodes = moved(part.sentences.front().nodes, first);
  whole.sentences.push_back({nodes, starts_paragraph || first == 0});
  whole.layers.insert(part.layers.begin(), part.layers.end());
  for (const auto& [name, annotations] : part.annotations) {
    for (const Annotation& annotation : annotations) {
      whole.annotations[name].push_back({moved(annotation.nodes, first), annotation.label});
    }
  }
  if (!passage.speaker.empty()) {
    whole.add_layer(layer::speakers);
    whole.annotations[std::string(layer::speakers)].push_back({nodes, passage.speaker});
  }
  for (auto& [mention, entity] : mentions) {
    for (NodeId& node : mention.nodes) {
      node += first;
    }
    mention.head = moved_head(mention.head);
    whole.entities[entity].mentions.push_back(static_cast<MentionId>(whole.mentions.size()));
    whole.mentions.push_back(std::move(mention));
  }
}

}  // namespace

Document assemble(Story& story, const Language& language, const Options& options,
                  Account& account) {
  Document whole{.id = story.id,
                 .language = std::string(language.code()),
                 .genre = story.genre,
                 .entities = story.entities};
  bool starts_paragraph = false;
  for (Passage& passage : story.passages) {
    starts_paragraph = starts_paragraph || passage.starts_paragraph;
    Counts lost;
    std::vector<Landed> mentions;
    if (passage.fate.empty()) {
      mentions = land_all(passage, language, lost);
      passage.fate = options.only_complete && !lost.empty() ? "incomplete" : "";
    }
    if (passage.fate.empty()) {
      append(whole, passage, std::move(mentions), std::exchange(starts_paragraph, false));
    } else {
      ++account.lost_sentences[std::string(passage.fate)];
      lost = {{"sentence-dropped", passage.mentions.size()}};
    }
    for (const auto& [cause, count] : lost) {
      account.lost_mentions[cause] += count;
    }
  }
  for (Entity& entity : whole.entities) {
    if (!options.singletons && entity.mentions.size() == 1) {
      entity.mentions.clear();
      ++account.lost_mentions["singleton"];
    }
  }
  tidy_entities(whole);
  for (Entity& entity : whole.entities) {
    if (entity.split_antecedents.size() < 2) {
      entity.split_antecedents.clear();
    }
  }
  whole.add_layer(layer::mentions);
  whole.add_layer(layer::entities);
  return whole;
}

}  // namespace rimando::project
