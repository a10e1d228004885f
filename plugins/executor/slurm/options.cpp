#include "options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "rimando/error.hpp"

namespace rimando::slurm {
namespace {

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_name(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
}

bool is_gpu_request(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    return is_number(text);
  }
  return colon > 0 && text.find_first_of(", ") == std::string_view::npos && is_name(text) &&
         is_number(text.substr(colon + 1));
}

bool is_time(std::string_view text) {
  for (const char separator : {'-', ':', ':'}) {
    const std::size_t end = text.find(separator);
    if (end != std::string_view::npos && is_number(text.substr(0, end))) {
      text.remove_prefix(end + 1);
    }
  }
  return is_number(text);
}

bool is_memory(std::string_view text) {
  const std::size_t unit = text.find_first_of("KMGTkmgt");
  return is_number(text.substr(0, unit)) &&
         (unit == std::string_view::npos || unit + 1 == text.size() ||
          text.substr(unit + 1) == "B");
}

/// An option whose text follows a flag of `sbatch`.
struct TextOption {
  std::string_view name;
  std::string Options::* member;
  std::string_view flag;
  bool (*is_valid)(std::string_view);
  std::string_view help;
};

constexpr std::array text_options{
    TextOption{"partition", &Options::partition, "--partition=", is_name,
               "A partition's name, or several with commas between them"},
    TextOption{"account", &Options::account, "--account=", is_name, "The account to charge"},
    TextOption{"qos", &Options::qos, "--qos=", is_name, "The name of a quality of service"},
    TextOption{"gpus", &Options::gpus, "--gres=gpu:", is_gpu_request,
               "GPUs of each job, as COUNT or TYPE:COUNT"},
    TextOption{"time", &Options::time, "--time=", is_time,
               "Each job's time limit, as MINUTES, HOURS:MINUTES:SECONDS or DAYS-HOURS"},
    TextOption{"memory", &Options::memory, "--mem=", is_memory,
               "Each job's memory, as a whole number and a unit, such as 500M or 16G"},
};

/// A flag that `sbatch` must not get from the user, and the option that stands for it, if any.
struct OwnFlag {
  std::string_view flag;
  std::string_view option{};
};

constexpr auto own_flags = std::to_array<OwnFlag>({
    {"--partition", "partition"},
    {"--account", "account"},
    {"--qos", "qos"},
    {"--time", "time"},
    {"--mem", "memory"},
    {"--cpus-per-task", "cpus"},
    {"--signal", "warning"},
    {"--array"},
    {"--clusters"},
    {"--dependency"},
    {"--error"},
    {"--help"},
    {"--job-name"},
    {"--kill-on-invalid-dep"},
    {"--no-requeue"},
    {"--open-mode"},
    {"--output"},
    {"--quiet"},
    {"--test-only"},
    {"--usage"},
    {"--version"},
    {"--wait"},
    {"--wrap"},
});

void check_flag(const Config& item, Problems& problems) {
  const std::string& word = item.as_string();
  const std::string_view flag = std::string_view(word).substr(0, word.find('='));
  if (!flag.starts_with("--") || flag.size() == 2 || flag.find(' ') < flag.size() ||
      word.find('\0') < word.size()) {
    problems.add(item.location(), fmt::format("{:?} is not one long flag of sbatch", word),
                 "write each as --name or --name=value");
    return;
  }
  // sbatch takes abbreviations too.
  for (const OwnFlag& own : own_flags) {
    if (own.flag.starts_with(flag)) {
      problems.add(
          item.location(), fmt::format("the executor must decide on {} itself", own.flag),
          own.option.empty() ? "leave it out" : fmt::format("use the option \"{}\"", own.option));
      return;
    }
  }
}

}  // namespace

void declare(Schema<Options>& schema) {
  const auto option = [&](std::string_view name, auto member, std::string_view help) -> auto& {
    return schema.option(name, member, help).affects(Affects::nothing);
  };
  schema.summary("Runs jobs as job arrays on a Slurm cluster");
  for (const TextOption& text : text_options) {
    option(text.name, text.member, text.help);
  }
  option("cpus", &Options::cpus, "CPUs, and so threads, of each job").at_least(1);
  option("jobs", &Options::jobs, "The most jobs that run at once; 0 leaves it to the cluster")
      .at_least(0);
  option("requeues", &Options::requeues, "How often a job may requeue itself at its time limit")
      .at_least(0);
  option("warning", &Options::warning, "How many seconds before the limit it does so, at least")
      .at_least(1)
      .at_most(65535);
  option("poll", &Options::poll, "The most seconds between two calls of squeue")
      .at_least(0.1)
      .at_most(3600);
  option("sbatch", &Options::sbatch, "Further flags for sbatch, each as --name or --name=value");
}

void check_options(const Config& values) {
  Problems problems;
  for (const TextOption& option : text_options) {
    const Config& value = values[option.name];
    if (!value.is_null() && !value.as_string().empty() && !option.is_valid(value.as_string())) {
      problems.add(value.location(),
                   fmt::format("\"{}\" cannot be {:?}", option.name, value.as_string()),
                   fmt::format("write it as described: {}", option.help));
    }
  }
  for (const Config& item : values["sbatch"].as_list()) {
    check_flag(item, problems);
  }
  problems.throw_if_any();
}

std::vector<std::string> sbatch_flags(const Options& options) {
  std::vector<std::string> flags{"--nodes=1", "--ntasks=1", "--export=ALL", "--requeue",
                                 fmt::format("--cpus-per-task={}", options.cpus)};
  for (const TextOption& option : text_options) {
    const std::string& value = options.*option.member;
    // A cluster without GPUs refuses even a request for none.
    if (!value.empty() && (option.name != "gpus" || value != "0")) {
      flags.push_back(std::string(option.flag) + value);
    }
  }
  if (options.requeues > 0) {
    flags.push_back(fmt::format("--signal=B:USR1@{}", options.warning));
  }
  flags.insert(flags.end(), options.sbatch.begin(), options.sbatch.end());
  return flags;
}

}  // namespace rimando::slurm
