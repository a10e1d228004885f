#include <algorithm>
#include <array>

#include "speech/speech.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// A mark that finds no partner within so many nodes was left open by mistake.
constexpr NodeId longest_quotation = 700;
constexpr NodeId longest_aside = 50;

/// Marks pair up only within their family, so the others can nest inside them.
enum class Family : std::uint8_t { angle, curly, straight, single };
enum class Facing : std::uint8_t { either, opening, closing };

struct Mark {
  /// A doubled mark, as in "<<", can have two nodes.
  NodeRange nodes{};
  Family family = Family::straight;
  Facing facing = Facing::either;
  /// The index of the next mark of its family; 0 when there is none.
  std::size_t next = 0;
};

/// Which way a mark faces when its shape does not say.
Facing facing_in_context(const Tree& tree, NodeRange nodes) {
  const Word before = word_before(tree, nodes.begin);
  const Word after = word_from(tree, nodes.end);
  if (!before || before.reads(":") || starts_paragraph(Word(tree, nodes.begin))) {
    return Facing::opening;
  }
  if (!after || starts_paragraph(after) || after.reads(",", ";") ||
      (starts_lowercase(after) && (is_stop(before) || before.reads(",")) && after.is_verb())) {
    return Facing::closing;
  }
  // Spaces tell only in a text that was given, not rebuilt from a corpus's tokens.
  const bool touches_before = before.node().span.end == tree[nodes.begin].span.begin;
  const bool touches_after = tree[nodes.end - 1].span.end == after.node().span.begin;
  if (tree[nodes.begin].origin.empty() && touches_before != touches_after) {
    return touches_after ? Facing::opening : Facing::closing;
  }
  return Facing::either;
}

Mark read_mark(const Tree& tree, NodeId id) {
  const Document& document = tree.document();
  const std::string_view form = tree[id].form;
  const bool doubled =
      is_one_of(form, "'", "<", ">") && id + 1 < document.nodes.size() && tree[id + 1].form == form;
  const NodeRange nodes{id, id + (doubled ? 2 : 1)};
  if (is_one_of(form, "«", "<<", "<", "»", ">>", ">")) {
    const bool opens = is_one_of(form, "«", "<<", "<");
    return {nodes, Family::angle, opens ? Facing::opening : Facing::closing};
  }
  const Facing facing = facing_in_context(tree, nodes);
  if (is_one_of(form, "“", "„", "”")) {
    // Word processors often turn them the wrong way.
    const Facing shape = form == "”" ? Facing::closing : Facing::opening;
    return {nodes, Family::curly, facing == Facing::either ? shape : facing};
  }
  if (doubled || is_one_of(form, "\"", "''")) {
    return {nodes, Family::straight, facing};
  }
  const bool opens = form == "‘" || document.slice(tree[id].span) == "‘";
  return {nodes, Family::single, opens ? Facing::opening : facing};
}

std::vector<Mark> find_marks(const Tree& tree) {
  std::vector<Mark> marks;
  const auto size = static_cast<NodeId>(tree.document().nodes.size());
  for (NodeId id = 0; id < size; ++id) {
    if (const Word word(tree, id); !tree[id].empty && is_speech_mark(word) && !is_dash(word)) {
      marks.push_back(read_mark(tree, id));
      id = marks.back().nodes.end - 1;
    }
  }
  std::array<std::size_t, 4> following{};
  for (std::size_t index = marks.size(); index-- > 0;) {
    marks[index].next = following.at(static_cast<std::size_t>(marks[index].family));
    following.at(static_cast<std::size_t>(marks[index].family)) = index;
  }
  return marks;
}

/// Where speech that nothing closes is taken to end: with its paragraph if that is near, else with
/// its sentence.
NodeId end_of_unclosed(const Tree& tree, NodeId begin, NodeId limit) {
  const std::vector<Sentence>& sentences = tree.document().sentences;
  const std::uint32_t own = tree[begin].sentence;
  for (std::uint32_t index = own + 1; index < sentences.size(); ++index) {
    if (sentences[index].nodes.begin > limit) {
      break;
    }
    if (sentences[index].starts_paragraph) {
      return sentences[index].nodes.begin;
    }
  }
  return std::min(sentences[own].nodes.end, limit);
}

/// Leaves out the narrator's words in «Vengo – disse Anna – domani».
void add_without_asides(const Tree& tree, NodeRange nodes, std::vector<Passage>& passages) {
  Passage part{nodes};
  for (NodeId id = nodes.begin + 1; id + 1 < nodes.end; ++id) {
    if (!is_dash(Word(tree, id)) || !starts_lowercase(word_from(tree, id + 1))) {
      continue;
    }
    const Word cue = cue_after(tree, id);
    if (!(cue.is_in(words::speech_verbs) || cue.has_lemma("fare")) ||
        cue.agreement().is_speaker_or_listener()) {
      continue;
    }
    const NodeId limit = std::min(nodes.end - 1, id + longest_aside);
    NodeId resumption = id + 1;
    while (resumption < limit && !is_dash(Word(tree, resumption))) {
      ++resumption;
    }
    if (resumption < limit) {
      part.nodes.end = id;
      passages.push_back(part);
      part = {{resumption + 1, nodes.end}, false, true};
      id = resumption + 1;
    }
  }
  passages.push_back(part);
}

}  // namespace

std::vector<Passage> quoted_passages(const Tree& tree) {
  const std::vector<Mark> marks = find_marks(tree);
  const auto size = static_cast<NodeId>(tree.document().nodes.size());
  std::vector<Passage> passages;
  NodeId free_from = 0;
  for (const Mark& mark : marks) {
    const NodeId begin = mark.nodes.end;
    if (mark.nodes.begin < free_from || begin == size || mark.facing == Facing::closing) {
      continue;
    }
    const Word first = word_from(tree, begin);
    const Word before = word_before(tree, mark.nodes.begin);
    if (mark.facing == Facing::either && is_stop(before) && !first.is_capitalised() &&
        !is_stop(first)) {
      continue;
    }
    const Mark* partner = mark.next != 0 ? &marks[mark.next] : nullptr;
    const NodeId limit =
        std::min(partner != nullptr ? partner->nodes.begin : size,
                 begin + longest_quotation / (mark.family == Family::single ? 8 : 1));
    NodeRange nodes{begin, limit};
    if (partner != nullptr && partner->nodes.begin == limit && partner->facing != Facing::opening) {
      free_from = partner->nodes.end;
    } else if (mark.facing == Facing::opening && mark.family != Family::single &&
               first.is_capitalised()) {
      free_from = nodes.end = end_of_unclosed(tree, begin, limit);
    } else {
      continue;
    }
    if (!nodes.empty()) {
      add_without_asides(tree, nodes, passages);
    }
  }
  return passages;
}

}  // namespace rimando::italian
