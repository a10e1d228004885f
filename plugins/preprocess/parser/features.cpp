#include "features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/treebank/spelling.hpp"
#include "common/treebank/table.hpp"

namespace rimando::parser {
namespace {

enum class Template : std::uint8_t {
  key,
  lemma,
  suffix,
  casing,
  upos,
  trait,
  verb_class,
  joined,
  agreement
};

Hash feature(Template kind, Hash value) { return mix(value, static_cast<Hash>(kind)); }

bool is_finite(const Node& word) {
  return (word.upos == Upos::verb || word.upos == Upos::aux) && word.feature("VerbForm") == "Fin";
}

/// How a nominal's person and number compare with a verb's. It tells subjects from objects and
/// reflexives from other clitics, and so small a network does not work it out for itself.
Hash agreement(const Node& nominal, const Node* verb) {
  if (verb == nullptr) {
    return 0;
  }
  const std::string_view person = nominal.feature("Person");
  const std::string_view number = nominal.feature("Number");
  const bool agrees = (person.empty() ? "3" : person) == verb->feature("Person") &&
                      (number.empty() || number == verb->feature("Number"));
  const bool third = person.empty() || person == "3";
  return mix(hash(nominal.feature("Clitic")), (agrees ? 1 : 0) + (third ? 2 : 0));
}

bool inflects(Upos upos) {
  return upos == Upos::verb || upos == Upos::aux || upos == Upos::noun || upos == Upos::adj;
}

}  // namespace

void Features::read_verb_classes(const std::filesystem::path& table, std::string_view column) {
  std::size_t place = 0;
  treebank::for_each_row(table, [&](const treebank::Fields& row, const Location& where) {
    const bool header = place == 0;
    if (header) {
      place = std::ranges::find(row, column) - row.begin();
    }
    if (place == 0 || place >= row.size()) {
      throw Error(where, fmt::format("no column \"{}\" follows the lemma", column));
    }
    if (!header) {
      classes_.push_back({hash(row[0]), hash(row[place])});
    }
  });
  std::ranges::sort(classes_);
}

recurrent::Sequence Features::describe(std::span<const Word> words, Hash source) const {
  std::vector<const Node*> next_finite(words.size() + 1);
  for (std::size_t place = words.size(); place-- > 0;) {
    next_finite[place] =
        is_finite(*words[place].analysis) ? words[place].analysis : next_finite[place + 1];
  }
  recurrent::Sequence sequence;
  const Node* last_finite = nullptr;
  for (std::size_t place = 0; place < words.size(); ++place) {
    const Node& own = *words[place].analysis;
    sequence.add(source);
    add_word(words[place], sequence);
    if (own.upos == Upos::noun || own.upos == Upos::propn || own.upos == Upos::pron) {
      sequence.add(feature(Template::agreement, mix(agreement(own, last_finite), 0)));
      sequence.add(feature(Template::agreement, mix(agreement(own, next_finite[place]), 1)));
    }
    last_finite = next_finite[place] == &own ? &own : last_finite;
    sequence.end_item();
  }
  return sequence;
}

void Features::add_word(const Word& word, recurrent::Sequence& sequence) const {
  const Node& analysis = *word.analysis;

  const auto upos = static_cast<Hash>(analysis.upos);
  sequence.add(feature(Template::upos, upos));
  sequence.add(feature(Template::casing, static_cast<Hash>(treebank::casing_of(word.form))));
  if (word.joined) {
    sequence.add(feature(Template::joined, 0));
  }
  // A lemma carries what was learnt in one tense to the others. Which name it is tells little.
  if (inflects(analysis.upos)) {
    sequence.add(feature(Template::lemma, hash(analysis.lemma)));
    sequence.add(feature(Template::suffix, hash(analysis.lemma.substr(
                                               analysis.lemma.size() -
                                               std::min<std::size_t>(4, analysis.lemma.size())))));
  } else if (analysis.upos != Upos::propn) {
    sequence.add(feature(Template::key, hash(treebank::key_of(word.form))));
  }
  for (std::string_view rest = analysis.features; !rest.empty();) {
    const std::size_t end = std::min(rest.find('|'), rest.size());
    sequence.add(feature(Template::trait, hash(rest.substr(0, end))));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  if (analysis.upos == Upos::verb) {
    const Hash lemma = hash(analysis.lemma);
    const auto found = std::ranges::lower_bound(classes_, lemma, {}, &LemmaClass::lemma);
    if (found != classes_.end() && found->lemma == lemma) {
      sequence.add(feature(Template::verb_class, found->name));
    }
  }
}

}  // namespace rimando::parser
