#include "rimando/execution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/io.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

constexpr const char* executor_file = "plugin";

}  // namespace

Config chosen_executor(const Config& config, const Arguments& arguments) {
  const Registry& registry = Registry::standard();
  Config choice =
      spelled_out(config["executor"].is_null() ? Config::scalar("local") : config["executor"]);
  // On a cluster, a job's threads are the processors that it asks for.
  const bool asks_for_cpus = !registry.resolve(Executor::kind, choice)["cpus"].is_null();
  for (const auto& [flag, option] :
       {std::pair("jobs", "jobs"), std::pair("threads", asks_for_cpus ? "cpus" : "threads")}) {
    if (arguments.has(flag)) {
      const Location where{fmt::format("--{}", flag)};
      choice.set(option, Config::scalar(arguments.value(flag), where), where);
    }
  }
  return registry.resolve(Executor::kind, choice);
}

std::unique_ptr<Executor> make_executor(const Config& choice) {
  return Context(Registry::standard()).create<Executor>({choice});
}

void note_executor(const fs::path& folder, const Config& chosen) {
  fs::create_directories(folder);
  write_file(folder / executor_file, plugin_name(chosen));
}

std::unique_ptr<Executor> earlier_executor(const fs::path& folder, const Config& chosen) {
  const std::string name =
      fs::exists(folder / executor_file) ? read_bytes(folder / executor_file) : "";
  return make_executor(name.empty() || name == plugin_name(chosen) ? chosen : Config::scalar(name));
}

std::string logged_error(const fs::path& log) {
  constexpr std::string_view mark = "\nerror: ";
  constexpr std::size_t longest = 1000;
  const std::string text = fs::exists(log) ? '\n' + read_bytes(log) : "";
  const std::size_t start = text.rfind(mark);
  if (start == std::string::npos) {
    // The job could not even say so.
    constexpr std::uintmax_t little = 64 * 1024;
    std::error_code unknown;
    return fs::space(log.parent_path(), unknown).available < little ? "the disk is full" : "";
  }
  std::string error = text.substr(start + mark.size());
  error.resize(std::min(error.size(), error.find('\n', longest)));
  error.erase(error.find_last_not_of('\n') + 1);
  // The reports take only UTF-8, and a stage may have written any bytes.
  try {
    return Input(log, std::move(error)).read_all();
  } catch (const Error&) {
    return {};
  }
}

}  // namespace rimando
