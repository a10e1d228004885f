// Who is being talked about, and who is talking.
#include <cmath>

#include "features.hpp"

namespace rimando::features {
namespace {

void recency(const Pair& pair, FeatureVector& out) {
  const auto& [a, m] = std::tie(pair.a, pair.m);
  out.add("mentions-between", std::min(bucket(pair.mentions_between), 12U));
  out.add("words-between", std::min(bucket(distance(a.word, m.word)), 18U), a.word > m.word);
  if (m.paragraph != 0) {
    out.add("paragraphs-between", std::min(distance(a.paragraph, m.paragraph), 3U), m.turn == 0);
  }
  out.add("rank", std::min(bucket(pair.rank), 8U), pair.chain.last == pair.antecedent);
  out.add("agreeing-rank", std::min(bucket(pair.agreeing_rank), 6U));
  out.add("subject-rank", std::min(pair.subject_rank, 4U), a.role == Role::subject,
          m.role == Role::subject);
}

void recency_anaphor(const Discourse& discourse, const MentionFacts& m, FeatureVector& out) {
  const Sentence& sentence = discourse.document().sentences[m.sentence];
  out.add("place-in-text", std::min(bucket(m.sentence), 7U));
  out.add("place-in-sentence", std::min(bucket(m.span.begin - sentence.nodes.begin), 8U));
}

void salience(const Pair& pair, FeatureVector& out) {
  const Chain& chain = pair.chain;
  const float weight = pair.discourse.salience(pair.antecedent, pair.m.word);
  out.add("salience", std::lround(std::clamp(2 * std::log2(weight + 1e-3F), -7.0F, 7.0F)));
  out.add("chain-size", std::min(bucket(chain.size), 12U));
  out.add("chain-has", chain.last_name != no_mention, chain.last_nominal != no_mention,
          std::min(chain.size, 3U), pair.m.kind);
  const auto sentences_since = [&](MentionId mention) {
    return mention == no_mention
               ? 9U
               : std::min(bucket(distance(pair.discourse[mention].sentence, pair.m.sentence)), 8U);
  };
  out.add("since-subject", sentences_since(chain.last_subject));
  out.add("since-name", sentences_since(chain.last_name));
  // How the chain is narrated tells the narrator and the one addressed from everyone else.
  const auto* usual = std::ranges::max_element(chain.narrated);
  out.add("narrated-as", usual - chain.narrated.begin(), pair.m.person, pair.m.turn == 0);
}

/// What the whole document says of a chain's name, and how the narration treats the chain.
void prominence(const Pair& pair, FeatureVector& out) {
  const Chain& chain = pair.chain;
  const MentionFacts& m = pair.m;
  const MentionId label = chain.label();
  if (label != no_mention) {
    const MentionFacts& named = pair.discourse[label];
    out.add("namesakes", named.kind, std::min(bucket(named.namesakes), 9U) / 2,
            std::min(named.namesake_subjects, 2U));
  }
  if (!m.name.empty() && chain.name_keys.empty()) {
    out.add("gets-a-name", std::min(bucket(m.namesakes), 9U) / 2,
            std::min(bucket(chain.size), 9U) / 3, label == no_mention);
    out.add("gets-a-name-as", m.role, label == no_mention, m.turn == 0);
  }
  const std::uint32_t narrated = chain.narrated.at(static_cast<std::size_t>(Person::third));
  if (m.pronoun != PronounType::none && narrated >= 4) {
    out.add("point-of-view", chain.narrated_pronouns * 6 / narrated, m.kind);
  }
}

void prominence_anaphor(const Discourse& /*discourse*/, const MentionFacts& m, FeatureVector& out) {
  if (m.pronoun == PronounType::none) {
    out.add("own-namesakes", m.kind, std::min(bucket(m.namesakes), 9U));
  }
}

/// Writers use a name when the one they speak of changes, so the names ahead tell who this is not.
void lookahead(const Pair& pair, FeatureVector& out) {
  const MentionFacts& m = pair.m;
  if (m.pronoun == PronounType::none) {
    return;
  }
  MentionId next = m.next_name;
  for (int step = 0; step < 2 && next != no_mention; ++step) {
    const MentionFacts& name = pair.discourse[next];
    if (pair.in_chain(next)) {
      const std::uint32_t apart =
          name.clause == m.clause ? 0 : 1 + std::min(name.sentence - m.sentence, 3U);
      const bool same_level = name.turn == m.turn;
      out.add("named-ahead", step, apart, same_level, m.person == Person::third);
      out.add("named-ahead-as", step, name.role, m.role, next == m.next_subject,
              same_level && apart < 3);
      break;
    }
    next = name.next_name;
  }
  if (m.next_subject != no_mention) {
    // A dropped subject passes its referent on, so the next one's gender speaks for this one.
    const MentionFacts& subject = pair.discourse[m.next_subject];
    if (subject.kind == MentionKind::zero && subject.gender != Gender::unknown &&
        subject.person == m.person && pair.chain.gender != Gender::unknown) {
      out.add("gender-ahead", subject.gender == pair.chain.gender, m.role == Role::subject);
    }
  }
}

void own_turn(const Pair& pair, std::uint32_t stance, FeatureVector& out) {
  const Turn& turn = pair.discourse.turns()[pair.m.turn];
  const bool is_reported = turn.reported_speaker != no_mention;
  if (pair.in_chain(turn.speaker)) {
    out.add("said-i", stance, pair.m.turn == 0);
  }
  if (pair.in_chain(turn.listener)) {
    out.add("said-you", stance, pair.m.turn == 0,
            pair.discourse[turn.listener].role == Role::vocative);
  }
  if (pair.in_chain(turn.reported_speaker)) {
    out.add("reported-speaker", stance);
  }
  if (pair.in_chain(turn.reported_listener)) {
    out.add("reported-listener", stance);
  }
  for (const MentionId subject : {turn.subject_before, turn.subject_after}) {
    if (pair.in_chain(subject)) {
      out.add("subject-beside", stance, subject == turn.subject_after, is_reported);
      if (turn.paragraph != 0) {
        out.add("subject-in-paragraph", stance,
                pair.discourse[subject].paragraph == turn.paragraph);
      }
    }
  }
}

void earlier_turns(const Pair& pair, std::uint32_t number, std::uint32_t stance,
                   FeatureVector& out) {
  const std::vector<Turn>& turns = pair.discourse.turns();
  const std::uint32_t gap =
      number < 2
          ? 0
          : std::min(bucket(turns[number].nodes.begin - turns[number - 1].nodes.end) / 4, 3U);
  for (std::uint32_t back = 1; back <= 3 && back < number; ++back) {
    if (pair.in_chain(pair.discourse.speaker_of(number - back))) {
      out.add("spoke", back, stance);
      out.add("spoke-gap", back, stance, gap);
      if (turns[number].paragraph != 0) {
        out.add("spoke-paragraphs", back, stance,
                std::min(turns[number].paragraph - turns[number - 1].paragraph, 2U));
      }
    }
    if (back < 3 && pair.in_chain(turns[number - back].listener)) {
      out.add("listened", back, stance);
    }
  }
}

void later_turns(const Pair& pair, std::uint32_t number, std::uint32_t stance, FeatureVector& out) {
  constexpr NodeId furthest = 60;
  const std::vector<Turn>& turns = pair.discourse.turns();
  for (std::uint32_t later = number + 1; later <= number + 2 && later < turns.size(); ++later) {
    if (turns[later].nodes.begin > turns[later - 1].nodes.end + furthest) {
      break;
    }
    if (pair.in_chain(turns[later].reported_speaker)) {
      out.add("will-speak", later - number, stance);
    }
  }
}

/// The anaphor's part in the conversation, in one value.
std::uint32_t stance_of(const MentionFacts& m) {
  if (m.reports != 0) {
    return m.pronoun == PronounType::none ? 1 : 2;
  }
  if (m.role == Role::vocative || m.polite) {
    return m.polite ? 3 : 4;
  }
  return 8 + static_cast<std::uint32_t>(m.person) * 2 + (m.number == Number::plural ? 1 : 0);
}

void speech(const Pair& pair, FeatureVector& out) {
  const auto& [a, m] = std::tie(pair.a, pair.m);
  const std::uint32_t stance = stance_of(m);
  own_turn(pair, stance, out);
  if (const std::uint32_t turn = m.reports != 0 ? m.reports : m.turn; turn != 0) {
    earlier_turns(pair, turn, stance, out);
    later_turns(pair, turn, stance, out);
    if (m.reports != 0 && pair.in_chain(pair.discourse.turns()[turn].listener)) {
      out.add("addressed-by-itself");
    }
    if (pair.in_chain(pair.discourse.turns()[0].speaker)) {
      out.add("narrator", stance);
    }
    if (a.turn != 0) {
      out.add("turns-between", std::min(distance(a.turn, turn), 4U), stance, stance_of(a));
    }
  }
  out.add("quoted", a.turn == 0, m.turn == 0, a.turn == m.turn, a.reports != 0);
}

void speech_anaphor(const Discourse& discourse, const MentionFacts& m, FeatureVector& out) {
  const Turn& turn = discourse.turns()[m.turn];
  out.add("stance", stance_of(m), m.turn == 0);
  out.add("known-in-turn", stance_of(m), turn.reported_speaker != no_mention,
          turn.speaker != no_mention, turn.listener != no_mention);
}

}  // namespace

void add_discourse_features(Library& library) {
  add_feature(library, "recency", "Words, mentions and rival chains between the two", recency,
              recency_anaphor);
  add_feature(library, "salience", "How often and how lately the antecedent's chain was mentioned",
              salience);
  add_feature(library, "prominence", "How often a name comes in the whole text; the point of view",
              prominence, prominence_anaphor);
  add_feature(library, "lookahead", "The names and subjects that come next", lookahead);
  add_feature(library, "speech", "Who speaks and who listens, in this turn and the ones before",
              speech, speech_anaphor);
}

}  // namespace rimando::features
