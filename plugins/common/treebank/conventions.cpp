#include "common/treebank/conventions.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

#include "common/treebank/spelling.hpp"
#include "common/treebank/table.hpp"

namespace rimando::treebank {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> renamed{{
    {"auxpass", "aux:pass"},
    {"csubjpass", "csubj:pass"},
    {"dobj", "obj"},
    {"foreign", "flat:foreign"},
    {"mwe", "fixed"},
    {"name", "flat:name"},
    {"nsubjpass", "nsubj:pass"},
    {"remnant", "orphan"},
}};

bool is_predicate(Upos upos) {
  return upos == Upos::verb || upos == Upos::aux || upos == Upos::adj || upos == Upos::adv;
}

void upgrade_word(Node& word, Upos head) {
  for (const auto& [old_name, new_name] : renamed) {
    if (word.relation == old_name) {
      word.relation = new_name;
    }
  }
  if (word.relation == "neg") {
    word.relation = word.upos == Upos::det ? "det" : "advmod";
    word.upos = word.upos == Upos::part ? Upos::adv : word.upos;
  } else if (word.relation == "cop") {
    word.upos = Upos::aux;
  } else if (word.upos == Upos::adj && !word.feature("Poss").empty()) {
    word.upos = Upos::det;
    word.relation = word.relation == "nmod" ? "det:poss" : word.relation;
  } else if ((word.relation == "aux" && word.upos == Upos::adp) ||
             (word.relation == "case" && head == Upos::verb)) {
    word.relation = "mark";
  } else if (word.relation == "nmod" && is_predicate(head)) {
    word.relation = word.upos == Upos::adv ? "advmod" : "obl";
  }
  // CONJ is no tag of version 2, so it was read as none.
  if (word.upos == Upos::none) {
    word.upos = Upos::cconj;
  }
}

/// Version 1 hangs conjunctions and commas on the first conjunct, version 2 on the one after them.
void move_coordinators(std::vector<Word>& words) {
  std::vector<NodeId> next_conjunct(words.size(), no_node);
  for (auto index = static_cast<NodeId>(words.size()); index-- > 0;) {
    Node& word = words[index];
    if (word.head > index) {
      continue;
    }
    NodeId& next = next_conjunct[word.head];
    if (word.relation != "cc" && word.relation != "punct") {
      next = word.relation == "conj" ? index : no_node;
    } else if (next != no_node) {
      word.head = next;
    }
  }
}

template <class Unwanted>
void remove_features_if(Node& word, const Unwanted& unwanted) {
  std::string kept;
  for (const std::string_view feature : split(word.features, "|")) {
    if (!unwanted(feature, feature.substr(0, feature.find('=')))) {
      kept.append(kept.empty() ? "" : "|").append(feature);
    }
  }
  word.features = kept;
}

using Votes = std::map<std::string, std::size_t>;

const std::string& winner(const Votes& votes) {
  return std::ranges::max_element(votes, {}, &Votes::value_type::second)->first;
}

/// The occurrences of one function word. Generated and doubtful ones have no vote.
struct Kind {
  std::vector<Node*> words;
  std::vector<const Node*> voters;
};

void harmonise(const Kind& kind) {
  const auto& [words, voters] = kind;
  Votes lemmas;
  std::map<std::string, Votes> values;
  Votes presence;
  for (const Node* word : voters) {
    ++lemmas[word->lemma];
    for (const std::string_view feature : split(word->features, "|")) {
      const std::string name(feature.substr(0, feature.find('=')));
      ++values[name][std::string(word->feature(name))];
      ++presence[name];
    }
  }
  for (Node* word : words) {
    word->lemma = winner(lemmas);
    remove_features_if(*word, [&](std::string_view, std::string_view name) {
      return 3 * presence[std::string(name)] < kind.voters.size();
    });
    for (const auto& [name, votes] : values) {
      if (2 * presence[name] > voters.size() && word->feature(name).empty()) {
        word->set_feature(name, winner(votes));
      }
    }
  }
}

}  // namespace

bool shows_version_1(const Sample& sample) {
  return std::ranges::any_of(sample.words, [](const Node& word) {
    return std::ranges::any_of(renamed,
                               [&](const auto& names) { return word.relation == names.first; });
  });
}

void upgrade(Sample& sample) {
  for (Node& word : sample.words) {
    upgrade_word(word, word.head == no_node ? Upos::none : sample.words[word.head].upos);
  }
  move_coordinators(sample.words);
}

void remove_features(Node& word, const std::vector<std::string>& unwanted) {
  remove_features_if(word, [&](std::string_view feature, std::string_view name) {
    return std::ranges::any_of(
        unwanted, [&](const std::string& entry) { return entry == feature || entry == name; });
  });
}

void harmonise_function_words(std::span<Sample> samples) {
  constexpr std::array closed{Upos::adp, Upos::adv,  Upos::cconj,
                              Upos::det, Upos::pron, Upos::sconj};
  std::map<std::pair<Upos, std::string>, Kind> kinds;
  for (Sample& sample : samples) {
    for (Node& word : sample.words) {
      if (std::ranges::find(closed, word.upos) != closed.end()) {
        Kind& kind = kinds[{word.upos, key_of(word.form)}];
        kind.words.push_back(&word);
        if (!sample.generated && !sample.doubtful) {
          kind.voters.push_back(&word);
        }
      }
    }
  }
  for (const auto& [name, kind] : kinds) {
    if (!kind.voters.empty()) {
      harmonise(kind);
    }
  }
}

}  // namespace rimando::treebank
