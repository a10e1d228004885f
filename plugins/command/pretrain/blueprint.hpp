#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/neural/transformer/architecture.hpp"
#include "common/neural/transformer/source.hpp"
#include "examples.hpp"

namespace rimando::pretrain {

/// One network to be trained.
struct Draft {
  neural::Architecture architecture{};
  /// Its first weights; null for fresh ones.
  const pretrained::ModelFiles* start = nullptr;
  /// Where its weights are to go. Its config and tokenizer are there already.
  std::filesystem::path folder{};
};

/// The networks that options describe. Making it writes all their files but the weights.
class Blueprint {
 public:
  /// A transformer that the options name, and which one that was exactly.
  struct Borrowed {
    std::string key;
    std::unique_ptr<neural::Source> source;
  };

  /// Learns the vocabulary, unless that is borrowed. Throws `Error`.
  Blueprint(const Options& options, const std::filesystem::path& folder);

  /// The discriminator, if there is a generator.
  [[nodiscard]] const Draft& network() const { return network_; }
  [[nodiscard]] const std::optional<Draft>& generator() const { return generator_; }
  [[nodiscard]] const pretrained::Subwords& subwords() const { return *subwords_; }
  [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
  [[nodiscard]] const std::vector<Borrowed>& borrowed() const { return borrowed_; }

  /// Those of the matrix products of one step, forward and backward, in all networks and heads.
  [[nodiscard]] double operations_per_step() const;
  /// As given, but no more than the budget pays for.
  [[nodiscard]] int steps() const;

 private:
  /// Null when `name` is empty.
  const pretrained::ModelFiles* borrow(const std::string& key, const std::string& name,
                                       const std::string& revision = {});
  void make_tokenizer(const pretrained::ModelFiles* lender, const std::filesystem::path& folder);
  void make_generator();

  const Options* options_;
  std::vector<Borrowed> borrowed_;
  std::unique_ptr<pretrained::Subwords> subwords_;
  Alphabet alphabet_;
  Draft network_;
  std::optional<Draft> generator_;
};

}  // namespace rimando::pretrain
