#include "run/stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "io/projects.hpp"
#include "rimando/log.hpp"
#include "run/file_progress.hpp"

namespace rimando {
namespace {

struct FileEnd {
  /// How many documents of the delivery come before it.
  std::size_t documents = 0;
  std::string error;
};

struct Delivery {
  std::vector<Document> documents;
  std::vector<FileEnd> ends;

  [[nodiscard]] bool empty() const { return documents.empty() && ends.empty(); }
};

/// Hands documents from the reading thread to the resolving one, and holds about one batch.
class Inbox {
 public:
  struct Closed : std::exception {};

  explicit Inbox(std::size_t threads) : threads_(threads) {}

  void put(Document document) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closed_ || !is_full(); });
    if (closed_) {
      throw Closed();
    }
    bytes_ += document.text.size();
    waiting_.documents.push_back(std::move(document));
    changed_.notify_all();
  }

  /// False once the inbox is closed.
  bool end_file(std::string error) {
    const std::scoped_lock lock(mutex_);
    waiting_.ends.push_back({waiting_.documents.size(), std::move(error)});
    changed_.notify_all();
    return !closed_;
  }

  /// All that has arrived; nothing once the inbox is closed and empty.
  Delivery take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
    bytes_ = 0;
    changed_.notify_all();
    return std::exchange(waiting_, {});
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

 private:
  [[nodiscard]] bool is_full() const {
    constexpr std::size_t documents_a_thread = 64;
    constexpr std::size_t bytes_a_thread = 512 * 1024;
    return waiting_.documents.size() >= documents_a_thread * threads_ ||
           bytes_ >= bytes_a_thread * threads_;
  }

  std::size_t threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Delivery waiting_;
  std::size_t bytes_ = 0;
  bool closed_ = false;
};

void read_files(std::span<const std::string> files, const std::string& format, Inbox& inbox) {
  for (const std::string& file : files) {
    std::string failure;
    try {
      io::read_path(
          file, format, [&](Document document) { inbox.put(std::move(document)); },
          io::BadRecords::handed_over);
    } catch (const Error& error) {
      failure = error.what();
    } catch (const std::exception& error) {
      failure = Error({file}, fmt::format("cannot read: {}", error.what())).what();
    }
    if (!inbox.end_file(std::move(failure))) {
      break;
    }
  }
  inbox.close();
}

/// When a batch fails, its documents are tried one by one to find those at fault.
void resolve_or_mark(const Pipeline& pipeline, std::span<Document> batch, const Workers& workers) {
  try {
    pipeline.resolve(batch, workers);
  } catch (const ConfigError&) {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    for (std::size_t index = 0; batch.size() > 1 && index < batch.size(); ++index) {
      resolve_or_mark(pipeline, batch.subspan(index, 1), workers);
    }
    if (batch.size() == 1) {
      batch.front().error =
          fmt::format("cannot resolve \"{}\": {}", batch.front().id, error.what());
    }
  }
}

bool is_sound(const Document& document) { return document.error.empty(); }

void resolve_sound(const Pipeline& pipeline, std::span<Document> batch, const Workers& workers) {
  for (auto first = batch.begin(); first != batch.end();) {
    first = std::find_if(first, batch.end(), is_sound);
    const auto last = std::find_if_not(first, batch.end(), is_sound);
    if (first != last) {
      resolve_or_mark(pipeline, {first, last}, workers);
    }
    first = last;
  }
}

/// Gives the number of failures.
std::size_t hand_over(Delivery& delivery, const StreamEvents& events) {
  std::size_t failures = 0;
  std::size_t next = 0;
  const auto hand_over_until = [&](std::size_t end) {
    for (; next < end; ++next) {
      Document& document = delivery.documents[next];
      if (!is_sound(document)) {
        log::error(document.error);
        ++failures;
      }
      if (const DocumentSink& sink = is_sound(document) ? events.resolved : events.failed) {
        sink(std::move(document));
      }
    }
  };
  for (const FileEnd& end : delivery.ends) {
    hand_over_until(end.documents);
    if (!end.error.empty()) {
      log::error(end.error);
      ++failures;
    }
    events.file_ended(end.error);
  }
  hand_over_until(delivery.documents.size());
  events.paused();
  return failures;
}

}  // namespace

std::size_t stream_files(const Pipeline& pipeline, std::span<const std::string> files,
                         const std::string& format, const Workers& workers,
                         const StreamEvents& events) {
  Inbox inbox(workers.size());
  FileProgress progress(files.size());
  std::size_t failures = 0;
  const std::jthread reader([&] { read_files(files, format, inbox); });
  try {
    for (Delivery delivery = inbox.take(); !delivery.empty(); delivery = inbox.take()) {
      resolve_sound(pipeline, delivery.documents, workers);
      failures += hand_over(delivery, events);
      progress.advance(delivery.ends.size());
    }
  } catch (...) {
    inbox.close();
    throw;
  }
  return failures;
}

std::size_t resolve_files(const Pipeline& pipeline, const std::vector<std::string>& files,
                          const std::string& format, const Workers& workers,
                          const DocumentSink& sink, const DocumentSink& failed) {
  return stream_files(pipeline, files, format, workers, {.resolved = sink, .failed = failed});
}

}  // namespace rimando
