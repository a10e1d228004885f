#include "batch/journal.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <charconv>
#include <fstream>

namespace rimando::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t digits = 2 * sizeof(Hash);

int open_for_appending(const fs::path& file) {
  const int number = ::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (number < 0) {
    io::fail_with_errno(file, "write");
  }
  return number;
}

}  // namespace

Journal::Journal(const fs::path& file) : file_(open_for_appending(file), file) {}

void Journal::add(Hash receipt, std::string_view name) {
  file_.write(fmt::format("{}{:0{}x}{}", '\0', receipt, digits, name));
}

void JournalReader::read_on(const std::function<void(Hash, const std::string&)>& entry) {
  std::error_code absent;
  for (const fs::directory_entry& journal : fs::directory_iterator(folder_, absent)) {
    std::size_t& offset = offsets_[journal.path()];
    std::ifstream file(journal.path(), std::ios::binary);
    file.seekg(static_cast<std::streamoff>(offset));
    for (std::string text; std::getline(file, text, '\0');) {
      offset += text.size() + (file.eof() ? 0 : 1);
      Hash receipt = 0;
      if (text.size() > digits &&
          std::from_chars(text.data(), &text[digits], receipt, 16).ptr == &text[digits]) {
        entry(receipt, text.substr(digits));
      }
    }
  }
}

}  // namespace rimando::batch
