#include "speech/speech.hpp"

#include "verbs/subjects.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

bool is_speech_verb(Word word) { return word.is_verb() && word.is_in(words::speech_verbs); }

}  // namespace

Word word_before(const Tree& tree, NodeId node) {
  while (node > 0 && tree[node - 1].empty) {
    --node;
  }
  return node > 0 ? Word(tree, node - 1) : Word();
}

Word word_from(const Tree& tree, NodeId node) {
  const std::size_t size = tree.document().nodes.size();
  while (node < size && tree[node].empty) {
    ++node;
  }
  return node < size ? Word(tree, node) : Word();
}

bool is_stop(Word word) { return ends_with_any(word.node().form, ".", "!", "?", "…"); }

bool is_dash(Word word) { return is_one_of(word.node().form, "-", "--", "–", "—", "―"); }

bool starts_lowercase(Word word) { return word && !word.is_capitalised() && !word.is(Upos::punct); }

bool starts_sentence(Word word) { return word && !word.previous(); }

bool starts_paragraph(Word word) {
  return starts_sentence(word) &&
         word.tree().document().sentences[word.node().sentence].starts_paragraph;
}

Word cue_after(const Tree& tree, NodeId end) {
  Word word = word_from(tree, end);
  int marks_left = word.reads("'", ">") ? 2 : 1;
  for (int count = 0; count < 4 && (is_speech_mark(word) || word.reads(",")); ++count) {
    marks_left -= is_dash(word) || word.reads(",") ? 0 : 1;
    // A new paragraph, or the mark that opens the next speaker's words.
    if (starts_paragraph(word) || marks_left < 0 || word.reads("«", "<<")) {
      return {};
    }
    word = word_from(tree, word.id() + 1);
  }
  if (starts_paragraph(word)) {
    return {};
  }
  const bool runs_on = starts_lowercase(word);
  const Word start = word;
  for (int count = 0; count < 4 && word && !word.is(Upos::punct); ++count) {
    if (is_finite(word)) {
      const VerbGroup group(word);
      const bool comes_first = group.first == start;
      // After a capital it is the narrator's next sentence, unless it names the act of speaking.
      const bool reports = group.find(is_speech_verb) && !group.following().reads(":", "che", "di");
      return reports || (runs_on && comes_first &&
                         (word.feature("Tense") == "Past" ||
                          !conjugation(word).is_speaker_or_listener()))
                 ? predicate_of(word)
                 : Word();
    }
    if (word.is(Upos::sconj, Upos::adp) || word.reads("che")) {
      break;
    }
    word = word.next();
  }
  return {};
}

Word cue_before(const Tree& tree, NodeId begin) {
  Word last = word_before(tree, begin);
  for (int count = 0; count < 2 && is_speech_mark(last) && !last.reads("»", "”", ">>"); ++count) {
    last = word_before(tree, last.id());
  }
  if (is_stop(last)) {
    return {};
  }
  // "Anna sorrise, «Certo»": whoever acts just before the words is their speaker.
  const bool announced =
      last.reads(":") || (last.reads(",") && word_from(tree, begin).is_capitalised());
  const int reach = announced ? 30 : 8;
  Word main_verb;
  Word word = last;
  for (int count = 0; count < reach && word && !is_speech_mark(word); ++count) {
    if (is_speech_verb(word) && !word.serves_as("acl") &&
        (!is_participle(word) || VerbGroup(word).find(is_finite))) {
      // The speaker of "uscì gridando" is on the finite verb.
      const Word finite = is_finite(word) ? Word() : controlling_verb(word);
      return is_finite(finite) ? predicate_of(finite) : word;
    }
    if (announced && !main_verb && is_finite(word) &&
        predicate_of(word).serves_as("root", "conj", "parataxis")) {
      main_verb = predicate_of(word);
    }
    word = word.previous();
  }
  return main_verb;
}

}  // namespace rimando::italian
