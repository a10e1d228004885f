#include "rimando/release.hpp"

namespace rimando {

std::string_view release() { return RIMANDO_VERSION; }

}  // namespace rimando
