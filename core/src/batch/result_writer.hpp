#pragma once

#include <future>
#include <memory>
#include <string>
#include <vector>

#include "batch/journal.hpp"
#include "batch/results_folder.hpp"
#include "rimando/format.hpp"

namespace rimando::batch {

/// Turns the documents of each file of `work` into its result. A result is on the disk before it
/// gets its name, and the disk is waited for in the background, by many threads at once.
class ResultWriter {
 public:
  ResultWriter(const FileBatch& batch, const ResultsFolder& folder, const Work& work);

  /// Of the present file; it may be a record with an `error`.
  void add(const Document& document);
  /// `error` is empty for a file that was read to its end.
  void end_file(const std::string& error);
  /// Starts to save the files that have ended. Throws what saving the ones before them threw.
  void save();
  /// Waits until all is saved, and gives the files that failed.
  std::vector<FailedFile> finish();

 private:
  struct Result {
    std::size_t index = 0;
    std::string name{};
    std::string bytes{};
    /// For one that is too large to hold in memory.
    std::unique_ptr<Output> output{};
    std::size_t documents = 0;
    /// The first. With it the file is tried again, even if its other documents have a result.
    std::string error{};
    bool is_lost = false;
  };

  void begin_file(std::size_t index);
  void append(const std::function<std::string(Writer&)>& make_bytes);
  bool make_room();
  void lose(const std::string& error);
  void save(Result& result);

  const FileBatch* batch_;
  const ResultsFolder* folder_;
  const Work* work_;
  std::unique_ptr<Format> format_;
  std::unique_ptr<Writer> writer_;
  Result present_;
  std::vector<Result> ended_;
  std::vector<FailedFile> failures_;
  Journal journal_;
  Workers savers_;
  /// Last, so that it is waited for first.
  std::future<void> saving_;
};

}  // namespace rimando::batch
