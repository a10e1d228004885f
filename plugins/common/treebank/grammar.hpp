#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "common/treebank/sample.hpp"
#include "common/treebank/table.hpp"
#include "rimando/random.hpp"

namespace rimando::treebank {

/// Generates annotated sentences from rules; docs/syntax.md gives their notation.
class Grammar {
 public:
  /// The `samples` supply the symbols that stand for phrases of the treebanks.
  Grammar(const std::vector<std::filesystem::path>& files, std::span<const Sample> samples);

  [[nodiscard]] std::vector<Word> generate(Random& random) const;

 private:
  /// Words whose heads are indices into them; `no_node` marks the phrase's own head.
  using Phrase = std::vector<Word>;

  struct Item {
    /// Empty for a word, which is one of `words`.
    std::string symbol;
    std::vector<Word> words;
    /// Empty for the head of the rule.
    std::string relation;
    bool optional = false;
    bool capitalised = false;
    bool joined = false;
  };
  struct Rule {
    std::vector<Item> items;
    Location where;
  };

  void add_rule(const Fields& fields, const Location& where);
  void add_phrases(const Sample& sample);
  static Item parse_item(std::string_view text, const Location& where);
  [[nodiscard]] Phrase expand(const std::string& symbol, const Location& where, std::size_t depth,
                              Random& random) const;

  std::map<std::string, std::vector<Rule>, std::less<>> rules_;
  std::map<std::string, std::vector<Phrase>, std::less<>> phrases_;
  Location file_;
};

}  // namespace rimando::treebank
