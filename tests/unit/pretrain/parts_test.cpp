#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "command/pretrain/examples.hpp"
#include "command/pretrain/text.hpp"
#include "command/pretrain/word_pieces.hpp"

namespace rimando::pretrain {
namespace {

using Catch::Matchers::WithinAbs;
using Strings = std::vector<std::string>;

/// Less the five special pieces.
Strings learned(std::string_view text, std::size_t size, bool lowercase = false) {
  WordPieceLearner learner(lowercase);
  learner.count(text);
  const Strings pieces = learner.learn(size);
  REQUIRE(Strings(pieces.begin(), pieces.begin() + 5) ==
          Strings{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"});
  return {pieces.begin() + 5, pieces.end()};
}

TEST_CASE("a vocabulary has letters by frequency, and then the commonest pairs that recur") {
  // ##a 7, ##s 4, c 4, ##o 1. "c ##a" and "##a ##s" tie at 4, and the lower ids win.
  CHECK(learned("casa casa casa caso", 100) ==
        Strings{"##a", "##s", "c", "##o", "##as", "cas", "casa"});
  CHECK(learned("casa casa casa caso", 10) == Strings{"##a", "##s", "c", "##o", "##as"});
  CHECK(learned("È è, È", 100) == Strings{"È", ",", "è"});
  CHECK(learned("È è, È", 100, true) == Strings{"è", ","});
}

/// Counts all pairs again for each join.
void join_plainly(std::vector<Strings> words, Strings& pieces) {
  const auto id = [&](const std::string& piece) {
    return std::ranges::find(pieces, piece) - pieces.begin();
  };
  while (true) {
    std::map<std::pair<std::ptrdiff_t, std::ptrdiff_t>, int> counts;
    for (const Strings& word : words) {
      for (std::size_t place = 1; place < word.size(); ++place) {
        ++counts[{id(word[place - 1]), id(word[place])}];
      }
    }
    const auto best =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (best == counts.end() || best->second < 2) {
      return;
    }
    const std::string left = pieces[best->first.first];
    const std::string right = pieces[best->first.second];
    const std::string joined = left + right.substr(2);
    if (id(joined) == std::ssize(pieces)) {
      pieces.push_back(joined);
    }
    for (Strings& word : words) {
      for (std::ptrdiff_t place = 1; place < std::ssize(word); ++place) {
        if (word[place - 1] == left && word[place] == right) {
          word[place - 1] = joined;
          word.erase(word.begin() + place);
        }
      }
    }
  }
}

TEST_CASE("the vocabulary is what counting from scratch gives, in any order of the text") {
  Random random(GENERATE(1U, 2U, 3U));
  std::vector<Strings> words(150);
  std::string text;
  std::string backwards;
  for (Strings& word : words) {
    std::string written;
    for (std::size_t left = 1 + random.below(8); left > 0; --left) {
      written += static_cast<char>('a' + random.below(3));
      word.push_back(std::string(word.empty() ? "" : "##") + written.back());
    }
    text += written + ' ';
    backwards.insert(0, written + ' ');
  }
  const Strings pieces = learned(text, 1000);
  REQUIRE(pieces.size() > 40);
  Strings expected(pieces.begin(), pieces.begin() + 6);
  join_plainly(words, expected);
  CHECK(pieces == expected);
  CHECK(learned(backwards, 1000) == pieces);
}

Strings passages(std::string_view text) {
  Strings all;
  for_each_passage(text, [&](std::string_view passage) { all.emplace_back(passage); });
  return all;
}

TEST_CASE("text is read in normalised lines, and a long line in parts that lose nothing") {
  CHECK(passages("L’ora\u00A0e\u0300\tqui. \r\n\n \n  Poi\rfine") ==
        Strings{" L'ora è qui.", " Poi", " fine"});
  std::string spaced;
  std::string solid = "a";
  for (int count = 0; count < 40000; ++count) {
    spaced += " però";
    solid += "è";
  }
  const Strings parts = passages(spaced);
  CHECK(parts.size() == 4);
  CHECK((std::accumulate(parts.begin(), parts.end(), std::string()) == spaced));
  const Strings halves = passages(solid);
  REQUIRE(halves.size() == 2);
  CHECK((halves[0].substr(1) + halves[1].substr(1) == solid));
  CHECK(halves[1].starts_with(" è"));
}

/// A text whose every piece is its place plus 10, so that a segment tells where it came from.
struct Numbered {
  static constexpr Alphabet alphabet{.start = 2, .end = 3, .mask = 4, .size = 100000};
  std::vector<PieceId> pieces = std::vector<PieceId>(4007);
  Options options;

  Numbered() {
    std::iota(pieces.begin(), pieces.end(), 10);
    options.segment = 42;
    options.batch = 5;
    options.held_out = 0.1;
  }

  [[nodiscard]] Examples examples() const { return {pieces, alphabet, options}; }
};

/// The pieces of the text, with the answers put back.
std::vector<PieceId> unmasked(Batch batch) {
  for (std::size_t index = 0; index < batch.chosen.size(); ++index) {
    batch.segments[batch.chosen[index] / 42].ids[batch.chosen[index] % 42] =
        static_cast<PieceId>(batch.answers[index]);
  }
  std::vector<PieceId> pieces;
  for (const neural::Segment& segment : batch.segments) {
    pieces.insert(pieces.end(), segment.ids.begin() + 1, segment.ids.end() - 1);
  }
  return pieces;
}

TEST_CASE("15% of the pieces are chosen evenly, and hidden as BERT or ELECTRA hides them") {
  Numbered text;
  text.options.objective = GENERATE("masked-tokens", "replaced-tokens");
  Examples examples = text.examples();
  std::map<std::int64_t, double> by_place;
  double masked = 0;
  double kept = 0;
  double draws = 0;
  constexpr int batches = 400;
  for (int number = 0; number < batches; ++number) {
    const Batch batch = examples.training_batch(number);
    REQUIRE(std::set(batch.chosen.begin(), batch.chosen.end()).size() == 5 * 6);
    REQUIRE(std::pair(batch.shown(42), batch.shown(83)) == std::pair(2, 3));
    for (std::size_t index = 0; index < batch.chosen.size(); ++index) {
      ++by_place[batch.chosen[index] % 42];
      masked += batch.shown(batch.chosen[index]) == 4 ? 1 : 0;
      kept += batch.shown(batch.chosen[index]) == batch.answers[index] ? 1 : 0;
      draws += batch.draws[index];
    }
  }
  // The margins are about four standard deviations.
  constexpr double chosen = batches * 5 * 6;
  const bool electra = text.options.detects_replacements();
  CHECK_THAT(masked / chosen, WithinAbs(electra ? 0.85 : 0.8, 0.015));
  CHECK_THAT(kept / chosen, WithinAbs(electra ? 0.15 : 0.1, 0.013));
  CHECK((masked + kept == chosen) == electra);
  CHECK_THAT(draws / chosen, WithinAbs(0.5, 0.011));
  CHECK(std::pair(by_place.begin()->first, by_place.rbegin()->first) == std::pair(1L, 40L));
  for (const auto& [place, count] : by_place) {
    CHECK_THAT(count, WithinAbs(chosen / 40, 65));
  }
}

TEST_CASE("a pass reads the text once, and never the held-out part") {
  const Numbered text;
  Examples examples = text.examples();
  std::set<PieceId> held_out;
  for (const Batch& batch : examples.held_out_batches()) {
    std::ranges::copy(unmasked(batch), std::inserter(held_out, held_out.end()));
  }
  // Every tenth of the 100 whole segments.
  CHECK(held_out.size() == 400);
  CHECK(std::pair(*held_out.begin(), *held_out.rbegin()) == std::pair(370, 4009));

  std::set<PieceId> ever;
  for (int pass = 0; pass < 3; ++pass) {
    std::set<PieceId> seen;
    for (int number = 0; number < 18; ++number) {
      std::ranges::copy(unmasked(examples.training_batch(18 * pass + number)),
                        std::inserter(seen, seen.end()));
    }
    CHECK(seen.size() == 3600);
    ever.merge(seen);
  }
  CHECK(ever.size() == 3607);
  ever.merge(held_out);
  CHECK(ever.size() == 4007);

  const std::vector<float> logs = examples.log_frequencies(5000);
  CHECK_THAT(logs[369], WithinAbs(std::log(2.0 / 8607), 1e-5));
  CHECK_THAT(logs[370], WithinAbs(std::log(1.0 / 8607), 1e-5));
}

TEST_CASE("the seed decides the training batches, and not what is held out") {
  const Numbered one;
  Numbered other;
  other.options.objective = "masked-tokens";
  CHECK(one.examples().training_batch(7).answers == other.examples().training_batch(7).answers);
  other.options.seed = 2;
  CHECK(one.examples().training_batch(7).answers != other.examples().training_batch(7).answers);
  CHECK(one.examples().held_out_batches()[1].answers ==
        other.examples().held_out_batches()[1].answers);
}

}  // namespace
}  // namespace rimando::pretrain
