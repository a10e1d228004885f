#include "reader.hpp"

#include "types.hpp"

namespace rimando::fast {
namespace {

/// The columns of `scores`, [rows, schemes, …], that belong to each row's scheme.
Tensor for_schemes(const Tensor& scores, const Indices& schemes) {
  Indices rows(schemes.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row] = static_cast<std::int64_t>(row) * scores.size(1) + schemes[row];
  }
  return select_rows(scores.flatten(0, 1), rows);
}

}  // namespace

Reader::Reader(const Options& options, std::int64_t piece_width, std::int64_t schemes,
               const neural::Device& device, Parameters& parameters)
    : device_(&device),
      dropout_(options.dropout),
      max_width_(options.max_width),
      input_(make_linear(parameters, "input", 2 * piece_width, options.hidden)),
      word_features_(
          parameters.normal("word_features", {Text::feature_rows, options.hidden}, 0.05)),
      forwards_(parameters, "forwards", options.hidden, options.hidden / 2),
      backwards_(parameters, "backwards", options.hidden, options.hidden - options.hidden / 2),
      word_hidden_(make_linear(parameters, "word_hidden", options.hidden, options.pair_hidden)),
      word_output_(make_linear(parameters, "word_output", options.pair_hidden, 2 * schemes)),
      word_types_(make_linear(parameters, "word_types", options.pair_hidden, 2 * type_count, 0)),
      spans_(parameters, "spans", options.hidden, options.pair_hidden, schemes),
      attention_(make_linear(parameters, "attention", options.hidden, 1)),
      mention_(make_linear(parameters, "mention", 3 * options.hidden, options.hidden)) {}

Page Reader::read(std::vector<const Window*> windows, const Tensor& pieces, Noise& noise) const {
  Page page{.windows = std::move(windows)};
  Indices edges;
  Bags features;
  std::int64_t first_piece = 0;
  for (const Window* window : page.windows) {
    page.first_rows.push_back(std::ssize(features.starts));
    const std::int64_t offset = first_piece - window->segments.front().pieces.begin;
    for (WordId word = window->begin; word < window->end; ++word) {
      // The stem is in a word's first piece, and its inflection in the last.
      const neural::PieceRange own = window->text->pieces(word);
      edges.insert(edges.end(), {offset + own.begin, offset + own.end - 1});
      window->text->describe_word(word, features);
    }
    first_piece = offset + window->segments.back().pieces.end;
  }
  const Tensor edge_vectors = select_rows(pieces, edges).view({-1, 2 * pieces.size(1)});
  const Tensor words = noise.drop(
      gelu(sum_rows(word_features_, features).add(input_(noise.drop(edge_vectors, dropout_)))),
      dropout_);
  device_->in_float32([&] {
    const Tensor context = at::cat({forwards_.read(words, page.first_rows, false, noise.active()),
                                    backwards_.read(words, page.first_rows, true, noise.active())},
                                   1);
    page.words = words.add(noise.drop(context, dropout_), 2);
  });
  return page;
}

Reader::WordScores Reader::score_words(const Page& page, Noise& noise) const {
  Indices schemes;
  std::vector<float> shares;
  for (const Window* window : page.windows) {
    const std::vector<float> marked = marked_types(window->text->document().scheme);
    for (WordId word = window->begin; word < window->end; ++word) {
      schemes.push_back(window->text->scheme());
      shares.insert(shares.end(), marked.begin(), marked.end());
    }
  }
  const std::int64_t count = page.words.size(0);
  const Tensor hidden = noise.drop(gelu(word_hidden_(page.words)), dropout_);
  const Tensor own = for_schemes(word_output_(hidden).to(at::kFloat).view({count, -1, 2}), schemes);
  const Tensor by_type = word_types_(hidden).to(at::kFloat).view({count, 2, type_count});
  const Tensor marked = neural::to_tensor(shares, own.device()).view({count, 1, type_count});
  // Detached, since a corpus without types cannot say which of them it missed.
  return {own.add(by_type.detach().add(marked).logsumexp(2)), by_type};
}

void Reader::add_spans_from(const Window& window, WordId first, std::vector<Site>& spans) const {
  const WordId end = std::min(window.end, first + max_width_);
  const std::uint32_t sentence = window.text->node(first).sentence;
  for (WordId last = first; last < end && window.text->node(last).sentence == sentence; ++last) {
    spans.push_back({first, last});
  }
}

Tensor Reader::score_spans(const Page& page, const PageSites& spans, Noise& noise) const {
  Indices firsts;
  Indices lasts;
  Indices schemes;
  Bags codes;
  for (std::size_t window = 0; window < spans.size(); ++window) {
    const Text& text = *page.windows[window]->text;
    for (const Site& span : spans[window]) {
      firsts.push_back(page.row(window, span.first));
      lasts.push_back(page.row(window, span.last));
      schemes.push_back(text.scheme());
      text.describe_span(span.first, span.last, codes);
    }
  }
  if (firsts.empty()) {
    return page.words.new_zeros({0});
  }
  return for_schemes(
      spans_.score(select_rows(spans_.left(page.words), firsts),
                   select_rows(spans_.right(page.words), lasts), codes, noise, dropout_),
      schemes);
}

Tensor Reader::describe(const Page& page, const PageSites& sites, Noise& noise) const {
  // Heads come early in long phrases, and the last word has a place of its own.
  constexpr WordId attended_words = 8;
  Indices edges;
  Bags inside;
  Indices padded;
  for (std::size_t window = 0; window < sites.size(); ++window) {
    for (const Site& site : sites[window]) {
      edges.insert(edges.end(), {page.row(window, site.first), page.row(window, site.last)});
      inside.open();
      for (WordId word = site.first; word < site.first + attended_words; ++word) {
        padded.push_back(page.row(window, std::min(word, site.last)));
        if (word <= site.last) {
          inside.items.push_back(padded.back());
        }
      }
    }
  }
  const std::int64_t count = std::ssize(inside.starts);
  const std::int64_t width = page.words.size(1);
  if (count == 0) {
    return page.words.new_zeros({0, width});
  }
  const Tensor salience = attention_(page.words).to(at::kFloat).squeeze(1);
  const Tensor weights = pad_runs(select_rows(salience, inside.items), inside.starts).softmax(1);
  const Tensor words = select_rows(page.words, padded).view({count, attended_words, width});
  const Tensor head = words.narrow(1, 0, weights.size(1)).mul(weights.unsqueeze(2)).sum(1);
  const Tensor parts = at::cat({select_rows(page.words, edges).view({count, 2 * width}), head}, 1);
  return mention_(noise.drop(parts, dropout_ / 2)).to(at::kFloat);
}

}  // namespace rimando::fast
