#include "common/pretrained/model_files.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "common/pretrained/hub/hub_files.hpp"
#include "rimando/error.hpp"

namespace rimando::pretrained {
namespace {

namespace fs = std::filesystem;

class FolderFiles final : public ModelFiles {
 public:
  explicit FolderFiles(std::string name) : name_(std::move(name)) {}

  [[nodiscard]] const std::string& name() const override { return name_; }
  [[nodiscard]] const std::string& commit() const override { return no_commit_; }

  [[nodiscard]] std::optional<fs::path> find(std::string_view file) const override {
    if (!stays_inside(file)) {
      throw Error({.file = name_}, '"' + std::string(file) + "\" is not a file inside the model");
    }
    fs::path path = fs::path(name_) / file;
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) {
      return path;
    }
    if (fs::is_symlink(path, ignored)) {
      throw Error({.file = path.string()}, "this link leads to no file",
                  "copy a model out of the cache with `cp -rL`, which follows links");
    }
    return std::nullopt;
  }

 private:
  std::string name_;
  std::string no_commit_;
};

/// "model" or "owner/model". The cache writes the slash as "--", so that may not occur.
bool is_repository_name(std::string_view name) {
  const auto allowed = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view("-_./").find(c) != std::string_view::npos;
  };
  return stays_inside(name) && !name.starts_with('.') && std::ranges::all_of(name, allowed) &&
         std::ranges::count(name, '/') <= 1 && name.find("--") == std::string_view::npos;
}

}  // namespace

bool stays_inside(std::string_view relative) {
  if (std::ranges::any_of(relative, [](unsigned char c) { return c < ' ' || c == '\\'; })) {
    return false;
  }
  const std::string enclosed = '/' + std::string(relative) + '/';
  return std::ranges::none_of(
      std::initializer_list<std::string_view>{"//", "/./", "/../"},
      [&](std::string_view step) { return enclosed.find(step) != std::string::npos; });
}

std::unique_ptr<ModelFiles> ModelFiles::open(const std::string& name, const std::string& revision) {
  std::error_code ignored;
  if (fs::is_directory(name, ignored)) {
    return std::make_unique<FolderFiles>(name);
  }
  if (fs::exists(name, ignored)) {
    throw Error({.file = name}, "this is a file, not a model",
                "name the folder that holds config.json");
  }
  if (!is_repository_name(name)) {
    throw Error({.file = name}, name.empty() ? "the model's name is empty" : "no such folder",
                "name a folder that holds config.json, or a hub model as \"owner/model\"");
  }
  return hub::open_repository(name, revision.empty() ? "main" : revision);
}

}  // namespace rimando::pretrained
