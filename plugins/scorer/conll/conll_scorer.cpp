#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "matching.hpp"
#include "metrics.hpp"
#include "rimando/log.hpp"
#include "rimando/zeros.hpp"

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

Match parse_match(std::string_view name) {
  if (name == "exact") {
    return Match::exact;
  }
  return name == "head" ? Match::head : Match::partial;
}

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
  struct Options {
    std::string match = "exact";
    bool singletons = true;
    std::string zeros = "dependencies";
    std::string align = "words";
    std::string blanc = "auto";
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("MUC, B³, CEAF, BLANC, LEA, the CoNLL mean, mention detection and zeros")
        .needs(layer::entities);
    schema
        .option("match", &Options::match,
                "What a response mention shares with the key's: every word, the head, or the head "
                "and no word outside it")
        .one_of({"exact", "head", "partial"})
        .affects(Affects::nothing);
    schema
        .option("singletons", &Options::singletons,
                "Score entities of one mention; otherwise both sides lose them first")
        .affects(Affects::nothing);
    schema
        .option("zeros", &Options::zeros,
                "How empty nodes pair when aligning words; those without dependencies always pair "
                "by position")
        .one_of({"dependencies", "position"})
        .affects(Affects::nothing);
    schema
        .option("align", &Options::align,
                "Compare word by word, or by character offsets; a document without words is always "
                "aligned by text")
        .one_of({"words", "text"})
        .affects(Affects::nothing);
    schema
        .option("blanc", &Options::blanc,
                "Which reference scorer to follow when the key lacks one kind of link; auto takes "
                "corefud for a key in CoNLL-U")
        .one_of({"auto", "conll", "corefud"})
        .affects(Affects::nothing);
  }

  explicit ConllScorer(Options options)
      : options_(std::move(options)), match_(parse_match(options_.match)) {}

  [[nodiscard]] Tally count(const Document& key, const Document& response) const override {
    const Matching matching = match(key, response);
    warn_of_no_coreference(key);
    warn_of_no_coreference(response);
    warn_of_missing_heads(key, matching.key());
    if (match_ == Match::head) {
      warn_of_missing_heads(response, matching.response());
    }
    const Contingency table = tabulate(matching);
    Tally tally;
    for (const auto metric : {mention_detection, muc, b_cubed, ceaf_mentions, ceaf_entities,
                              coreference_links, non_coreference_links, lea}) {
      append(tally, metric(table));
    }
    append(tally, mention_overlap(matching));
    append(tally, zero_anaphors(matching));
    append(tally, shared_counts(key.format == "conllu", 1, 1));
    return tally;
  }

  [[nodiscard]] std::vector<Figure> summarise(const Tally& total) const override {
    const auto at = [&](Slot slot) { return counts_at(total, static_cast<std::size_t>(slot)); };
    const bool corefud = options_.blanc == "auto" ? at(Slot::corefud_keys).recall.numerator > 0
                                                  : options_.blanc == "corefud";
    const Figure by_links = to_figure("muc", at(Slot::muc));
    const Figure by_mentions = to_figure("bcub", at(Slot::bcub));
    const Figure by_entities = to_figure("ceafe", at(Slot::ceafe));
    return {to_figure("mentions", at(Slot::mentions)),
            to_figure("mor", at(Slot::mor)),
            to_figure("zero", at(Slot::zero)),
            by_links,
            by_mentions,
            to_figure("ceafm", at(Slot::ceafm)),
            by_entities,
            blanc(at(Slot::links), at(Slot::non_links), corefud),
            to_figure("lea", at(Slot::lea)),
            {.name = "conll", .f1 = (by_links.f1 + by_mentions.f1 + by_entities.f1) / 3}};
  }

 private:
  /// Word by word, a zero on its verb would never meet the same zero as an empty node.
  static bool shifts_what_the_other_writes(const Document& one, const Document& other) {
    return other.has(layer::zeros) && !one.has(layer::zeros) &&
           std::ranges::any_of(
               one.mentions, [&](const Mention& mention) { return is_shifted_zero(one, mention); });
  }

  [[nodiscard]] Matching match(const Document& key, const Document& response) const {
    if (options_.align == "text" || !key.has(layer::words) || !response.has(layer::words) ||
        shifts_what_the_other_writes(key, response) ||
        shifts_what_the_other_writes(response, key)) {
      return match_by_text(key, response, match_, options_.singletons);
    }
    return match_by_words(key, response, match_, options_.singletons,
                          options_.zeros == "dependencies");
  }

  void warn_of_no_coreference(const Document& document) const {
    if (!document.has(layer::entities) && document.entities.empty() &&
        !warned_of_coreference_.exchange(true)) {
      log::warning(fmt::format("{}: document \"{}\" has no coreference annotation",
                               to_string(document.source), document.id));
    }
  }

  void warn_of_missing_heads(const Document& document, const std::vector<Placed>& mentions) const {
    const auto headless = [](const Placed& placed) { return placed.head_node == no_node; };
    if (match_ != Match::exact && std::ranges::any_of(mentions, headless) &&
        !warned_of_heads_.exchange(true)) {
      log::warning(fmt::format(
          "{}: some mentions have neither a head nor a tree to find it in, and match only exactly",
          to_string(document.source)));
    }
  }

  Options options_;
  Match match_;
  mutable std::atomic<bool> warned_of_heads_ = false;
  mutable std::atomic<bool> warned_of_coreference_ = false;
};

}  // namespace
}  // namespace rimando::scoring

RIMANDO_LIBRARY(library) { library.add<rimando::scoring::ConllScorer>("conll"); }
