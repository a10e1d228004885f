#include "features.hpp"

#include <algorithm>

namespace rimando::tagger {
namespace {

using treebank::Casing;

enum class Template : std::uint8_t { key, suffix, prefix, casing, part, tag, parts, joined };

Hash feature(Template kind, Hash value) { return mix(value, static_cast<Hash>(kind)); }

void add_spelling(const Word& word, recurrent::Sequence& sequence) {
  const std::string_view key = word.key;
  sequence.add(feature(Template::key, hash(key)));
  for (std::size_t length = 1; length <= 4 && length < key.size(); ++length) {
    sequence.add(feature(Template::suffix, hash(key.substr(key.size() - length))));
  }
  if (key.size() > 2) {
    sequence.add(
        feature(Template::prefix, hash(key.substr(0, word.casing == Casing::other ? 1 : 2))));
  }
}

/// Returns a summary of the parts of speech that the lexicons allow.
Hash add_readings(const Word& word, const TagSet& tags, recurrent::Sequence& sequence) {
  const std::size_t first = sequence.features().size();
  const auto add_once = [&](Hash value) {
    const auto own = sequence.features().subspan(first);
    if (std::ranges::find(own, value) == own.end()) {
      sequence.add(value);
    }
  };
  Hash parts = 0;
  for (const Reading& reading : word.readings) {
    if (reading.evidence != Evidence::treebank) {
      const Tag& tag = tags[reading.tag];
      add_once(feature(Template::part, mix(tag.coarse, static_cast<Hash>(reading.evidence))));
      add_once(feature(Template::tag, tag.fine));
      parts |= Hash{1} << static_cast<unsigned>(tag.upos);
    }
  }
  return parts;
}

}  // namespace

Word::Word(std::string_view form, bool opens, bool joins, const Dictionary& dictionary)
    : key(treebank::key_of(form)),
      casing(treebank::casing_of(form)),
      opening(opens && casing == Casing::capitalised),
      joined(joins),
      readings(dictionary.find(key)) {}

recurrent::Sequence describe(std::span<const Word> words, const TagSet& tags, Hash source) {
  recurrent::Sequence sequence;
  for (const Word& word : words) {
    const Hash casing = 2 * static_cast<Hash>(word.casing) + (word.opening ? 1 : 0);
    sequence.add(source);
    sequence.add(feature(Template::casing, casing));
    if (word.joined) {
      sequence.add(feature(Template::joined, 0));
    }
    add_spelling(word, sequence);
    sequence.add(feature(Template::parts, mix(add_readings(word, tags, sequence), casing)));
    sequence.end_item();
  }
  return sequence;
}

Capitals::Capitals(const Document& document) {
  const Node* previous = nullptr;
  for (const Node& word : document.nodes) {
    if (word.empty) {
      continue;
    }
    const Casing casing = treebank::casing_of(word.form);
    if (casing == Casing::lower) {
      --balances_[hash(treebank::key_of(word.form))];
    } else if (casing == Casing::capitalised && previous != nullptr &&
               previous->sentence == word.sentence &&
               !treebank::may_precede_sentence(previous->form)) {
      ++balances_[hash(treebank::key_of(word.form))];
    }
    previous = &word;
  }
}

bool Capitals::is_usually_capitalised(std::string_view key) const {
  const auto found = balances_.find(hash(key));
  return found != balances_.end() && found->second > 0;
}

}  // namespace rimando::tagger
