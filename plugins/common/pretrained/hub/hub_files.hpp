#pragma once

#include <memory>
#include <string>

#include "common/pretrained/model_files.hpp"

namespace rimando::pretrained::hub {

/// Settles which commit `revision` names. `name` must be a well-formed one. Throws `Error`.
std::unique_ptr<ModelFiles> open_repository(const std::string& name, const std::string& revision);

}  // namespace rimando::pretrained::hub
