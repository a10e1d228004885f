#include "features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/treebank/spelling.hpp"
#include "common/treebank/table.hpp"

namespace rimando::parser {
namespace {

enum class Template : std::uint8_t { key, lemma, suffix, casing, upos, trait, verb_class, joined };

Hash feature(Template kind, Hash value) { return mix(value, static_cast<Hash>(kind)); }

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

void Features::add(const Node& word, bool joined, const Node& analysis, Hash source,
                   recurrent::Sequence& sequence) const {
  const std::string key = treebank::key_of(word.form);
  const auto upos = static_cast<Hash>(analysis.upos);
  sequence.add(source);
  sequence.add(feature(Template::upos, upos));
  sequence.add(feature(Template::casing, static_cast<Hash>(treebank::casing_of(word.form))));
  if (joined) {
    sequence.add(feature(Template::joined, 0));
  }
  // A lemma carries what was learnt in one tense to the others. Which name it is tells little.
  if (inflects(analysis.upos)) {
    sequence.add(feature(Template::lemma, hash(analysis.lemma)));
    sequence.add(feature(Template::suffix, hash(analysis.lemma.substr(
                                               analysis.lemma.size() -
                                               std::min<std::size_t>(4, analysis.lemma.size())))));
  } else if (analysis.upos != Upos::propn) {
    sequence.add(feature(Template::key, hash(key)));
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
  sequence.end_item();
}

}  // namespace rimando::parser
