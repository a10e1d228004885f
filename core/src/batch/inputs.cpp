#include <dirent.h>
#include <fnmatch.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "batch/paths.hpp"
#include "batch/results_folder.hpp"
#include "io/descriptor.hpp"
#include "io/projects.hpp"
#include "rimando/batch.hpp"
#include "rimando/hash.hpp"
#include "rimando/log.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

fs::path common_folder(const std::vector<std::string>& operands) {
  fs::path base;
  for (const std::string& operand : operands) {
    std::error_code absent;
    const fs::path path = batch::plain_absolute(operand);
    if (base.empty()) {
      base = fs::is_directory(operand, absent) ? path : path.parent_path();
    }
    while (!batch::lies_in(path, base)) {
      base = base.parent_path();
    }
  }
  return base;
}

/// Not `directory_iterator`: its paths take ten times the memory. Throws `Error`.
std::vector<std::string> visible_names(const fs::path& folder) {
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
  std::vector<std::string> names;
  while (stream) {
    errno = 0;
    const dirent* entry = ::readdir(stream.get());
    if (entry == nullptr) {
      break;
    }
    if (entry->d_name[0] != '.') {
      names.emplace_back(entry->d_name);
    }
  }
  if (errno != 0) {
    io::fail_with_errno(folder, "read");
  }
  std::ranges::sort(names);
  return names;
}

class Walk {
 public:
  Walk(InputFiles& files, const std::vector<std::string>& patterns, const fs::path& output)
      : files_(&files),
        patterns_(&patterns),
        output_(output == "-" ? "/dev/stdout" : output),
        is_streamed_(output == "-") {
    std::error_code absent;
    output_is_file_ = fs::is_regular_file(output_, absent);
  }

  void add_operand(const std::string& operand) {
    std::error_code absent;
    if (operand == "-" || !fs::is_directory(operand, absent)) {
      add(operand);
    } else if (!add_projects(operand)) {
      files_->has_folder = true;
      roots_ = {fs::canonical(operand)};
      descend(operand);
    }
  }

  [[nodiscard]] bool has_found_any() const { return has_found_any_; }

 private:
  [[nodiscard]] bool is_in_shard(const std::string& path) const {
    const Shard& shard = files_->shard;
    return shard.count == 1 ||
           mix(hash(files_->name_of(path)), 0) % shard.count + 1 == shard.number;
  }

  void add(const std::string& path) {
    has_found_any_ = true;
    if (is_in_shard(path)) {
      files_->paths.push_back(path);
    }
  }

  [[nodiscard]] bool is_chosen(const fs::path& file) const {
    return patterns_->empty() || std::ranges::any_of(*patterns_, [&](const std::string& pattern) {
             return ::fnmatch(pattern.c_str(), file.filename().c_str(), 0) == 0;
           });
  }

  /// A project's other files are parts of its documents.
  bool add_projects(const fs::path& folder) {
    std::vector<fs::path> projects = io::project_files(folder);
    std::erase_if(projects, [&](const fs::path& file) { return !is_chosen(file); });
    for (const fs::path& file : projects) {
      add(file);
    }
    if (!projects.empty()) {
      log::info(folder.string() + " is an annotation project, so only its documents are read");
    }
    return !projects.empty();
  }

  /// Whether a link leads neither into a folder that is walked anyway, nor above the operand. That
  /// also ends loops.
  bool leads_to_new_folder(const fs::path& link) {
    const fs::path target = fs::canonical(link);
    const auto holds_it = [&](const fs::path& root) { return batch::lies_in(target, root); };
    const bool is_new =
        !batch::lies_in(roots_.front(), target) && std::ranges::none_of(roots_, holds_it);
    if (is_new) {
      roots_.push_back(target);
    } else {
      log::info(link.string() + " is passed over: it leads into or above a folder that is read");
    }
    return is_new;
  }

  [[nodiscard]] bool was_read_through_link(const fs::path& folder) const {
    std::error_code absent;
    return roots_.size() > 1 && std::ranges::count(roots_, fs::canonical(folder, absent)) > 0;
  }

  void visit_folder(const fs::path& folder) {
    std::error_code absent;
    if (fs::equivalent(folder, output_, absent) || batch::ResultsFolder::is_one(folder) ||
        (fs::is_symlink(folder, absent) ? !leads_to_new_folder(folder)
                                        : was_read_through_link(folder))) {
      return;
    }
    if (!add_projects(folder)) {
      descend(folder);
    }
  }

  void visit_file(const fs::path& file) {
    std::error_code absent;
    if (!output_is_file_ || !fs::equivalent(file, output_, absent)) {
      add(file);
    } else if (!is_streamed_) {
      throw ConfigError({file}, "the output would replace this input", "name another file in -o");
    }
  }

  void descend(const fs::path& folder) {
    std::vector<std::string> names;
    try {
      names = visible_names(folder);
    } catch (const Error& error) {
      has_found_any_ = true;
      if (is_in_shard(folder)) {
        files_->unreadable_folders.push_back({folder, error.what()});
      }
    }
    for (const std::string& name : names) {
      const fs::path path = folder / name;
      std::error_code reported_on_reading;
      const fs::file_status status = fs::status(path, reported_on_reading);
      if (fs::is_directory(status)) {
        visit_folder(path);
      } else if (is_chosen(path) && fs::is_other(status)) {
        log::warning(path.string() + " is passed over: it is a pipe, a socket or a device");
      } else if (is_chosen(path)) {
        visit_file(path);
      }
    }
  }

  InputFiles* files_;
  const std::vector<std::string>* patterns_;
  fs::path output_;
  bool is_streamed_;
  bool output_is_file_ = false;
  std::vector<fs::path> roots_;
  bool has_found_any_ = false;
};

}  // namespace

std::string InputFiles::name_of(const std::string& path) const {
  return batch::plain_absolute(path).lexically_relative(base);
}

InputFiles list_inputs(const std::vector<std::string>& operands,
                       const std::vector<std::string>& patterns, Shard shard,
                       const fs::path& output) {
  InputFiles files{.operands = operands, .base = common_folder(operands), .shard = shard};
  Walk walk(files, patterns, output);
  for (const std::string& operand : operands) {
    walk.add_operand(operand);
  }
  if (!walk.has_found_any()) {
    throw Error({operands.front()}, patterns.empty()
                                        ? "this folder holds no file to read"
                                        : "no file in this folder has a name that is asked for");
  }
  return files;
}

}  // namespace rimando
