#include <algorithm>
#include <map>

#include "mentions/nouns.hpp"
#include "speech/speech.hpp"
#include "verbs/subjects.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

struct Content {
  bool finite_verb = false;
  /// Has "I" or "you", a question or an exclamation.
  bool personal = false;
};

Content survey(const Tree& tree, NodeRange nodes) {
  Content content;
  for (NodeId id = nodes.begin; id < nodes.end && !(content.finite_verb && content.personal);
       ++id) {
    const Word word(tree, id);
    content.finite_verb = content.finite_verb || is_finite(word);
    content.personal =
        content.personal || ends_with_any(word.node().form, "!", "?") ||
        (is_finite(word) ? conjugation(word) : word.agreement()).is_speaker_or_listener();
  }
  return content;
}

/// The word before the marks that open a passage.
Word lead_in(const Tree& tree, NodeId begin) {
  const Word mark = word_before(tree, begin);
  const Word before = word_before(tree, mark.id());
  return before.node().form == mark.node().form && mark.reads("'", "<")
             ? word_before(tree, before.id())
             : before;
}

/// Tells speech from titles, scare quotes and the items of a list.
bool is_speech(const Tree& tree, const Passage& passage, Word cue, bool in_dialogue) {
  const Content content = survey(tree, passage.nodes);
  const bool reported = cue.is_in(words::speech_verbs) || (cue && passage.dashed);
  if (passage.dashed) {
    return reported || content.personal || in_dialogue;
  }
  const Word before = lead_in(tree, passage.nodes.begin);
  const Word last = word_before(tree, passage.nodes.end);
  if (before && !before.is(Upos::punct) && !starts_sentence(Word(tree, passage.nodes.begin - 1))) {
    // Within the narrator's sentence.
    const bool whole =
        word_from(tree, passage.nodes.begin).is_capitalised() && last.is(Upos::punct);
    const bool named = before.is(Upos::det, Upos::adp);
    return (whole && !named) || (content.finite_verb && !named && passage.nodes.size() > 3 &&
                                 (reported || (content.personal && !before.is(Upos::noun))));
  }
  return reported || content.finite_verb || content.personal || last.is(Upos::punct);
}

Word speaker_of(Word cue) {
  Word verb = finite_verb_of(cue) ? finite_verb_of(cue) : cue;
  for (int count = 0; count < 3 && verb; ++count) {
    if (const Word subject = written_subject(verb)) {
      return subject.is_verb() ? Word() : subject;
    }
    verb = controlling_verb(verb);
  }
  return {};
}

/// Whether a quotation goes on from the last one, with only that one's cue and aside between.
bool goes_on(const Tree& tree, const Quotation& last, NodeId begin) {
  constexpr NodeId longest_aside = 50;
  if (last.cue == no_node || last.cue < last.nodes.end || last.cue >= begin ||
      begin > last.nodes.end + longest_aside) {
    return false;
  }
  const Word mark = word_before(tree, begin);
  if (starts_paragraph(mark) || tree[last.cue].sentence + 1 < tree[begin].sentence) {
    return false;
  }
  // Without paragraphs, a new sentence is as likely to be the answer.
  const Word before = lead_in(tree, begin);
  return !is_stop(before) || (tree[begin].origin.empty() && !before.reads(":"));
}

void add_quotation(const Tree& tree, const Passage& passage, std::vector<Quotation>& found) {
  constexpr NodeId dialogue_reach = 150;
  const Quotation last = found.empty() ? Quotation{} : found.back();
  if (passage.nodes.begin < last.nodes.end) {
    return;
  }
  const bool near = !found.empty() && passage.nodes.begin < last.nodes.end + dialogue_reach;
  const Word before = cue_before(tree, passage.nodes.begin);
  const Word after = cue_after(tree, passage.nodes.end);
  const bool announced = before && lead_in(tree, passage.nodes.begin).reads(":") &&
                         (before.is_in(words::speech_verbs) || !after.is_in(words::speech_verbs));
  const bool own_cue =
      after && (starts_lowercase(VerbGroup(finite_verb_of(after)).first) || !before);
  const bool stands_alone = own_cue && is_stop(lead_in(tree, passage.nodes.begin));
  const bool continues =
      near && (passage.resumes || (!stands_alone && goes_on(tree, last, passage.nodes.begin)));
  const Word cue = own_cue && !announced ? after : before;
  if (!continues && !is_speech(tree, passage, cue, near)) {
    return;
  }
  if (continues && (!cue || cue.id() == last.cue || (last.cue != no_node && !announced))) {
    found.push_back({passage.nodes, last.cue, last.speaker, true});
  } else {
    found.push_back({passage.nodes, cue.id(), speaker_of(cue).id(), continues && !announced});
  }
}

/// The colon after the one to three capitalised words that open a sentence.
Word colon_of_label(Word first) {
  Word word = first;
  for (int count = 0; count < 3 && word.is_capitalised(); ++count) {
    word = word.next();
  }
  return word != first && word.reads(":") ? word : Word();
}

/// "Rossi: …" in interviews and chats. A label counts when it recurs among others that do.
std::vector<Quotation> labelled_turns(const Tree& tree) {
  constexpr NodeId longest_turn = 400;
  const std::vector<Sentence>& sentences = tree.document().sentences;
  std::vector<std::pair<Word, Word>> labels;
  std::map<std::string, int> counts;
  for (const Sentence& sentence : sentences) {
    const Word first = word_from(tree, sentence.nodes.begin);
    if (const Word colon = colon_of_label(first);
        colon && !first.is(Upos::adv, Upos::verb, Upos::intj)) {
      labels.emplace_back(first, colon);
      ++counts[colon.previous().text()];
    }
  }
  const auto recurring =
      std::ranges::count_if(counts, [](const auto& entry) { return entry.second > 1; });
  const bool several = labels.size() > 2;
  std::erase_if(labels, [&](const auto& label) {
    const bool person = semantic_class_of(label.first) == SemanticClass::person;
    return person ? !several : recurring < 2 || counts[label.second.previous().text()] < 2;
  });
  std::vector<Quotation> turns;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const auto [label, colon] = labels[index];
    const NodeId begin = colon.id() + 1;
    const auto limit = index + 1 < labels.size()
                           ? labels[index + 1].first.id()
                           : static_cast<NodeId>(tree.document().nodes.size());
    if (begin >= limit) {
      continue;
    }
    std::uint32_t last = tree[begin].sentence;
    while (sentences[last].nodes.end < std::min(limit, begin + longest_turn) &&
           !sentences[last + 1].starts_paragraph) {
      ++last;
    }
    // A turn that neither a paragraph nor another label ends is only sure of one sentence.
    if (sentences[last].nodes.end >= begin + longest_turn) {
      last = tree[begin].sentence;
    }
    const Word head = label.head() < colon && label < label.head() ? label.head() : label;
    turns.push_back({{begin, std::min(limit, sentences[last].nodes.end)}, no_node, head.id()});
  }
  return turns;
}

}  // namespace

std::vector<Quotation> quotations(const Tree& tree) {
  std::vector<Passage> passages = quoted_passages(tree);
  const std::vector<Passage> dashed = dashed_passages(tree, passages);
  passages.insert(passages.end(), dashed.begin(), dashed.end());
  std::ranges::stable_sort(passages, {},
                           [](const Passage& passage) { return passage.nodes.begin; });

  const std::vector<Quotation> turns = labelled_turns(tree);
  auto turn = turns.begin();
  std::vector<Quotation> found;
  const auto add_turns_before = [&](NodeId end) {
    for (; turn != turns.end() && turn->nodes.begin <= end; ++turn) {
      if (found.empty() || found.back().nodes.end <= turn->nodes.begin) {
        found.push_back(*turn);
      }
    }
  };
  for (const Passage& passage : passages) {
    add_turns_before(passage.nodes.begin);
    add_quotation(tree, passage, found);
  }
  add_turns_before(no_node);
  return found;
}

}  // namespace rimando::italian
