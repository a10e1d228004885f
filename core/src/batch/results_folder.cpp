#include "batch/results_folder.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <map>

#include "batch/journal.hpp"
#include "batch/paths.hpp"
#include "io/descriptor.hpp"
#include "io/projects.hpp"
#include "rimando/log.hpp"

namespace rimando::batch {
namespace {

namespace fs = std::filesystem;

constexpr const char* records_name = ".rimando";
constexpr const char* recipe_name = "batch.json";
constexpr const char* overwrite_or_leave = "name another place in -o, or pass --overwrite";

std::string label(Shard shard) {
  return shard.count == 1 ? "all" : fmt::format("{}-of-{}", shard.number, shard.count);
}

/// Of its size and date; 0 for one that is absent.
Hash stamp_of_file(const fs::path& file) {
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) {
    return 0;
  }
  return mix(mix(mix(1, status.st_size), status.st_mtim.tv_sec), status.st_mtim.tv_nsec);
}

/// A project file only names the files that hold its text, so all of its folder counts.
Hash stamp_of_input(const fs::path& file, std::map<fs::path, Hash>& projects) {
  if (file.extension() == ".ann") {
    return mix(stamp_of_file(file), stamp_of_file(fs::path(file).replace_extension(".txt")));
  }
  if (!io::is_project_file(file)) {
    return stamp_of_file(file);
  }
  const auto [project, is_new] = projects.try_emplace(plain_absolute(file).parent_path());
  if (std::error_code absent; is_new) {
    for (const fs::directory_entry& part : fs::recursive_directory_iterator(
             project->first, fs::directory_options::skip_permission_denied, absent)) {
      project->second += part.path().extension() == ".xml" ? stamp_of_file(part) : 0;
    }
  }
  return mix(stamp_of_file(file), project->second);
}

/// A name with no room for the ending gives up its own end, for a hash of it.
fs::path with_ending(const fs::path& name, const std::string& ending) {
  std::string last = name.filename();
  if (last.size() + ending.size() > NAME_MAX) {
    const std::string mark = fmt::format("~{:016x}", hash(last));
    std::size_t kept = NAME_MAX - std::min<std::size_t>(NAME_MAX, mark.size() + ending.size());
    while (kept > 0 && (static_cast<unsigned char>(last[kept]) & 0xC0U) == 0x80U) {
      --kept;
    }
    last = last.substr(0, kept) + mark;
  }
  return name.parent_path() / (last + ending);
}

/// Its results would be the next run's inputs.
void refuse_inputs_inside(const FileBatch& batch) {
  const fs::path folder = fs::weakly_canonical(plain_absolute(batch.folder));
  for (const std::string& operand : batch.inputs.operands) {
    std::error_code reported_on_reading;
    if (lies_in(fs::weakly_canonical(plain_absolute(operand), reported_on_reading), folder)) {
      throw ConfigError({operand}, "this input lies in the folder for the results",
                        "name a folder of their own in -o");
    }
  }
}

/// A slip of the keyboard must not make a folder, or let --overwrite empty one.
void require_some_input(const InputFiles& inputs) {
  const auto is_absent = [](const std::string& operand) { return stamp_of_file(operand) == 0; };
  if (!inputs.operands.empty() && std::ranges::all_of(inputs.operands, is_absent)) {
    throw Error({inputs.operands.front()}, "no such file or folder");
  }
}

void make_folder(const fs::path& folder, const fs::path& shown) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    errno = failure.value();
    io::fail_with_errno(shown, "write");
  }
}

}  // namespace

bool ResultsFolder::is_one(const fs::path& folder) {
  std::error_code absent;
  return fs::is_directory(folder / records_name / "journals", absent);
}

fs::path ResultsFolder::executor_folder(const fs::path& folder) {
  return folder / records_name / "executor";
}

ResultsFolder::ResultsFolder(const FileBatch& batch, const Recipe& recipe, Role role)
    : batch_(&batch), ending_(recipe.ending()), records_(batch.folder / records_name) {
  require_some_input(batch.inputs);
  refuse_inputs_inside(batch);
  make_folder(journals(), batch.folder);
  make_folder(records_ / "running", batch.folder);
  const FileLock alone(records_ / "starting.lock", FileLock::IfTaken::wait);
  follow(recipe);
  if (role.leads) {
    lock("leader");
  }
  if (role.works) {
    lock(label(batch.inputs.shard));
  }
}

void ResultsFolder::follow(const Recipe& recipe) const {
  const fs::path file = records_ / recipe_name;
  const std::optional<Recipe> earlier = Recipe::read(file);
  const std::string difference = earlier ? earlier->difference_from(recipe) : "";
  if (earlier && difference.empty()) {
    if (earlier->release() != recipe.release()) {
      log::warning(fmt::format("{}: this batch was begun by release {}, whose results are kept",
                               batch_->folder.string(), earlier->release()));
    }
    return;
  }
  for (const auto& running : std::vector(fs::directory_iterator(records_ / "running"), {})) {
    if (!FileLock(running, FileLock::IfTaken::give_up).is_held()) {
      throw Error({batch_->folder}, "another batch is running in this folder, with " + difference,
                  "wait for it, or name another place in -o");
    }
  }
  if (!batch_->overwrite && earlier && has_results(earlier->ending())) {
    throw ConfigError({batch_->folder}, "this folder holds the results of " + difference,
                      overwrite_or_leave);
  }
  if (earlier) {
    remove_results(earlier->ending());
    forget_failures({});
  }
  recipe.write(file);
}

void ResultsFolder::make_way_for(const Work& work) const {
  std::vector<Hash> own;
  for_each_claim([&](const std::string& name) { own.push_back(hash(name)); });
  std::ranges::sort(own);
  for (const std::string& path : work.paths) {
    const std::string name = batch_->inputs.name_of(path);
    std::error_code absent;
    if (std::ranges::binary_search(own, hash(name)) ||
        !fs::is_regular_file(result_of(name), absent)) {
      continue;
    }
    if (!batch_->overwrite) {
      throw ConfigError({result_of(name)},
                        "a result would replace this file, which no batch has made",
                        overwrite_or_leave);
    }
    Journal(journal_of(batch_->inputs.shard)).add(claimed, name);
  }
}

void ResultsFolder::for_each_claim(const std::function<void(const std::string&)>& visit) const {
  JournalReader(journals()).read_on([&](Hash receipt, const std::string& name) {
    if (receipt == claimed) {
      visit(name);
    }
  });
}

bool ResultsFolder::has_results(const std::string& ending) const {
  bool any = false;
  for_each_claim([&](const std::string& name) {
    std::error_code absent;
    any = any || fs::exists(batch_->folder / with_ending(name, ending), absent);
  });
  return any;
}

void ResultsFolder::remove_results(const std::string& ending) const {
  const fs::path folder = plain_absolute(batch_->folder);
  std::vector<std::string> names;
  for_each_claim([&](const std::string& name) { names.push_back(name); });
  Workers(disk_threads).for_each(names.size(), [&](std::size_t index) {
    fs::path path = plain_absolute(folder / with_ending(names[index], ending));
    if (path != folder && lies_in(path, folder)) {
      ::unlink(path.c_str());
      do {
        path = path.parent_path();
      } while (path != folder && ::rmdir(path.c_str()) == 0);
    }
  });
  for (const auto& journal : std::vector(fs::directory_iterator(journals()), {})) {
    fs::remove(journal);
  }
}

void ResultsFolder::lock(const std::string& name) {
  locks_.push_back(
      std::make_unique<FileLock>(records_ / "running" / name, FileLock::IfTaken::give_up));
  if (!locks_.back()->is_held()) {
    throw Error({batch_->folder}, "another run is doing the same work in this folder",
                "wait for it, or stop it");
  }
}

fs::path ResultsFolder::result_of(const std::string& name) const {
  return batch_->folder / with_ending(name, ending_);
}

fs::path ResultsFolder::journal_of(Shard shard) const { return journals() / label(shard); }

fs::path ResultsFolder::log_of(Shard shard) const { return records_ / (label(shard) + ".log"); }

fs::path ResultsFolder::failures_of(Shard shard) const {
  return records_ / fmt::format("failed-{}.tsv", label(shard));
}

Hash ResultsFolder::receipt(const std::string& name, Hash stamp) const {
  const Hash result = stamp_of_file(result_of(name));
  return result == 0 ? 0 : mix(mix(hash(name), stamp), result);
}

Work ResultsFolder::work_left() const {
  std::vector<Hash> receipts;
  JournalReader(journals()).read_on([&](Hash receipt, const std::string&) {
    receipts.push_back(receipt);
  });
  std::ranges::sort(receipts);
  Work work;
  std::map<fs::path, Hash> projects;
  for (const std::string& path : batch_->inputs.paths) {
    const Hash stamp = stamp_of_input(path, projects);
    const Hash now = receipts.empty() ? 0 : receipt(batch_->inputs.name_of(path), stamp);
    if (now == 0 || !std::ranges::binary_search(receipts, now)) {
      work.paths.push_back(path);
      work.stamps.push_back(stamp);
    }
  }
  return work;
}

void ResultsFolder::forget_failures(Shard shard) const {
  for (const auto& file : std::vector(fs::directory_iterator(records_), {})) {
    if (shard.count == 1 ? file.path().extension() == ".tsv" : file.path() == failures_of(shard)) {
      fs::remove(file);
    }
  }
}

void ResultsFolder::remove() {
  remove_results(ending_);
  // An open file that is removed keeps its folder alive on NFS.
  locks_.clear();
  fs::remove_all(records_);
  ::rmdir(batch_->folder.c_str());
}

}  // namespace rimando::batch
