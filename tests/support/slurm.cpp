#include "support/slurm.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <netdb.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "rimando/io.hpp"
#include "support/programs.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Schedules at once, and lets a requeued job start again after the shortest time there is.
constexpr std::string_view configuration = R"(ClusterName=test
SlurmctldHost=localhost({address})
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters={communication}
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}munge.socket,cred_expire=5
StateSaveLocation={folder}state
SlurmdSpoolDir={folder}spool
SlurmctldPidFile={folder}slurmctld.pid
SlurmdPidFile={folder}slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerType=sched/builtin
SchedulerParameters=sched_interval=1,batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
ReturnToService=2
KillWait=2
GresTypes=gpu
NodeName=localhost NodeAddr={address} CPUs=8 RealMemory=4096 Gres=gpu:fake:2
PartitionName=main Nodes=ALL Default=YES State=UP
PartitionName=other Nodes=ALL State=UP
{settings}
)";

/// Slurm listens on the address of the host's name, or else on all. Empty unless that is a
/// loopback.
std::string loopback_of_host() {
  std::array<char, 256> name{};
  ::gethostname(name.data(), name.size() - 1);
  const addrinfo wanted{.ai_family = AF_INET};
  addrinfo* found = nullptr;
  if (::getaddrinfo(name.data(), nullptr, &wanted, &found) != 0) {
    return {};
  }
  const std::string address = ::inet_ntoa(reinterpret_cast<sockaddr_in*>(found->ai_addr)->sin_addr);
  ::freeaddrinfo(found);
  return address.starts_with("127.") ? address : "";
}

/// Below the range from which the kernel gives ports to clients, which would race for it.
int free_port(const std::string& address) {
  std::random_device random;
  for (int attempt = 0; attempt < 100; ++attempt) {
    const auto port = static_cast<std::uint16_t>(10000 + random() % 20000);
    const sockaddr_in place{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {::inet_addr(address.c_str())}};
    const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
    const int failure = ::bind(probe, reinterpret_cast<const sockaddr*>(&place), sizeof place);
    ::close(probe);
    if (failure == 0) {
      return port;
    }
  }
  FAIL("no port of " << address << " is free");
  return 0;
}

void spawn(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  if (::fork() == 0) {
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::execv(words.front(), words.data());
    ::_exit(127);
  }
}

void kill_children() {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator("/proc", ignored)) {
    std::ifstream status(entry.path() / "status");
    pid_t process = 0;
    for (std::string line; std::getline(status, line);) {
      if (line.starts_with("Pid:")) {
        process = std::stoi(line.substr(4));
      } else if (line == fmt::format("PPid:\t{}", ::getpid())) {
        ::kill(process, SIGKILL);
      }
    }
  }
}

/// A process that starts the daemons and adopts whatever they detach. It ends them all on SIGTERM,
/// which also comes when the test ends in any way.
[[noreturn]] void keep(const Scratch& folder, const std::array<std::string, 3>& daemons,
                       pid_t test) noexcept {
  sigset_t end;
  ::sigemptyset(&end);
  ::sigaddset(&end, SIGTERM);
  ::sigprocmask(SIG_SETMASK, &end, nullptr);
  ::setsid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  const int log = ::open(folder.path("log").c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
  ::dup2(log, STDOUT_FILENO);
  ::dup2(log, STDERR_FILENO);
  ::setenv("SLURM_CONF", folder.path("slurm.conf").c_str(), 1);
  const auto await = [&](std::string_view file) {
    eventually([&] {
      sigset_t pending;
      ::sigpending(&pending);
      return fs::exists(folder.path(file)) || ::sigismember(&pending, SIGTERM) == 1;
    });
  };
  if (::getppid() == test) {
    spawn({daemons[0], "--foreground", "--force", "--socket=" + folder.path("munge.socket"),
           "--key-file=" + folder.path("munge.key"), "--pid-file=" + folder.path("munge.pid"),
           "--seed-file=" + folder.path("munge.seed")});
    await("munge.socket");
    spawn({daemons[1], "-D", "-c", "-i"});
    // A node that finds no controller sleeps for a second.
    await("state/clustername");
    spawn({daemons[2], "-D", "-N", "localhost"});
    int signal = 0;
    ::sigwait(&end, &signal);
  }
  do {
    kill_children();
  } while (::wait(nullptr) > 0);
  ::_exit(0);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto limit = std::chrono::steady_clock::now() + 60s;
  for (auto pause = 10ms; !condition(); pause = std::min(pause * 2, 200ms)) {
    if (std::chrono::steady_clock::now() > limit) {
      return false;
    }
    std::this_thread::sleep_for(pause);
  }
  return true;
}

SlurmCluster::SlurmCluster(std::string_view settings) {
  // Another program may take a port between the choice and its use.
  for (int attempt = 0; attempt < 2; ++attempt) {
    try {
      if (start(settings)) {
        return;
      }
    } catch (...) {
      stop();
      throw;
    }
    stop();
  }
  FAIL("Slurm did not start:\n" << read_bytes(folder_.path("log")));
}

SlurmCluster::~SlurmCluster() { stop(); }

std::vector<std::string> SlurmCluster::environment() const {
  return {"SLURM_CONF=" + folder_.path("slurm.conf")};
}

std::string SlurmCluster::ask(const std::string& program,
                              const std::vector<std::string>& arguments) const {
  const Outcome outcome = run_program(program, arguments, {}, environment());
  INFO(program << ": " << outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

bool SlurmCluster::start(std::string_view settings) {
  const std::array daemons{required_program("munged"), required_program("slurmctld"),
                           required_program("slurmd")};
  const std::string sinfo = required_program("sinfo");
  const passwd* user = ::getpwuid(::getuid());
  REQUIRE(user != nullptr);

  for (const char* name : {"state", "spool", "munge.socket", "log"}) {
    fs::remove_all(folder_.path(name));
  }
  fs::create_directory(folder_.path("state"));
  std::random_device random;
  std::string key(64, '\0');
  std::ranges::generate(key, [&] { return static_cast<char>(random()); });
  fs::permissions(folder_.write("munge.key", key), fs::perms::owner_read | fs::perms::owner_write);
  folder_.write("gres.conf",
                "Name=gpu Type=fake File=/dev/zero\nName=gpu Type=fake File=/dev/full\n");
  folder_.write("log", "");
  const std::string loopback = loopback_of_host();
  const std::string address = loopback.empty() ? "127.0.0.1" : loopback;
  folder_.write(
      "slurm.conf",
      fmt::format(configuration, fmt::arg("address", address), fmt::arg("user", user->pw_name),
                  fmt::arg("controller_port", free_port(address)),
                  fmt::arg("node_port", free_port(address)), fmt::arg("folder", folder_.path()),
                  fmt::arg("communication",
                           loopback.empty() ? "NoAddrCache" : "NoInAddrAny,NoCtldInAddrAny"),
                  fmt::arg("settings", settings)));

  const pid_t test = ::getpid();
  keeper_ = ::fork();
  if (keeper_ == 0) {
    keep(folder_, daemons, test);
  }
  REQUIRE(keeper_ > 0);
  bool is_idle = false;
  eventually([&] {
    const std::string log = read_bytes(folder_.path("log"));
    is_idle =
        log.find("slurmd started") != std::string::npos &&
        run_program(sinfo, {"-h", "-p", "main", "-o", "%T"}, {}, environment()).out == "idle\n";
    return is_idle || log.find("fatal:") != std::string::npos ||
           log.find("already in use") != std::string::npos;
  });
  return is_idle;
}

void SlurmCluster::stop() {
  if (keeper_ > 0) {
    ::kill(keeper_, SIGTERM);
    TEMP_FAILURE_RETRY(::waitpid(keeper_, nullptr, 0));
  }
  keeper_ = 0;
}

}  // namespace rimando::test
