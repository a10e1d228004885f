#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/workers.hpp"

namespace rimando::treebank {

/// No more words than this are analysed together, which keeps time linear in a sentence's length.
inline constexpr std::size_t longest_passage = 150;

/// The words of a sentence, or of a piece of a long one, without the empty nodes.
using Passage = std::vector<NodeId>;

/// In reading order. A long sentence is cut after punctuation where it has some.
std::vector<Passage> passages_of(const Document& document);

/// For each node, whether it follows another in a multiword token.
std::vector<bool> joined_words(const Document& document);

/// Hands out, in parallel, batches of passages of similar length, each batch longest first.
void for_each_batch(std::vector<Passage> passages, const Workers& workers,
                    const std::function<void(std::span<const Passage>)>& task);

}  // namespace rimando::treebank
