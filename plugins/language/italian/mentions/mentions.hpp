#pragma once

#include "rimando/language.hpp"

namespace rimando::italian {

NodeId head_of(const Tree& tree, const Mention& mention);
MentionProperties describe(const Tree& tree, const Mention& mention);

}  // namespace rimando::italian
