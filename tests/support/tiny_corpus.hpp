#pragma once

#include <fmt/format.h>

#include <sstream>
#include <string>
#include <string_view>

namespace rimando::test {

/// A CoNLL-2012 document from words that may end in "/" and their coreference column. A full stop
/// ends a sentence.
inline std::string conll_document(std::string_view id, const std::string& words) {
  std::string lines = fmt::format("#begin document ({}); part 000\n", id);
  std::istringstream stream(words);
  int position = 0;
  for (std::string word; stream >> word;) {
    const std::size_t slash = word.find('/');
    lines += fmt::format("{} 0 {} {} - - - - - - - {}\n", id, position++, word.substr(0, slash),
                         slash == std::string::npos ? "-" : word.substr(slash + 1));
    if (word == ".") {
      lines += '\n';
      position = 0;
    }
  }
  return lines + (position > 0 ? "\n" : "") + "#end document\n";
}

/// Few enough words for a tiny model to learn by heart, with nested mentions and two zeros in a
/// row.
inline std::string tiny_corpus() {
  return conll_document("one",
                        "Anna/(1) vede Ugo/(2) . Ride <EMPTY>/(1) . Lui/(2) chiama "
                        "sua/(3|(1) zia/3) . Vuole dirle <EMPTY>/(2) <EMPTY>/(3) tutto .") +
         conll_document("two",
                        "Il/(1 re/1) dorme . Eva/(2) lo/(1) sveglia . Poi esce <EMPTY>/(2) . "
                        "Il/(1 re/1) la/(2) segue .");
}

/// A head for `TinyTransformer`, whose pieces are characters, as entries of a YAML map.
inline constexpr std::string_view tiny_c2f =
    "use: c2f, cache: never, segment: 48, hidden: 32, feature_size: 4, max_width: 8, "
    "antecedents: 10, span_ratio: 0.2, mention_loss: 1, mention_loss_over: all, rate: 0.01";

}  // namespace rimando::test
