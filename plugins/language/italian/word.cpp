#include "word.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::italian {

void Agreement::complete(const Agreement& other) {
  gender = gender == Gender::unknown ? other.gender : gender;
  number = number == Number::unknown ? other.number : number;
  person = person == Person::unknown ? other.person : person;
}

const Node& Word::nothing() {
  static const Node node;
  return node;
}

std::string Word::lemma() const { return fold_case(written_lemma()); }

bool Word::is_in(const WordSet& set) const {
  return set.contains(lemma()) || (written_lemma() != node().form && set.contains(text()));
}

bool Word::is_capitalised() const { return unicode::starts_uppercase(node().form); }

Agreement Word::agreement() const {
  Agreement result;
  if (const std::string_view gender = feature("Gender"); is_one_of(gender, "Masc", "Fem")) {
    result.gender = gender == "Masc" ? Gender::masculine : Gender::feminine;
  }
  if (const std::string_view number = feature("Number"); is_one_of(number, "Sing", "Plur")) {
    result.number = number == "Sing" ? Number::singular : Number::plural;
  }
  if (const std::string_view person = feature("Person"); is_one_of(person, "1", "2")) {
    result.person = person == "1" ? Person::first : Person::second;
  } else if (person == "3") {
    result.person = Person::third;
  }
  return result;
}

namespace {

/// No corpus has more empty nodes in a row, and the limit keeps a step's cost constant.
constexpr int longest_step = 8;

Word step(Word from, int direction) {
  if (!from) {
    return {};
  }
  const std::vector<Node>& nodes = from.tree().document().nodes;
  NodeId id = from.id();
  for (int count = 0; count < longest_step; ++count) {
    id += static_cast<NodeId>(direction);
    if (id >= nodes.size() || nodes[id].sentence != from.node().sentence) {
      break;
    }
    if (!nodes[id].empty) {
      return from.at(id);
    }
  }
  return {};
}

}  // namespace

Word Word::previous() const { return step(*this, -1); }

Word Word::next() const { return step(*this, 1); }

bool Word::opens_utterance() const {
  const Word before = previous();
  return !before || is_speech_mark(before) || before.reads(".", "!", "?", ":", "…", "...");
}

Children Word::children() const {
  if (!*this) {
    return {*this, {}};
  }
  constexpr std::size_t reach = 20;
  const std::span<const NodeId> all = tree_->children(id_);
  const auto middle = static_cast<std::size_t>(std::ranges::lower_bound(all, id_) - all.begin());
  const std::size_t begin = middle - std::min(middle, reach);
  return {*this, all.subspan(begin, std::min(all.size(), middle + reach) - begin)};
}

bool is_speech_mark(Word word) {
  static constinit const WordSet marks{"« » “ ” „ \" ‘ ’ ' '' < > << >> - -- – — ―"};
  return marks.contains(word.node().form);
}

}  // namespace rimando::italian
