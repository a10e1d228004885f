#include <utility>

#include "common/scoring/matcher.hpp"
#include "common/scoring/metrics.hpp"
#include "common/scoring/split_antecedents.hpp"

namespace rimando::scoring {
namespace {

/// The order of the counts in a tally.
enum class Slot : std::uint8_t {
  mentions,
  muc,
  bcub,
  ceafm,
  ceafe,
  links,
  non_links,
  lea,
  mor,
  zero,
  corefud_keys,
};

/// The mean over the kinds of link that occur: in the key, or for CorefUD on either side.
Figure blanc(const Counts& links, const Counts& non_links, bool corefud) {
  std::vector<Figure> halves;
  for (const Counts& half : {links, non_links}) {
    if (half.recall.denominator > 0 || (corefud && half.precision.denominator > 0)) {
      halves.push_back(to_figure("", half));
    }
  }
  Figure mean{"blanc", 0, 0, 0};
  for (const Figure& half : halves) {
    const auto count = static_cast<double>(halves.size());
    *mean.recall += *half.recall / count;
    *mean.precision += *half.precision / count;
    mean.f1 += half.f1 / count;
  }
  return mean;
}

class ConllScorer final : public Scorer {
 public:
  using Options = ConllOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("MUC, B³, CEAF, BLANC, LEA, the CoNLL mean, mention detection and zeros")
        .needs(layer::entities);
    Options::declare(schema);
  }

  explicit ConllScorer(Options options)
      : scores_split_antecedents_(std::exchange(options.split_antecedents, false)),
        matcher_(std::move(options)) {
    if (scores_split_antecedents_ && !matcher_.options().singletons) {
      throw ConfigError({}, "split antecedents cannot be scored without singletons",
                        "keep singletons on: an antecedent may be an entity of one mention");
    }
  }

  [[nodiscard]] Tally count(const Document& key, const Document& response) const override {
    const Matching matching = matcher_.match(key, response, matcher_.needs_text(key, response));
    const Contingency table = tabulate(matching);
    Tally tally;
    append(tally, mention_detection(table));
    if (scores_split_antecedents_) {
      const SplitAntecedents sets(table, key, response);
      for (const Counts& counts :
           {sets.muc(), sets.b_cubed(), sets.ceaf_mentions(), sets.ceaf_entities(),
            sets.coreference_links(), sets.non_coreference_links(), sets.lea()}) {
        append(tally, counts);
      }
    } else {
      for (const auto metric : {muc, b_cubed, ceaf_mentions, ceaf_entities, coreference_links,
                                non_coreference_links, lea}) {
        append(tally, metric(table));
      }
    }
    append(tally, mention_overlap(matching));
    append(tally, zero_anaphors(matching));
    append(tally, shared_counts(key.format == "conllu" || key.format == "ua", 1, 1));
    return tally;
  }

  [[nodiscard]] std::vector<Figure> summarise(const Tally& total) const override {
    const auto at = [&](Slot slot) { return counts_at(total, static_cast<std::size_t>(slot)); };
    const std::string& reference = matcher_.options().blanc;
    const bool corefud =
        reference == "auto" ? at(Slot::corefud_keys).recall.numerator > 0 : reference == "corefud";
    return {to_figure("mentions", at(Slot::mentions)),
            to_figure("mor", at(Slot::mor)),
            to_figure("zero", at(Slot::zero)),
            to_figure("muc", at(Slot::muc)),
            to_figure("bcub", at(Slot::bcub)),
            to_figure("ceafm", at(Slot::ceafm)),
            to_figure("ceafe", at(Slot::ceafe)),
            blanc(at(Slot::links), at(Slot::non_links), corefud),
            to_figure("lea", at(Slot::lea)),
            {.name = "conll", .f1 = conll_mean(at(Slot::muc), at(Slot::bcub), at(Slot::ceafe))}};
  }

 private:
  bool scores_split_antecedents_;
  Matcher matcher_;
};

}  // namespace
}  // namespace rimando::scoring

RIMANDO_LIBRARY(library) { library.add<rimando::scoring::ConllScorer>("conll"); }
