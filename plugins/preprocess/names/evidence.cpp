#include "evidence.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::names {
namespace {

// How far each kind of cue is trusted, as log-odds.
constexpr float sure = 7;
constexpr float strong = 5;
constexpr float fair = 3;
constexpr float weak = 1.5F;

constexpr std::array labels{Label::person, Label::organisation, Label::place, Label::other};

float& at(Scores& scores, Label label) { return scores[static_cast<std::size_t>(label)]; }

Gender gender_of(Cues cues) {
  if (cues.has(Cue::masculine) == cues.has(Cue::feminine)) {
    return Gender::unknown;
  }
  return cues.has(Cue::masculine) ? Gender::masculine : Gender::feminine;
}

bool has_digit(std::string_view form) {
  return form.find_first_of("0123456789") != std::string::npos;
}

/// "Rossi" is "Aa", "ONU" is "A", "A380" is "A0".
Hash shape(std::string_view form) {
  std::string classes;
  for (const char byte : form) {
    char type = 'a';
    if (byte >= 'A' && byte <= 'Z') {
      type = 'A';
    } else if (byte >= '!' && byte <= '9') {
      type = byte >= '0' ? '0' : '.';
    }
    if (classes.size() < 4 && !classes.ends_with(type)) {
      classes += type;
    }
  }
  return hash(classes);
}

/// "Boeing 787", "G. Neri", "Fiat Panda".
void weigh_parts(const Text& text, NodeRange nodes, Scores& scores) {
  const Cues first = text.words[nodes.begin].cues;
  const std::string& opening = text[nodes.begin].form;
  if (has_digit(text[nodes.end - 1].form)) {
    at(scores, Label::other) += strong;
  } else if (text.words[nodes.end - 1].cues.has(Cue::person) ||
             (opening.size() == 2 && opening.ends_with('.'))) {
    at(scores, Label::person) += strong;
  } else if (first.has(Cue::organisation, Cue::other)) {
    at(scores, Label::other) += fair;
    at(scores, Label::organisation) += first.has(Cue::organisation) ? fair : 0;
    at(scores, Label::person) -= weak;
  }
}

Scores weigh_spelling(const Text& text, const Name& name) {
  Scores scores{};
  const bool single = name.nodes.size() == 1;
  const Cues first = text.words[name.nodes.begin].cues;
  const Cues last = text.words[name.nodes.end - 1].cues;
  for (const Label label : labels) {
    at(scores, label) += name.cues.has(name_cue(label)) ? sure : 0;
  }
  at(scores, Label::place) += name.cues.has(Cue::locale_place) ? strong : 0;
  if (!single && name.cues.is_name()) {
    return scores;
  }
  for (const Label label : labels) {
    if (first.has(noun_cue(label))) {
      at(scores, label) += single ? fair : strong;
    } else if (last.has(noun_cue(label)) && !first.has(Cue::first_name)) {
      at(scores, label) += strong;
    }
  }
  if (first.has(Cue::first_name) && !name.cues.is_name()) {
    at(scores, Label::person) += single ? fair : strong;
  }
  const std::string& opening = text[name.nodes.begin].form;
  // Only brands are spelled like "iPod" or "A380".
  if (has_digit(opening) ||
      (text.words[name.nodes.begin].capitalised && !unicode::starts_uppercase(opening))) {
    at(scores, Label::other) += strong;
  }
  if (!single && last.has(Cue::company_form)) {
    at(scores, Label::organisation) += sure + fair;
  } else if (!single && !first.is_noun()) {
    weigh_parts(text, name.nodes, scores);
  }
  return scores;
}

class Gatherer {
 public:
  Gatherer(const Text& text, const Tree& tree, const Name& name)
      : text_(&text), tree_(&tree), name_(&name), sentence_(text.sentence(name.head)) {}

  Evidence run() {
    evidence_.spelling = weigh_spelling(*text_, *name_);
    if (const Cues first = word(name_->nodes.begin).cues; first.has(Cue::first_name)) {
      evidence_.name_gender = gender_of(first);
    }
    read_spelling();
    read_neighbours();
    read_tree();
    return std::move(evidence_);
  }

 private:
  [[nodiscard]] const Node& node(NodeId id) const {
    static const Node none;
    return sentence_.contains(id) ? (*text_)[id] : none;
  }
  [[nodiscard]] const Word& word(NodeId id) const {
    static constexpr Word none;
    return sentence_.contains(id) ? text_->words[id] : none;
  }
  void add(std::string_view feature, Hash value) {
    evidence_.context_features.push_back(mix(hash(feature), value));
  }

  void read_spelling() {
    const NodeRange nodes = name_->nodes;
    const std::string last = unicode::lowercase(node(nodes.end - 1).form);
    const auto ending = [&](std::size_t size) {
      return hash(std::string_view(last).substr(last.size() - std::min(size, last.size())));
    };
    const Hash length = std::min(nodes.size(), 3U);
    evidence_.spelling_features = {mix(hash("shape"), mix(length, shape(node(nodes.end - 1).form))),
                                   mix(hash("ending"), ending(1)), mix(hash("ending"), ending(2)),
                                   mix(hash("ending"), ending(3))};
  }

  /// A noun that is another way to name the same thing.
  void add_description(NodeId noun, float weight) {
    for (const Label label : labels) {
      if (word(noun).lemma_cues.has(noun_cue(label)) || word(noun).cues.has(noun_cue(label))) {
        at(evidence_.neighbours, label) += weight;
      }
    }
    if (word(noun).cues.has(Cue::title)) {
      at(evidence_.neighbours, Label::person) += weight;
    }
    add("description", hash(node(noun).lemma));
  }

  void read_neighbours() {
    const NodeId before = name_->nodes.begin - 1;
    if (word(before).cues.has(Cue::title) && node(before).upos != Upos::adp) {
      evidence_.title_gender = gender_of(word(before).cues);
      at(evidence_.neighbours, Label::person) += strong;
    } else if (node(before).upos == Upos::noun) {
      add_description(before, fair);
    }
    // "(Pisa, 15 febbraio 1564 – Arcetri, 8 gennaio 1642)".
    if (node(before).upos == Upos::punct && node(before).form != "," &&
        node(name_->nodes.end).form == "," && node(name_->nodes.end + 1).upos == Upos::num) {
      at(evidence_.neighbours, Label::place) += strong;
    }
    add("before", word(before).key);
    add("after", word(name_->nodes.end).key);
    add("tags",
        mix(static_cast<Hash>(node(before).upos), static_cast<Hash>(node(name_->nodes.end).upos)));
  }

  /// "la città di X" is X, while "il presidente di X" is of something other than a person.
  void read_owned_noun(Cues noun, bool determined) {
    if (noun.has(Cue::place_noun) && !determined) {
      at(evidence_.neighbours, Label::place) += weak;
    } else if (noun.has(Cue::title) && gender_of(noun) == Gender::unknown) {
      at(evidence_.neighbours, Label::person) -= fair;
    }
  }

  void read_tree() {
    const Node& head = node(name_->head);
    const NodeId before = name_->nodes.begin - 1;
    // Read off the line, which errs less than a parser does.
    const bool determined = node(before).upos == Upos::det;
    const NodeId marker = determined ? before - 1 : before;
    const Hash preposition = node(marker).upos == Upos::adp ? hash(node(marker).lemma) : 0;
    const Hash article = determined ? hash(node(before).features) : 0;
    const std::string_view relation = head.base_relation();
    const Hash frame = mix(preposition, determined ? 1 : 0);
    add("article", article);
    add("frame", frame);
    add("role", mix(frame, hash(relation)));
    add("governor", mix(mix(preposition, hash(relation)), hash(node(head.head).lemma)));

    const Upos governor = node(head.head).upos;
    if (preposition == 0 && !determined && head.head + 1 != name_->nodes.begin &&
        governor == Upos::noun && (relation == "appos" || relation == "nmod")) {
      add_description(head.head, weak);
    } else if (relation == "nsubj" && governor == Upos::noun) {
      add_description(head.head, fair);
    }
    if (word(marker).cues.has(Cue::link)) {
      read_owned_noun(word(marker - 1).cues, determined);
    }
    if (const NodeId apposition = tree_->child(name_->head, "appos");
        node(apposition).upos == Upos::noun && !name_->nodes.contains(apposition)) {
      add_description(apposition, fair);
    }
    const bool subject = relation == "nsubj" && preposition == 0;
    evidence_.acts = subject || relation == "vocative";
    evidence_.determined = determined;
    if (const std::string_view gender = node(before).feature("Gender");
        determined && !gender.empty()) {
      evidence_.article_gender = gender == "Masc" ? Gender::masculine : Gender::feminine;
    }
    evidence_.speaks = (subject && word(head.head).lemma_cues.has(Cue::speech_verb)) ||
                       word(marker).lemma_cues.has(Cue::speech_verb);
  }

  const Text* text_;
  const Tree* tree_;
  const Name* name_;
  NodeRange sentence_;
  Evidence evidence_;
};

}  // namespace

Evidence gather_evidence(const Text& text, const Tree& tree, const Name& name) {
  return Gatherer(text, tree, name).run();
}

}  // namespace rimando::names
