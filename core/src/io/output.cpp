#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <optional>

#include "io/descriptor.hpp"
#include "io/gzip.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

/// The file that a rename must replace: the end of any chain of links. There is none for a device,
/// a FIFO or a name of an open stream, such as /dev/stdout, which are written in place.
std::optional<fs::path> file_to_replace(fs::path file) {
  std::error_code ignored;
  if (const auto status = fs::status(file, ignored);
      fs::exists(status) && !fs::is_regular_file(status)) {
    return std::nullopt;
  }
  constexpr int most_links = 40;
  for (int links = 0; links < most_links; ++links) {
    if (file.native().starts_with("/proc/") || file.native().starts_with("/dev/fd/")) {
      break;
    }
    if (!fs::is_symlink(file, ignored)) {
      return file;
    }
    file = file.parent_path() / fs::read_symlink(file, ignored);
  }
  return std::nullopt;
}

}  // namespace

class Output::Sink {
 public:
  explicit Sink(const fs::path& file) : name_(file.string()) {
    std::error_code ignored;
    if (file == "-") {
      file_.emplace(STDOUT_FILENO, "standard output", true);
    } else if (!file.has_filename() || fs::is_directory(file, ignored)) {
      throw Error({.file = name_}, "cannot write: this is a folder", "name a file in it");
    } else if (const auto target = file_to_replace(file)) {
      open_temporary(*target);
    } else {
      adopt(::open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    }
    if (file.extension() == ".gz") {
      deflater_.emplace();
    }
  }
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  ~Sink() {
    if (!temporary_.empty()) {
      ::unlink(temporary_.c_str());
    }
  }

  void write(std::string_view record) {
    if (deflater_) {
      file_->write(deflater_->pack(record, false));
    } else {
      file_->write(record);
    }
  }

  void commit() {
    if (deflater_) {
      file_->write(deflater_->pack({}, true));
      deflater_.reset();
    }
    if (!temporary_.empty()) {
      file_->flush();
      if (std::rename(temporary_.c_str(), target_.c_str()) != 0) {
        io::fail_with_errno(name_, "write");
      }
      temporary_.clear();
    }
  }

  [[nodiscard]] bool is_terminal() const { return ::isatty(file_->number()) != 0; }

 private:
  void adopt(int number) {
    if (number < 0 && errno == ENOENT) {
      throw Error({.file = name_}, "cannot write: its folder does not exist", "make it first");
    }
    if (number < 0) {
      io::fail_with_errno(name_, "write");
    }
    file_.emplace(number, name_);
  }

  void open_temporary(const fs::path& target) {
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    // A rename would go through where the file itself is protected.
    if (replaces && ::access(target.c_str(), W_OK) != 0) {
      io::fail_with_errno(name_, "write");
    }
    static std::atomic<unsigned> serial;
    fs::path temporary;
    int number = -1;
    do {
      temporary = target.parent_path() / fmt::format(".rimando-{}-{}.tmp", ::getpid(), serial++);
      number = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (number < 0 && errno == EEXIST);
    adopt(number);
    if (replaces) {
      ::fchmod(number, old.st_mode & 0777U);
    }
    target_ = target;
    temporary_ = std::move(temporary);
  }

  std::string name_;
  fs::path target_;
  fs::path temporary_;
  std::optional<io::Descriptor> file_;
  std::optional<io::Deflater> deflater_;
};

Output::Output(const fs::path& file) : sink_(std::make_unique<Sink>(file)) {}
Output::~Output() = default;

void Output::write(std::string_view record) { sink_->write(record); }
void Output::commit() { sink_->commit(); }
bool Output::is_terminal() const { return sink_->is_terminal(); }

void write_file(const fs::path& file, std::string_view bytes) {
  Output output(file);
  output.write(bytes);
  output.commit();
}

}  // namespace rimando
