#pragma once

#include <span>

#include "rimando/discourse.hpp"

/// Makes any encoder and decoder respect the known entities. `facts` describe the mentions.
namespace rimando {

/// Before decoding: drops the links that the list rules out.
void drop_contrary_links(Document& document, std::span<const MentionFacts> facts);

/// After decoding: each known entity becomes one entity, which holds no other.
void regroup_known(Document& document, std::span<const MentionFacts> facts);

}  // namespace rimando
