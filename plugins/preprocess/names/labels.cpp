#include "labels.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace rimando::names {
namespace {

constexpr auto person = static_cast<std::size_t>(Label::person);
/// Log-odds, on the scale of the cues in evidence.cpp.
constexpr float part_of_full_name = 5;
constexpr float character_in_story = 4;
constexpr float named_in_story = 1;
/// A report introduces a person with a first name or a title.
constexpr float no_first_name_in_report = -1.5F;
/// The lists that taught the model favour some spellings, so it is too sure of them.
constexpr float trust_in_spelling = 0.5F;
/// Occurrences in one document are far from independent, and count as no more than this.
constexpr float most_witnesses = 2;

/// The gender that all the witnesses agree on.
class GenderVotes {
 public:
  void add(Gender gender) {
    masculine_ = masculine_ || gender == Gender::masculine;
    feminine_ = feminine_ || gender == Gender::feminine;
  }
  void add(const GenderVotes& votes) {
    masculine_ = masculine_ || votes.masculine_;
    feminine_ = feminine_ || votes.feminine_;
  }
  [[nodiscard]] Gender result() const {
    if (masculine_ == feminine_) {
      return Gender::unknown;
    }
    return masculine_ ? Gender::masculine : Gender::feminine;
  }

 private:
  bool masculine_ = false;
  bool feminine_ = false;
};

/// All the occurrences of one name.
struct Group {
  std::size_t first = 0;
  float count = 0;
  float acts = 0;
  /// It speaks, or acts without an article.
  bool behaves = false;
  Scores context{};
  Scores neighbours{};
  Scores total{};
  GenderVotes gender{};
  GenderVotes articles{};
};

/// Stories are told from reports by their personal pronouns, questions and exclamations.
bool is_story(const Document& document) {
  const auto signs = std::ranges::count_if(document.nodes, [](const Node& node) {
    if (node.upos == Upos::pron) {
      return node.feature("PronType") == "Prs" && !node.feature("Number").empty();
    }
    return node.upos == Upos::punct && (node.form.starts_with('?') || node.form.starts_with('!'));
  });
  return 40 * static_cast<std::size_t>(signs) > document.nodes.size();
}

void add(Scores& sum, const Scores& scores, float weight = 1) {
  for (std::size_t label = 0; label < label_count; ++label) {
    sum[label] += weight * scores[label];
  }
}

Verdict decide(Scores scores) {
  auto* best = std::ranges::max_element(scores);
  const auto label = static_cast<Label>(best - scores.begin());
  const float top = std::exchange(*best, std::ranges::min(scores));
  return {label, Gender::unknown, top - std::ranges::max(scores)};
}

Scores weigh(const Group& group, const Evidence& first, const Model& model, bool story) {
  Scores total = first.spelling;
  add(total, group.neighbours, 1 / std::sqrt(group.count));
  // Characters take articles too ("la Volpe"), which in a treebank of news marks an organisation.
  if (story && (group.behaves || group.acts > 1) && 6 * group.acts >= group.count) {
    total[person] += character_in_story;
    return total;
  }
  total[person] += story ? named_in_story : 0;
  add(total, model.score(first.spelling_features), trust_in_spelling);
  add(total, group.context, std::min(std::sqrt(group.count), most_witnesses) / group.count);
  return total;
}

/// Lets "Rossi" follow "Mario Rossi", and "Olivetti" follow "Olivetti S.p.A.".
void inherit_from_full_names(const Text& text, const std::vector<Evidence>& evidence,
                             std::vector<Group>& groups) {
  struct Inheritance {
    Scores scores{};
    GenderVotes gender{};
  };
  std::unordered_map<Hash, Inheritance> parts;
  for (const Group& group : groups) {
    const NodeRange nodes = text.names[group.first].nodes;
    const Verdict verdict = decide(group.total);
    const auto bequeath = [&](Hash key) {
      Inheritance& part = parts[key];
      float& score = part.scores[static_cast<std::size_t>(verdict.label)];
      score = std::max(score, std::min(verdict.margin, part_of_full_name));
      const Gender own = evidence[group.first].name_gender;
      part.gender.add(own != Gender::unknown ? own : group.gender.result());
    };
    const Word& first = text.words[nodes.begin];
    if (nodes.size() > 1 && verdict.label == Label::person) {
      bequeath(first.key);
      bequeath(text.words[nodes.end - 1].key);
    } else if (nodes.size() > 1 && verdict.label == Label::organisation && !first.cues.is_noun()) {
      bequeath(first.key);
    }
  }
  for (Group& group : groups) {
    const Name& name = text.names[group.first];
    const bool after_particle =
        name.nodes.size() == 2 && text.words[name.nodes.begin].cues.has(Cue::particle);
    const auto part = parts.find(text.words[name.nodes.end - 1].key);
    if (part != parts.end() && (name.nodes.size() == 1 || after_particle) &&
        !name.cues.has(Cue::organisation)) {
      add(group.total, part->second.scores);
      group.gender.add(part->second.gender);
    }
  }
}

}  // namespace

std::vector<Evidence> gather_all_evidence(const Text& text) {
  const Tree tree(*text.document);
  std::vector<Evidence> evidence;
  evidence.reserve(text.names.size());
  for (const Name& name : text.names) {
    evidence.push_back(gather_evidence(text, tree, name));
  }
  return evidence;
}

std::vector<Verdict> label_names(const Text& text, const std::vector<Evidence>& evidence,
                                 const Model& model) {
  const bool story = is_story(*text.document);
  std::vector<Group> groups;
  std::unordered_map<Hash, std::size_t> group_of;
  for (std::size_t index = 0; index < evidence.size(); ++index) {
    const auto [entry, is_new] = group_of.try_emplace(text.names[index].key, groups.size());
    if (is_new) {
      groups.push_back({index});
    }
    Group& group = groups[entry->second];
    const Evidence& seen = evidence[index];
    ++group.count;
    add(group.context, model.score(seen.context_features));
    add(group.neighbours, seen.neighbours);
    group.acts += seen.acts || seen.speaks ? 1 : 0;
    group.behaves = group.behaves || seen.speaks || (seen.acts && !seen.determined);
    group.gender.add(seen.title_gender);
    group.articles.add(seen.article_gender);
  }
  for (Group& group : groups) {
    // One "signora Rossi" says nothing of "Rossi" where there is "il Rossi" too.
    if (group.gender.result() != Gender::unknown) {
      group.gender.add(group.articles);
    }
    group.total = weigh(group, evidence[group.first], model, story);
    if (!story && !text.words[text.names[group.first].nodes.begin].cues.has(Cue::first_name)) {
      group.total[person] += no_first_name_in_report;
    }
  }
  inherit_from_full_names(text, evidence, groups);

  std::vector<Verdict> verdicts;
  verdicts.reserve(evidence.size());
  for (std::size_t index = 0; index < evidence.size(); ++index) {
    const Group& group = groups[group_of.at(text.names[index].key)];
    Verdict& verdict = verdicts.emplace_back(decide(group.total));
    if (verdict.label != Label::person) {
      continue;
    }
    // In rising order of trust: other occurrences, the first name, a title right here.
    for (const Gender gender :
         {group.gender.result(), evidence[index].name_gender, evidence[index].title_gender}) {
      verdict.gender = gender != Gender::unknown ? gender : verdict.gender;
    }
  }
  return verdicts;
}

}  // namespace rimando::names
