#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/language.hpp"

namespace rimando::grammar {

/// A language's YAML file. docs/language-tables.md says what each key means. All words are in
/// lower case.
struct LanguageTable {
  using Words = std::set<std::string, std::less<>>;

  /// What a row says of a word. What it leaves out stays as the tagger has it.
  struct Row {
    /// The row is for words with one of these tags, or for any when there are none.
    std::vector<Upos> tags{};
    std::optional<Gender> gender{};
    std::optional<Number> number{};
    std::optional<Person> person{};
    std::optional<SemanticClass> semantic_class{};
    std::optional<Role> role{};
    PronounType pronoun = PronounType::none;
    bool polite = false;
    bool referential = true;
  };
  /// In the order of the file.
  using Rows = std::map<std::string, std::vector<Row>, std::less<>>;

  struct Clitics {
    Words forms{};
    std::vector<std::string> after{};
    Words except{};
    std::size_t most = 2;
  };

  struct ProDrop {
    Words impersonal{};
    Words subject_relatives{};
  };

  struct HeadRule {
    PhraseType type = PhraseType::other;
    bool from_right = false;
    /// The starts of labels, the most wanted first.
    std::vector<std::string> children{};
  };

  std::string code{};
  Words abbreviations{};
  std::map<std::string, std::vector<std::string>, std::less<>> contractions{};
  Clitics clitics{};
  Rows pronouns{};
  Rows agreement_by_word{};
  Rows agreement_by_ending{};
  /// In bytes.
  std::size_t longest_ending = 0;
  Words titles{};
  Words speech_verbs{};
  std::optional<ProDrop> pro_drop{};
  std::map<std::string, HeadRule, std::less<>> head_rules{};
};

/// Throws `ConfigError` with the line of every mistake.
LanguageTable read_table(const Config& yaml);

}  // namespace rimando::grammar
