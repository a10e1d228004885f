#include "script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "common/jobs/process.hpp"

namespace rimando::slurm {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view functions = R"bash(
# requeue JOB LOG
requeue() {
  local count=0
  [[ -e $rimando_status/$1.requeues ]] && count=$(<"$rimando_status/$1.requeues")
  if ((count < rimando_requeues)); then
    echo $((++count)) >"$rimando_status/$1.requeues"
    echo "rimando: the time limit is near; requeue $count of $rimando_requeues" >>"$2"
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID" >>"$2" 2>&1
  fi
}

# run JOB LOG COMMAND...
run() {
  # Slurm lifts a dependency on an element that was cancelled while it was pending.
  for rimando_job in "${rimando_after[@]}"; do
    [[ $(<"$rimando_status/$rimando_job") == 0 ]] || exit 1
  done
  trap 'rimando_woken=1; requeue "$1" "$2"' USR1
  trap 'rimando_woken=1 rimando_stopped=1' TERM
  # In the background, or the traps would have to wait for its end.
  "${@:3}" </dev/null >>"$2" 2>&1 &
  local process=$! status rimando_woken=1
  while [[ $rimando_woken ]]; do
    rimando_woken=
    wait "$process"
    status=$?
  done
  [[ $rimando_stopped ]] && exit 143
  echo "$status" >"$rimando_status/$1"
  exit "$status"
}
)bash";

/// One word of bash, on one line: sbatch reads directives at the starts of lines, quoted or not.
std::string quote(std::string_view word) {
  const auto is_plain = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') ||
           std::string_view("%+,-./:=@_").find(byte) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) {
    return std::string(word);
  }
  std::string text = "$'";
  for (const char byte : word) {
    if (byte == '\'' || byte == '\\') {
      text += {'\\', byte};
    } else if (byte >= ' ' && byte <= '~') {
      text += byte;
    } else {
      text += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
  }
  return text + "'";
}

std::string quote_each(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) {
    text += " " + quote(word);
  }
  return text;
}

}  // namespace

Files::Files(const fs::path& executor_folder) : root(fs::absolute(executor_folder) / "slurm") {}

std::string batch_script(const Array& array, std::span<const Job> jobs, const Files& files,
                         int requeues, std::span<const std::string> flags) {
  std::string script = fmt::format(
      "#!/usr/bin/env bash\n# Submitted by Rimando with: sbatch{}\n\n"
      "cd {} || exit\nrimando_status={}\nrimando_after=({})\nrimando_requeues={}\n"
      "rimando_stopped=\n{}\ncase $SLURM_ARRAY_TASK_ID in\n",
      quote_each(flags), quote(fs::current_path().string()), quote(files.status.string()),
      fmt::join(array.after, " "), requeues, functions);
  for (std::size_t element = 0; element < array.jobs.size(); ++element) {
    const std::size_t job = array.jobs[element];
    script +=
        fmt::format("  {}) run {} {}{} ;;\n", element, job,
                    quote(fs::absolute(jobs[job].log).string()), quote_each(jobs[job].command));
  }
  return script + "esac\nexit 1\n";
}

std::optional<std::string> noted_end(const Files& files, std::size_t job) {
  int status = 0;
  if (!(std::ifstream(files.status / std::to_string(job)) >> status)) {
    return std::nullopt;
  }
  // This is how a shell reports signals, and programs that it cannot start.
  if (status > 128 && status < 128 + NSIG) {
    return jobs::describe_end(W_EXITCODE(0, status - 128));
  }
  return jobs::describe_end(W_EXITCODE(status, 0)) +
         (status == 126 || status == 127 ? ", as when a node cannot start the program" : "");
}

std::string output_pattern(const fs::path& file) {
  // Any backslash turns off the meaning of '%', and then escapes the next character.
  const char special = file.native().find('\\') == std::string::npos ? '%' : '\\';
  std::string pattern;
  for (const char byte : file.native()) {
    pattern.append(byte == special ? 2 : 1, byte);
  }
  return pattern;
}

}  // namespace rimando::slurm
