#pragma once

#include <span>

#include "journal.hpp"
#include "options.hpp"
#include "passage.hpp"

namespace rimando::project {

/// Gives each passage that lasts its translation, or else its fate. A batch that fails is halved
/// until the sentences to blame are alone.
void translate_passages(std::span<Story> stories, const Translator& translator, Journal& journal,
                        const Options& options);

}  // namespace rimando::project
