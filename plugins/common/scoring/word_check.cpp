#include "common/scoring/word_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/scoring/text_alignment.hpp"
#include "rimando/log.hpp"
#include "rimando/unicode.hpp"

namespace rimando::scoring {
namespace {

/// A document's nodes that are not empty.
class Words {
 public:
  explicit Words(const Document& document) : document_(&document) {
    for (NodeId node = 0; node < document.nodes.size(); ++node) {
      if (!document.nodes[node].empty) {
        nodes_.push_back(node);
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  const Node& operator[](std::size_t index) const { return document_->nodes[nodes_[index]]; }
  [[nodiscard]] bool starts_sentence(std::size_t index) const {
    return index == 0 || (*this)[index - 1].sentence != (*this)[index].sentence;
  }

  /// Past the end, that of the last word.
  [[nodiscard]] Location location(std::size_t index) const {
    return locate(*document_, nodes_.empty() ? no_node : nodes_[std::min(index, size() - 1)]);
  }

  [[nodiscard]] std::string describe(std::size_t index) const {
    if (index >= size()) {
      return "the end of the document";
    }
    std::size_t first = index;
    while (!starts_sentence(first)) {
      --first;
    }
    return fmt::format("\"{}\" (word {} of sentence {})", (*this)[index].form, index - first + 1,
                       (*this)[index].sentence + 1);
  }

 private:
  const Document* document_;
  std::vector<NodeId> nodes_;
};

/// The positions at which the forms differ by more than their normalisation.
std::vector<std::size_t> differing_forms(const Words& key, const Words& response) {
  std::vector<std::size_t> positions;
  for (std::size_t index = 0; index < std::min(key.size(), response.size()); ++index) {
    const std::string& wanted = key[index].form;
    const std::string& found = response[index].form;
    if (wanted != found && unicode::normalise(wanted) != unicode::normalise(found)) {
      positions.push_back(index);
    }
  }
  return positions;
}

/// Where a word was lost or added. A respelt word stands alone, while a shift spoils those after
/// it; where words are masked, only the sentence breaks show it.
std::size_t find_shift(const Words& key, const Words& response,
                       const std::vector<std::size_t>& differing) {
  const std::size_t common = std::min(key.size(), response.size());
  for (std::size_t at = 0; at < differing.size(); ++at) {
    const bool lasts = at + 2 < differing.size() && differing[at + 2] <= differing[at] + 3;
    if (lasts || differing[at] + 3 > common) {
      return differing[at];
    }
  }
  std::size_t index = 0;
  while (index < common && key.starts_sentence(index) == response.starts_sentence(index)) {
    ++index;
  }
  return index;
}

std::string contrast(const Words& key, const Words& response, std::size_t index) {
  return fmt::format("the response has {} where the key at {} has {}", response.describe(index),
                     to_string(key.location(index)), key.describe(index));
}

}  // namespace

void check_words(const Document& key, const Document& response) {
  const Words wanted(key);
  const Words found(response);
  const std::vector<std::size_t> differing = differing_forms(wanted, found);
  if (wanted.size() != found.size()) {
    const std::size_t shift = find_shift(wanted, found, differing);
    throw Error(found.location(shift),
                fmt::format("document \"{}\" has {} words in the key and {} in the response; they "
                            "stop lining up here: {}",
                            key.id, wanted.size(), found.size(), contrast(wanted, found, shift)),
                "if the two are tokenised differently, score with --align text");
  }
  if (!differing.empty()) {
    log::warning(
        fmt::format("{}: document \"{}\" differs from the key in {} of {} words; first, {}",
                    to_string(found.location(differing.front())), key.id, differing.size(),
                    wanted.size(), contrast(wanted, found, differing.front())));
  }
}

}  // namespace rimando::scoring
