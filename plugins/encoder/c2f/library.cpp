#include "common/neural/backend.hpp"
#include "options.hpp"

RIMANDO_LIBRARY(library) { rimando::neural::add_encoder<rimando::c2f::Options>(library, "c2f"); }
