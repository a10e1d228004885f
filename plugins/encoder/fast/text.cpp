#include "text.hpp"

#include <ranges>
#include <unordered_set>

#include "rimando/feature.hpp"
#include "rimando/unicode.hpp"

namespace rimando::fast {
namespace {

enum class Mark : std::uint8_t { none, opening, closing, either };

Mark quotation_mark(std::string_view form) {
  if (form == "«" || form == "“" || form == "„" || form == "「" || form == "``") {
    return Mark::opening;
  }
  if (form == "»" || form == "”" || form == "」" || form == "''") {
    return Mark::closing;
  }
  return form == "\"" ? Mark::either : Mark::none;
}

}  // namespace

Text::Text(const Document& document, neural::Segments segments, std::size_t window, bool is_parsed,
           std::uint8_t scheme)
    : document_(&document), segments_(std::move(segments)), is_parsed_(is_parsed), scheme_(scheme) {
  read_words();
  cut_windows(window);
  for (WordId word = 0; word < words_.size(); ++word) {
    reach_.emplace_back(word, word);
  }
  for (WordId word = 0; word < words_.size() && is_parsed_; ++word) {
    if (node(word).head != no_node && node(word).upos != Upos::punct) {
      auto& [first, last] = reach_[word_at_[node(word).head]];
      first = std::min(first, word);
      last = std::max(last, word);
    }
  }
}

void Text::read_words() {
  std::unordered_set<Hash> uncapitalised;
  std::uint32_t quotes = 0;
  bool is_quoted = false;
  for (NodeId id = 0; id < document_->nodes.size(); ++id) {
    const Node& node = document_->nodes[id];
    if (!node.empty) {
      const Hash key = hash(unicode::lowercase(node.form));
      const bool is_capitalised = unicode::starts_uppercase(node.form);
      if (!is_capitalised) {
        uncapitalised.insert(key);
      }
      words_.push_back({.node = id,
                        .key = key,
                        .quotes = quotes,
                        .is_quoted = is_quoted,
                        .is_name = is_capitalised && node.form.size() > 1});
      if (const Mark mark = quotation_mark(node.form); mark != Mark::none) {
        ++quotes;
        is_quoted = mark == Mark::either ? !is_quoted : mark == Mark::opening;
      }
    }
    word_at_.push_back(static_cast<WordId>(std::max<std::size_t>(words_.size(), 1) - 1));
  }
  for (Word& word : words_) {
    word.is_name = word.is_name && !uncapitalised.contains(word.key);
  }
  for (const MultiwordToken& token : document_->multiword_tokens) {
    for (NodeId id = token.words.begin; id < token.words.end; ++id) {
      if (!document_->nodes[id].empty) {
        words_[word_at_[id]].part =
            static_cast<std::uint8_t>(std::min(id - token.words.begin + 1, 3U));
      }
    }
  }
}

void Text::cut_windows(std::size_t size) {
  const std::span<const neural::Segment> all = segments_.list;
  WordId word = 0;
  for (std::size_t first = 0; first < all.size(); first += size) {
    Window window{this, all.subspan(first, std::min(size, all.size() - first)), word};
    for (; word < words_.size() && words_[word].node < window.segments.back().nodes.end; ++word) {
      words_[word].window = static_cast<std::uint32_t>(windows_.size());
    }
    window.end = word;
    if (window.begin < window.end) {
      windows_.push_back(window);
    }
  }
}

void Text::describe_word(WordId id, Bags& out) const {
  const Word& word = words_[id];
  const Node& own = node(id);
  const bool opens_sentence = id == 0 || node(id - 1).sentence != own.sentence;
  FeatureVector features;
  features.add("shape", word.is_name, unicode::starts_uppercase(own.form), opens_sentence);
  features.add("quoted", word.is_quoted);
  // The words of one token may have the same pieces.
  features.add("part", word.part, word.part > 1 ? word.key : 0);
  if (is_parsed_) {
    features.add("tag", own.upos);
    features.add("relation", hash(own.relation), own.head < word.node);
    for (const auto feature : std::views::split(own.features, '|')) {
      features.add("morphology", hash(std::string_view(feature.begin(), feature.end())));
    }
    for (WordId other = reach_[id].first; other <= reach_[id].second && other < id + 16; ++other) {
      if (other + 16 > id && node(other).head == word.node) {
        features.add("dependent", hash(node(other).base_relation()));
      }
    }
  }
  out.open();
  for (const FeatureVector::Item& item : features.items()) {
    out.items.push_back(static_cast<std::int64_t>(item.key % feature_rows));
  }
}

void Text::describe_span(WordId first, WordId last, Bags& out) const {
  int roots = 0;
  int commas = 0;
  bool leaves_left = false;
  bool leaves_right = false;
  for (WordId word = first; word <= last; ++word) {
    const Node& own = node(word);
    const bool is_root = own.head < words_[first].node || own.head > words_[last].node;
    roots += is_parsed_ && is_root ? 1 : 0;
    commas += own.form == "," ? 1 : 0;
    leaves_left = leaves_left || reach_[word].first < first;
    leaves_right = leaves_right || reach_[word].second > last;
  }
  Codes codes(out);
  codes.add(bucket(last - first), 12);
  codes.add(roots, 4);
  codes.add(commas, 4);
  codes.add_flags(roots == 1, leaves_left, leaves_right);
  codes.add(words_[last].quotes - words_[first].quotes, 3);
  const bool has_next = last + 1 < words_.size();
  codes.add_flags(words_[first].is_name, words_[last].is_name,
                  has_next && words_[last + 1].is_name);
}

}  // namespace rimando::fast
