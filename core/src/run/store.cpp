#include "run/store.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "cache/hashing.hpp"
#include "rimando/io.hpp"
#include "rimando/shipped.hpp"
#include "rimando/stored_format.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;
constexpr const char* pipeline_file = "pipeline.yaml";
constexpr const char* manifest_file = "manifest.yaml";
constexpr const char* weights_folder = "weights";
constexpr const char* repair = "copy the pipeline again, or retrain it";

std::string key_of(const PluginInfo& plugin) { return plugin.kind + "/" + plugin.name; }

std::string checksum(const fs::path& file) { return "xxh128:" + xxh128(read_bytes(file)); }

Config checksums(const fs::path& folder) {
  Config sums = Config::map();
  for (const fs::path& file : files_under(folder)) {
    sums.set(file.lexically_relative(folder), Config::scalar(checksum(file)));
  }
  return sums;
}

/// Each borrowed stage of each variant of a grid asks for the same one, and parsing is slow.
Config parse_manifest(const fs::path& file) {
  thread_local std::pair<std::string, std::string> last_source;
  thread_local Config last;
  if (std::pair source(file.string(), read_bytes(file)); source != last_source) {
    last = Config::parse(source.second, source.first);
    last_source = std::move(source);
  }
  return last;
}

Config stored_stages(const fs::path& pipeline) {
  const fs::path file = pipeline / manifest_file;
  try {
    const Config manifest = parse_manifest(file);
    check_stored_format(file, "pipeline", manifest["format"].as_integer(), format_version);
    return manifest["stages"];
  } catch (const ConfigError& error) {
    throw Error({file}, fmt::format("the model is damaged: {}", error.what()), repair);
  }
}

void write_folder(const fs::path& folder, const Config& pipeline,
                  const std::vector<StageToStore>& stages) {
  Config listed = Config::map();
  for (const StageToStore& stage : stages) {
    const fs::path weights = folder / stage_folder(*stage.plugin);
    fs::create_directories(weights);
    stage.save(weights);
    Config entry;
    entry.set("version", Config::scalar(std::to_string(stage.plugin->version)));
    entry.set("options", stage.options);
    entry.set("files", checksums(weights));
    listed.set(key_of(*stage.plugin), std::move(entry));
  }
  Config manifest;
  manifest.set("format", Config::scalar(std::to_string(format_version)));
  manifest.set("stages", std::move(listed));
  write_file(folder / manifest_file, manifest.to_yaml());
  write_file(folder / pipeline_file, pipeline.to_yaml());
}

void carry_over_other_files(const fs::path& old_folder, const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(old_folder)) {
    const fs::path target = folder / entry.path().filename();
    if (entry.path().filename() != weights_folder && !fs::exists(target)) {
      fs::copy(entry.path(), target, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    }
  }
}

/// Leaves the old folder at `fresh`.
void swap_folders(const fs::path& fresh, const fs::path& folder) {
#ifdef RENAME_EXCHANGE
  if (renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE) == 0) {
    return;
  }
#endif
  // Network file systems cannot exchange two names in one step.
  const fs::path aside = fresh.string() + "-old";
  fs::rename(folder, aside);
  fs::rename(fresh, folder);
  fs::rename(aside, fresh);
}

}  // namespace

std::vector<std::string> shipped_pipelines() {
  std::vector<std::string> names;
  std::error_code none_shipped;
  for (const auto& entry :
       fs::directory_iterator(shared_files_folder() / "pipelines", none_shipped)) {
    if (fs::exists(entry.path() / pipeline_file)) {
      names.push_back(entry.path().filename());
    }
  }
  std::ranges::sort(names);
  return names;
}

fs::path find_pipeline(const Config& name_or_path) {
  const std::string& name = name_or_path.as_string();
  const std::vector<std::string> shipped = shipped_pipelines();
  if (std::ranges::binary_search(shipped, name)) {
    return fs::canonical(shared_files_folder() / "pipelines" / name);
  }
  const fs::path path = name_or_path.as_path();
  for (const fs::path& folder : {path, path / "pipeline"}) {
    if (std::error_code unreachable; fs::exists(folder / pipeline_file, unreachable)) {
      return folder;
    }
  }
  throw ConfigError(name_or_path.location(),
                    fmt::format("\"{}\" is neither a shipped pipeline nor a folder with a {}", name,
                                pipeline_file),
                    suggest(name, shipped));
}

fs::path stage_folder(const PluginInfo& plugin) {
  return fs::path(weights_folder) / key_of(plugin);
}

StoredStage find_stored_stage(const Config& model, const PluginInfo& plugin) {
  const fs::path pipeline = find_pipeline(model);
  const Config entry = stored_stages(pipeline)[key_of(plugin)];
  if (entry.is_null()) {
    throw ConfigError(model.location(),
                      fmt::format("the pipeline {} has no weights for the {} \"{}\"",
                                  pipeline.string(), plugin.kind, plugin.name),
                      "remove \"model\" to train it with \"rimando experiment\"");
  }
  const auto is_sum = [](const Config::Entry& file) {
    return file.value.type() == Config::Type::scalar;
  };
  if (entry["options"].is_null() || !std::ranges::all_of(entry["files"].entries(), is_sum)) {
    throw Error(entry.location(),
                "the model is damaged: this stage lacks its options or a checksum", repair);
  }
  if (!entry["version"].is_null()) {
    check_stored_format(pipeline / stage_folder(plugin), "stage", entry["version"].as_integer(),
                        plugin.version);
  }
  return {pipeline / stage_folder(plugin), entry["options"], entry["files"]};
}

void verify(const StoredStage& stage) {
  for (const Config::Entry& entry : stage.files.entries()) {
    const fs::path name = entry.key;
    if (name.is_absolute() || std::ranges::count(name, "..") > 0) {
      throw Error(entry.location, "the model is damaged: this file is outside its stage's folder",
                  repair);
    }
    const fs::path file = stage.folder / name;
    if (std::error_code unreachable; !fs::is_regular_file(file, unreachable)) {
      throw Error({file}, "the model is damaged: this file is missing", repair);
    }
    if (checksum(file) != entry.value.as_string()) {
      throw Error({file}, "the model is damaged: this file differs from its checksum", repair);
    }
  }
}

void require_replaceable(const fs::path& folder) {
  if (fs::exists(folder) && !fs::exists(folder / manifest_file) &&
      !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw Error({folder}, "this exists and is no trained pipeline, so it is not replaced",
                "choose another folder");
  }
}

void store_pipeline(const fs::path& folder, const Config& pipeline,
                    const std::vector<StageToStore>& stages) {
  require_replaceable(folder);
  const fs::path fresh = fmt::format("{}.partial-{}", folder.string(), getpid());
  std::error_code ignored;
  try {
    fs::remove_all(fresh);
    fs::create_directories(fresh);
    write_folder(fresh, pipeline, stages);
    if (fs::exists(folder)) {
      carry_over_other_files(folder, fresh);
      swap_folders(fresh, folder);
    } else {
      fs::rename(fresh, folder);
    }
  } catch (...) {
    fs::remove_all(fresh, ignored);
    throw;
  }
  fs::remove_all(fresh, ignored);
}

}  // namespace rimando
