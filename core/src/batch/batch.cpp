#include "rimando/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <ranges>
#include <thread>

#include "batch/result_writer.hpp"
#include "rimando/execution.hpp"
#include "run/chain.hpp"
#include "run/file_progress.hpp"
#include "run/loading.hpp"
#include "run/stream.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;
using batch::ResultsFolder;
using batch::Work;

/// A line for each: its path, a tab, and the error.
std::string to_lines(const std::vector<FailedFile>& failures) {
  const auto field = [](std::string text) {
    std::ranges::replace_if(text, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
    return text;
  };
  std::string lines;
  for (const FailedFile& failure : failures) {
    lines += field(failure.path) + '\t' + field(failure.error) + '\n';
  }
  return lines;
}

/// What a run does before and after its files are resolved, wherever that happens.
class Run {
 public:
  Run(const FileBatch& batch, ResultsFolder::Role role)
      : batch_(&batch),
        config_(trained_config(batch.pipeline, batch.settings)),
        plan_(trained_plan(config_)),
        recipe_(batch, config_, plan_),
        // Earlier results must not go for a pipeline that then fails to load.
        pipeline_(batch.overwrite ? std::optional(load()) : std::nullopt),
        joined_(batch.joined.empty() ? nullptr : std::make_unique<Output>(batch.joined)),
        folder_(batch, recipe_, role) {}

  [[nodiscard]] const ResultsFolder& folder() const { return folder_; }
  const Pipeline& pipeline() { return pipeline_ ? *pipeline_ : pipeline_.emplace(load()); }

  Work begin() {
    Work work = folder_.work_left();
    folder_.make_way_for(work);
    folder_.forget_failures(batch_->inputs.shard);
    to_do_ = work.paths.size();
    if (to_do_ > 0 && done_before() > 0) {
      log::info(fmt::format("resuming: {} files are done, and {} to do", done_before(), to_do_));
    }
    return work;
  }

  /// Gives the number of lines in `failures`.
  std::size_t end(const std::string& failures) {
    const std::size_t failed = std::ranges::count(failures, '\n');
    const std::size_t tried = to_do_ + batch_->inputs.unreadable_folders.size();
    const fs::path list = folder_.failures_of(batch_->inputs.shard);
    if (failed > 0) {
      write_file(list, failures);
    }
    const bool is_kept = !joined_ || join(failed > 0);
    log::info(fmt::format("files: {} resolved, {} done before, {} failed",
                          tried - std::min(tried, failed), done_before(), failed));
    if (failed > 0 && is_kept) {
      log::info(fmt::format("the failures are listed in {}, and a rerun tries only those again",
                            list.string()));
    }
    return failed;
  }

 private:
  Pipeline load() { return Pipeline(std::make_shared<StageChain>(std::move(plan_))); }
  [[nodiscard]] std::size_t done_before() const { return batch_->inputs.paths.size() - to_do_; }

  /// Tells whether the folder stays for a rerun.
  bool join(bool has_failures) {
    bool has_results = false;
    std::string bytes;
    for (const std::string& path : batch_->inputs.paths) {
      const fs::path result = folder_.result_of(batch_->inputs.name_of(path));
      if (std::error_code absent; has_failures && !fs::is_regular_file(result, absent)) {
        continue;
      }
      has_results = true;
      for (io::Descriptor file(io::open_for_reading(result), result); file.read(bytes);) {
        joined_->write(bytes);
        bytes.clear();
      }
    }
    // A run with nothing to show must not replace an earlier result.
    if (has_results || !has_failures) {
      joined_->commit();
    }
    if (!has_results || !has_failures) {
      folder_.remove();
    }
    return has_results && has_failures;
  }

  const FileBatch* batch_;
  Config config_;
  Plan plan_;
  batch::Recipe recipe_;
  std::optional<Pipeline> pipeline_;
  std::unique_ptr<Output> joined_;
  ResultsFolder folder_;
  std::size_t to_do_ = 0;
};

/// Shows how far jobs have come, by their journals, for as long as it lives.
std::jthread follow_journals(const fs::path& journals, std::size_t total) {
  batch::JournalReader reader(journals);
  reader.read_on([](Hash, const std::string&) {});
  return std::jthread([reader, total](const std::stop_token& stop) mutable {
    FileProgress progress(total);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1),
                                                   [&] { return stop.stop_requested(); })) {
      std::size_t added = 0;
      try {
        reader.read_on(
            [&](Hash receipt, const std::string&) { added += receipt == batch::claimed ? 0 : 1; });
      } catch (const fs::filesystem_error& error) {
        log::debug(error.what());
      }
      progress.advance(added);
    }
  });
}

/// Gives the shards' lists of failed files. Throws `Error` if a job did not come to its end.
std::string run_jobs(const Executor& executor, const std::vector<Job>& jobs,
                     const ResultsFolder& folder, const fs::path& of_executor) {
  std::vector<std::string> lists(jobs.size());
  std::size_t unfinished = 0;
  executor.run(jobs, of_executor, [&](std::size_t job, const std::string& failure) {
    const fs::path list = folder.failures_of({job + 1, jobs.size()});
    if (!failure.empty() && fs::exists(list)) {
      lists[job] = read_bytes(list);
      fs::remove(list);
    } else if (!failure.empty()) {
      ++unfinished;
      const std::string logged = logged_error(jobs[job].log);
      log::error(fmt::format("shard {}/{} {}; its log is {}{}", job + 1, jobs.size(), failure,
                             jobs[job].log.string(), logged.empty() ? "" : "\n  " + logged));
    }
  });
  if (unfinished > 0) {
    throw Error({}, fmt::format("{} of {} shards did not finish", unfinished, jobs.size()),
                "run the command again, and it goes on from there");
  }
  std::string all;
  for (const std::string& list : lists) {
    all += list;
  }
  return all;
}

}  // namespace

std::size_t run_batch(const FileBatch& batch, const Workers& workers,
                      const std::function<void(const Document&)>& seen) {
  Run run(batch, {.leads = !batch.joined.empty(), .works = true});
  const Work work = run.begin();
  for (const FailedFile& folder : batch.inputs.unreadable_folders) {
    log::error(folder.error);
  }
  std::string failures = to_lines(batch.inputs.unreadable_folders);
  if (!work.paths.empty()) {
    const Pipeline& pipeline = run.pipeline();
    batch::ResultWriter writer(batch, run.folder(), work);
    stream_files(pipeline, work.paths, batch.from, workers,
                 {.resolved =
                      [&](const Document& document) {
                        seen(document);
                        writer.add(document);
                      },
                  .failed = [&](const Document& record) { writer.add(record); },
                  .file_ended = [&](const std::string& error) { writer.end_file(error); },
                  .paused = [&] { writer.save(); }});
    failures += to_lines(writer.finish());
  }
  return run.end(failures);
}

std::size_t run_batch_in_jobs(
    const FileBatch& batch, const Config& executor,
    const std::function<std::vector<std::string>(Shard, std::size_t)>& command) {
  const std::unique_ptr<Executor> runner = make_executor(executor);
  if (runner->width() == 0) {
    throw ConfigError({}, "this executor does not say how many jobs to make", "add --jobs N");
  }
  Run run(batch, {.leads = true});
  const fs::path of_executor = ResultsFolder::executor_folder(batch.folder);
  earlier_executor(of_executor, executor)->await_earlier(of_executor);
  const std::size_t to_do = run.begin().paths.size();
  if (to_do == 0 && batch.inputs.unreadable_folders.empty()) {
    return run.end("");
  }
  note_executor(of_executor, executor);
  std::vector<Job> jobs;
  for (Shard shard{.count = runner->width()}; shard.number <= shard.count; ++shard.number) {
    jobs.push_back(
        {.command = command(shard, runner->threads()), .log = run.folder().log_of(shard)});
    fs::remove(jobs.back().log);
  }
  std::string failures;
  {
    const std::jthread progress = follow_journals(run.folder().journals(), to_do);
    failures = run_jobs(*runner, jobs, run.folder(), of_executor);
  }
  for (const auto line : std::views::split(failures, '\n')) {
    if (const std::string_view text(line.begin(), line.end()); !text.empty()) {
      log::error(text.substr(text.find('\t') + 1));
    }
  }
  return run.end(failures);
}

bool cancel_batch(const fs::path& folder, const Config& executor) {
  const fs::path of_executor = ResultsFolder::executor_folder(folder);
  return earlier_executor(of_executor, executor)->cancel(of_executor);
}

}  // namespace rimando
