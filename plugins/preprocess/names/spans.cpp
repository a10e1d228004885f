#include "spans.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "rimando/unicode.hpp"

namespace rimando::names {
namespace {

/// In nodes.
constexpr NodeId longest_name = 12;
constexpr NodeId longest_listed_name = 7;
constexpr NodeId long_text = 2000;

bool has_capital(std::string_view form) {
  // The second letter counts for the sake of "iPod".
  return unicode::starts_uppercase(form) || (form.size() > 2 && form[1] >= 'A' && form[1] <= 'Z');
}

bool is_closed_class(Upos tag) {
  return tag == Upos::adp || tag == Upos::det || tag == Upos::pron || tag == Upos::cconj ||
         tag == Upos::sconj || tag == Upos::aux || tag == Upos::punct;
}

class Finder {
 public:
  Finder(const Document& document, const Lexicon& lexicon)
      : text_{&document, std::vector<Word>(document.nodes.size())},
        lexicon_(&lexicon),
        tokens_(document.nodes.size()) {
    for (const MultiwordToken& token : document.multiword_tokens) {
      std::fill_n(tokens_.begin() + token.words.begin, token.words.size(), &token);
    }
    for (const Sentence& sentence : document.sentences) {
      read(sentence.nodes);
    }
  }

  Text run() {
    for (const Sentence& sentence : text_.document->sentences) {
      sentence_ = sentence.nodes;
      for (NodeId next = sentence_.begin; next < sentence_.end;) {
        next = take_name(next);
      }
    }
    return std::move(text_);
  }

 private:
  /// How a document writes a word where it has the choice.
  struct Habit {
    std::uint32_t capitalised = 0;
    std::uint32_t lower = 0;
  };

  [[nodiscard]] const Word& word(NodeId node) const { return text_.words[node]; }
  [[nodiscard]] Upos tag(NodeId node) const {
    return sentence_.contains(node) ? text_[node].upos : Upos::none;
  }

  [[nodiscard]] bool is_shouted(NodeId id) const {
    return id < text_.words.size() && word(id).capitalised && text_[id].form.size() > 1 &&
           std::ranges::none_of(text_[id].form,
                                [](char byte) { return byte >= 'a' && byte <= 'z'; });
  }

  void read(NodeRange sentence) {
    std::size_t capitals = 0;
    bool lower = false;
    bool opening = true;
    for (NodeId id = sentence.begin; id < sentence.end; ++id) {
      const Node& node = text_[id];
      if (node.empty) {
        continue;
      }
      Word& entry = text_.words[id];
      entry.key = phrase_key(node.form);
      entry.capitalised = has_capital(node.form);
      entry.opening = opening;
      entry.cues = lexicon_->find(entry.key);
      if (node.upos == Upos::noun || node.upos == Upos::verb) {
        entry.lemma_cues = lexicon_->find(phrase_key(node.lemma));
      }
      const bool mark = node.upos == Upos::punct && !entry.capitalised;
      opening = mark && node.form != "," && node.form != "(" && node.form != ")";
      capitals += entry.capitalised ? 1 : 0;
      lower =
          lower || (!entry.capitalised && !is_closed_class(node.upos) && node.upos != Upos::num);
    }
    // Capitals say nothing in a heading that gives one to every word.
    const bool heading = !lower && capitals >= 4;
    for (NodeId id = sentence.begin; id < sentence.end; ++id) {
      Word& entry = text_.words[id];
      entry.opening = entry.opening || heading ||
                      (is_shouted(id) && (is_shouted(id - 1) || is_shouted(id + 1)));
      Habit& habit = habits_[entry.key];
      habit.lower += entry.capitalised ? 0 : 1;
      habit.capitalised += entry.capitalised && !entry.opening ? 1 : 0;
    }
  }

  [[nodiscard]] bool is_name_word(NodeId id) const {
    if (!sentence_.contains(id) || !word(id).capitalised) {
      return false;
    }
    const Word& entry = word(id);
    const Habit& habit = habits_.at(entry.key);
    const bool listed = entry.cues.is_name() || entry.cues.has(Cue::first_name);
    if (is_closed_class(tag(id)) && habit.capitalised <= habit.lower) {
      return false;
    }
    if (!entry.opening) {
      return tag(id) != Upos::num && (!is_closed_class(tag(id)) || listed ||
                                      (text_[id].form.size() > 3 && habit.capitalised > 1));
    }
    if (habit.capitalised > habit.lower) {
      return !is_closed_class(tag(id)) || listed || text_[id].form.size() > 3;
    }
    if (tag(id) == Upos::propn) {
      // In a long text, a name would occur elsewhere too; an interjection need not.
      const bool exclaimed = text_.words.size() > long_text && tag(id + 1) == Upos::punct;
      return (habit.lower == 0 && !exclaimed) || habit.capitalised > 0 || listed;
    }
    // A tagger takes an unknown name for a common word when it opens a sentence.
    const bool before_name = tag(id + 1) == Upos::propn && word(id + 1).capitalised;
    const bool nominal = tag(id) == Upos::noun || tag(id) == Upos::x || tag(id) == Upos::intj;
    return (listed && habit.lower == 0 && (nominal || before_name)) ||
           (entry.cues.is_noun() && before_name);
  }

  /// As written, so that "del" is not "di il".
  void append_written(std::string& phrase, NodeId id) const {
    if (tokens_[id] == nullptr || tokens_[id]->words.begin == id) {
      phrase.append(phrase.empty() ? "" : " ")
          .append(tokens_[id] == nullptr ? text_[id].form : tokens_[id]->form);
    }
  }

  [[nodiscard]] Hash key_of(NodeRange nodes) const {
    std::string phrase;
    for (NodeId id = nodes.begin; id < nodes.end; ++id) {
      append_written(phrase, id);
    }
    return phrase_key(phrase);
  }

  [[nodiscard]] NodeId listed_name_end(NodeId first) const {
    std::string phrase;
    NodeId end = first;
    for (NodeId id = first; id < std::min(first + longest_listed_name, sentence_.end); ++id) {
      append_written(phrase, id);
      if (id > first && !text_[id].empty && !is_closed_class(tag(id)) &&
          (word(id).capitalised || !is_closed_class(tag(first))) &&
          lexicon_->find(phrase_key(phrase)).is_name()) {
        end = id + 1;
      }
    }
    return end;
  }

  [[nodiscard]] bool touches_previous(NodeId id) const {
    return sentence_.contains(id) && text_[id - 1].span.end == text_[id].span.begin;
  }
  [[nodiscard]] bool depends_on(NodeId id, NodeRange name) const {
    return name.contains(text_[id].head);
  }
  [[nodiscard]] bool is_flat(NodeId id, NodeRange name) const {
    return depends_on(id, name) && text_[id].base_relation() == "flat";
  }

  /// Two names side by side: "a Roma Mario Rossi".
  [[nodiscard]] bool starts_another_name(NodeRange name) const {
    const NodeId next = name.end;
    const Cues first = word(name.begin).cues;
    const Cues last = word(next - 1).cues;
    if (last.has(Cue::first_name, Cue::prefix) || (last.is_noun() && name.size() == 1)) {
      return false;
    }
    const bool after_link =
        (tag(name.begin - 1) == Upos::adp || tag(name.begin - 2) == Upos::adp) &&
        !first.has(Cue::first_name);
    if ((after_link || last.is_name()) && word(next).cues.has(Cue::first_name) &&
        is_name_word(next + 1)) {
      return true;
    }
    if (name.size() > 1 && !word(next).cues.is_noun() &&
        lexicon_->find(key_of(name)).has(Cue::place, Cue::locale_place)) {
      return true;
    }
    return !depends_on(next, name) && text_[name.begin].head != next &&
           text_[next].base_relation() == "nsubj";
  }

  /// Past "di" or "della" and the word after it, if they go on with the name.
  [[nodiscard]] NodeId linked_end(NodeRange name) const {
    NodeId next = name.end;
    const Cues joint = word(next).cues;
    if (!joint.has(Cue::link, Cue::particle)) {
      return name.end;
    }
    ++next;
    if (tag(next) == Upos::det || (sentence_.contains(next) && !word(next).capitalised &&
                                   word(next).cues.has(Cue::particle))) {
      ++next;
    }
    if (!is_name_word(next)) {
      return name.end;
    }
    const Cues first = word(name.begin).cues;
    const Cues second = word(next).cues;
    const bool after_first_name = word(name.end - 1).cues.has(Cue::first_name);
    const bool surname = joint.has(Cue::particle) && !second.has(Cue::first_name) &&
                         (word(name.end).capitalised || is_flat(next, name) ||
                          (after_first_name && !joint.has(Cue::link) && !second.is_name() &&
                           (depends_on(next, name) || tag(name.end) != Upos::adp)));
    const bool institution = joint.has(Cue::link) && first.is_noun() && name.size() <= 2 &&
                             (name.size() == 1 || tag(name.end - 1) == Upos::adj) &&
                             !second.has(Cue::organisation);
    return surname || institution ? next + 1 : name.end;
  }

  /// The end of the name with one more part; its own end when nothing more belongs to it.
  [[nodiscard]] NodeId extended_end(NodeRange name) const {
    const NodeId next = name.end;
    if (!sentence_.contains(next) || name.size() >= longest_name) {
      return next;
    }
    const Node& node = text_[next];
    if (is_name_word(next)) {
      return starts_another_name(name) ? next : std::max(next + 1, listed_name_end(next));
    }
    if (node.form == "&" && is_name_word(next + 1)) {
      return next + 2;
    }
    if (node.form == "-" &&
        ((touches_previous(next) && touches_previous(next + 1) && tag(next + 1) != Upos::punct) ||
         (is_name_word(next + 1) && is_flat(next + 1, name)))) {
      return next + 2;
    }
    if (word(next).cues.has(Cue::company_form)) {
      return next + 1;
    }
    if (node.upos == Upos::num || (node.upos == Upos::adj && word(next).capitalised)) {
      const bool counts = tag(next + 1) == Upos::noun && text_[next].head == next + 1;
      const bool figure = node.form.find_first_not_of("0123456789.") == std::string::npos;
      return !counts && (word(next).capitalised || (figure && depends_on(next, name))) ? next + 1
                                                                                       : next;
    }
    // "Corte costituzionale", "Banca centrale europea".
    if (node.upos == Upos::adj && depends_on(next, name) && !word(next).cues.has(Cue::not_name) &&
        word(name.begin).cues.has(Cue::organisation_noun, Cue::other_noun) &&
        (name.size() == 1 || (name.size() == 2 && tag(next - 1) == Upos::adj))) {
      return next + 1;
    }
    return linked_end(name);
  }

  /// Takes in what stands before the capitals: "via Garibaldi", "De Gasperi".
  [[nodiscard]] NodeId extended_begin(NodeId first) const {
    const NodeId before = first - 1;
    if (!sentence_.contains(before) ||
        (!text_.names.empty() && text_.names.back().nodes.end == first)) {
      return first;
    }
    const Word& entry = word(before);
    const bool prefix =
        entry.cues.has(Cue::prefix) && tag(before) != Upos::adv && tag(before - 1) != Upos::verb;
    const bool particle = entry.cues.has(Cue::particle) && entry.capitalised &&
                          (!entry.opening || tag(before) == Upos::propn);
    return prefix || particle ? before : first;
  }

  [[nodiscard]] bool is_name(const Name& name) const {
    const NodeId id = name.nodes.begin;
    if (name.nodes.size() > 1) {
      const auto tells = [](const Word& each) {
        return each.capitalised && !each.cues.has(Cue::not_name);
      };
      return name.cues.is_name() ||
             (!name.cues.has(Cue::not_name) &&
              std::ranges::any_of(std::span(text_.words).subspan(id, name.nodes.size()), tells));
    }
    const std::string& form = text_[id].form;
    if (name.cues.has(Cue::not_name, Cue::title) || (form.size() < 3 && form.ends_with('.')) ||
        form.size() == 1 || form.find_first_not_of("IVX") == std::string::npos) {
      return false;
    }
    return tag(id) == Upos::propn || tag(id) == Upos::noun || tag(id) == Upos::x ||
           name.cues.is_name() || name.cues.has(Cue::first_name) ||
           habits_.at(word(id).key).capitalised > habits_.at(word(id).key).lower + 1 ||
           (tag(id) != Upos::adj && habits_.at(word(id).key).lower == 0);
  }

  /// Gives the node at which to go on.
  NodeId take_name(NodeId first) {
    if (!word(first).capitalised) {
      return first + 1;
    }
    NodeRange nodes{first, listed_name_end(first)};
    if (nodes.empty()) {
      const bool title = word(first).cues.has(Cue::title) && !word(first).cues.has(Cue::first_name);
      if (!is_name_word(first) || (title && !word(first).cues.has(Cue::prefix))) {
        return first + 1;
      }
      nodes.end = first + 1;
    }
    for (NodeId end = extended_end(nodes); end > nodes.end; end = extended_end(nodes)) {
      nodes.end = end;
    }
    nodes.begin = extended_begin(first);

    Name name{nodes, nodes.begin, key_of(nodes)};
    for (NodeId id = nodes.end; id-- > nodes.begin;) {
      if (!depends_on(id, nodes) && !is_closed_class(tag(id))) {
        name.head = id;
      }
    }

    name.cues = lexicon_->find(name.key);
    if (is_name(name)) {
      text_.names.push_back(name);
    }
    return nodes.end;
  }

  Text text_;
  const Lexicon* lexicon_;
  /// The multiword token that each node is in, if any.
  std::vector<const MultiwordToken*> tokens_;
  std::unordered_map<Hash, Habit> habits_;
  NodeRange sentence_;
};

}  // namespace

Text find_names(const Document& document, const Lexicon& lexicon) {
  return Finder(document, lexicon).run();
}

}  // namespace rimando::names
