#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rimando/stage.hpp"
#include "run/plan.hpp"

namespace rimando {

/// Documents on their way through a chain.
struct Batch {
  Batch() = default;
  /// Working copies of `originals`, which must outlive the batch, each with its `kept` layers.
  Batch(std::span<const Document> originals, std::span<const Layers> kept);

  std::vector<Document> documents;
  /// The layers that each came with, which no stage overwrites.
  std::vector<Layers> given;
  /// Read for `gold-…` stages alone.
  std::span<const Document> inputs;
  std::size_t steps_done = 0;
};

/// The loaded stages of a plan.
class StageChain {
 public:
  enum class Loading : std::uint8_t { at_once, on_demand };

  explicit StageChain(Plan plan, Loading loading = Loading::at_once);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// Null when it has none.
  [[nodiscard]] const Language* language() const {
    return context_.has_language() ? &context_.language() : nullptr;
  }
  /// Null where one is not loaded.
  [[nodiscard]] const std::vector<std::unique_ptr<Stage>>& stages() const { return stages_; }
  /// Loads its library and any weights that it borrows, unless that is done. Only a stage that is
  /// loaded can run.
  Stage& stage(std::size_t step);

  /// Takes a batch on from where it is, until it has been through the first `steps` stages.
  void run(Batch& batch, std::size_t steps, const Workers& workers) const;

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
