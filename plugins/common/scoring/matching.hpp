#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "common/scoring/extent.hpp"
#include "rimando/document.hpp"

namespace rimando::scoring {

enum class Match : std::uint8_t { exact, head, partial };

inline constexpr std::uint32_t unmatched = std::numeric_limits<std::uint32_t>::max();

/// A mention in the units that key and response have in common.
struct Placed {
  const Mention* mention = nullptr;
  std::uint32_t entity = 0;
  NodeId head_node = no_node;
  /// Headed by an empty node, or shifted onto its verb.
  bool zero = false;
  Extent extent{};
  /// Empty when unknown.
  Interval head{};
  /// An index into the other side.
  std::uint32_t partner = unmatched;
  /// For a zero of the key, the response's zero on the same nodes, which may not be its partner.
  std::uint32_t twin = unmatched;
  /// A second copy of a matched mention, which is not scored.
  bool repeat = false;
};

/// The annotated head, else the first word whose parent is outside the mention, else `no_node`.
NodeId find_head(const Document& document, const Mention& mention);

/// `zero` for a subject and `pronoun` for a clitic, where its file tells; else `unknown`.
MentionKind role_of_empty_node(const Node& node, const Mention& mention);

/// The mentions to score, still without `extent` and `head`.
std::vector<Placed> select_mentions(const Document& document, bool singletons);

/// A one-to-one pairing of mentions, built in steps that each see only what is still unmatched.
/// No step looks at entities.
class Matching {
 public:
  /// What a step compares of a mention; nothing leaves the mention out.
  using View = std::function<Extent(const Placed&)>;

  Matching(std::vector<Placed> key, std::vector<Placed> response, Match match);

  /// In reading order.
  [[nodiscard]] const std::vector<Placed>& key() const { return key_; }
  [[nodiscard]] const std::vector<Placed>& response() const { return response_; }

  /// Pairs mentions whose views are equal (and under `Match::head`, whose heads are).
  void match_equal(const View& in_key, const View& in_response);
  /// Pairs mentions by head or by containment, as the match mode allows.
  void match_inexact(const View& view);
  /// Pairs for the greatest total weight, among mentions whose views overlap.
  void match_best(const View& in_key, const View& in_response,
                  const std::function<double(std::uint32_t key, std::uint32_t response)>& weight);
  /// Sets `Placed::twin`.
  void find_twins();

 private:
  void link(std::uint32_t key, std::uint32_t response);
  void match_copies(std::span<const std::uint32_t> keys, std::span<const std::uint32_t> responses);

  std::vector<Placed> key_;
  std::vector<Placed> response_;
  Match match_;
};

/// For documents with the same words. Throws `Error` when their numbers differ.
Matching match_by_words(const Document& key, const Document& response, Match match, bool singletons,
                        bool zeros_by_dependencies);
/// For documents with the same text. Throws `Error` where it differs.
Matching match_by_text(const Document& key, const Document& response, Match match, bool singletons);

}  // namespace rimando::scoring
