#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <regex>

#include "rimando/command.hpp"
#include "rimando/io.hpp"
#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

/// The files that the projects of all kinds have.
constexpr std::string_view common_folder = "common";

fs::path templates() { return shared_files_folder() / "templates"; }

std::vector<std::string> kinds() {
  std::error_code absent;
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(templates(), absent)) {
    if (entry.path().filename() != common_folder) {
      names.push_back(entry.path().filename());
    }
  }
  if (names.empty()) {
    throw Error({templates()}, "this installation has no templates",
                "use one from \"cmake --install\" or the conda package");
  }
  std::ranges::sort(names);
  return names;
}

void check_names(const std::string& kind, const std::string& name) {
  if (std::ranges::count(kinds(), kind) == 0) {
    throw ConfigError({}, fmt::format("there is no kind \"{}\"", kind), suggest(kind, kinds()));
  }
  constexpr std::size_t longest = 60;
  if (name.size() > longest || !std::regex_match(name, std::regex("[a-z][a-z0-9]*(-[a-z0-9]+)*")) ||
      name == "config" || name == "null") {
    throw ConfigError({}, fmt::format("\"{}\" cannot name a plugin", name),
                      "use lower-case letters, digits and hyphens, as in my-plugin");
  }
  const bool is_built_in =
      kind == Command::kind &&
      std::regex_match(name, std::regex("resolve|experiment|score|check|convert|plugins|help"));
  const PluginInfo* taken = Registry::standard().find(kind, name);
  if (taken != nullptr || is_built_in) {
    throw ConfigError({},
                      fmt::format("the {} name \"{}\" is already taken by {}", kind, name,
                                  is_built_in ? "the program" : taken->library.string()),
                      "choose another");
  }
}

/// "MyRulesPlugin" for "my-rules". The ending keeps it apart from the templates' other names.
std::string class_name(std::string_view name) {
  std::string joined;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name[at] != '-') {
      joined +=
          at == 0 || name[at - 1] == '-' ? static_cast<char>(std::toupper(name[at])) : name[at];
    }
  }
  return joined + "Plugin";
}

/// The templates are working plugins that are called "example".
std::string renamed(const std::string& text, const std::string& name) {
  return std::regex_replace(std::regex_replace(text, std::regex(R"(\bexample\b)"), name),
                            std::regex(R"(\bExample)"), class_name(name));
}

void write_project(const std::string& kind, const std::string& name, const fs::path& folder) {
  fs::create_directories(folder);
  for (const fs::path& source : {templates() / common_folder, templates() / kind}) {
    for (const fs::directory_entry& entry : fs::directory_iterator(source)) {
      const fs::path file = folder / renamed(entry.path().filename(), name);
      // A kind's own file goes on from the common one of its name.
      const std::string start = fs::exists(file) ? read_bytes(file) : "";
      write_file(file, start + renamed(read_bytes(entry.path()), name));
    }
  }
}

class NewCommand final : public Command {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Write a project for a new plugin, with a config and tests");
  }

  [[nodiscard]] Usage usage() const override {
    return {.operands = "KIND NAME",
            .fewest_operands = 2,
            .most_operands = 2,
            .flags = {{"out", "DIR", "The project's folder (default: NAME)"}}};
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    const std::string& wanted = arguments.operands[0];
    const std::string& name = arguments.operands[1];
    check_names(wanted, name);
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(arguments.value("out", name)) / "x").parent_path();
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
      throw Error({folder}, "this exists and is not empty, so it is left as it is",
                  "name another folder in --out");
    }
    // A folder that is there stays the same one, since a shell may be standing in it.
    const bool is_there = fs::exists(folder);
    const fs::path fresh =
        is_there ? folder : fs::path(fmt::format("{}.partial-{}", folder.string(), getpid()));
    try {
      write_project(wanted, name, fresh);
      fs::rename(fresh, folder);
    } catch (const std::exception& error) {
      std::error_code ignored;
      for (const fs::directory_entry& entry : fs::directory_iterator(fresh, ignored)) {
        fs::remove_all(entry, ignored);
      }
      if (!is_there) {
        fs::remove(fresh, ignored);
      }
      throw Error({folder}, fmt::format("cannot write the project: {}", error.what()));
    }
    print(
        fmt::format("Wrote {}. In that folder:\n"
                    "  cmake -B build -DCMAKE_PREFIX_PATH='{}' && cmake --build build && ctest "
                    "--test-dir build\n",
                    folder.string(), installation_folder().string()));
    return 0;
  }
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::NewCommand>("new"); }
