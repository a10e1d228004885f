#include "linking.hpp"

#include <cmath>
#include <optional>

#include "answerer.hpp"
#include "common/classic/ranking/casting.hpp"
#include "common/classic/ranking/constraints.hpp"
#include "common/classic/ranking/links.hpp"

namespace rimando::fast {
namespace {

using Candidates = std::vector<Links::Candidate>;

Candidates ask_network(Answerer& answerer, const Memory& memory, MentionId anaphor,
                       Questions& question) {
  question.clear();
  memory.ask(anaphor, question);
  const std::vector<float> scores = answerer.answer(question);
  Candidates candidates(scores.size());
  for (std::size_t option = 0; option < scores.size(); ++option) {
    candidates[option] = {question.latest[option], scores[option]};
  }
  return candidates;
}

/// A weighted product of the two distributions. The classic one is smoothed, so that its rules,
/// which trust the parser, have no veto.
void add_vote(const Candidates& classic, const std::vector<MentionId>& chain_ids, float weight,
              Candidates& candidates) {
  constexpr float smoothing = 0.001F;
  float top = 0;
  for (const Links::Candidate& vote : classic) {
    top = std::max(top, vote.score);
  }
  const auto log_share = [&](float score) { return std::log(std::exp(score - top) + smoothing); };
  for (Links::Candidate& candidate : candidates) {
    float score = -std::numeric_limits<float>::infinity();
    for (const Links::Candidate& vote : classic) {
      if (chain_ids[vote.antecedent] == chain_ids[candidate.antecedent]) {
        score = std::max(score, vote.score);
      }
    }
    candidate.score = std::lerp(candidate.score, log_share(score) - log_share(0), weight);
  }
}

}  // namespace

Links link_mentions(const Model& model, const Linker& on_host, const Found& found) {
  const Document& document = found.text->document();
  Links links{.scale = Links::Scale::ranking};
  links.candidates.resize(document.mentions.size());
  if (found.sites.empty()) {
    return links;
  }
  std::optional<Discourse> discourse;
  std::optional<classic::RankingModel::Walk> walk;
  std::optional<classic::Casting> casting;
  if (const Language* language = classic::grammar_for(document, model.context)) {
    discourse.emplace(document, *language);
    if (model.classic && model.options.classic_weight > 0) {
      walk.emplace(*model.classic, *discourse);
    }
    if (model.options.cast) {
      casting.emplace(*discourse);
    }
  }
  const Cues cues = gather_cues(*found.text, found.sites, discourse ? &*discourse : nullptr);
  Bags codes;
  for (const Cue& cue : cues.of_mention) {
    describe_mention(cue, found.text->scheme(), Codes(codes));
  }
  Noise none;
  Answerer answerer(on_host.weights(),
                    on_host.tabulate(on_host.describe(found.vectors, codes), none),
                    static_cast<float>(model.options.anchor_weight));

  Memory memory(cues, model.options.entities);
  Questions question;
  for (const MentionId anaphor : cues.order) {
    Candidates candidates = ask_network(answerer, memory, anaphor, question);
    if (walk) {
      add_vote(walk->score(anaphor), memory.chain_ids(),
               static_cast<float>(model.options.classic_weight), candidates);
    }
    for (Links::Candidate& candidate : candidates) {
      candidate.score += static_cast<float>(model.options.link_bias);
      if (walk && classic::confuses_parts_in_speech(
                      *discourse, {.antecedent = candidate.antecedent, .anaphor = anaphor})) {
        candidate.score -= static_cast<float>(model.options.speech_vote);
      }
    }
    if (casting) {
      casting->steer(anaphor, candidates);
      casting->place(anaphor, classic::best_antecedent(candidates));
    }
    const MentionId antecedent = classic::best_antecedent(candidates);
    memory.place(anaphor, antecedent);
    if (walk) {
      walk->place(anaphor, antecedent);
    }
    links.candidates[anaphor] = std::move(candidates);
  }
  classic::point_backwards(memory.chain_ids(), links);
  return links;
}

}  // namespace rimando::fast
