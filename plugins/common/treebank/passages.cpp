#include "common/treebank/passages.hpp"

#include <algorithm>

namespace rimando::treebank {
namespace {

/// Enough rows for fast products, and few enough to stay in the cache.
constexpr std::size_t batch_words = 256;

/// How many of these words, which are too many, the next passage takes.
std::size_t cut(const Document& document, std::span<const NodeId> words) {
  for (const std::string_view marks : {".;:!?", ","}) {
    for (std::size_t size = longest_passage; size > longest_passage / 3; --size) {
      const std::string& form = document.nodes[words[size - 1]].form;
      if (form.size() == 1 && marks.find(form[0]) != std::string_view::npos) {
        return size;
      }
    }
  }
  return std::min(longest_passage, words.size() / 2);
}

}  // namespace

std::vector<Passage> passages_of(const Document& document) {
  std::vector<Passage> passages;
  Passage words;
  for (const Sentence& sentence : document.sentences) {
    words.clear();
    for (NodeId node = sentence.nodes.begin; node < sentence.nodes.end; ++node) {
      if (!document.nodes[node].empty) {
        words.push_back(node);
      }
    }
    for (std::span<const NodeId> rest = words; !rest.empty();) {
      const auto piece =
          rest.first(rest.size() <= longest_passage ? rest.size() : cut(document, rest));
      passages.emplace_back(piece.begin(), piece.end());
      rest = rest.subspan(piece.size());
    }
  }
  return passages;
}

std::vector<bool> joined_words(const Document& document) {
  std::vector<bool> joined(document.nodes.size());
  for (const MultiwordToken& token : document.multiword_tokens) {
    for (NodeId node = token.words.begin + 1; node < token.words.end; ++node) {
      joined[node] = true;
    }
  }
  return joined;
}

void for_each_batch(std::vector<Passage> passages, const Workers& workers,
                    const std::function<void(std::span<const Passage>)>& task) {
  std::ranges::stable_sort(passages, std::greater{}, &Passage::size);
  std::vector<std::size_t> starts;
  std::size_t words = batch_words;
  for (std::size_t index = 0; index < passages.size(); ++index) {
    if (words >= batch_words) {
      starts.push_back(index);
      words = 0;
    }
    words += passages[index].size();
  }
  starts.push_back(passages.size());
  workers.for_each(starts.size() - 1, [&](std::size_t batch) {
    task(std::span(passages).subspan(starts[batch], starts[batch + 1] - starts[batch]));
  });
}

}  // namespace rimando::treebank
