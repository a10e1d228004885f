#include "common/grammar/table.hpp"

#include <algorithm>
#include <utility>

#include "rimando/unicode.hpp"

namespace rimando::grammar {
namespace {

using Names = std::vector<std::string>;

void require_keys(const Config& map, const Names& known, std::string_view owner) {
  Problems problems;
  map.check_keys(known, owner, problems);
  problems.throw_if_any();
}

/// `names` are in the order of the enumerators.
template <class Enum>
std::optional<Enum> choice(const Config& map, const std::string& key, const Names& names) {
  const Config& value = map[key];
  if (value.is_null()) {
    return std::nullopt;
  }
  const auto found = std::ranges::find(names, value.as_string());
  if (found == names.end()) {
    throw ConfigError(value.location(), key + " cannot be \"" + value.as_string() + '"',
                      suggest(value.as_string(), names));
  }
  return static_cast<Enum>(found - names.begin());
}

Names words(const Config& list) {
  Names all;
  for (const Config& item : list.as_list()) {
    const std::string& word = item.as_string();
    if (word.empty() || word.find_first_of(" \t\n") != std::string::npos) {
      throw ConfigError(item.location(), '"' + word + "\" is not one word",
                        "write a list with commas, as in [uno, dos]");
    }
    all.push_back(unicode::lowercase(unicode::normalise(word)));
  }
  return all;
}

LanguageTable::Words word_set(const Config& list) {
  const Names all = words(list);
  return {all.begin(), all.end()};
}

std::string read_code(const Config& value) {
  const std::string& code = value.as_string();
  const std::size_t letters =
      std::min(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), code.size());
  if (letters < 2 || letters > 3 || (letters < code.size() && code[letters] != '-')) {
    throw ConfigError(value.location(), '"' + code + "\" is no language code",
                      "write one of BCP 47, as es or pt-BR");
  }
  return code;
}

LanguageTable::Row read_row(const Config& row) {
  LanguageTable::Row read{
      .gender = choice<Gender>(row, "gender", {"unknown", "masculine", "feminine", "neuter"}),
      .number = choice<Number>(row, "number", {"unknown", "singular", "dual", "plural"}),
      .person = choice<Person>(row, "person", {"unknown", "1", "2", "3"}),
      .semantic_class =
          choice<SemanticClass>(row, "class",
                                {"unknown", "person", "animal", "group", "organisation", "place",
                                 "time", "quantity", "body-part", "thing"}),
      .role =
          choice<Role>(row, "role", {"other", "subject", "object", "indirect-object", "oblique"}),
      .polite = !row["polite"].is_null() && row["polite"].as_bool(),
      .referential = row["referential"].is_null() || row["referential"].as_bool()};
  for (const Config& tag : row["tags"].as_list()) {
    read.tags.push_back(parse_upos(tag.as_string()));
    if (read.tags.back() == Upos::none) {
      throw ConfigError(tag.location(), '"' + tag.as_string() + "\" is no universal tag",
                        "write one such as NOUN, PROPN, PRON, DET, ADJ, VERB or AUX");
    }
  }
  return read;
}

void add_pronouns(const Config& row, LanguageTable& table) {
  require_keys(row,
               {"words", "type", "tags", "person", "number", "gender", "class", "role", "polite",
                "referential"},
               "a row of pronouns");
  LanguageTable::Row read = read_row(row);
  read.pronoun =
      choice<PronounType>(row, "type",
                          {"none", "zero", "personal", "clitic", "possessive", "reflexive",
                           "relative", "demonstrative", "indefinite", "interrogative"})
          .value_or(PronounType::none);
  if (read.pronoun <= PronounType::zero || row["words"].as_list().empty()) {
    throw ConfigError(row.location(), "a row of pronouns needs words and a type",
                      "write {words: [ella], type: personal, gender: feminine}");
  }
  for (const std::string& word : words(row["words"])) {
    table.pronouns[word].push_back(read);
  }
}

void add_agreement(const Config& row, LanguageTable& table) {
  require_keys(row,
               {"words", "endings", "tags", "person", "number", "gender", "class", "referential"},
               "a row of agreement");
  if (row["words"].as_list().empty() && row["endings"].as_list().empty()) {
    throw ConfigError(row.location(), "a row of agreement needs words or endings",
                      "write {endings: [a], tags: [PROPN], gender: feminine}");
  }
  const LanguageTable::Row read = read_row(row);
  for (const std::string& word : words(row["words"])) {
    table.agreement_by_word[word].push_back(read);
  }
  for (const std::string& ending : words(row["endings"])) {
    if (ending.starts_with('-')) {
      throw ConfigError(row["endings"].location(), "an ending is written without a hyphen",
                        "write " + ending.substr(1));
    }
    table.agreement_by_ending[ending].push_back(read);
    table.longest_ending = std::max(table.longest_ending, ending.size());
  }
}

void add_contraction(const Config::Entry& entry, LanguageTable& table) {
  const Names parts = words(entry.value);
  if (parts.size() < 2) {
    throw ConfigError(entry.location, "a contraction holds two words or more",
                      "write del: [de, el]");
  }
  table.contractions[words(Config::scalar(entry.key, entry.location)).front()] = parts;
}

LanguageTable::Clitics read_clitics(const Config& clitics) {
  require_keys(clitics, {"words", "after", "except", "most"}, "clitics");
  const std::int64_t most = clitics["most"].is_null() ? 2 : clitics["most"].as_integer();
  if (most < 1 || most > 4) {
    throw ConfigError(clitics["most"].location(), "most lies between 1 and 4");
  }
  return {word_set(clitics["words"]), words(clitics["after"]), word_set(clitics["except"]),
          static_cast<std::size_t>(most)};
}

std::optional<LanguageTable::ProDrop> read_pro_drop(const Config& value) {
  if (value.is_null() || value.type() == Config::Type::scalar) {
    return !value.is_null() && value.as_bool() ? std::optional(LanguageTable::ProDrop())
                                               : std::nullopt;
  }
  require_keys(value, {"impersonal", "subject_relatives"}, "pro_drop");
  return LanguageTable::ProDrop{word_set(value["impersonal"]),
                                word_set(value["subject_relatives"])};
}

LanguageTable::HeadRule read_head_rule(const Config& rule) {
  require_keys(rule, {"type", "from", "children"}, "a head rule");
  LanguageTable::HeadRule read{
      .type = choice<PhraseType>(rule, "type",
                                 {"other", "word", "noun", "verb", "prepositional", "clause"})
                  .value_or(PhraseType::other),
      .from_right = choice<int>(rule, "from", {"left", "right"}) == 1};
  for (const Config& label : rule["children"].as_list()) {
    read.children.push_back(label.as_string());
  }
  return read;
}

}  // namespace

LanguageTable read_table(const Config& yaml) {
  Problems problems;
  yaml.check_keys({"code", "abbreviations", "contractions", "clitics", "pronouns", "agreement",
                   "titles", "speech_verbs", "pro_drop", "head_rules"},
                  "a language's table", problems);
  LanguageTable table;
  if (yaml["code"].is_null()) {
    problems.add(yaml.location(), "a language's table needs the key \"code\"",
                 "write its BCP 47 code, as in code: es");
  } else {
    problems.attempt([&] { table.code = read_code(yaml["code"]); });
  }
  problems.attempt([&] { table.abbreviations = word_set(yaml["abbreviations"]); });
  problems.attempt([&] { table.titles = word_set(yaml["titles"]); });
  problems.attempt([&] { table.speech_verbs = word_set(yaml["speech_verbs"]); });
  problems.attempt([&] { table.clitics = read_clitics(yaml["clitics"]); });
  problems.attempt([&] { table.pro_drop = read_pro_drop(yaml["pro_drop"]); });
  for (const Config& row : yaml["pronouns"].as_list()) {
    problems.attempt([&] { add_pronouns(row, table); });
  }
  for (const Config& row : yaml["agreement"].as_list()) {
    problems.attempt([&] { add_agreement(row, table); });
  }
  problems.attempt([&] {
    for (const Config::Entry& entry : yaml["contractions"].entries()) {
      problems.attempt([&] { add_contraction(entry, table); });
    }
  });
  problems.attempt([&] {
    for (const Config::Entry& entry : yaml["head_rules"].entries()) {
      problems.attempt([&] { table.head_rules[entry.key] = read_head_rule(entry.value); });
    }
  });
  problems.throw_if_any();
  return table;
}

}  // namespace rimando::grammar
