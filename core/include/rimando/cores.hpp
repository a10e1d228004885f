#pragma once

#include <cstddef>

namespace rimando {

/// Those that this process may run on, which in a cluster's job or a container are not all.
std::size_t usable_cores();

}  // namespace rimando
