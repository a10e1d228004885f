#pragma once

#include <vector>

#include "rimando/document.hpp"

namespace rimando::formats {

/// Splits a document's text into nodes and sentences by simple rules that know no language. The
/// nodes only anchor mentions, so the layer `words` is not added. No node crosses an edge of
/// `spans`, and no sentence ends inside one.
void add_provisional_nodes(Document& document, const std::vector<ByteRange>& spans);

/// The nodes that lie within a span; none when it holds only white space.
NodeRange nodes_within(const Document& document, ByteRange span);

}  // namespace rimando::formats
