#include <algorithm>

#include "speech/speech.hpp"
#include "verbs/verbs.hpp"

namespace rimando::italian {
namespace {

constexpr NodeId longest_aside = 60;
/// Without paragraphs, a line of dialogue that no dash closes is cut after so many sentences.
constexpr std::uint32_t longest_open_line = 6;

/// Whether a sentence is told in the remote past and has no "I" or "you".
bool is_narration(const Tree& tree, NodeRange nodes) {
  bool remote_past = false;
  for (NodeId id = nodes.begin; id < nodes.end; ++id) {
    const Word word(tree, id);
    if ((is_finite(word) ? conjugation(word) : word.agreement()).is_speaker_or_listener()) {
      return false;
    }
    remote_past = remote_past || (is_finite(word) && word.feature("Tense") == "Past");
  }
  return remote_past;
}

/// Follows a text from dash to dash, being in turn in narration, in speech and in an aside.
class DialogueReader {
 public:
  explicit DialogueReader(const Tree& tree)
      : tree_(tree),
        has_paragraphs_(
            std::ranges::any_of(tree.document().sentences, [](const Sentence& sentence) {
              return sentence.starts_paragraph && sentence.nodes.begin > 0;
            })) {}

  void end_paragraph(NodeId end) {
    if (state_ == State::speech) {
      close(has_paragraphs_ ? end : end_of_speech(end));
    }
    state_ = State::narration;
  }

  void read_dash(Word dash) {
    const Word before = word_before(tree_, dash.id());
    const Word after = word_from(tree_, dash.id() + 1);
    if (is_hyphen(before, dash, after)) {
      return;
    }
    if (state_ == State::speech) {
      read_in_speech(before, dash, after);
      return;
    }
    const bool begins_words = after && !starts_paragraph(after) && !is_dash(after);
    const bool opens = (!before || is_stop(before) || is_dash(before) || before.reads(":") ||
                        starts_sentence(dash)) &&
                       (after.is_capitalised() || is_stop(after) || starts_paragraph(dash));
    const bool resumes =
        state_ == State::aside && dash.id() < aside_begin_ + longest_aside &&
        (has_paragraphs_ || !opens || tree_[aside_begin_].sentence + 1 >= dash.node().sentence) &&
        !is_dash(before);
    if (begins_words && (opens || resumes)) {
      open(dash, resumes);
    }
  }

  std::vector<Passage> take() { return std::move(passages_); }

 private:
  enum class State : std::uint8_t { narration, speech, aside };

  static bool is_hyphen(Word before, Word dash, Word after) {
    const bool joins = before.node().span.end == dash.node().span.begin &&
                       dash.node().span.end == after.node().span.begin;
    return dash.reads("-") && before && !before.is(Upos::punct) && !after.is(Upos::punct) &&
           (joins || (before.is(Upos::num) && after.is(Upos::num)));
  }

  void read_in_speech(Word before, Word dash, Word after) {
    if (!has_paragraphs_ && starts_sentence(dash) && after.is_capitalised() && dash.next()) {
      close(end_of_speech(dash.id()));
      open(dash, false);
      return;
    }
    // A dash in mid-sentence that no cue follows is the speaker's own.
    if (starts_lowercase(after) && !before.is(Upos::punct) && !cue_after(tree_, dash.id())) {
      return;
    }
    const NodeId end = has_paragraphs_ ? dash.id() : end_of_speech(dash.id());
    if (end < dash.id() && !starts_lowercase(after)) {
      close(end);
      state_ = State::narration;
      read_dash(dash);
      return;
    }
    close(dash.id());
    state_ = State::aside;
    aside_begin_ = dash.id();
  }

  /// Where the narrator seems to take over, at or before `limit`.
  [[nodiscard]] NodeId end_of_speech(NodeId limit) const {
    const std::vector<Sentence>& sentences = tree_.document().sentences;
    const std::uint32_t own = tree_[current_.nodes.begin].sentence;
    for (std::uint32_t index = own + 1; index < sentences.size(); ++index) {
      const NodeRange nodes = sentences[index].nodes;
      if (nodes.begin >= limit) {
        break;
      }
      if (index >= own + longest_open_line ||
          is_narration(tree_, {nodes.begin, std::min(nodes.end, limit)})) {
        return nodes.begin;
      }
    }
    return limit;
  }

  void open(Word dash, bool resumes) {
    current_ = {{dash.id() + 1, dash.id() + 1}, true, resumes};
    state_ = State::speech;
  }

  void close(NodeId end) {
    if (end > current_.nodes.begin) {
      current_.nodes.end = end;
      passages_.push_back(current_);
    }
  }

  const Tree& tree_;
  bool has_paragraphs_;
  State state_ = State::narration;
  Passage current_;
  NodeId aside_begin_ = 0;
  std::vector<Passage> passages_;
};

}  // namespace

std::vector<Passage> dashed_passages(const Tree& tree, const std::vector<Passage>& quoted) {
  DialogueReader reader(tree);
  auto quote = quoted.begin();
  for (const Sentence& sentence : tree.document().sentences) {
    if (sentence.starts_paragraph) {
      reader.end_paragraph(sentence.nodes.begin);
    }
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      while (quote != quoted.end() && quote->nodes.end <= id) {
        ++quote;
      }
      const bool in_quote = quote != quoted.end() && (quote->resumes || quote->nodes.contains(id));
      if (!in_quote && is_dash(Word(tree, id))) {
        reader.read_dash(Word(tree, id));
      }
    }
  }
  reader.end_paragraph(static_cast<NodeId>(tree.document().nodes.size()));
  return reader.take();
}

}  // namespace rimando::italian
