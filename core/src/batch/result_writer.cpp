#include "batch/result_writer.hpp"

#include <algorithm>
#include <utility>

#include "rimando/log.hpp"
#include "rimando/registry.hpp"

namespace rimando::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes_held = std::size_t{1} << 20U;

}  // namespace

ResultWriter::ResultWriter(const FileBatch& batch, const ResultsFolder& folder, const Work& work)
    : batch_(&batch),
      folder_(&folder),
      work_(&work),
      format_(Context(Registry::standard()).create<Format>({batch.to})),
      journal_(folder.journal_of(batch.inputs.shard)),
      savers_(std::min(disk_threads, work.paths.size())) {
  begin_file(0);
}

void ResultWriter::begin_file(std::size_t index) {
  present_ = {.index = index};
  if (index < work_->paths.size()) {
    present_.name = batch_->inputs.name_of(work_->paths[index]);
    writer_ = format_->writer();
  }
}

void ResultWriter::add(const Document& document) {
  if (document.error.empty()) {
    ++present_.documents;
    append([&](Writer& writer) { return writer.write(document); });
  } else {
    present_.error = present_.error.empty() ? document.error : present_.error;
    append([&](Writer& writer) { return writer.write_failure(document); });
  }
  if (present_.bytes.size() > most_bytes_held && make_room()) {
    if (!present_.output) {
      present_.output = std::make_unique<Output>(folder_->result_of(present_.name));
    }
    present_.output->write(std::exchange(present_.bytes, {}));
  }
}

void ResultWriter::append(const std::function<std::string(Writer&)>& make_bytes) {
  try {
    present_.bytes += present_.is_lost ? "" : make_bytes(*writer_);
  } catch (const ConfigError&) {
    throw;
  } catch (const Error& error) {
    log::error(error.what());
    lose(error.what());
  }
}

/// A name that is in the way fails one file, while a disk that fails ends the run.
bool ResultWriter::make_room() {
  const fs::path result = folder_->result_of(present_.name);
  std::error_code failure;
  fs::create_directories(result.parent_path(), failure);
  // A folder of the input may be about to take the name, while this result waits to be saved.
  const std::string rival = work_->paths[present_.index] + result.extension().string();
  std::error_code absent;
  if (failure == std::errc::file_exists || failure == std::errc::not_a_directory ||
      fs::is_directory(result, absent) || fs::is_directory(rival, absent)) {
    const Error error({result}, "cannot write: a file and a folder both need a name on this path",
                      "rename one of their inputs");
    log::error(error.what());
    lose(error.what());
  } else if (failure) {
    errno = failure.value();
    io::fail_with_errno(result, "write");
  }
  return !present_.is_lost;
}

void ResultWriter::lose(const std::string& error) {
  present_ = {.index = present_.index, .name = present_.name, .error = error, .is_lost = true};
}

void ResultWriter::end_file(const std::string& error) {
  if (!error.empty() || (present_.documents == 0 && !present_.error.empty())) {
    lose(error.empty() ? present_.error : error);
  }
  append([](Writer& writer) { return writer.finish(); });
  if (!present_.is_lost) {
    make_room();
  }
  const std::size_t index = present_.index;
  if (!present_.error.empty()) {
    failures_.push_back({work_->paths[index], present_.error});
  }
  ended_.push_back(std::move(present_));
  begin_file(index + 1);
}

void ResultWriter::save() {
  if (saving_.valid()) {
    saving_.get();
  }
  saving_ = std::async(std::launch::async, [this, results = std::exchange(ended_, {})]() mutable {
    savers_.for_each(results.size(), [&](std::size_t index) { save(results[index]); });
  });
}

void ResultWriter::save(Result& result) {
  const fs::path file = folder_->result_of(result.name);
  const Hash stamp = work_->stamps[result.index];
  if (!result.is_lost) {
    const auto output = result.output ? std::move(result.output) : std::make_unique<Output>(file);
    output->write(result.bytes);
    journal_.add(claimed, result.name);
    output->commit();
  } else if (std::error_code absent; stamp != 0 && fs::is_regular_file(file, absent)) {
    // It is that of an earlier version. An input that is out of reach may come back as it was.
    fs::remove(file);
  }
  journal_.add(result.error.empty() ? folder_->receipt(result.name, stamp) : failed, result.name);
}

std::vector<FailedFile> ResultWriter::finish() {
  save();
  saving_.get();
  return std::move(failures_);
}

}  // namespace rimando::batch
