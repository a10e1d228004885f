#include "output.hpp"

#include <algorithm>

#include "rimando/format.hpp"
#include "rimando/registry.hpp"

namespace rimando::cli {
namespace {

namespace fs = std::filesystem;

/// Whether reading the operand, a project or a folder of them, also reads `target`.
bool is_part_of(const fs::path& operand, const fs::path& target) {
  std::error_code absent;
  if (operand.extension() == ".ann") {
    return fs::equivalent(fs::path(operand).replace_extension(".txt"), target, absent);
  }
  const bool is_folder = fs::is_directory(operand, absent);
  if (!is_folder && operand.extension() != ".mmax") {
    return false;
  }
  const fs::path folder = is_folder ? operand : fs::absolute(operand).parent_path();
  const fs::path inside = target.lexically_relative(fs::canonical(folder, absent));
  const bool is_annotated_text = target.extension() == ".txt" &&
                                 fs::exists(fs::path(target).replace_extension(".ann"), absent);
  return !inside.empty() && *inside.begin() != ".." &&
         (target.extension() == ".mmax" || target.extension() == ".xml" ||
          (is_folder && (is_annotated_text || !one_document_format(target).empty())));
}

}  // namespace

bool has_option(std::string_view format, std::string_view option) {
  const PluginInfo* plugin = Registry::standard().find(Format::kind, format);
  return plugin != nullptr && std::ranges::count(plugin->options, option, &OptionInfo::name) > 0;
}

void default_to_no_colour(Config& format) {
  if (has_option(plugin_name(format), "colour") && format["colour"].is_null()) {
    format.set("colour", Config::scalar("never"));
  }
}

void refuse_to_overwrite_input(const Arguments& arguments) {
  arguments.refuse_to_overwrite_input();
  const fs::path output = arguments.value("output");
  std::error_code absent;
  if (!fs::is_regular_file(output, absent)) {
    return;
  }
  const fs::path target = fs::canonical(output, absent);
  for (const fs::path operand : arguments.operands) {
    if (is_part_of(operand, target)) {
      throw ConfigError({output}, "the output would replace a file of the project that is read",
                        "name another file in -o");
    }
  }
}

std::string_view one_document_format(const fs::path& file) {
  if (file.extension() == ".ann") {
    return "brat";
  }
  return file.extension() == ".tsv" ? "webanno" : "";
}

std::string direct_output(Config& format, const std::string& path) {
  if (one_document_format(path) == plugin_name(format)) {
    format.set("file", Config::scalar(path, {"--output"}), {"--output"});
    return path;
  }
  const bool is_stream =
      path == "-" || path.starts_with("/dev/") || path.ends_with(".xml") || path.ends_with(".gz");
  if (is_stream || !has_option(plugin_name(format), "folder")) {
    return path;
  }
  format.set("folder", Config::scalar(path, {"--output"}), {"--output"});
  return "-";
}

}  // namespace rimando::cli
