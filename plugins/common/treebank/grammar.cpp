#include "common/treebank/grammar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "common/treebank/spelling.hpp"
#include "rimando/unicode.hpp"

namespace rimando::treebank {
namespace {

constexpr std::size_t deepest = 12;
constexpr std::size_t longest_phrase = 12;

template <class T>
const T& pick(const std::vector<T>& choices, Random& random) {
  return choices[random.below(choices.size())];
}

void capitalise(std::string& form) {
  if (form[0] >= 'a' && form[0] <= 'z') {
    form[0] -= 'a' - 'A';
  }
}

bool descends_from(const std::vector<Word>& words, NodeId word, NodeId ancestor) {
  // Counting the steps guards against a cycle.
  for (std::size_t step = 0; step < words.size() && word != no_node && word != ancestor; ++step) {
    word = words[word].head;
  }
  return word == ancestor;
}

/// The subtree of `top` less its outer punctuation, if that is short, unbroken and plain prose.
std::optional<std::vector<Word>> phrase_under(const std::vector<Word>& words, NodeId top) {
  std::vector<NodeId> members;
  for (NodeId word = 0; word < words.size(); ++word) {
    if (descends_from(words, word, top) && (!members.empty() || words[word].upos != Upos::punct)) {
      members.push_back(word);
    }
  }
  while (!members.empty() && words[members.back()].upos == Upos::punct) {
    members.pop_back();
  }
  if (members.empty() || members.size() > longest_phrase ||
      members.back() - members.front() >= members.size()) {
    return std::nullopt;
  }
  std::vector<Word> phrase;
  for (const NodeId member : members) {
    Node& word = phrase.emplace_back(words[member]);
    word.head = member == top ? no_node : word.head - members.front();
    const bool odd = word.upos == Upos::sym || word.upos == Upos::x ||
                     (word.upos == Upos::punct && word.form != ",");
    if (odd || (member != top && word.head >= members.size())) {
      return std::nullopt;
    }
  }
  if (phrase[0].upos != Upos::propn) {
    phrase[0].form = unicode::lowercase(phrase[0].form);
  }
  return phrase;
}

}  // namespace

Grammar::Grammar(const std::vector<std::filesystem::path>& files, std::span<const Sample> samples) {
  for (const std::filesystem::path& file : files) {
    file_ = {.file = file.string()};
    for_each_row(file, [&](const Fields& fields, const Location& at) { add_rule(fields, at); });
  }
  for (const Sample& sample : samples) {
    add_phrases(sample);
  }
}

void Grammar::add_rule(const Fields& fields, const Location& where) {
  if (fields.size() < 3 || fields[1] != "=") {
    throw Error(where, "a rule is a symbol, \"=\" and items");
  }
  Rule rule{.items = {}, .where = where};
  for (const std::string_view field : std::span(fields).subspan(2)) {
    rule.items.push_back(parse_item(field, where));
  }
  const auto is_head = [](const Item& item) { return item.relation.empty(); };
  if (std::ranges::count_if(rule.items, is_head) != 1 ||
      std::ranges::find_if(rule.items, is_head)->optional) {
    throw Error(where, "a rule needs one head: an item with no relation that is not optional");
  }
  rules_[std::string(fields[0])].push_back(std::move(rule));
}

Grammar::Item Grammar::parse_item(std::string_view text, const Location& where) {
  Item item;
  item.optional = text.size() > 2 && text.starts_with('[') && text.ends_with(']');
  text = item.optional ? text.substr(1, text.size() - 2) : text;
  item.capitalised = text.starts_with('^');
  item.joined = text.starts_with('+');
  text.remove_prefix(item.capitalised || item.joined ? 1 : 0);
  if (const std::size_t arrow = text.rfind('>'); arrow != std::string_view::npos) {
    item.relation = text.substr(arrow + 1);
    text = text.substr(0, arrow);
  }
  const Fields parts = split(text, "/");
  if (parts.size() == 1) {
    item.symbol = text;
    return item;
  }
  if (parts.empty() || parts.size() > 3 || parse_upos(parts[1]) == Upos::none) {
    throw Error(where, fmt::format(R"("{}" is neither a symbol nor "forms/UPOS/features")", text));
  }
  for (const std::string_view form : split(parts[0], "|")) {
    item.words.push_back({{.form = std::string(form),
                           .upos = parse_upos(parts[1]),
                           .features = std::string(parts.size() == 3 ? parts[2] : "")}});
  }
  if (item.words.empty()) {
    throw Error(where, fmt::format("\"{}\" has no form", text));
  }
  return item;
}

void Grammar::add_phrases(const Sample& sample) {
  for (NodeId top = 0; top < sample.words.size(); ++top) {
    const Node& word = sample.words[top];
    if (word.upos == Upos::propn && casing_of(word.form) == Casing::capitalised) {
      phrases_["@name"].push_back(
          {Word{{.form = word.form, .upos = Upos::propn, .lemma = word.lemma}}});
    }
    // Whole sentences are rarely short, so those of outlying treebanks are welcome too.
    if (word.upos != Upos::punct && (sample.weight >= 1 || word.root)) {
      if (auto phrase = phrase_under(sample.words, top)) {
        phrases_[fmt::format("@{}", word.relation)].push_back(std::move(*phrase));
      }
    }
  }
}

Grammar::Phrase Grammar::expand(const std::string& symbol, const Location& where, std::size_t depth,
                                Random& random) const {
  if (const auto found = phrases_.find(symbol); found != phrases_.end()) {
    return pick(found->second, random);
  }
  const auto found = rules_.find(symbol);
  if (found == rules_.end()) {
    throw Error(where, fmt::format("neither a rule nor the treebanks give \"{}\"", symbol));
  }
  if (depth > deepest) {
    throw Error(where, fmt::format("rules nest more than {} deep", deepest));
  }
  const Rule& rule = pick(found->second, random);
  Phrase phrase;
  std::vector<NodeId> dependents;
  NodeId head = no_node;
  for (const Item& item : rule.items) {
    if (item.optional && random.below(3) != 0) {
      continue;
    }
    const auto offset = static_cast<NodeId>(phrase.size());
    for (Word& word : item.symbol.empty() ? Phrase{pick(item.words, random)}
                                          : expand(item.symbol, rule.where, depth + 1, random)) {
      if (word.head != no_node) {
        word.head += offset;
      } else if (item.relation.empty()) {
        head = static_cast<NodeId>(phrase.size());
      } else {
        word.relation = item.relation;
        dependents.push_back(static_cast<NodeId>(phrase.size()));
      }
      phrase.push_back(std::move(word));
    }
    phrase[offset].joined = item.joined;
    if (item.capitalised) {
      capitalise(phrase[offset].form);
    }
  }
  for (const NodeId dependent : dependents) {
    phrase[dependent].head = head;
  }
  return phrase;
}

std::vector<Word> Grammar::generate(Random& random) const {
  Phrase words = expand("sentence", file_, 0, random);
  for (Node& word : words) {
    word.root = word.head == no_node;
    if (word.root) {
      word.relation = "root";
    }
  }
  return words;
}

}  // namespace rimando::treebank
