#include "recasing.hpp"

#include <algorithm>
#include <unordered_map>

#include "common/treebank/spelling.hpp"
#include "rimando/unicode.hpp"

namespace rimando::tagger {
namespace {

/// How a document uses one form.
struct Use {
  std::size_t count = 0;
  std::size_t as_name = 0;
  std::size_t as_noun = 0;
  std::size_t after_determiner = 0;
  std::size_t before_verb = 0;
  bool is_name = false;
};

bool is_name(const Use& use, std::span<const Reading> readings, const TagSet& tags) {
  const auto is_proper = [&](const Reading& reading) {
    return tags[reading.tag].upos == Upos::propn;
  };
  // In lower case the tagger seldom dares to call a word a name.
  if (5 * use.as_name >= use.count ||
      (!readings.empty() && std::ranges::all_of(readings, is_proper))) {
    return true;
  }
  // Unlike a common noun, a name does without an article, even as a subject.
  const bool is_noun = 2 * (use.as_name + use.as_noun) >= use.count;
  const bool acts =
      use.count >= 3 && 4 * use.before_verb >= use.count && 10 * use.after_determiner < use.count;
  if (readings.empty()) {
    return acts || (is_noun && 3 * use.after_determiner < use.count);
  }
  return is_noun && acts;
}

std::unordered_map<std::string, Use> count_uses(const Document& document) {
  std::unordered_map<std::string, Use> uses;
  Use* previous = nullptr;
  Upos previous_tag = Upos::none;
  for (const Node& word : document.nodes) {
    if (word.empty) {
      continue;
    }
    Use& use = uses[word.form];
    ++use.count;
    use.as_name += word.upos == Upos::propn ? 1 : 0;
    use.as_noun += word.upos == Upos::noun ? 1 : 0;
    use.after_determiner += previous_tag == Upos::det ? 1 : 0;
    if (previous != nullptr && word.feature("VerbForm") == "Fin") {
      ++previous->before_verb;
    }
    previous = &use;
    previous_tag = word.upos;
  }
  return uses;
}

}  // namespace

bool lacks_capitals(const Document& document) {
  const auto capitalised = std::ranges::count_if(
      document.nodes, [](const Node& word) { return unicode::starts_uppercase(word.form); });
  return 10 * static_cast<std::size_t>(capitalised) < document.sentences.size() &&
         std::ranges::any_of(
             document.nodes,
             [](const Node& word) { return unicode::capitalise(word.form) != word.form; });
}

void restore_capitals(Document& document, const Dictionary& dictionary, const TagSet& tags) {
  std::unordered_map<std::string, Use> uses = count_uses(document);
  for (auto& [form, use] : uses) {
    use.is_name = is_name(use, dictionary.find(treebank::key_of(form)), tags);
  }
  for (const Sentence& sentence : document.sentences) {
    bool opens = true;
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      if (Node& word = document.nodes[id]; !word.empty) {
        const bool is_mark = word.upos == Upos::punct;
        if (!is_mark && (opens || uses.at(word.form).is_name)) {
          word.form = unicode::capitalise(word.form);
        }
        opens = opens && is_mark;
      }
    }
  }
  for (MultiwordToken& token : document.multiword_tokens) {
    if (unicode::starts_uppercase(document.nodes[token.words.begin].form)) {
      token.form = unicode::capitalise(token.form);
    }
  }
}

}  // namespace rimando::tagger
