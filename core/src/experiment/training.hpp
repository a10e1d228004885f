#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>

#include "experiment/design.hpp"
#include "run/chain.hpp"

namespace rimando {

using Ids = std::set<std::string>;

/// Takes a batch on until it has been through so many steps, as `StageChain::run` does.
using RunStages = std::function<void(Batch&, std::size_t steps)>;

class Material;

/// Trains the stages of one chain, in their order.
class Teacher {
 public:
  /// Documents with a `held_out` id are left out. The references must outlive it.
  Teacher(const Design& design, Ids held_out, RunStages run, const Workers& workers);
  Teacher(const Teacher&) = delete;
  Teacher& operator=(const Teacher&) = delete;
  ~Teacher();

  void train(Stage& stage, std::size_t step, const std::filesystem::path& checkpoints);

 private:
  const Design* design_;
  Ids held_out_;
  RunStages run_;
  const Workers* workers_;
  /// Kept for the next stage that learns from the same corpora.
  std::unique_ptr<Material> material_;
  std::string material_name_;
};

/// What a step learns from.
Corpus training_corpus(const Design& design, const Step& step, const Ids& held_out);

}  // namespace rimando
