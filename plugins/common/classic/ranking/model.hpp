#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <vector>

#include "common/classic/candidates.hpp"
#include "common/classic/feature_set.hpp"
#include "common/classic/ranker.hpp"
#include "common/classic/scheme_views.hpp"

namespace rimando::classic {

struct RankingOptions {
  std::vector<Choice> features{choose("discourse")};
  int window = 24;
  int hidden = 16;
  int members = 5;
  int epochs = 6;
  double rate = 0.05;
  double dropout = 0.15;
  double regularisation = 0.002;
  int min_documents = 3;
  double link_bias = 0;
  bool cast = false;
  std::string learning = "likelihood";
  bool rehearsal = false;
  double rehearsal_bias = 0;
  bool cataphora = false;
  std::vector<DataName> partial{};
};

/// Ranks a mention's candidates against starting a new entity, by features of the chains so far.
class RankingModel {
 public:
  /// Goes through one document. The caller takes the mentions in the model's `order`, and decides.
  class Walk {
   public:
    Walk(const RankingModel& model, Discourse& discourse);

    /// The best candidate of each chain has the score of the whole chain.
    std::vector<Links::Candidate> score(MentionId anaphor);
    /// The same scores, with their reasons and with the candidates that were set aside.
    std::vector<Explanation> explain(MentionId anaphor);
    void place(MentionId mention, MentionId antecedent) { finder_.place(mention, antecedent); }

   private:
    friend RankingModel;
    Walk(const RankingModel& model, Discourse& discourse, double bias);
    /// Fills `pairs_`, `must_link_` and `question_`.
    void ask(MentionId anaphor);
    /// For one of `pairs_`, after `score`.
    [[nodiscard]] std::vector<Explanation::Reason> weigh(std::size_t option,
                                                         float final_score) const;

    const RankingModel* model_;
    const Discourse* discourse_;
    CandidateFinder finder_;
    std::uint8_t scheme_;
    float bias_;
    bool must_link_ = false;
    std::vector<MentionPair> pairs_;
    Question question_;
    std::vector<float> scores_;
  };

  RankingModel(RankingOptions options, const Context& context);

  /// Throws `Error` when no mention has an antecedent. `partial` has the canonical paths of the
  /// files that mark only some pronouns.
  void train(std::span<const Example> examples, std::uint64_t seed, const Workers& workers,
             const std::set<std::filesystem::path>& partial = {});
  void save(const std::filesystem::path& folder) const;
  void load(const std::filesystem::path& folder);

  [[nodiscard]] std::vector<MentionId> order(const Discourse& discourse) const;
  [[nodiscard]] const Language& language() const { return *language_; }

 private:
  [[nodiscard]] bool is_perceptron() const { return options_.learning == "perceptron"; }
  /// Who places the pronouns in the chains that lessons are made on.
  enum class History : std::uint8_t { corpus, model };
  /// Gives the number of mentions that had an antecedent among their candidates.
  std::size_t add_lessons(const Example& example, History history, Lessons& lessons) const;
  /// For the marked pronouns alone. The weights so far resolve every other mention.
  void add_partial_lessons(const Example& example, Lessons& lessons) const;
  void fit(const Lessons& lessons, int members, int epochs, std::uint64_t seed,
           const Workers& workers);

  RankingOptions options_;
  /// Keeps the language alive.
  Context context_;
  const Language* language_;
  FeatureSet features_;
  SchemeViews views_;
  Ranker ranker_;
};

}  // namespace rimando::classic
