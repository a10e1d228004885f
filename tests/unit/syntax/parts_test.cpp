#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <limits>

#include "common/recurrent/lstm.hpp"
#include "common/treebank/conventions.hpp"
#include "common/treebank/grammar.hpp"
#include "common/treebank/spelling.hpp"
#include "preprocess/parser/projective.hpp"
#include "preprocess/parser/relations.hpp"
#include "support/environment.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using recurrent::Matrix;
using treebank::Sample;

Matrix random_matrix(std::size_t rows, std::size_t columns, Random& random) {
  Matrix matrix(rows, columns);
  for (std::size_t row = 0; row < rows; ++row) {
    std::ranges::generate(matrix[row], [&] { return 2 * random.uniform() - 1; });
  }
  return matrix;
}

/// From words such as "casa/NOUN/2/nsubj", with heads counted from 1.
Sample sample_of(std::string_view text) {
  Sample sample;
  for (const std::string_view word : treebank::split(text, " ")) {
    const auto fields = treebank::split(word, "/");
    sample.words.push_back({{.form = std::string(fields[0]),
                             .root = fields[2] == "0",
                             .upos = parse_upos(fields[1]),
                             .head = static_cast<NodeId>(std::stoi(std::string(fields[2])) - 1),
                             .features = std::string(fields.size() > 4 ? fields[4] : ""),
                             .relation = std::string(fields[3])}});
  }
  return sample;
}

bool is_projective_tree(const std::vector<std::size_t>& heads) {
  const auto dominates = [&](std::size_t head, std::size_t word) {
    for (std::size_t step = 0; step < heads.size() && word != head; ++step) {
      word = heads[word];
    }
    return word == head;
  };
  std::size_t root = 0;
  for (std::size_t step = 0; step < heads.size(); ++step) {
    root = heads[root];
  }
  bool valid = heads[root] == root;
  for (std::size_t word = 0; word < heads.size(); ++word) {
    valid = valid && dominates(root, word);
    const auto [left, right] = std::minmax(word, heads[word]);
    for (std::size_t between = left; between < right; ++between) {
      valid = valid && dominates(heads[word], between);
    }
  }
  return valid;
}

std::vector<std::size_t> best_tree_by_trying_all(const Matrix& scores) {
  const std::size_t size = scores.rows();
  std::vector<std::size_t> heads(size);
  std::vector<std::size_t> best;
  float highest = std::numeric_limits<float>::lowest();
  for (std::size_t carry = 0; carry < size;) {
    float total = 0;
    for (std::size_t word = 0; word < size; ++word) {
      total += scores[word][heads[word]];
    }
    if (total > highest && is_projective_tree(heads)) {
      highest = total;
      best = heads;
    }
    for (carry = 0; carry < size && ++heads[carry] == size; ++carry) {
      heads[carry] = 0;
    }
  }
  return best;
}

}  // namespace

TEST_CASE("products have the very bits of a plain loop") {
  Random random(1);
  for (std::size_t rows = 1; rows <= 9; ++rows) {
    const Matrix left = random_matrix(rows, 21, random);
    const Matrix right = random_matrix(21, 32, random);
    Matrix expected = random_matrix(rows, 32, random);
    Matrix direct = expected;
    Matrix transposed = expected;
    Matrix flipped;
    recurrent::transpose(left.view(), flipped);
    recurrent::add_product(left.view(), right.view(), direct.view());
    recurrent::add_transposed_product(flipped.view(), right.view(), transposed.view());
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t depth = 0; depth < 21; ++depth) {
        for (std::size_t column = 0; column < 32; ++column) {
          expected[row][column] += left[row][depth] * right[depth][column];
        }
      }
      CHECK(std::ranges::equal(direct[row], expected[row]));
      CHECK(std::ranges::equal(transposed[row], expected[row]));
    }
  }
}

TEST_CASE("integer products are the same on both paths, and near the exact ones") {
  Random random(4);
  recurrent::Weights weights(48, 32, 1, random);
  weights.freeze();
  const recurrent::Quantised quantised(weights.levels());
  Matrix left = random_matrix(23, 48, random);
  std::ranges::fill(left[5], 0.0F);
  Matrix exact = random_matrix(23, 32, random);
  Matrix fast = exact;
  Matrix plain = exact;
  recurrent::add_product(left.view(), weights.values(), exact.view());
  quantised.add_product(left.view(), fast.view());
  quantised.add_product(left.view(), plain.view(), recurrent::Quantised::Path::plain);
  for (std::size_t row = 0; row < 23; ++row) {
    CHECK(std::ranges::equal(fast[row], plain[row]));
    CHECK(std::ranges::equal(fast[row], exact[row], [](float first, float second) {
      return std::abs(first - second) < 0.005F;
    }));
  }
}

TEST_CASE("softmax agrees with the exponential") {
  std::vector<float> scores{100 + std::log(6.0F), 100 + std::log(3.0F), 100, -1e9F};
  recurrent::softmax(scores);
  CHECK_THAT(scores[0], WithinAbs(0.6, 1e-3));
  CHECK_THAT(scores[2], WithinAbs(0.1, 1e-3));
  CHECK_THAT(scores[3], WithinAbs(0, 1e-9));
}

TEST_CASE("an LSTM's gradient agrees with finite differences in both directions") {
  const recurrent::Packing packing(std::vector<std::size_t>{4, 2, 1});
  for (const bool reversed : {false, true}) {
    Random random(2);
    recurrent::Lstm lstm(16, 16, reversed, random);
    recurrent::Lstm::Trace trace;
    Matrix input = random_matrix(7, 16, random);
    const Matrix slopes = random_matrix(7, 16, random);
    const auto loss = [&] {
      lstm.forward(packing, input.view(), trace);
      double total = 0;
      for (std::size_t cell = 0; cell < 7 * 16UL; ++cell) {
        total += slopes[cell / 16][cell % 16] * trace.states[cell / 16][cell % 16];
      }
      return total;
    };
    const double before = loss();
    Matrix gradient = slopes;
    lstm.backward(packing, input.view(), gradient.view(), trace);
    for (std::size_t row = 0; row < 7; ++row) {
      input[row][row] += 0.01F;
      CHECK_THAT(trace.input_gradient[row][row], WithinAbs((loss() - before) / 0.01, 0.015));
      input[row][row] -= 0.01F;
    }
  }
}

TEST_CASE("the decoder finds the tree that trying every one finds") {
  Random random(3);
  parser::ProjectiveDecoder decoder;
  for (std::size_t trial = 0; trial < 60; ++trial) {
    const Matrix scores = random_matrix(1 + trial % 5, 1 + trial % 5, random);
    CHECK(decoder.decode(scores.view()) == best_tree_by_trying_all(scores));
  }
}

TEST_CASE("keys ignore case, the style of marks, digits and the slant of accents") {
  CHECK(treebank::key_of("PERCHÉ") == "perchè");
  CHECK(treebank::key_of("giú") == "giù");
  CHECK(treebank::key_of("«") == "\"");
  CHECK(treebank::key_of("—") == "-");
  CHECK(treebank::key_of("…") == "...");
  CHECK(treebank::key_of("B52") == "b00");
}

TEST_CASE("a sentence of UD version 1 becomes one of version 2") {
  Sample old = sample_of(
      "Non/PART/2/neg vide/VERB/0/root cani/NOUN/2/dobj ,/PUNCT/3/punct gatti/NOUN/3/conj "
      "o/CONJ/3/cc topi/NOUN/3/conj in/ADP/9/case casa/NOUN/2/nmod ./PUNCT/2/punct");
  const Sample current = sample_of(
      "Non/ADV/2/advmod vide/VERB/0/root cani/NOUN/2/obj ,/PUNCT/5/punct gatti/NOUN/3/conj "
      "o/CCONJ/7/cc topi/NOUN/3/conj in/ADP/9/case casa/NOUN/2/obl ./PUNCT/2/punct");
  CHECK(treebank::shows_version_1(old));
  CHECK_FALSE(treebank::shows_version_1(current));
  treebank::upgrade(old);
  CHECK(old.words == current.words);
}

TEST_CASE("a function word gains the features that most have, and loses those that few have") {
  std::vector<Sample> samples(3, sample_of("che/PRON/0/root/PronType=Rel"));
  samples.push_back(sample_of("Che/PRON/0/root/Person=3"));
  samples.push_back(sample_of("che/PRON/0/root/PronType=Int"));
  treebank::harmonise_function_words(samples);
  CHECK(samples[3].words[0].features == "PronType=Rel");
  CHECK(samples[4].words[0].features == "PronType=Int");
}

TEST_CASE("a plain relation stands for its subtypes only in a treebank that never marks them") {
  std::vector<Sample> samples(20,
                              sample_of("ci/PRON/3/expl si/PRON/3/expl:impers annoia/VERB/0/root"));
  for (std::size_t index = 10; index < 20; ++index) {
    samples[index].file = 1;
    samples[index].words[1].relation = "expl";
  }
  const parser::Relations relations(samples);
  CHECK(relations.meanings(0, "expl").size() == 1);
  CHECK(relations.meanings(1, "expl").size() == 2);
}

TEST_CASE("a grammar builds trees from its rules and from a treebank's phrases") {
  const test::Scratch scratch;
  const std::vector samples{
      sample_of("Legge/VERB/0/root un/DET/3/det libro/NOUN/1/obj ./PUNCT/1/punct")};
  const auto generate = [&](std::string_view rules) {
    Random random(1);
    return treebank::Grammar({scratch.write("rules", rules)}, samples).generate(random);
  };
  CHECK(generate("# a comment\nsentence = ^who>nsubj apre/VERB/Person=3 @obj>obj\n"
                 "who = la/DET>det zia/NOUN\n") ==
        sample_of("La/DET/2/det zia/NOUN/3/nsubj apre/VERB/0/root/Person=3 un/DET/5/det "
                  "libro/NOUN/3/obj")
            .words);
  CHECK_THROWS_WITH(generate("\nsentence = a/DET b/NOUN"), ContainsSubstring("rules:2"));
  CHECK_THROWS_WITH(generate("sentence = a/ARTICLE"), ContainsSubstring("neither a symbol"));
  CHECK_THROWS_WITH(generate("sentence = phrase"), ContainsSubstring("\"phrase\""));
  CHECK_THROWS_WITH(generate("sentence = sentence"), ContainsSubstring("nest"));
}

}  // namespace rimando
