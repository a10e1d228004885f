// Judges one link for each zero and clitic, so it suits a key that marks only heads, and not all.

#include <algorithm>
#include <utility>

#include "common/scoring/counts.hpp"
#include "common/scoring/matcher.hpp"
#include "rimando/tree.hpp"
#include "rimando/unicode.hpp"

namespace rimando::scoring {
namespace {

struct NearestAntecedentOptions {
  std::vector<std::string> clitics{};
  std::vector<std::string> leading_clitics{};
  std::string align = "words";
};

/// Tells the key's clitics from its other mentions.
class Clitics {
 public:
  Clitics(const Document& key, const NearestAntecedentOptions& options)
      : tree_(key), options_(&options) {}

  [[nodiscard]] bool include(const Placed& placed) const {
    const Mention& mention = *placed.mention;
    if (mention.nodes.size() != 1 || mention.kind == MentionKind::zero) {
      return false;
    }
    const NodeId id = mention.nodes.front();
    if (tree_[id].empty) {
      return role_of_empty_node(tree_[id], mention) == MentionKind::pronoun;
    }
    const bool is_listed = reads(id, options_->clitics) || (reads(id, options_->leading_clitics) &&
                                                            reads(id + 1, options_->clitics));
    // Where the determiner is the head, only its noun tells an article from a clitic.
    return tree_[id].feature("Clitic") == "Yes" || (is_listed && tree_.children(id).empty());
  }

 private:
  [[nodiscard]] bool reads(NodeId id, const std::vector<std::string>& forms) const {
    return id < tree_.document().nodes.size() &&
           std::ranges::count(forms, unicode::lowercase(unicode::normalise(tree_[id].form))) > 0;
  }

  Tree tree_;
  const NearestAntecedentOptions* options_;
};

/// For each mention, the one before it in its entity; `unmatched` for the first.
std::vector<std::uint32_t> previous_mentions(const std::vector<Placed>& side,
                                             std::size_t entities) {
  std::vector<std::uint32_t> previous(side.size(), unmatched);
  std::vector<std::uint32_t> latest(entities, unmatched);
  for (std::uint32_t index = 0; index < side.size(); ++index) {
    if (!side[index].repeat) {
      previous[index] = std::exchange(latest[side[index].entity], index);
    }
  }
  return previous;
}

/// A zero borrows its verb's characters, so it answers only for its partner.
bool starts_at_or_is_headed_by(const Placed& answer, const Placed& antecedent) {
  const std::uint32_t start = answer.extent.front().begin;
  return !answer.zero && !antecedent.zero && !antecedent.head.empty() &&
         (antecedent.head.overlaps({start, start + 1}) ||
          (!answer.head.empty() && antecedent.head.overlaps(answer.head)));
}

class NearestAntecedentScorer final : public Scorer {
 public:
  using Options = NearestAntecedentOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("The share of zeros and clitics whose chain's previous mention is an antecedent")
        .needs(layer::entities);
    schema
        .option("clitics", &Options::clitics,
                "Lower-case forms that are clitics when they head no word, for a key without "
                "Clitic=Yes")
        .affects(Affects::nothing);
    schema
        .option("leading_clitics", &Options::leading_clitics,
                "Forms that are clitics only before one of those")
        .affects(Affects::nothing);
    schema.option("align", &Options::align, "Compare word by word, or by character offsets")
        .one_of({"words", "text"})
        .affects(Affects::nothing);
  }

  explicit NearestAntecedentScorer(Options options)
      : options_(std::move(options)), matcher_({.zeros = "position", .align = options_.align}) {}

  [[nodiscard]] Tally count(const Document& key, const Document& response) const override {
    const Matching matching = matcher_.match(key, response, matcher_.needs_text(key, response));
    const auto before_in_key = previous_mentions(matching.key(), key.entities.size());
    const auto before_in_response =
        previous_mentions(matching.response(), response.entities.size());
    const auto is_right = [&](std::uint32_t anaphor) {
      const std::uint32_t partner = matching.key()[anaphor].partner;
      if (partner == unmatched || before_in_response[partner] == unmatched) {
        return false;
      }
      const Placed& answer = matching.response()[before_in_response[partner]];
      for (auto gold = before_in_key[anaphor]; gold != unmatched; gold = before_in_key[gold]) {
        if (answer.partner == gold || starts_at_or_is_headed_by(answer, matching.key()[gold])) {
          return true;
        }
      }
      return false;
    };

    const Clitics clitics(key, options_);
    Counts of_zeros;
    Counts of_clitics;
    for (std::uint32_t index = 0; index < matching.key().size(); ++index) {
      const Placed& anaphor = matching.key()[index];
      const bool is_clitic = clitics.include(anaphor);
      if (before_in_key[index] != unmatched && (is_clitic || anaphor.zero)) {
        (is_clitic ? of_clitics : of_zeros) += Counts{.recall = {is_right(index) ? 1.0 : 0.0, 1}};
      }
    }
    Tally tally;
    append(tally, of_zeros);
    append(tally, of_clitics);
    return tally;
  }

  [[nodiscard]] std::vector<Figure> summarise(const Tally& total) const override {
    const Counts of_zeros = counts_at(total, 0);
    const Counts of_clitics = counts_at(total, 1);
    Counts of_both = of_zeros;
    of_both += of_clitics;
    return {{.name = "nearest-of-zeros", .f1 = 100 * of_zeros.recall.value()},
            {.name = "nearest-of-clitics", .f1 = 100 * of_clitics.recall.value()},
            {.name = "nearest-antecedent", .f1 = 100 * of_both.recall.value()}};
  }

 private:
  Options options_;
  Matcher matcher_;
};

}  // namespace
}  // namespace rimando::scoring

RIMANDO_LIBRARY(library) {
  library.add<rimando::scoring::NearestAntecedentScorer>("nearest-antecedent");
}
