#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rimando/stage.hpp"
#include "run/plan.hpp"

namespace rimando {

/// The loaded stages of a plan.
class StageChain {
 public:
  /// Loads the libraries, and the weights of the stages that have some.
  explicit StageChain(Plan plan);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] Stage& stage(std::size_t step) { return *stages_[step]; }

  /// Runs the first `steps` stages on working copies. `inputs` holds what each was copied from, for
  /// `gold-…` stages alone, and may be empty when there are none.
  void run(std::span<Document> batch, std::span<const Document* const> inputs, std::size_t steps,
           const Workers& workers) const;

  /// Applies the output's conventions to a prediction.
  void finish(Document& document) const;

  /// Writes a trained pipeline that knows `schemes` and follows `scheme` unless told otherwise.
  void store(const std::filesystem::path& folder, const Config& schemes,
             const Config& scheme) const;

 private:
  void run_step(std::size_t index, std::span<Document> batch, std::span<const Layers> given,
                const Workers& workers) const;

  Plan plan_;
  Context context_;
  std::vector<std::unique_ptr<Stage>> stages_;
};

}  // namespace rimando
