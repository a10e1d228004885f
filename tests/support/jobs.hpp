#pragma once

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <optional>
#include <sstream>

#include "rimando/executor.hpp"
#include "rimando/registry.hpp"
#include "support/slurm.hpp"

namespace rimando::test {

/// Sets a variable of this process, given as NAME=value, for as long as it lives.
class Variable {
 public:
  explicit Variable(const std::string& pair) : name_(pair.substr(0, pair.find('='))) {
    if (const char* value = std::getenv(name_.c_str())) {
      earlier_ = value;
    }
    ::setenv(name_.c_str(), pair.substr(name_.size() + 1).c_str(), 1);
  }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() {
    if (earlier_) {
      ::setenv(name_.c_str(), earlier_->c_str(), 1);
    } else {
      ::unsetenv(name_.c_str());
    }
  }

 private:
  std::string name_;
  std::optional<std::string> earlier_;
};

/// Does `work` in a copy of this process.
class Background {
 public:
  explicit Background(const std::function<void()>& work) : process_(::fork()) {
    if (process_ == 0) {
      ::prctl(PR_SET_PDEATHSIG, SIGKILL);
      // Catch2 has handlers for the first two, and nohup ignores the third.
      for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, SIG_DFL);
      }
      try {
        work();
        ::_exit(0);
      } catch (const Error&) {
        ::_exit(1);
      } catch (...) {
        ::_exit(2);
      }
    }
    REQUIRE(process_ > 0);
  }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() {
    send(SIGKILL);
    wait();
  }

  void send(int signal) const {
    if (!status_) {
      ::kill(process_, signal);
    }
  }
  /// 0, or 1 after an `Error`, or 128 and a signal.
  int wait() {
    if (int status = 0; !status_ && ::waitpid(process_, &status, 0) == process_) {
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_.value_or(-1);
  }

 private:
  pid_t process_;
  std::optional<int> status_;
};

/// A folder in which jobs of shell code leave their traces.
class Workshop {
 public:
  /// `name` is that of the executor's folder.
  explicit Workshop(std::string_view name = "jobs") : folder_(scratch_.path(name)) {
    std::filesystem::create_directories(folder_);
  }

  [[nodiscard]] const Scratch& scratch() const { return scratch_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// It runs in the scratch folder, and writes to the file "log" there.
  [[nodiscard]] Job job(const std::string& code, std::vector<std::size_t> after = {}) const {
    return {.command = {"/bin/sh", "-c", "cd \"$0\" || exit\n" + code, scratch_.path()},
            .log = scratch_.path("log"),
            .after = std::move(after)};
  }
  /// Runs until it is stopped, and has its process id in the file `name`.
  [[nodiscard]] Job sleeper(const std::string& name) const {
    return job("echo $$ >" + name + "; exec sleep 300");
  }

  /// Empty for a file that is missing.
  [[nodiscard]] std::string read(std::string_view file) const {
    std::ostringstream bytes;
    bytes << std::ifstream(scratch_.path(file)).rdbuf();
    return bytes.str();
  }
  void await(std::string_view file) const {
    REQUIRE(eventually([&] { return !read(file).empty(); }));
  }
  /// The state, as `ps` abbreviates it, of the process whose id is in `file`. 'Z' for one that is
  /// over.
  [[nodiscard]] char state(std::string_view file) const {
    std::string stat;
    std::getline(std::ifstream("/proc/" + std::to_string(std::stoi(read(file))) + "/stat"), stat);
    return stat.empty() ? 'Z' : stat.at(stat.rfind(')') + 2);
  }
  [[nodiscard]] bool ends(std::string_view file) const {
    return eventually([&] { return state(file) == 'Z'; });
  }

  /// Gives each job's failure. Throws unless each is reported once, and after those it comes after.
  // NOLINTNEXTLINE(*-nodiscard)
  std::vector<std::string> run(const Executor& executor, const std::vector<Job>& jobs) const {
    std::vector<std::string> failures(jobs.size());
    std::vector<int> reports(jobs.size());
    executor.run(jobs, folder_, [&](std::size_t job, const std::string& failure) {
      ++reports.at(job);
      failures[job] = failure;
      for (const std::size_t earlier : jobs[job].after) {
        if (failure.empty() && reports[earlier] == 0) {
          throw std::logic_error("a job succeeded before one that it comes after");
        }
      }
    });
    if (reports != std::vector(jobs.size(), 1)) {
      throw std::logic_error("a job was not reported exactly once");
    }
    return failures;
  }

 private:
  Scratch scratch_;
  std::filesystem::path folder_;
};

}  // namespace rimando::test
