#include <fcntl.h>
#include <unistd.h>

#include <optional>
#include <utility>

#include "io/descriptor.hpp"
#include "io/draft.hpp"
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
      stream_.emplace(STDOUT_FILENO, "standard output", true);
    } else if (!file.has_filename() || fs::is_directory(file, ignored)) {
      throw Error({.file = name_}, "cannot write: this is a folder", "name a file in it");
    } else if (const auto target = file_to_replace(file)) {
      draft_.emplace(*target, name_);
    } else {
      open_in_place(file);
    }
    if (file.extension() == ".gz") {
      deflater_.emplace();
    }
  }

  void write(std::string_view record) {
    if (deflater_) {
      descriptor().write(deflater_->pack(record, false));
    } else {
      descriptor().write(record);
    }
  }

  void commit() {
    if (deflater_) {
      descriptor().write(deflater_->pack({}, true));
      deflater_.reset();
    }
    if (draft_ && !std::exchange(is_committed_, true)) {
      draft_->commit();
    }
  }

  [[nodiscard]] bool is_terminal() const { return stream_ && ::isatty(stream_->number()) != 0; }

 private:
  io::Descriptor& descriptor() { return draft_ ? draft_->file() : *stream_; }

  void open_in_place(const fs::path& file) {
    const int number = ::open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (number < 0) {
      io::fail_with_errno(name_, "write");
    }
    stream_.emplace(number, name_);
  }

  std::string name_;
  /// One of the two.
  std::optional<io::Draft> draft_;
  std::optional<io::Descriptor> stream_;
  bool is_committed_ = false;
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
