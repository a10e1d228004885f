#pragma once

#include <span>
#include <vector>

#include "common/neural/device.hpp"
#include "layers.hpp"
#include "options.hpp"
#include "sites.hpp"

namespace rimando::fast {

/// Windows whose words are the rows of one tensor.
struct Page {
  std::vector<const Window*> windows{};
  Indices first_rows{};
  /// [words, hidden]
  Tensor words{};

  [[nodiscard]] std::int64_t row(std::size_t window, WordId word) const {
    return first_rows[window] + word - windows[window]->begin;
  }
};

/// For each window of a page.
using PageSites = std::vector<std::vector<Site>>;

/// The half of the network that looks at words: it finds mentions, and gives each a vector. Every
/// scheme has output weights of its own, so what one leaves unmarked says nothing of another.
class Reader {
 public:
  /// Log-odds that a mention starts at a word, and that the word has a zero.
  struct WordScores {
    /// [words, 2]: by the types that the window's scheme marks, as its own weights correct them.
    Tensor marked;
    /// [words, 2, types]
    Tensor by_type;
  };

  Reader(const Options& options, std::int64_t piece_width, std::int64_t schemes,
         const neural::Device& device, Parameters& parameters);

  /// `pieces` has a standardised row for each piece of the windows, in order.
  [[nodiscard]] Page read(std::vector<const Window*> windows, const Tensor& pieces,
                          Noise& noise) const;

  [[nodiscard]] WordScores score_words(const Page& page, Noise& noise) const;
  /// All that may be a mention from this word on.
  void add_spans_from(const Window& window, WordId first, std::vector<Site>& spans) const;
  /// [spans]: log-odds of a mention, given that one starts there.
  [[nodiscard]] Tensor score_spans(const Page& page, const PageSites& spans, Noise& noise) const;
  /// [sites, hidden]
  [[nodiscard]] Tensor describe(const Page& page, const PageSites& sites, Noise& noise) const;

 private:
  const neural::Device* device_;
  double dropout_;
  WordId max_width_;
  Linear input_;
  Tensor word_features_;
  Recurrence forwards_;
  Recurrence backwards_;
  Linear word_hidden_;
  Linear word_output_;
  Linear word_types_;
  PairScorer spans_;
  Linear attention_;
  Linear mention_;
};

}  // namespace rimando::fast
