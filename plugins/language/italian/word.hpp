#pragma once

#include <span>
#include <string>
#include <string_view>

#include "letters.hpp"
#include "rimando/language.hpp"

namespace rimando::italian {

struct Agreement {
  Gender gender = Gender::unknown;
  Number number = Number::unknown;
  Person person = Person::unknown;

  /// Takes from `other` whatever is still unknown.
  void complete(const Agreement& other);
  [[nodiscard]] bool is_speaker_or_listener() const {
    return person == Person::first || person == Person::second;
  }
};

template <class Feature>
bool clash(Feature left, Feature right) {
  return left != Feature::unknown && right != Feature::unknown && left != right;
}

class Children;

/// A node seen with its tree. Stepping off the sentence or the tree gives no word, which is false
/// and answers every question with nothing, so rules can chain steps without checks.
class Word {
 public:
  Word() = default;
  Word(const Tree& tree, NodeId id) : tree_(&tree), id_(id) {}

  explicit operator bool() const { return id_ != no_node; }
  bool operator==(const Word& other) const { return id_ == other.id_; }
  bool operator<(const Word& other) const { return id_ < other.id_; }
  [[nodiscard]] NodeId id() const { return id_; }
  [[nodiscard]] const Tree& tree() const { return *tree_; }
  [[nodiscard]] const Node& node() const { return *this ? (*tree_)[id_] : nothing(); }
  [[nodiscard]] Word at(NodeId id) const { return {*tree_, id}; }

  /// The form in lower case.
  [[nodiscard]] std::string text() const { return fold_case(node().form); }
  /// In lower case; the form when there is no lemma.
  [[nodiscard]] std::string lemma() const;
  [[nodiscard]] bool is_capitalised() const;
  [[nodiscard]] std::string_view feature(std::string_view name) const {
    return node().feature(name);
  }
  /// As the tagger has it.
  [[nodiscard]] Agreement agreement() const;

  template <class... Tags>
  [[nodiscard]] bool is(Tags... tags) const {
    return ((node().upos == tags) || ...);
  }
  template <class... Forms>
  [[nodiscard]] bool reads(const Forms&... forms) const {
    const std::string_view form = node().form;
    return (folds_to(form, forms) || ...);
  }
  template <class... Lemmas>
  [[nodiscard]] bool has_lemma(const Lemmas&... lemmas) const {
    const std::string_view own = written_lemma();
    return (folds_to(own, lemmas) || ...);
  }
  /// Subtypes count: "nsubj" covers "nsubj:pass".
  template <class... Relations>
  [[nodiscard]] bool serves_as(const Relations&... relations) const {
    return is_one_of(node().base_relation(), relations...);
  }
  [[nodiscard]] bool is_in(const WordSet& set) const;
  [[nodiscard]] bool is_verb() const { return is(Upos::verb, Upos::aux); }
  [[nodiscard]] bool is_nominal() const { return is(Upos::noun, Upos::propn, Upos::pron); }

  /// Neighbours within the sentence, passing over empty nodes.
  [[nodiscard]] Word previous() const;
  [[nodiscard]] Word next() const;
  /// Whether it is first in its sentence, or follows a quotation mark, a dash, a stop or a colon.
  [[nodiscard]] bool opens_utterance() const;

  [[nodiscard]] Word head() const { return *this ? at(node().head) : Word(); }
  /// The nearest few dozen, which bounds the cost of a rule on an endless list.
  [[nodiscard]] Children children() const;
  template <class Predicate>
  [[nodiscard]] Word find_child(Predicate wanted) const;
  template <class... Relations>
  [[nodiscard]] Word child(const Relations&... relations) const {
    return find_child([&](Word word) { return word.serves_as(relations...); });
  }

 private:
  static const Node& nothing();
  [[nodiscard]] std::string_view written_lemma() const {
    return node().lemma.empty() ? node().form : node().lemma;
  }

  const Tree* tree_ = nullptr;
  NodeId id_ = no_node;
};

class Children {
 public:
  struct Iterator {
    Word parent;
    const NodeId* position;

    Word operator*() const { return parent.at(*position); }
    void operator++() { ++position; }
    bool operator==(const Iterator&) const = default;
  };

  Children(Word parent, std::span<const NodeId> ids) : parent_(parent), ids_(ids) {}
  [[nodiscard]] Iterator begin() const { return {parent_, ids_.data()}; }
  [[nodiscard]] Iterator end() const { return {parent_, ids_.data() + ids_.size()}; }

 private:
  Word parent_;
  std::span<const NodeId> ids_;
};

template <class Predicate>
Word Word::find_child(Predicate wanted) const {
  for (const Word word : children()) {
    if (wanted(word)) {
      return word;
    }
  }
  return {};
}

/// A quotation mark or a dash.
bool is_speech_mark(Word word);

}  // namespace rimando::italian
