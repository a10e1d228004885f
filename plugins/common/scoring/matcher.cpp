#include "common/scoring/matcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/log.hpp"
#include "rimando/zeros.hpp"

namespace rimando::scoring {
namespace {

Match parse_match(std::string_view name) {
  if (name == "exact") {
    return Match::exact;
  }
  return name == "head" ? Match::head : Match::partial;
}

/// Word by word, a zero on its verb would never meet the same zero as an empty node.
bool shifts_what_the_other_writes(const Document& one, const Document& other) {
  return other.has(layer::zeros) && !one.has(layer::zeros) &&
         std::ranges::any_of(one.mentions,
                             [&](const Mention& mention) { return is_shifted_zero(one, mention); });
}

}  // namespace

void ConllOptions::declare(Schema<ConllOptions>& schema) {
  schema
      .option("match", &ConllOptions::match,
              "What a response mention shares with the key's: every word, the head, or the head "
              "and no word outside it")
      .one_of({"exact", "head", "partial"})
      .affects(Affects::nothing);
  schema
      .option("singletons", &ConllOptions::singletons,
              "Score entities of one mention; otherwise both sides lose them first")
      .affects(Affects::nothing);
  schema
      .option("zeros", &ConllOptions::zeros,
              "How empty nodes pair when aligning words; those without dependencies always pair "
              "by position")
      .one_of({"dependencies", "position"})
      .affects(Affects::nothing);
  schema
      .option("align", &ConllOptions::align,
              "Compare word by word, or by character offsets; a document without words is always "
              "aligned by text")
      .one_of({"words", "text"})
      .affects(Affects::nothing);
  schema
      .option("blanc", &ConllOptions::blanc,
              "Which reference scorer to follow when the key lacks one kind of link; auto takes "
              "corefud for a key in CoNLL-U or Universal Anaphora")
      .one_of({"auto", "conll", "corefud"})
      .affects(Affects::nothing);
  schema
      .option("split_antecedents", &ConllOptions::split_antecedents,
              "Score the antecedents of a plural as one more of its mentions, as the Universal "
              "Anaphora scorer does")
      .affects(Affects::nothing);
}

Matcher::Matcher(ConllOptions options)
    : options_(std::move(options)), match_(parse_match(options_.match)) {
  if (options_.split_antecedents) {
    log::warning("split antecedents count in scores, but not in the analysis of errors");
  }
}

bool Matcher::needs_text(const Document& key, const Document& response) const {
  return options_.align == "text" || !key.has(layer::words) || !response.has(layer::words) ||
         shifts_what_the_other_writes(key, response) || shifts_what_the_other_writes(response, key);
}

Matching Matcher::match(const Document& key, const Document& response, bool by_text) const {
  Matching matching = by_text ? match_by_text(key, response, match_, options_.singletons)
                              : match_by_words(key, response, match_, options_.singletons,
                                               options_.zeros == "dependencies");
  warn_of_no_coreference(key);
  warn_of_no_coreference(response);
  warn_of_missing_heads(key, matching.key());
  if (match_ == Match::head) {
    warn_of_missing_heads(response, matching.response());
  }
  return matching;
}

void Matcher::warn_of_no_coreference(const Document& document) const {
  if (!document.has(layer::entities) && document.entities.empty() &&
      !warned_of_coreference_.exchange(true)) {
    log::warning(fmt::format("{}: document \"{}\" has no coreference annotation",
                             to_string(document.source), document.id));
  }
}

void Matcher::warn_of_missing_heads(const Document& document,
                                    const std::vector<Placed>& mentions) const {
  const auto headless = [](const Placed& placed) { return placed.head_node == no_node; };
  if (match_ != Match::exact && std::ranges::any_of(mentions, headless) &&
      !warned_of_heads_.exchange(true)) {
    log::warning(fmt::format(
        "{}: some mentions have neither a head nor a tree to find it in, and match only exactly",
        to_string(document.source)));
  }
}

}  // namespace rimando::scoring
