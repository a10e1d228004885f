#include "resolution/naming.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "resolution/edits.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

/// A longer name would bury the sentences that it is put into.
constexpr NodeId most_words = 8;

NodeRange words_of_name(const Tree& tree, NodeRange span, const MentionProperties& properties) {
  const auto is_in_name = [&](NodeId node) {
    return std::ranges::count(properties.name, unicode::lowercase(tree[node].form)) > 0;
  };
  NodeRange words = span;
  while (!words.empty() && !is_in_name(words.begin)) {
    ++words.begin;
  }
  while (!words.empty() && !is_in_name(words.end - 1)) {
    --words.end;
  }
  return words;
}

NamingPhrase plain_phrase(const Tree& tree, const Mention& mention,
                          const MentionProperties& properties) {
  NodeRange words = parts(mention).front();
  const auto is_trimming = [&](NodeId node) {
    return tree[node].empty || tree[node].upos == Upos::punct || tree[node].upos == Upos::adp ||
           tree[node].upos == Upos::cconj;
  };
  const NodeId first = words.begin;
  while (!words.empty() && is_trimming(words.begin)) {
    ++words.begin;
  }
  while (!words.empty() && is_trimming(words.end - 1)) {
    --words.end;
  }
  if (const NodeRange name = words_of_name(tree, words, properties); !name.empty()) {
    words = name;
  } else if (words.size() > 1 && tree[words.begin].feature("Definite") == "Def") {
    ++words.begin;
  }
  if (words.empty() || words.begin == first || tree[words.begin - 1].feature("Definite") != "Def") {
    return {.words = words};
  }
  const std::string article = unicode::lowercase(tree[words.begin - 1].form);
  return {article.ends_with('\'') ? article : article + ' ', words};
}

/// Of a description that is too long, the words up to its head.
NodeRange shortened(NodeRange words, const MentionFacts& facts) {
  const bool can_cut = facts.name.empty() && !facts.coordination && words.contains(facts.word);
  return words.size() > most_words && can_cut ? NodeRange{words.begin, facts.word + 1} : words;
}

/// Byte for byte, with spaces for any markup that lies between the words.
std::string text_of(const Document& document, NodeRange words) {
  const ByteRange whole{document.nodes[words.begin].span.begin,
                        document.nodes[words.end - 1].span.end};
  std::string text(document.slice(whole));
  std::uint32_t end = whole.begin;
  for (NodeId word = words.begin; word < words.end; ++word) {
    const ByteRange span = document.nodes[word].span;
    for (; end < std::min(span.begin, whole.end); ++end) {
      text[end - whole.begin] = ' ';
    }
    end = std::max(end, span.end);
  }
  return text;
}

std::string without_owed_capital(const Document& document, NodeRange words) {
  const std::string text = text_of(document, words);
  return owes_capital(document, words.begin) ? unicode::decapitalise(text) : text;
}

/// Less the hyphens and line ends at which words are broken.
std::string unbroken(std::string text) {
  for (std::size_t hyphen = text.find('-'); hyphen != std::string::npos;
       hyphen = text.find('-', hyphen + 1)) {
    const std::size_t next = text.find_first_not_of(" \r\n", hyphen + 1);
    if (text.find('\n', hyphen) < next && next != std::string::npos && text[next] >= 'a' &&
        text[next] <= 'z') {
      text.erase(hyphen, next - hyphen);
    }
  }
  return text;
}

bool cuts_quotation(const Tree& tree, NodeRange words) {
  const auto marks = {"\"", "«", "»", "“", "”", "(", ")"};
  const auto is_mark = [&](const Node& word) { return std::ranges::count(marks, word.form) > 0; };
  return std::ranges::count_if(std::span(tree.document().nodes).subspan(words.begin, words.size()),
                               is_mark) %
             2 ==
         1;
}

template <class Value>
Value commonest(const Entity& entity, std::span<const MentionFacts> facts,
                Value MentionProperties::* property) {
  std::map<Value, std::size_t> votes{{Value::unknown, 0}};
  for (const MentionId mention : entity.mentions) {
    const MentionFacts& own = facts[mention];
    if (own.*property != Value::unknown) {
      // A pronoun may have been linked wrongly; a name or a noun says what the entity is.
      const std::size_t weight = own.pronoun == PronounType::none ? 3 : 1;
      votes[own.*property] += own.known == nullptr ? weight : 3 * entity.mentions.size();
    }
  }
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

/// Its names and descriptions, the best first: the name whose words are used most, so that a
/// wrongly linked one loses, and of those the fullest; then descriptions in reading order.
std::vector<MentionId> by_fitness(const Entity& entity, std::span<const MentionFacts> facts) {
  std::map<Hash, std::size_t> uses;
  std::vector<MentionId> fit;
  for (const MentionId mention : entity.mentions) {
    const MentionFacts& own = facts[mention];
    if (own.known != nullptr ||
        (own.pronoun == PronounType::none &&
         (own.kind == MentionKind::name || own.kind == MentionKind::nominal))) {
      fit.push_back(mention);
      for (const Hash word : own.name_keys) {
        ++uses[word];
      }
    }
  }
  const auto fitness = [&](MentionId mention) {
    const MentionFacts& own = facts[mention];
    std::size_t used = 0;
    for (const Hash word : own.name_keys) {
      used = std::max(used, uses[word]);
    }
    constexpr std::size_t full_name = 2;
    return std::tuple(own.known != nullptr, used, std::min(own.name.size(), full_name),
                      own.role != Role::vocative && own.role != Role::predicate);
  };
  std::ranges::stable_sort(fit, std::ranges::greater(), fitness);
  return fit;
}

Naming name_entity(const Tree& tree, const Entity& entity, std::span<const MentionFacts> facts,
                   const Rewriter* rewriter) {
  Naming naming{
      .referent = {.gender = commonest(entity, facts, &MentionProperties::gender),
                   .number = commonest(entity, facts, &MentionProperties::number),
                   .semantic_class = commonest(entity, facts, &MentionProperties::semantic_class)}};
  Referent& referent = naming.referent;
  for (const MentionId id : by_fitness(entity, facts)) {
    const MentionFacts& own = facts[id];
    if (own.known == nullptr && !referent.words.empty()) {
      break;
    }
    const Mention& mention = tree.document().mentions[id];
    const NamingPhrase phrase = rewriter == nullptr ? plain_phrase(tree, mention, own)
                                                    : rewriter->naming_phrase(tree, mention, own);
    const NodeRange words = shortened(phrase.words, own);
    if ((words.empty() || words.size() > most_words || cuts_quotation(tree, words)) &&
        own.known == nullptr) {
      continue;
    }
    referent.is_proper = !own.name.empty();
    // The verb will agree with the words that are put in, whatever the entity's other mentions.
    referent.number = own.number == Number::unknown ? referent.number : own.number;
    if (own.known != nullptr) {
      referent.words = own.known->name;
      // The name's article shows only where the text has that name, and not an alias.
      if (!words.empty() && without_owed_capital(tree.document(), words) == referent.words) {
        referent.article = phrase.article;
        break;
      }
      continue;
    }
    referent.gender =
        referent.is_proper || own.gender == Gender::unknown ? referent.gender : own.gender;
    naming.source = words;
    referent.article = phrase.article;
    referent.words = on_one_line(unbroken(without_owed_capital(tree.document(), words)));
    break;
  }
  return naming;
}

}  // namespace

Rewriter::~Rewriter() = default;

NamingPhrase Rewriter::naming_phrase(const Tree& tree, const Mention& mention,
                                     const MentionProperties& properties) const {
  return plain_phrase(tree, mention, properties);
}

std::vector<Naming> name_entities(const Tree& tree, std::span<const MentionFacts> facts,
                                  const Rewriter* rewriter) {
  std::vector<Naming> namings;
  for (const Entity& entity : tree.document().entities) {
    namings.push_back(name_entity(tree, entity, facts, rewriter));
  }
  return namings;
}

Document phrase_alone(const Document& document, const Naming& naming) {
  const std::string& article = naming.referent.article;
  Document phrase{.text = article + without_owed_capital(document, naming.source)};
  if (!article.empty()) {
    const std::string form = article.substr(0, article.find(' '));
    phrase.nodes.push_back(
        {.form = form, .span = {0, static_cast<std::uint32_t>(form.size())}, .upos = Upos::det});
  }
  const auto opening = static_cast<NodeId>(phrase.nodes.size());
  const std::uint32_t start = document.nodes[naming.source.begin].span.begin;
  const auto moved = [&](std::uint32_t byte) {
    return static_cast<std::uint32_t>(
        std::min(std::max(byte, start) - start + article.size(), phrase.text.size()));
  };
  for (NodeId id = naming.source.begin; id < naming.source.end; ++id) {
    Node& word = phrase.nodes.emplace_back(document.nodes[id]);
    word.span = {moved(word.span.begin), moved(word.span.end)};
    word.sentence = 0;
    word.head =
        naming.source.contains(word.head) ? word.head - naming.source.begin + opening : no_node;
    word.enhanced.clear();
  }
  phrase.sentences.push_back({.nodes = {0, static_cast<NodeId>(phrase.nodes.size())}});
  return phrase;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char byte : text) {
    const bool is_space = static_cast<unsigned char>(byte) <= ' ';
    if (!is_space || (!line.empty() && line.back() != ' ')) {
      line += is_space ? ' ' : byte;
    }
  }
  return line;
}

}  // namespace rimando
