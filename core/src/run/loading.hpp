#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "run/plan.hpp"

/// The steps of `Pipeline::load` that open no weights.
namespace rimando {

Config trained_config(std::string_view name_or_folder, const std::vector<std::string>& settings);

/// Throws `ConfigError` unless it can run as it is.
Plan trained_plan(const Config& config);

}  // namespace rimando
