#include "batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "rimando/execution.hpp"
#include "rimando/log.hpp"

namespace rimando::cli {
namespace {

namespace fs = std::filesystem;

/// 0 for anything but a whole number.
std::size_t count_in(std::string_view text) {
  std::size_t count = 0;
  const char* end = std::to_address(text.end());
  return std::from_chars(std::to_address(text.begin()), end, count).ptr == end ? count : 0;
}

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const Shard shard{count_in(text.substr(0, slash)),
                    slash == std::string_view::npos ? 0 : count_in(text.substr(slash + 1))};
  if (shard.number == 0 || shard.number > shard.count) {
    throw ConfigError({"--shard"},
                      fmt::format("expected I/N with I from 1 to N, found \"{}\"", text),
                      "write 1/4 for the first of four, and 4/4 for the last");
  }
  return shard;
}

bool has_executor(const Arguments& arguments) {
  return arguments.has("executor") || arguments.has("jobs") || arguments.has("cancel");
}

bool is_split(const Arguments& arguments) {
  return arguments.has("shard") || has_executor(arguments);
}

/// This run's own command line, for one shard.
std::vector<std::string> job_command(Arguments arguments, const FileBatch& batch, Shard shard,
                                     std::size_t threads) {
  for (const char* flag : {"executor", "jobs", "overwrite", "quiet"}) {
    arguments.flags.erase(flag);
  }
  arguments.flags["output"] = {batch.folder / ""};
  arguments.flags["to"] = {batch.to.to_yaml()};
  arguments.flags["shard"] = {fmt::format("{}/{}", shard.number, shard.count)};
  arguments.flags["threads"] = {std::to_string(threads)};
  std::vector<std::string> words{fs::read_symlink("/proc/self/exe"), "resolve"};
  for (const auto& [flag, values] : arguments.flags) {
    if (values.empty()) {
      words.push_back("--" + flag);
    }
    for (const std::string& value : values) {
      words.push_back(fmt::format("--{}={}", flag, value));
    }
  }
  words.emplace_back("--");
  words.insert(words.end(), arguments.operands.begin(), arguments.operands.end());
  return words;
}

}  // namespace

std::vector<Flag> batch_flags() {
  return {{"include", "PATTERN", "Read only the files of a folder with such names: '*.txt'", true},
          {"shard", "I/N", "Do only the Ith of N parts of the files, counted from 1"},
          {"jobs,j", "N", "Do the files in N parts at once, each in a process of its own"},
          {"executor", "NAME", "What runs those jobs: local (default), slurm or {use: slurm, ...}"},
          cancel_flag,
          {"overwrite", "", "Replace a folder's results that were made with other settings"}};
}

InputFiles chosen_inputs(const Arguments& arguments) {
  const std::vector<std::string> operands =
      arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands;
  if (is_split(arguments) && std::ranges::count(operands, "-") > 0) {
    throw ConfigError({}, "shards and jobs are made of files, and standard input is none",
                      "name a folder or files");
  }
  if (arguments.has("shard") && has_executor(arguments)) {
    throw ConfigError({"--shard"}, "--jobs and --executor make the shards themselves", "remove it");
  }
  return list_inputs(operands, arguments.values("include"),
                     parse_shard(arguments.value("shard", "1/1")), arguments.value("output", "-"));
}

bool names_results_folder(const Arguments& arguments, const InputFiles& inputs) {
  const fs::path output = arguments.value("output", "-");
  std::error_code absent;
  if (output == "-" || output.empty() || std::ranges::count(inputs.operands, "-") > 0) {
    return false;
  }
  return !output.has_filename() || fs::is_directory(output, absent) ||
         ((inputs.has_folder || is_split(arguments)) && !output.has_extension() &&
          !fs::exists(output, absent));
}

bool place_results(const Arguments& arguments, const fs::path& destination, FileBatch& batch) {
  std::error_code absent;
  const bool is_file = destination != "-" && !destination.native().starts_with("/dev/") &&
                       !destination.native().starts_with("/proc/") &&
                       !fs::is_other(destination, absent);
  if (destination != "-" && names_results_folder(arguments, batch.inputs)) {
    batch.folder = destination;
  } else if (is_file && plugin_name(batch.to) == "json" &&
             (batch.inputs.has_folder || has_executor(arguments))) {
    // Other formats have headers, or number entities through the file.
    batch.joined = destination;
    batch.folder = destination.string() + ".partial";
  } else if (has_executor(arguments)) {
    throw ConfigError({}, "jobs can write only a folder with a file for each input, or a JSON file",
                      "add -o FOLDER/, with a format that writes one file");
  } else if (batch.inputs.has_folder && arguments.has("output")) {
    log::info("this output is written in one piece, so a run that is stopped starts again");
  }
  return !batch.folder.empty();
}

std::size_t run_or_cancel(const Arguments& arguments, const FileBatch& batch,
                          const std::function<void(const Document&)>& seen) {
  if (!has_executor(arguments)) {
    return run_batch(batch, Workers(arguments.threads()), seen);
  }
  Config config;
  config.set("executor", Config::parse(arguments.value("executor", "local"), "--executor"));
  const Config executor = chosen_executor(config, arguments);
  if (arguments.has("cancel")) {
    log::info(cancel_batch(batch.folder, executor) ? "cancelled" : "nothing was running");
    return 0;
  }
  return run_batch_in_jobs(batch, executor, [&](Shard shard, std::size_t threads) {
    return job_command(arguments, batch, shard, threads);
  });
}

}  // namespace rimando::cli
