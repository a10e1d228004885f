// What a table says of tokens and phrases.
#include <algorithm>

#include "common/grammar/table_grammar.hpp"
#include "rimando/constituents.hpp"
#include "rimando/unicode.hpp"

namespace rimando::grammar {
namespace {

ByteRange bytes(std::size_t begin, std::size_t end) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

/// Every way to take clitics off the end of a word, as the places where they start. The ways with
/// fewer come first.
std::vector<std::vector<std::size_t>> cuts_of(std::string_view word,
                                              const LanguageTable::Clitics& clitics) {
  std::vector<std::vector<std::size_t>> ways{{word.size()}};
  for (std::size_t way = 0; way < ways.size() && ways[way].size() <= clitics.most; ++way) {
    const std::string_view rest = word.substr(0, ways[way].front());
    for (const std::string& clitic : clitics.forms) {
      if (rest.size() > clitic.size() && rest.ends_with(clitic)) {
        std::vector<std::size_t> longer{rest.size() - clitic.size()};
        longer.insert(longer.end(), ways[way].begin(), ways[way].end());
        ways.push_back(std::move(longer));
      }
    }
  }
  ways.erase(ways.begin());
  return ways;
}

}  // namespace

bool TableGrammar::is_abbreviation(std::string_view token) const {
  return table_.abbreviations.contains(token);
}

std::vector<WordPiece> TableGrammar::split_token(std::string_view token,
                                                 const VerbLookup& is_verb) const {
  const std::string word = unicode::lowercase(token);
  const auto cased = [&](const std::string& first) {
    return unicode::starts_uppercase(token) ? unicode::capitalise(first) : first;
  };
  std::vector<WordPiece> pieces;
  if (const auto found = table_.contractions.find(word); found != table_.contractions.end()) {
    for (const std::string& part : found->second) {
      pieces.push_back({pieces.empty() ? cased(part) : part, bytes(0, token.size())});
    }
    return pieces;
  }
  // A letter whose lower case has another length would move the offsets.
  if (word.size() != token.size() || table_.clitics.except.contains(word) || is_verb(word)) {
    return {};
  }
  for (const std::vector<std::size_t>& cuts : cuts_of(word, table_.clitics)) {
    const std::string verb = host_verb(word.substr(0, cuts.front()), cuts.size() - 1, is_verb);
    if (!verb.empty()) {
      pieces.push_back({cased(verb), bytes(0, cuts.front())});
      for (std::size_t next = 1; next < cuts.size(); ++next) {
        const ByteRange own = bytes(cuts[next - 1], cuts[next]);
        pieces.push_back({word.substr(own.begin, own.size()), own});
      }
      break;
    }
  }
  return pieces;
}

std::string TableGrammar::host_verb(std::string_view rest, std::size_t /*clitics*/,
                                    const VerbLookup& is_verb) const {
  // Few words that long end like a verb with a clitic by chance.
  constexpr std::size_t long_enough = 5;
  const bool has_ending = std::ranges::any_of(
      table_.clitics.after, [&](const std::string& ending) { return rest.ends_with(ending); });
  return std::string(has_ending && (rest.size() >= long_enough || is_verb(rest)) ? rest : "");
}

PhraseType TableGrammar::phrase_type(std::string_view label) const {
  const auto rule = table_.head_rules.find(label);
  return rule == table_.head_rules.end() ? UniversalGrammar::phrase_type(label) : rule->second.type;
}

PhraseId TableGrammar::head_child(const Constituents& constituents, PhraseId phrase) const {
  if (const auto rule = table_.head_rules.find(constituents[phrase].label);
      rule != table_.head_rules.end()) {
    std::vector<PhraseId> children = constituents[phrase].children;
    if (rule->second.from_right) {
      std::ranges::reverse(children);
    }
    for (const std::string& wanted : rule->second.children) {
      const auto found = std::ranges::find_if(
          children, [&](PhraseId child) { return constituents[child].label.starts_with(wanted); });
      if (found != children.end()) {
        return *found;
      }
    }
  }
  return UniversalGrammar::head_child(constituents, phrase);
}

}  // namespace rimando::grammar
