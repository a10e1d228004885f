#include "common/analysis/key.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/analysis/tagging.hpp"

namespace rimando::analysis {
namespace {

/// By its UD tag, or else by one of the Penn Treebank.
Upos tag_of(const Node& node) {
  static const std::map<std::string_view, Upos> penn{
      {"PRP", Upos::pron},  {"PRP$", Upos::pron},  {"WP", Upos::pron},  {"WP$", Upos::pron},
      {"NNP", Upos::propn}, {"NNPS", Upos::propn}, {"NN", Upos::noun},  {"NNS", Upos::noun},
      {"VB", Upos::verb},   {"VBD", Upos::verb},   {"VBG", Upos::verb}, {"VBN", Upos::verb},
      {"VBP", Upos::verb},  {"VBZ", Upos::verb},   {"DT", Upos::det},   {"JJ", Upos::adj},
      {"RB", Upos::adv},    {"CD", Upos::num}};
  const auto found = node.upos == Upos::none ? penn.find(node.xpos) : penn.end();
  const Upos tag = found == penn.end() ? node.upos : found->second;
  return tag == Upos::aux ? Upos::verb : tag;
}

PronounType pronoun_type_of(const Node& node) {
  static const std::map<std::string_view, PronounType> types{
      {"Prs", PronounType::personal},   {"Dem", PronounType::demonstrative},
      {"Rel", PronounType::relative},   {"Int", PronounType::interrogative},
      {"Ind", PronounType::indefinite}, {"Neg", PronounType::indefinite},
      {"Tot", PronounType::indefinite}};
  if (node.feature("Poss") == "Yes" || node.xpos == "PRP$" || node.xpos == "WP$") {
    return PronounType::possessive;
  }
  if (node.feature("Reflex") == "Yes") {
    return PronounType::reflexive;
  }
  if (node.feature("Clitic") == "Yes") {
    return PronounType::clitic;
  }
  const auto found = types.find(node.xpos == "PRP" ? "Prs" : node.feature("PronType"));
  return found == types.end() ? PronounType::none : found->second;
}

MentionKind kind_of(Upos tag, bool single_token) {
  switch (tag) {
    case Upos::none:
      return MentionKind::unknown;
    case Upos::pron:
      return MentionKind::pronoun;
    case Upos::propn:
      return MentionKind::name;
    default:
      return tag == Upos::noun || !single_token ? MentionKind::nominal : MentionKind::other;
  }
}

Upos usual_tag(MentionKind kind) {
  switch (kind) {
    case MentionKind::name:
      return Upos::propn;
    case MentionKind::nominal:
      return Upos::noun;
    case MentionKind::pronoun:
      return Upos::pron;
    default:
      return Upos::none;
  }
}

bool marks_zeros(const Document& document) {
  return std::ranges::any_of(document.mentions, [&](const Mention& mention) {
    return mention.kind == MentionKind::zero || is_empty_node(document, mention);
  });
}

/// Describes the mentions of one document.
class Describer {
 public:
  /// `marked` tells that the corpus marks its dropped subjects as such.
  Describer(const Document& key, const Reading& reading, bool marked)
      : key_(key),
        reading_(reading),
        spans_(spans_of(key)),
        same_nodes_(spans_ == spans_of(reading.document())),
        marked_(marked) {
    if (reading.grammar() == nullptr) {
      return;
    }
    // A pipeline keeps every empty node, so they pair in their order.
    const std::vector<ImplicitArgument> all =
        reading.grammar()->explain_empty_nodes(reading.tree());
    for (NodeId node = 0; node < key.nodes.size() && explained_.size() < all.size(); ++node) {
      if (key.nodes[node].empty) {
        explained_.insert({node, all[explained_.size()]});
      }
    }
  }

  [[nodiscard]] KeyMention describe(MentionId id, std::uint32_t entity) const {
    const Mention& mention = key_.mentions[id];
    KeyMention described{.id = id,
                         .entity = entity,
                         .parts = shown_parts(key_, mention, spans_),
                         .sentence = key_.nodes[mention.nodes.front()].sentence};
    const Mention words = same_nodes_ ? mention : reading_.words_at(described.parts);
    if (!key_.has(layer::words) && !words.nodes.empty()) {
      described.sentence = reading_.tree()[words.nodes.front()].sentence;
    }
    if (is_empty_node(key_, mention)) {
      explain(mention, described);
    } else if (mention.kind == MentionKind::zero) {
      described.kind = MentionKind::zero;
    } else {
      described.single_token = mention.nodes.size() == 1 || words.nodes.size() == 1;
      read_head(mention, words, described);
    }
    if (described.kind == MentionKind::zero) {
      described.single_token = true;
      described.tag = Upos::verb;
    }
    return described;
  }

 private:
  void explain(const Mention& mention, KeyMention& described) const {
    described.kind = stated_role(key_, mention);
    const auto found = explained_.find(mention.nodes.front());
    if (found != explained_.end() && found->second.anchor != no_node &&
        (described.kind == MentionKind::unknown || described.kind == found->second.kind)) {
      described.kind = found->second.kind;
      described.parts = {reading_.tree()[found->second.anchor].span};
    }
    if (described.kind == MentionKind::pronoun) {
      described.single_token = true;
      described.tag = Upos::pron;
      described.pronoun = PronounType::clitic;
    } else {
      described.kind = MentionKind::zero;
    }
  }

  [[nodiscard]] NodeId head_of(const Mention& words, bool single_token) const {
    const auto tag = [&](NodeId node) { return tag_of(reading_.tree()[node]); };
    const NodeId head = reading_.head(words);
    if (head == no_node) {
      // With tags and no tree, the end of the first run of nouns is a fair guess.
      const auto is_noun = [&](NodeId node) {
        return tag(node) == Upos::noun || tag(node) == Upos::propn;
      };
      const auto first = std::ranges::find_if(words.nodes, is_noun);
      return first == words.nodes.end()
                 ? no_node
                 : *(std::find_if_not(first, words.nodes.end(), is_noun) - 1);
    }
    // A token such as "l'amava" is marked for its clitic.
    const auto pronoun = std::ranges::find(words.nodes, Upos::pron, tag);
    return single_token && tag(head) == Upos::verb && pronoun != words.nodes.end() ? *pronoun
                                                                                   : head;
  }

  /// Whether a mention that is a lone verb stands for its subject, and not for an event.
  [[nodiscard]] bool stands_for_subject(NodeId verb) const {
    const Tree& tree = reading_.tree();
    if (marked_ || key_.scheme.zeros.empty() || verb == no_node) {
      return false;
    }
    const NodeId predicate =
        tree[verb].upos == Upos::aux && tree[verb].head != no_node ? tree[verb].head : verb;
    return reading_.grammar() != nullptr ||
           (tree[verb].feature("VerbForm") == "Fin" && tree.child(predicate, "nsubj") == no_node);
  }

  void read_head(const Mention& mention, Mention words, KeyMention& described) const {
    words.head = head_of(words, described.single_token);
    if (words.head != no_node) {
      const Node& head = reading_.tree()[words.head];
      described.tag = tag_of(head);
      described.pronoun = pronoun_type_of(head);
      if (reading_.grammar() != nullptr && !head.empty) {
        described.pronoun = reading_.grammar()->describe(reading_.tree(), words).pronoun;
        described.tag = described.pronoun == PronounType::none ? described.tag : Upos::pron;
      }
    }
    if (const Node& own = key_.nodes[mention.nodes.front()];
        own.upos != Upos::none && mention.nodes.size() == 1 && words.nodes.size() == 1) {
      described.tag = tag_of(own);
    }
    if (described.pronoun == PronounType::possessive) {
      described.tag = Upos::pron;
    }
    const Upos by_kind = usual_tag(mention.kind);
    described.kind =
        by_kind == Upos::none ? kind_of(described.tag, described.single_token) : mention.kind;
    if (described.tag == Upos::none || (described.tag == Upos::verb && by_kind != Upos::none)) {
      described.tag = by_kind;
    } else if (described.tag == Upos::verb && described.single_token &&
               stands_for_subject(words.head)) {
      described.kind = MentionKind::zero;
    }
  }

  const Document& key_;
  const Reading& reading_;
  std::vector<ByteRange> spans_;
  bool same_nodes_;
  bool marked_;
  std::map<NodeId, ImplicitArgument> explained_;
};

void describe_mentions(KeyDocument& key, bool singletons, bool marked) {
  const Document& document = *key.document;
  const Describer describer(document, key.reading, marked);
  std::vector<scoring::Placed> scored = scoring::select_mentions(document, singletons);
  std::ranges::stable_sort(
      scored, {}, [](const scoring::Placed& placed) { return placed.mention->nodes.front(); });
  for (const scoring::Placed& placed : scored) {
    const auto id = static_cast<MentionId>(placed.mention - document.mentions.data());
    key.mentions.push_back(describer.describe(id, placed.entity));
  }
  std::ranges::stable_sort(key.mentions, is_shown_before, &KeyMention::parts);
  renumber_entities(key.mentions);
  std::vector<std::uint32_t> latest(document.entities.size(), none);
  for (std::uint32_t index = 0; index < key.mentions.size(); ++index) {
    key.mentions[index].antecedent = std::exchange(latest[key.mentions[index].entity], index);
  }
}

/// Where VERB stands for dropped subjects, other verbs must not swell it.
void set_other_verbs_apart(std::vector<KeyDocument>& documents) {
  for (KeyDocument& document : documents) {
    for (KeyMention& mention : document.mentions) {
      if (mention.tag == Upos::verb && mention.kind != MentionKind::zero) {
        mention.tag = Upos::x;
      }
    }
  }
}

}  // namespace

bool is_shown_before(const std::vector<ByteRange>& left, const std::vector<ByteRange>& right) {
  return std::pair(left.front().begin, right.back().end) <
         std::pair(right.front().begin, left.back().end);
}

Key::Key(std::span<const Document> key, bool singletons, const Config& choice,
         const Workers& workers) {
  Tagging tagging = tag(key, choice, workers);
  tagger = std::move(tagging.tagger);
  for (const Document& document : key) {
    documents.push_back({&document, std::move(tagging.readings[documents.size()])});
    has_tags = has_tags || std::ranges::any_of(document.nodes, [&](const Node& node) {
                 return !node.empty && (tagger.empty() ? tag_of(node) : node.upos) != Upos::none;
               });
  }
  const bool marked = std::ranges::any_of(key, marks_zeros);
  workers.for_each(documents.size(), [&](std::size_t index) {
    describe_mentions(documents[index], singletons, marked);
  });
  has_zeros = std::ranges::any_of(documents, [](const KeyDocument& document) {
    return std::ranges::count(document.mentions, MentionKind::zero, &KeyMention::kind) > 0;
  });
  if (has_zeros) {
    set_other_verbs_apart(documents);
  }
}

}  // namespace rimando::analysis
