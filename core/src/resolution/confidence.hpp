#pragma once

#include "rimando/document.hpp"

namespace rimando {

/// Sets each `Mention::confidence` from the links and the entities that were decoded from them.
void rate_links(Document& document);

}  // namespace rimando
