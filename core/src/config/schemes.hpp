#pragma once

#include "rimando/config.hpp"
#include "rimando/scheme.hpp"

namespace rimando {

/// The scheme that `choice` names among `schemes`, with the choice's own keys laid over it.
/// "default" is always known.
Scheme find_scheme(const Config& schemes, const Config& choice);

/// A scheme's keys, checked and with every default spelled out.
Config check_scheme(const std::string& name, const Config& keys);

}  // namespace rimando
