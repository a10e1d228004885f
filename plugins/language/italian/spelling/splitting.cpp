#include <algorithm>
#include <array>

#include "spelling/spelling.hpp"
#include "words/spelling.hpp"

namespace rimando::italian {
namespace {

using VerbLookup = Language::VerbLookup;

constexpr std::array<std::string_view, 11> last_clitics{"gli", "lo", "la", "li", "le", "ne",
                                                        "mi",  "ti", "si", "ci", "vi"};
constexpr std::array<std::string_view, 6> first_clitics{"glie", "me", "te", "se", "ce", "ve"};

/// A token read as a verb and one or two clitics.
struct Reading {
  std::string_view word;
  std::string_view host;
  std::string_view first;
  std::string_view last;
};

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

ByteRange range_of(std::size_t begin, std::size_t size) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(begin + size)};
}

std::vector<WordPiece> split_preposition(std::string_view token, std::string_view parts) {
  std::string text(parts);
  const bool all_capitals = is_capital(token[0]) && is_capital(token[1]);
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool raised = all_capitals || (index == 0 && is_capital(token[0]));
    if (raised && text[index] >= 'a') {
      text[index] = static_cast<char>(text[index] - 'a' + 'A');
    }
  }
  const std::size_t plus = text.find('+');
  const ByteRange whole = range_of(0, token.size());
  return {{text.substr(0, plus), whole}, {text.substr(plus + 1), whole}};
}

std::vector<WordPiece> cut(std::string_view token, const Reading& reading) {
  std::vector<WordPiece> pieces;
  std::size_t begin = 0;
  for (const std::string_view part : {reading.host, reading.first, reading.last}) {
    if (!part.empty()) {
      pieces.push_back(
          {std::string(token.substr(begin, part.size())), range_of(begin, part.size())});
      begin += part.size();
    }
  }
  return pieces;
}

bool hosted_by_infinitive(const Reading& reading, const VerbLookup& is_verb) {
  const std::string_view host = reading.host;
  if (ends_with_any(host, "por", "dur", "trar") && is_verb(with_ending(host, 0, "re"))) {
    return true;
  }
  if (!ends_with_any(host, "ar", "er", "ir") || host.size() < 3) {
    return false;
  }
  // Verbs are coined in -are and -ire, and few other words end like them with a clitic.
  return is_verb(with_ending(host, 0, "e")) || words::rare_infinitives.contains(host) ||
         (host.size() >= 6 && !host.ends_with("er") && !is_verb(reading.word));
}

bool hosted_by_gerund(const Reading& reading, const VerbLookup& is_verb) {
  return ends_with_any(reading.host, "ando", "endo") &&
         (reading.host.size() >= 8 || is_verb(reading.host));
}

bool hosted_by_participle(const Reading& reading, const VerbLookup& is_verb) {
  // With other clitics they are rare, and nouns such as "capitolo" are not.
  const bool likely =
      is_one_of(reading.last, "si", "gli") || is_one_of(reading.first, "se", "glie") ||
      (is_one_of(reading.last, "mi", "vi") && ends_with_any(reading.host, "to", "ta")) ||
      ends_with_any(reading.word, "atolo", "atala");
  if (!likely || is_verb(reading.word)) {
    return false;
  }
  if (reading.host.size() < 4 || !ends_with_any(reading.host, "o", "a", "i", "e")) {
    return false;
  }
  const std::string_view stem = reading.host.substr(0, reading.host.size() - 1);
  const auto has_infinitive = [&](std::string_view ending, std::string_view infinitive) {
    return stem.ends_with(ending) && is_verb(with_ending(stem, 2, infinitive));
  };
  return words::irregular_participle_stems.contains(stem) || has_infinitive("at", "are") ||
         has_infinitive("ut", "ere") || has_infinitive("ut", "ire") || has_infinitive("it", "ire");
}

/// Whether a singular imperative with this clitic is likelier than a noun or an adjective.
bool suits_singular_imperative(const Reading& reading, const VerbLookup& is_verb) {
  if (!reading.first.empty() || is_one_of(reading.last, "lo", "la", "gli")) {
    return true;
  }
  if (reading.last == "mi") {
    return !ends_with_any(reading.word, "issimi", "esimi");
  }
  if (reading.host.ends_with('a')) {
    return reading.last == "ci";
  }
  // "siediti" is no participle, as "finiti" is.
  return reading.last == "ti" && !is_verb(with_ending(reading.host, 0, "re")) &&
         !is_verb(with_ending(reading.host, 0, "to"));
}

bool hosted_by_imperative(const Reading& reading, const VerbLookup& is_verb) {
  const std::string_view host = reading.host;
  if (!reading.first.empty() && host.size() <= 4) {
    // One-syllable imperatives double the next consonant: "dimmelo", "vattene", but "diglielo".
    const bool doubled = host.ends_with(reading.first.front());
    if ((doubled || reading.first == "glie") &&
        is_one_of(host.substr(0, host.size() - (doubled ? 1 : 0)), "di", "da", "fa", "sta", "va")) {
      return true;
    }
  }
  if (host.size() < 4 || reading.last == "si" || !is_verb(host) || is_verb(reading.word)) {
    return false;
  }
  if (ends_with_any(host, "ate", "ete", "ite", "iamo")) {
    return true;
  }
  return ends_with_any(host, "a", "i") && suits_singular_imperative(reading, is_verb);
}

bool is_plausible(const Reading& reading, const VerbLookup& is_verb) {
  return reading.host == "ecco" || reading.host == "riecco" ||
         hosted_by_infinitive(reading, is_verb) || hosted_by_gerund(reading, is_verb) ||
         hosted_by_participle(reading, is_verb) || hosted_by_imperative(reading, is_verb);
}

std::vector<WordPiece> split_enclitics(std::string_view token, std::string_view word,
                                       const VerbLookup& is_verb) {
  const auto* const last = std::ranges::find_if(
      last_clitics, [&](std::string_view clitic) { return word.ends_with(clitic); });
  if (last == last_clitics.end() || words::false_enclitics.contains(word)) {
    return {};
  }
  const std::string_view rest = word.substr(0, word.size() - last->size());
  if (const std::string_view host = words::hosts_of_enclitics.value(word); !host.empty()) {
    return cut(token, {word, host, {}, word.substr(host.size())});
  }
  if (is_capital(token[0]) && words::capitalised_imperatives.contains(word)) {
    return cut(token, {word, rest, {}, *last});
  }
  // "portatelo" is "portate" + "lo" sooner than "porta" + "te" + "lo".
  if (const Reading single{word, rest, {}, *last};
      !rest.ends_with("glie") && is_plausible(single, is_verb)) {
    return cut(token, single);
  }
  if (last->starts_with('l') || *last == "ne") {
    for (const std::string_view first : first_clitics) {
      if (rest.ends_with(first)) {
        const Reading cluster{word, rest.substr(0, rest.size() - first.size()), first, *last};
        if (is_plausible(cluster, is_verb)) {
          return cut(token, cluster);
        }
      }
    }
  }
  // "trovarvisi", where the first clitic is a place.
  if (*last == "si" && ends_with_any(rest, "vi", "ci")) {
    const Reading cluster{word, rest.substr(0, rest.size() - 2), rest.substr(rest.size() - 2),
                          *last};
    if (hosted_by_infinitive(cluster, is_verb) || hosted_by_gerund(cluster, is_verb)) {
      return cut(token, cluster);
    }
  }
  return {};
}

}  // namespace

std::vector<WordPiece> split_token(std::string_view token, const VerbLookup& is_verb) {
  constexpr std::size_t longest_word = 40;
  if (token.size() < 2 || token.size() > longest_word) {
    return {};
  }
  const std::string word = fold_case(token);
  if (const std::string_view parts = words::fused_prepositions.value(word); !parts.empty()) {
    return split_preposition(token, parts);
  }
  if (is_one_of(word, "glielo", "gliela", "glieli", "gliele", "gliene", "gliel'", "glien'")) {
    return cut(token, {word, {}, "glie", std::string_view(word).substr(4)});
  }
  const bool only_letters =
      std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  return only_letters ? split_enclitics(token, word, is_verb) : std::vector<WordPiece>{};
}

}  // namespace rimando::italian
