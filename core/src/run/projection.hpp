#pragma once

#include <set>
#include <string>

#include "rimando/document.hpp"

namespace rimando {

using Layers = std::set<std::string, std::less<>>;

/// A copy with the text and only the `given` layers. No coreference or residue is ever in it.
Document strip(const Document& input, const Layers& given);

/// What the first stage sees: `strip`, with normalised forms.
Document working_copy(const Document& input, const Layers& given);

/// Overwrites the `layers` of `target` with those of `source`, which has the same nodes.
void copy_layers(const Document& source, const Layers& layers, Document& target);

/// The input's coreference on the nodes of `working`. A mention on an empty node that `working`
/// lacks becomes a zero on the word that shows it.
Coreference project_gold(const Document& input, const Document& working);

/// Gives `input` the entities of `working`, whose nodes were made from those of `input`.
void project_prediction(const Document& working, Document& input);

}  // namespace rimando
