#include "lexicon.hpp"

#include <algorithm>
#include <array>

#include "rimando/config.hpp"
#include "rimando/io.hpp"
#include "rimando/unicode.hpp"

namespace rimando::names {
namespace {

struct List {
  std::string_view key;
  std::uint32_t cues;
};

template <class... Cue>
constexpr List list(std::string_view key, Cue... cues) {
  return {key, (Cues::bit(cues) | ...)};
}

constexpr std::array lists{list("people", Cue::person),
                           list("organisations", Cue::organisation),
                           list("places", Cue::place),
                           list("other_names", Cue::other),
                           list("person_nouns", Cue::person_noun),
                           list("organisation_nouns", Cue::organisation_noun),
                           list("place_nouns", Cue::place_noun),
                           list("other_nouns", Cue::other_noun),
                           list("masculine_names", Cue::first_name, Cue::masculine),
                           list("feminine_names", Cue::first_name, Cue::feminine),
                           list("unisex_names", Cue::first_name, Cue::masculine, Cue::feminine),
                           list("masculine_titles", Cue::title, Cue::masculine),
                           list("feminine_titles", Cue::title, Cue::feminine),
                           list("titles", Cue::title),
                           list("company_forms", Cue::company_form),
                           list("prefixes", Cue::prefix),
                           list("particles", Cue::particle),
                           list("links", Cue::link),
                           list("not_names", Cue::not_name),
                           list("speech_verbs", Cue::speech_verb)};

}  // namespace

Hash phrase_key(std::string_view phrase) {
  std::string letters = unicode::lowercase(phrase);
  for (std::size_t space = letters.rfind(' '); space != std::string::npos && space > 0;
       space = letters.rfind(' ', space - 1)) {
    if (letters[space - 1] == '\'' || letters[space - 1] == '-' || letters[space + 1] == '-') {
      letters.erase(space, 1);
    }
  }
  return hash(letters);
}

void LexiconBuilder::add(std::string_view phrase, Cue cue) {
  entries_[phrase_key(unicode::normalise(phrase))] |= Cues::bit(cue);
}

void LexiconBuilder::read_first_names(const std::filesystem::path& file) {
  Input input(file);
  for (std::string line; input.read_line(line);) {
    if (line.empty()) {
      continue;
    }
    if (!line.ends_with("\tM") && !line.ends_with("\tF")) {
      throw Error(input.location(), "expected a name, a tab, and M or F");
    }
    const std::string_view name(line.data(), line.size() - 2);
    add(name, Cue::first_name);
    add(name, line.back() == 'M' ? Cue::masculine : Cue::feminine);
  }
}

void LexiconBuilder::read_cues(const std::filesystem::path& file) {
  const Config table = Config::load(file);
  std::vector<std::string> known;
  for (const List& each : lists) {
    known.emplace_back(each.key);
    for (const Config& phrase : table[each.key].as_list()) {
      entries_[phrase_key(unicode::normalise(phrase.as_string()))] |= each.cues;
    }
  }
  Problems problems;
  table.check_keys(known, "a table of name cues", problems);
  problems.throw_if_any();
}

Lexicon::Lexicon(const LexiconBuilder& builder) {
  for (const auto& [key, cues] : builder.entries()) {
    keys_.push_back(key);
    cues_.push_back(cues);
  }
}

Lexicon::Lexicon(BinaryReader& reader)
    : keys_(reader.read_vector<Hash>()), cues_(reader.read_vector<std::uint32_t>()) {
  reader.require(keys_.size() == cues_.size(), "the size of the lexicon");
}

Cues Lexicon::find(Hash key) const {
  const auto found = std::ranges::lower_bound(keys_, key);
  return found != keys_.end() && *found == key ? Cues(cues_[found - keys_.begin()]) : Cues();
}

void Lexicon::write(BinaryWriter& writer) const {
  writer.write_vector(keys_);
  writer.write_vector(cues_);
}

}  // namespace rimando::names
