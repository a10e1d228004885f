#pragma once

#include <span>
#include <string>
#include <vector>

#include "experiment/design.hpp"
#include "rimando/trial.hpp"

/// Digests of all that a result depends on, by which the cache finds it.
namespace rimando {

/// For what a step makes of a document. `weights` stands for those that it was trained to here.
std::string output_key(const Design& design, std::size_t step, const std::string& weights);

/// For what a step learns in a part, after steps with the `earlier` output keys.
std::string weights_key(const Design& design, std::size_t step, std::size_t part,
                        std::span<const std::string> earlier);

std::string corpora_key(const Design& design, const std::vector<CorpusChoice>& corpora);

/// For all that happens to a part's test documents outside the stages.
std::string testing_key(const Design& design, std::size_t part);

/// Each once, those that options name included.
std::vector<Trial::Version> plugin_versions(const Design& design);

}  // namespace rimando
