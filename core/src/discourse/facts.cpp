#include "discourse/facts.hpp"

#include <algorithm>
#include <unordered_map>

#include "document/annotations.hpp"
#include "resolution/known_mentions.hpp"
#include "rimando/stretches.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

// Bounds every walk up a tree, whatever its depth or its cycles.
constexpr int longest_climb = 12;

using MentionsByNode = std::unordered_map<NodeId, MentionId>;

MentionId find(const MentionsByNode& mentions, NodeId node) {
  const auto found = mentions.find(node);
  return found == mentions.end() ? no_mention : found->second;
}

std::vector<Hash> keys_of(const std::vector<std::string>& words) {
  std::vector<Hash> keys(words.size());
  std::ranges::transform(words, keys.begin(), [](const std::string& word) { return hash(word); });
  return keys;
}

Hash text_key(const Tree& tree, const Mention& mention) {
  Hash key = 0;
  for (const NodeId node : mention.nodes) {
    const Node& word = tree[node];
    const bool opens =
        key == 0 && node != mention.head && (word.upos == Upos::adp || word.relation == "det");
    if (!opens && word.upos != Upos::punct && !word.empty) {
      key = mix(key, hash(unicode::lowercase(word.form)));
    }
  }
  return key;
}

Hash acronym_key(const Tree& tree, const MentionFacts& facts) {
  std::string initials;
  for (NodeId node = facts.span.begin; node < facts.span.end; ++node) {
    const std::string word = unicode::lowercase(tree[node].form);
    const bool is_link = tree[node].upos == Upos::adp || tree[node].upos == Upos::det ||
                         tree[node].upos == Upos::cconj || tree[node].upos == Upos::punct;
    // Only the first word of "Consiglio nazionale delle ricerche" may have been seen as its name.
    const bool is_in_name = std::ranges::find(facts.name, word) != facts.name.end() ||
                            (facts.name.size() < 2 && node >= facts.word);
    if (!is_link && !word.empty() && is_in_name) {
      std::size_t length = 0;
      unicode::next_code_point(word, length);
      initials += word.substr(0, length);
    }
  }
  return unicode::count_code_points(initials) < 2 ? 0 : hash(initials);
}

EntityType type_of_name(SemanticClass type) {
  switch (type) {
    case SemanticClass::person:
      return EntityType::person;
    case SemanticClass::organisation:
      return EntityType::organisation;
    case SemanticClass::place:
      return EntityType::location;
    default:
      return EntityType::none;
  }
}

Hash speaker_key(const Document& document, NodeId word) {
  const Annotation* turn = annotation_at(document, layer::speakers, word);
  return turn == nullptr ? 0 : hash(turn->label);
}

/// All that is known without a grammar: the whole span is the head.
MentionFacts describe_span(const Tree& tree, const Mention& mention) {
  MentionFacts facts;
  for (const NodeId node : mention.nodes) {
    facts.head += (facts.head.empty() ? "" : " ") + unicode::lowercase(tree[node].form);
  }
  facts.span = {mention.nodes.front(), mention.nodes.back() + 1};
  facts.word = facts.clause = facts.span.begin;
  facts.sentence = tree[facts.word].sentence;
  // An empty node has no words to share with another.
  const bool is_unwritten = mention.nodes.size() == 1 && tree[facts.word].empty;
  facts.head_key = facts.text_key = is_unwritten ? mix(0, facts.word) : hash(facts.head);
  return facts;
}

MentionFacts describe(const Tree& tree, const Language& language, Mention mention) {
  if (mention.head == no_node) {
    mention.head = language.head(tree, mention);
  }
  MentionFacts facts{language.describe(tree, mention)};
  facts.word = visible_word(tree.document(), mention);
  facts.span = {mention.nodes.front(), mention.nodes.back() + 1};
  if (tree[mention.head].empty) {
    facts.span = {facts.word, facts.word + 1};
  }
  apply_known(tree.document(), facts);
  const Node& word = tree[facts.word];
  facts.sentence = word.sentence;
  facts.head_key = hash(facts.head);
  facts.text_key = facts.kind == MentionKind::zero ? 0 : text_key(tree, mention);
  facts.name_keys = keys_of(facts.name);
  facts.modifier_keys = keys_of(facts.modifiers);
  facts.acronym_key =
      facts.name.empty() && !unicode::starts_uppercase(word.form) ? 0 : acronym_key(tree, facts);
  facts.relation_key = hash(facts.kind == MentionKind::zero ? "zero" : word.relation);
  if (facts.entity_type == EntityType::none && facts.kind == MentionKind::name) {
    facts.entity_type = type_of_name(facts.semantic_class);
  }
  facts.speaker_key = speaker_key(tree.document(), facts.word);
  facts.clause = clause_of(tree, facts.word);
  facts.verb_key = hash(tree[facts.clause].lemma);
  facts.clause_relation_key = hash(tree[facts.clause].relation);
  return facts;
}

MentionId subject_above(const Tree& tree, const MentionsByNode& subjects, NodeId clause) {
  for (int step = 0; step < longest_climb && tree[clause].head != no_node; ++step) {
    clause = clause_of(tree, tree[clause].head);
    if (const MentionId subject = find(subjects, clause); subject != no_mention) {
      return subject;
    }
  }
  return no_mention;
}

/// The noun that a relative clause hangs from.
NodeId relative_noun(const Tree& tree, NodeId pronoun) {
  NodeId node = pronoun;
  for (int step = 0; step < longest_climb && tree[node].head != no_node; ++step) {
    if (tree[node].base_relation() == "acl") {
      return tree[node].head;
    }
    node = tree[node].head;
  }
  return no_node;
}

MentionId syntactic_antecedent(const Tree& tree, const MentionFacts& facts,
                               const MentionsByNode& by_head) {
  const Node& word = tree[facts.word];
  if (facts.kind == MentionKind::zero) {
    return no_mention;
  }
  if (facts.pronoun == PronounType::relative) {
    return find(by_head, relative_noun(tree, facts.word));
  }
  if (facts.role == Role::predicate) {
    return facts.clause_subject;
  }
  const bool is_bare_name = facts.kind == MentionKind::name && word.base_relation() != "conj" &&
                            word.head < facts.word && tree[word.head].upos == Upos::noun &&
                            tree.child(facts.word, "case") == no_node;
  return facts.role == Role::apposition || is_bare_name ? find(by_head, word.head) : no_mention;
}

void look_ahead(std::vector<MentionFacts>& all) {
  MentionId name = no_mention;
  MentionId subject = no_mention;
  for (auto id = static_cast<MentionId>(all.size()); id-- > 0;) {
    all[id].next_name = name;
    all[id].next_subject = subject;
    name = all[id].kind == MentionKind::name && !all[id].coordination ? id : name;
    subject = all[id].role == Role::subject ? id : subject;
  }
}

void count_namesakes(std::vector<MentionFacts>& all) {
  std::unordered_map<Hash, std::pair<std::uint32_t, std::uint32_t>> counts;
  for (const MentionFacts& facts : all) {
    if (facts.pronoun == PronounType::none) {
      ++counts[facts.head_key].first;
      counts[facts.head_key].second += facts.role == Role::subject ? 1 : 0;
    }
  }
  for (MentionFacts& facts : all) {
    if (facts.pronoun == PronounType::none) {
      std::tie(facts.namesakes, facts.namesake_subjects) = counts[facts.head_key];
    }
  }
}

}  // namespace

NodeId clause_of(const Tree& tree, NodeId word) {
  for (int step = 0; step < longest_climb && tree[word].head != no_node; ++step) {
    const Node& node = tree[word];
    const bool is_auxiliary = node.base_relation() == "aux" || node.relation == "cop";
    if (!is_auxiliary &&
        (node.upos == Upos::verb || node.upos == Upos::aux || tree.child(word, "cop") != no_node)) {
      break;
    }
    word = node.head;
  }
  return word;
}

std::vector<MentionFacts> gather_facts(const Tree& tree, const Language& language,
                                       const Workers& workers) {
  const std::vector<Mention>& mentions = tree.document().mentions;
  std::vector<MentionFacts> all(mentions.size());
  for_each_in_stretches(workers, all.size(), [&](std::size_t id) {
    all[id] = language.gives_properties() ? describe(tree, language, mentions[id])
                                          : describe_span(tree, mentions[id]);
  });
  if (!language.gives_properties()) {
    count_namesakes(all);
    return all;
  }
  MentionsByNode subjects;
  MentionsByNode by_head;
  for (MentionId id = 0; id < all.size(); ++id) {
    MentionFacts& facts = all[id];
    if (facts.role == Role::subject) {
      subjects.emplace(facts.clause, id);
    }
    if (facts.kind != MentionKind::zero && !facts.coordination) {
      // Of two mentions with one head, the shorter is a part of the longer.
      const auto [longest, is_first] = by_head.emplace(facts.word, id);
      facts.syntactic_antecedent = is_first ? no_mention : longest->second;
    }
  }
  for (MentionId id = 0; id < all.size(); ++id) {
    MentionFacts& facts = all[id];
    const MentionId subject = find(subjects, facts.clause);
    facts.clause_subject = subject == id ? no_mention : subject;
    facts.parent =
        facts.kind == MentionKind::zero ? no_mention : find(by_head, tree[facts.word].head);
    facts.upper_subject = subject_above(tree, subjects, facts.clause);
    if (facts.syntactic_antecedent == no_mention) {
      facts.syntactic_antecedent = syntactic_antecedent(tree, facts, by_head);
    }
  }
  bind_names(tree, all);
  count_namesakes(all);
  look_ahead(all);
  return all;
}

}  // namespace rimando
