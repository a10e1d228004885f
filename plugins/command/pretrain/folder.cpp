#include "folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <system_error>

#include "rimando/error.hpp"

namespace rimando::pretrain {
namespace {

namespace fs = std::filesystem;

// No one else would choose these names, so what bears them may be removed.
constexpr const char* lock_name = "pretraining.lock";
constexpr const char* pieces_name = "pretraining.pieces";
constexpr const char* model_name = "pretraining.model";
constexpr const char* checkpoint_name = "checkpoint.safetensors";

bool is_ours(const fs::directory_entry& entry) {
  const std::string name = entry.path().filename();
  return name.starts_with(".rimando-") ||
         std::ranges::count(std::array{lock_name, pieces_name, model_name, checkpoint_name}, name) >
             0;
}

bool is_free(const fs::path& folder) {
  return !fs::exists(fs::symlink_status(folder)) ||
         (fs::is_directory(folder) && fs::is_empty(folder));
}

}  // namespace

WorkFolder::WorkFolder(const fs::path& out) {
  constexpr const char* elsewhere = "choose another folder with --out";
  try {
    out_ = fs::weakly_canonical(fs::absolute(out));
    if (!out_.has_filename()) {
      out_ = out_.parent_path();
    }
    path_ = out_.string() + ".partial";
    if (!is_free(out_) && !fs::exists(out_ / record_name)) {
      throw Error({out}, "this exists and is no result of pre-training, so it is not replaced",
                  elsewhere);
    }
    fs::create_directories(path_);
    if (!std::ranges::all_of(fs::directory_iterator(path_), is_ours)) {
      throw Error({path_}, "pre-training would work in this folder, which holds other files",
                  elsewhere);
    }
    if (!lock_.emplace(path_ / lock_name, FileLock::IfTaken::give_up).is_held()) {
      throw Error({out}, "another run is writing this model", "wait for it to end");
    }
    clear();
    fs::create_directory(model());
  } catch (const fs::filesystem_error& error) {
    throw Error({out}, "cannot write a model here: " + error.code().message(), elsewhere);
  }
}

WorkFolder::~WorkFolder() {
  clear();
  lock_.reset();
  std::error_code not_empty;
  fs::remove(path_, not_empty);
}

fs::path WorkFolder::pieces() const { return path_ / pieces_name; }

fs::path WorkFolder::model() const { return path_ / model_name; }

void WorkFolder::clear() const noexcept {
  std::error_code ignored;
  fs::remove(pieces(), ignored);
  fs::remove_all(model(), ignored);
}

void WorkFolder::publish() const {
  std::error_code failure;
  fs::rename(model(), out_, failure);
  if (failure) {
    throw Error({out_}, "cannot put the model here: " + failure.message(),
                "move this out of the way and run the command again; the training is kept");
  }
  fs::remove(path_ / checkpoint_name, failure);
}

}  // namespace rimando::pretrain
