// The evaluation of the CoNLL 2018 shared task on parsing from raw text (Zeman et al. 2018).

#include <algorithm>
#include <array>
#include <span>

#include "common/scoring/counts.hpp"
#include "common/scoring/text_alignment.hpp"
#include "rimando/unicode.hpp"

namespace rimando::scoring {
namespace {

constexpr auto figure_names = std::to_array<std::string_view>(
    {"tokens", "sentences", "words", "upos", "features", "lemmas", "uas", "las"});

/// The shared task leaves out the features that only some languages have.
constexpr auto universal_features = std::to_array<std::string_view>(
    {"Abbr",    "Animacy", "Aspect",   "Case",    "Definite", "Degree",   "Evident",
     "Foreign", "Gender",  "Mood",     "NumType", "Number",   "Person",   "Polarity",
     "Polite",  "Poss",    "PronType", "Reflex",  "Tense",    "VerbForm", "Voice"});

struct Word {
  NodeId node = no_node;
  Interval token{};
  bool in_multiword_token = false;
};

struct Segmentation {
  std::vector<Word> words;
  std::vector<Interval> tokens;
  std::vector<Interval> sentences;
};

Segmentation segment(const AlignedText& text) {
  const Document& document = text.document();
  Segmentation result;
  for (const Sentence& sentence : document.sentences) {
    const std::size_t first_token = result.tokens.size();
    for (NodeId node = sentence.nodes.begin; node < sentence.nodes.end; ++node) {
      if (document.nodes[node].empty) {
        continue;
      }
      const MultiwordToken* holder = text.multiword_token(node);
      result.words.push_back({node, text.token(node), holder != nullptr});
      if (holder == nullptr || holder->words.begin == node) {
        result.tokens.push_back(text.token(node));
      }
    }
    if (first_token < result.tokens.size()) {
      result.sentences.push_back({result.tokens[first_token].begin, result.tokens.back().end});
    }
  }
  return result;
}

Counts count_identical(const std::vector<Interval>& key, const std::vector<Interval>& response) {
  std::vector<Interval> both;
  std::ranges::set_intersection(key, response, std::back_inserter(both));
  return shared_counts(both.size(), key.size(), response.size());
}

/// Pairs words with the same characters, and around multiword tokens those with the same forms.
class WordAligner {
 public:
  WordAligner(const Document& key, const Document& response)
      : key_(&key), response_(&response), partners_(key.nodes.size(), no_node) {}

  /// For each node of the key, its node in the response or `no_node`.
  std::vector<NodeId> align(std::span<const Word> key, std::span<const Word> response) && {
    while (!key.empty() && !response.empty()) {
      if (key[0].in_multiword_token || response[0].in_multiword_token) {
        align_stretch(key, response);
      } else if (key[0].token == response[0].token) {
        partners_[key[0].node] = response[0].node;
        key = key.subspan(1);
        response = response.subspan(1);
      } else {
        std::span<const Word>& earlier =
            key[0].token.begin <= response[0].token.begin ? key : response;
        earlier = earlier.subspan(1);
      }
    }
    return std::move(partners_);
  }

 private:
  /// Consumes the shortest stretch that cuts no multiword token on either side.
  void align_stretch(std::span<const Word>& key, std::span<const Word>& response) {
    const Interval opening = (key[0].in_multiword_token ? key : response)[0].token;
    std::span<const Word>& other = key[0].in_multiword_token ? response : key;
    if (!other[0].in_multiword_token && other[0].token.begin < opening.begin) {
      other = other.subspan(1);
    }
    std::uint32_t end = opening.end;
    const auto inside = [&end](std::span<const Word> words, std::size_t index) {
      return index < words.size() &&
             (words[index].token.end <= end ||
              (words[index].in_multiword_token && words[index].token.begin < end));
    };
    std::size_t keys = 0;
    std::size_t responses = 0;
    while (inside(key, keys) || inside(response, responses)) {
      const bool key_first =
          keys < key.size() && (responses == response.size() ||
                                key[keys].token.begin <= response[responses].token.begin);
      const Word& word = key_first ? key[keys++] : response[responses++];
      if (word.in_multiword_token) {
        end = std::max(end, word.token.end);
      }
    }
    align_forms(key.first(keys), response.first(responses));
    key = key.subspan(keys);
    response = response.subspan(responses);
  }

  static std::vector<std::string> forms(const Document& document, std::span<const Word> words) {
    std::vector<std::string> result;
    for (const Word& word : words) {
      result.push_back(unicode::lowercase(unicode::normalise(document.nodes[word.node].form)));
    }
    return result;
  }

  /// By their longest common subsequence.
  void align_forms(std::span<const Word> key, std::span<const Word> response) {
    const std::vector<std::string> left = forms(*key_, key);
    const std::vector<std::string> right = forms(*response_, response);
    std::vector<std::vector<int>> longest(left.size() + 1, std::vector<int>(right.size() + 1));
    for (std::size_t i = left.size(); i-- > 0;) {
      for (std::size_t j = right.size(); j-- > 0;) {
        longest[i][j] = left[i] == right[j] ? longest[i + 1][j + 1] + 1
                                            : std::max(longest[i + 1][j], longest[i][j + 1]);
      }
    }
    for (std::size_t i = 0, j = 0; i < left.size() && j < right.size();) {
      if (left[i] == right[j]) {
        partners_[key[i++].node] = response[j++].node;
      } else {
        ++(longest[i][j] == longest[i + 1][j] ? i : j);
      }
    }
  }

  const Document* key_;
  const Document* response_;
  std::vector<NodeId> partners_;
};

bool same_features(const Node& key, const Node& response) {
  return key.features == response.features ||
         std::ranges::all_of(universal_features, [&](std::string_view name) {
           return key.feature(name) == response.feature(name);
         });
}

bool same_head(const Node& key, const Node& response, const std::vector<NodeId>& partners) {
  if (key.head == no_node || response.head == no_node) {
    return key.root && response.root;
  }
  return partners[key.head] == response.head;
}

class UdScorer final : public Scorer {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Sentences, words, tags and trees against a treebank, as CoNLL 2018 scored them")
        .needs(layer::words);
  }

  [[nodiscard]] Tally count(const Document& key, const Document& response) const override {
    for (const Document* document : {&key, &response}) {
      if (!document->has(layer::words)) {
        throw Error(document->source, "the scorer \"ud\" needs words, and this document has none",
                    "give it CoNLL-U files");
      }
    }
    const TextAlignment texts = align_texts(key, response);
    const Segmentation gold = segment(texts.key);
    const Segmentation found = segment(texts.response);
    const std::vector<NodeId> partners = WordAligner(key, response).align(gold.words, found.words);

    Tally tally;
    append(tally, count_identical(gold.tokens, found.tokens));
    append(tally, count_identical(gold.sentences, found.sentences));
    const auto count_words = [&](const auto& correct) {
      const auto total = std::ranges::count_if(gold.words, [&](const Word& word) {
        const NodeId partner = partners[word.node];
        return partner != no_node && correct(key.nodes[word.node], response.nodes[partner]);
      });
      append(tally, shared_counts(total, gold.words.size(), found.words.size()));
    };
    count_words([](const Node&, const Node&) { return true; });
    count_words([](const Node& a, const Node& b) { return a.upos == b.upos; });
    count_words(same_features);
    count_words([](const Node& a, const Node& b) { return a.lemma.empty() || a.lemma == b.lemma; });
    count_words([&](const Node& a, const Node& b) { return same_head(a, b, partners); });
    count_words([&](const Node& a, const Node& b) {
      return same_head(a, b, partners) && a.base_relation() == b.base_relation();
    });
    return tally;
  }

  [[nodiscard]] std::vector<Figure> summarise(const Tally& total) const override {
    std::vector<Figure> figures;
    figures.reserve(figure_names.size());
    for (const std::string_view name : figure_names) {
      figures.push_back(to_figure(name, counts_at(total, figures.size())));
    }
    return figures;
  }
};

}  // namespace
}  // namespace rimando::scoring

RIMANDO_LIBRARY(library) { library.add<rimando::scoring::UdScorer>("ud"); }
