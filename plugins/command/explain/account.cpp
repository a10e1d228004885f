#include "account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/formats/strings.hpp"
#include "common/tables/table.hpp"
#include "decoding.hpp"
#include "rimando/stage.hpp"
#include "rimando/unicode.hpp"

namespace rimando::explain {
namespace {

using formats::to_number;

std::string comparable(std::string_view text) {
  return unicode::lowercase(unicode::normalise(tables::single_line(text)));
}

const Explanation* find_candidate(const std::vector<Explanation>& candidates, MentionId mention) {
  const auto found = std::ranges::find(candidates, mention, &Explanation::antecedent);
  return found == candidates.end() ? nullptr : &*found;
}

/// The best scored candidate of an entity.
const Explanation* best_of(const Subject& subject, const Account& account, MentionId member) {
  const auto found = std::ranges::find_if(account.candidates, [&](const Explanation& candidate) {
    return candidate.score && subject.entity_of(candidate.antecedent) == subject.entity_of(member);
  });
  return found == account.candidates.end() ? nullptr : &*found;
}

std::string with_score(const Subject& subject, const Explanation& candidate) {
  return fmt::format("{} ({:+.2f})", subject.name_of(candidate.antecedent),
                     candidate.score.value_or(0));
}

std::string own_choice(const Subject& subject, const Account& account) {
  const std::string name = subject.name_of(account.anaphor);
  if (const Explanation* chosen = best_of(subject, account, account.anaphor)) {
    return fmt::format("The best candidate of {} in its entity is {}.", name,
                       with_score(subject, *chosen));
  }
  if (account.candidates.empty() || !account.candidates.front().score) {
    return fmt::format("{} had no candidate to take.", name);
  }
  return fmt::format("{} took none of its candidates, of which the best is {}.", name,
                     with_score(subject, account.candidates.front()));
}

std::string fate_of(const Subject& subject, const Account& account, MentionId other) {
  const Explanation* candidate = find_candidate(account.candidates, other);
  if (candidate != nullptr) {
    return candidate->score
               ? fmt::format("As a candidate, {} scores {:+.2f}.", subject.name_of(other),
                             *candidate->score)
               : fmt::format("{} was set aside: {}.", subject.name_of(other), candidate->note);
  }
  const Explanation* proxy = account.linked ? nullptr : best_of(subject, account, other);
  return fmt::format(
      "{} was no candidate{}.", subject.name_of(other),
      proxy == nullptr ? "" : ", but its entity was, by " + with_score(subject, *proxy));
}

}  // namespace

Subject::Subject(const Pipeline& pipeline, const Document& input)
    : explainer_(dynamic_cast<const Explainer*>(pipeline.encoder())),
      document_(pipeline.analyse(input)),
      entities_(document_.mentions.size()) {
  if (!document_.has(layer::links) || !document_.has(layer::entities)) {
    throw ConfigError({}, "this pipeline links no mentions", "give it an encoder and a decoder");
  }
  for (std::size_t entity = 0; entity < document_.entities.size(); ++entity) {
    for (const MentionId mention : document_.entities[entity].mentions) {
      entities_[mention] = entity;
    }
  }
}

std::string_view Subject::text_of(MentionId mention) const {
  return document_.slice(extent(document_, document_.mentions[mention]));
}

std::string Subject::name_of(MentionId mention) const {
  constexpr int longest = 40;
  const std::string text = tables::single_line(text_of(mention));
  std::size_t end = 0;
  for (int count = 0; count < longest && end < text.size(); ++count) {
    unicode::next_code_point(text, end);
  }
  return fmt::format("{} \"{}{}\"", mention + 1, text.substr(0, end), end < text.size() ? "…" : "");
}

MentionId Subject::find(const std::string& description) const {
  const std::string list = "\"rimando explain FILE\" lists the mentions, with their numbers";
  const std::size_t size = document_.mentions.size();
  if (const std::optional<std::size_t> number = to_number(description)) {
    if (*number == 0 || *number > size) {
      throw ConfigError({}, fmt::format("there is no mention {}: the text has {}", *number, size),
                        list);
    }
    return static_cast<MentionId>(*number - 1);
  }
  const std::size_t mark = description.rfind('#');
  const std::optional<std::size_t> occurrence =
      mark == std::string::npos ? std::nullopt : to_number(description.substr(mark + 1));
  const std::string wanted = comparable(occurrence ? description.substr(0, mark) : description);
  std::vector<MentionId> found;
  for (MentionId mention = 0; mention < size; ++mention) {
    if (comparable(text_of(mention)) == wanted) {
      found.push_back(mention);
    }
  }
  if (found.empty()) {
    throw ConfigError({}, fmt::format("no mention reads \"{}\"", wanted), list);
  }
  if (occurrence ? *occurrence == 0 || *occurrence > found.size() : found.size() > 1) {
    if (found.size() == 1) {
      throw ConfigError({}, fmt::format("only one mention reads \"{}\"", wanted), list);
    }
    throw ConfigError({}, fmt::format("{} mentions read \"{}\"", found.size(), wanted),
                      fmt::format("write \"{0}#1\" to \"{0}#{1}\"", wanted, found.size()));
  }
  return found[occurrence.value_or(1) - 1];
}

std::vector<Explanation> Subject::candidates_of(MentionId anaphor) const {
  std::vector<Explanation> candidates;
  if (explainer_ != nullptr) {
    candidates = explainer_->explain(document_, anaphor);
  } else {
    for (const Links::Candidate& link : document_.links.candidates[anaphor]) {
      candidates.push_back({link.antecedent, link.score});
    }
  }
  std::ranges::stable_sort(candidates, std::greater(), [](const Explanation& candidate) {
    return std::pair(candidate.score, candidate.antecedent);
  });
  for (Explanation& candidate : candidates) {
    std::erase_if(candidate.reasons, [](const auto& reason) { return reason.weight == 0; });
    std::ranges::stable_sort(candidate.reasons, std::greater(),
                             [](const auto& reason) { return std::abs(reason.weight); });
  }
  return candidates;
}

Account account_for(const Subject& subject, MentionId mention, std::optional<MentionId> other) {
  if (!other) {
    Account account{.anaphor = mention, .candidates = subject.candidates_of(mention)};
    account.linked = subject.document().entities[subject.entity_of(mention)].mentions.size() > 1;
    account.verdict = own_choice(subject, account);
    return account;
  }
  if (mention == *other) {
    throw ConfigError({}, fmt::format("both are the mention {}", subject.name_of(mention)));
  }
  MentionId later = std::max(mention, *other);
  MentionId earlier = std::min(mention, *other);
  std::vector<Explanation> candidates = subject.candidates_of(later);
  // An encoder may resolve a mention after one that follows it.
  if (find_candidate(candidates, earlier) == nullptr) {
    if (auto forwards = subject.candidates_of(earlier);
        find_candidate(forwards, later) != nullptr) {
      candidates = std::move(forwards);
      std::swap(later, earlier);
    }
  }
  Account account{.anaphor = later,
                  .other = earlier,
                  .linked = subject.entity_of(later) == subject.entity_of(earlier),
                  .candidates = std::move(candidates)};
  account.verdict = fmt::format("{} and {} are {}linked.\n{}\n{}", subject.name_of(later),
                                subject.name_of(earlier), account.linked ? "" : "not ",
                                fate_of(subject, account, earlier), own_choice(subject, account));
  if (const std::string part = part_of_decoder(subject, later, earlier); !part.empty()) {
    account.verdict += "\n" + part;
  }
  return account;
}

}  // namespace rimando::explain
