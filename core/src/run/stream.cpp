#include "rimando/stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "io/projects.hpp"
#include "rimando/log.hpp"

namespace rimando {
namespace {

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
    waiting_.push_back(std::move(document));
    changed_.notify_all();
  }

  /// All that has arrived; nothing once the inbox is closed and empty.
  std::vector<Document> take() {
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
    return waiting_.size() >= documents_a_thread * threads_ || bytes_ >= bytes_a_thread * threads_;
  }

  std::size_t threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Document> waiting_;
  std::size_t bytes_ = 0;
  bool closed_ = false;
};

std::size_t read_files(const std::vector<std::string>& files, const std::string& format,
                       Inbox& inbox) {
  std::size_t failures = 0;
  log::Progress progress("files", files.size());
  for (const std::string& file : files) {
    try {
      io::read_path(
          file, format, [&](Document document) { inbox.put(std::move(document)); },
          io::BadRecords::handed_over);
    } catch (const Inbox::Closed&) {
      break;
    } catch (const std::exception& error) {
      log::error(error.what());
      ++failures;
    }
    progress.advance();
  }
  inbox.close();
  return failures;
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

std::size_t resolve_batch(const Pipeline& pipeline, std::span<Document> batch,
                          const Workers& workers, const DocumentSink& sink,
                          const DocumentSink& failed) {
  const auto is_sound = [](const Document& document) { return document.error.empty(); };
  for (auto first = batch.begin(); first != batch.end();) {
    first = std::find_if(first, batch.end(), is_sound);
    const auto last = std::find_if_not(first, batch.end(), is_sound);
    if (first != last) {
      resolve_or_mark(pipeline, {first, last}, workers);
    }
    first = last;
  }
  std::size_t failures = 0;
  for (Document& document : batch) {
    if (is_sound(document)) {
      sink(std::move(document));
      continue;
    }
    log::error(document.error);
    ++failures;
    if (failed) {
      failed(std::move(document));
    }
  }
  return failures;
}

}  // namespace

std::size_t resolve_files(const Pipeline& pipeline, const std::vector<std::string>& files,
                          const std::string& format, const Workers& workers,
                          const DocumentSink& sink, const DocumentSink& failed) {
  Inbox inbox(workers.size());
  std::size_t unread = 0;
  std::size_t unresolved = 0;
  std::thread reader([&] { unread = read_files(files, format, inbox); });
  try {
    for (auto batch = inbox.take(); !batch.empty(); batch = inbox.take()) {
      unresolved += resolve_batch(pipeline, batch, workers, sink, failed);
    }
  } catch (...) {
    inbox.close();
    reader.join();
    throw;
  }
  reader.join();
  return unread + unresolved;
}

}  // namespace rimando
