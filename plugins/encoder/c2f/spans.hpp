#pragma once

// Which spans there are, which are kept and what they stand for: all that needs no tensor.

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "common/neural/segments.hpp"
#include "rimando/stage.hpp"

namespace rimando::c2f {

/// Consecutive segments of one document; never none.
struct Window {
  const Document* document = nullptr;
  const neural::Segments* all = nullptr;
  std::span<const neural::Segment> segments{};

  [[nodiscard]] NodeRange nodes() const {
    return {segments.front().nodes.begin, segments.back().nodes.end};
  }
  [[nodiscard]] neural::PieceRange pieces() const {
    return {segments.front().pieces.begin, segments.back().pieces.end};
  }
  [[nodiscard]] bool has_given_mentions() const { return document->has(layer::mentions); }
};

/// Tiles a document with the fewest windows of about equal size and at most `pieces` pieces, give
/// or take a segment. A document with no pieces has none.
std::vector<Window> cut_stretches(const Document& document, const neural::Segments& segments,
                                  std::size_t pieces);

/// Tells apart spans that read the same pieces: a verb, the zero on it, the empty nodes after it.
enum class Mark : std::uint8_t { words, shifted_zero, lone_empty, first_empty, later_empty };
inline constexpr std::int64_t mark_count = 5;

struct Span {
  NodeRange nodes{};
  /// Counted from the window's first, and never none: an empty node borrows a word's.
  neural::PieceRange pieces{};
  Mark mark = Mark::words;
};

/// What the training corpus had, and so what the model can be asked about.
struct Habits {
  /// Sorted; "" is that of documents with none.
  std::vector<std::string> genres{};
  bool shifted_zeros = false;
  bool empty_nodes = false;
  bool given_mentions = false;

  static Habits of(std::span<const Example* const> examples);
  static Habits from_metadata(const std::map<std::string, std::string>& metadata);
  [[nodiscard]] std::map<std::string, std::string> metadata() const;
  /// An index into `genres`, or their count for one that is not there.
  [[nodiscard]] std::int64_t genre_of(const Document& document) const;
};

/// The first of the document's mentions that starts at `node` or later.
MentionId first_mention_from(const Document& document, NodeId node);

/// In reading order: the given mentions that start in the window, or else every run of words in a
/// sentence, every empty node, and a zero on each word where the model knows such zeros.
std::vector<Span> candidates(const Window& window, const Habits& habits, std::size_t max_width);

/// The indices, ascending, of the `count` best spans, and of any more that score above `sure`. A
/// span is passed over if it crosses a better one, or would be written just like it.
std::vector<std::int64_t> prune(const Document& document, std::span<const Span> spans,
                                std::span<const float> scores, std::size_t count, float sure);

Mention to_mention(const Span& span, float score);

/// What the pair features compare.
enum Trait : std::uint8_t { speaker, segment, wording, first_word, last_word, trait_count };
/// `trait_count` numbers for each span; the words of a zero are 0.
std::vector<std::int64_t> traits(const Window& window, std::span<const Span> spans);

/// The gold entities of a training document.
class Answers {
 public:
  Answers(const Example& example, const Context& context);

  /// For each of the window's candidates, its entity or -1.
  [[nodiscard]] std::vector<std::int64_t> entities(const Window& window,
                                                   std::span<const Span> spans) const;

 private:
  std::vector<std::uint32_t> of_given_;
  /// By first node, end, and whether it is a shifted zero.
  std::map<std::tuple<NodeId, NodeId, bool>, std::int64_t> of_span_;
};

}  // namespace rimando::c2f
