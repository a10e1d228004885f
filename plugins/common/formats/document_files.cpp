#include "common/formats/document_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cctype>

#include "common/formats/backslashes.hpp"
#include "rimando/hash.hpp"
#include "rimando/io.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats {

namespace fs = std::filesystem;

std::string safe_name(std::string_view id) {
  constexpr std::size_t longest = 100;
  std::string safe;
  for (std::size_t end = 0; end < id.size() && safe.size() < longest;) {
    const std::size_t begin = end;
    const char32_t character = unicode::next_code_point(id, end);
    const bool is_safe = character >= 0xA0
                             ? character < 0xFFFD
                             : std::isalnum(static_cast<int>(character)) != 0 ||
                                   character == U'-' || (character == U'.' && begin > 0);
    safe += is_safe ? id.substr(begin, end - begin) : "_";
  }
  return safe.empty() ? "document" : safe;
}

void declare_destination_options(Schema<DestinationOptions>& schema) {
  schema.option("folder", &DestinationOptions::folder,
                "The new folder to write, which -o sets; with no folder or file, all goes into one "
                "stream");
  schema.option("file", &DestinationOptions::file,
                "The file that the output goes to, which -o sets; it holds one document");
}

DocumentFolder::DocumentFolder(const fs::path& folder)
    : folder_((fs::weakly_canonical(fs::absolute(folder)) / "").parent_path()) {
  if (fs::exists(folder_) && (!fs::is_directory(folder_) || !fs::is_empty(folder_))) {
    throw Error({folder}, "cannot write: this exists, and is no empty folder",
                "remove it, or name another");
  }
  // Named by its target, so that the next run clears what a killed one left.
  temporary_ = folder_.parent_path() /
               fmt::format(".rimando-{:016x}.tmp", hash(folder_.filename().string()));
  std::error_code failure;
  if (::access(folder_.parent_path().c_str(), W_OK) == 0) {
    if (!lock_.emplace(temporary_.string() + ".lock", FileLock::IfTaken::give_up).is_held()) {
      throw Error({folder}, "cannot write: another run is writing this folder");
    }
    fs::remove_all(temporary_, failure);
  }
  fs::create_directory(temporary_, failure);
  if (failure) {
    throw Error({folder}, "cannot write: " + failure.message(),
                "name a new folder inside one that exists and that you may write to");
  }
}

DocumentFolder::~DocumentFolder() {
  std::error_code ignored;
  fs::remove_all(temporary_, ignored);
}

std::string DocumentFolder::unused_stem(std::string_view id) {
  std::string stem = safe_name(id);
  while (const std::size_t earlier = stems_[unicode::lowercase(stem)]++) {
    stem += fmt::format("-{}", earlier + 1);
  }
  return stem;
}

std::string DocumentFolder::new_stem(std::string_view id) {
  std::string stem = unused_stem(id.ends_with(".txt") ? id.substr(0, id.size() - 4) : id);
  if (stem != id) {
    write(stem + ".id", with_backslashes(id) + '\n');
  }
  return stem;
}

void DocumentFolder::write(const std::string& name, std::string_view bytes) const {
  write_file(temporary_ / name, bytes);
}

void DocumentFolder::commit() {
  std::error_code failure;
  fs::rename(temporary_, folder_, failure);
  if (failure) {
    throw Error({folder_}, "cannot write: " + failure.message());
  }
}

void check_room(const DestinationOptions& destination, std::size_t count) {
  if (count > 1 && !destination.file.empty()) {
    throw Error({destination.file}, "this file holds one document, and there are more",
                "name a folder in -o, and the format in --to");
  }
}

fs::path without_extension(const fs::path& file) {
  fs::path bare = file;
  if (bare.extension() == ".gz") {
    bare.replace_extension();
  }
  return bare.replace_extension();
}

std::string id_of_file(const fs::path& file) {
  const fs::path bare = without_extension(file);
  const fs::path id_file = bare.string() + ".id";
  std::error_code absent;
  if (std::string id; fs::is_regular_file(id_file, absent) && Input(id_file).read_line(id)) {
    return without_backslashes(id);
  }
  return bare.filename();
}

}  // namespace rimando::formats
