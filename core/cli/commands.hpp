#pragma once

#include <functional>
#include <string>

#include "rimando/command.hpp"

namespace rimando::cli {

/// A command as the program runs it, whether built in or a plugin.
struct Action {
  std::string name;
  std::string summary;
  Usage usage;
  std::function<int(const Arguments&)> run;
};

Action resolve_command();
Action experiment_command();
Action score_command();
Action convert_command();
Action check_command();
Action plugins_command();

}  // namespace rimando::cli
