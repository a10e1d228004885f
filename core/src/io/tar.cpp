#include "io/tar.hpp"

#include <charconv>
#include <numeric>
#include <utility>

#include "io/bytes.hpp"
#include "rimando/io.hpp"

namespace rimando::io {
namespace {

constexpr std::size_t record_bytes = 512;

std::string_view up_to_nul(std::string_view text) { return text.substr(0, text.find('\0')); }

/// The record before each member, as POSIX lays it out.
struct Header {
  std::string_view record;

  [[nodiscard]] char type() const { return record[156]; }
  [[nodiscard]] std::size_t size() const { return octal(124, 12); }

  [[nodiscard]] std::string name() const {
    const std::string last(up_to_nul(record.substr(0, 100)));
    const std::string folder(up_to_nul(record.substr(345, 155)));
    const bool has_folder = up_to_nul(record.substr(257, 8)) == "ustar" && !folder.empty();
    return has_folder ? folder + "/" + last : last;
  }

  /// The checksum counts its own field as spaces.
  [[nodiscard]] bool is_intact() const {
    const auto sum = [](std::string_view bytes) {
      return std::accumulate(bytes.begin(), bytes.end(), std::size_t{0},
                             [](std::size_t total, unsigned char byte) { return total + byte; });
    };
    return sum(record) - sum(record.substr(148, 8)) + sum("        ") == octal(148, 8);
  }

  [[nodiscard]] std::size_t octal(std::size_t offset, std::size_t length) const {
    std::string_view digits = record.substr(offset, length);
    digits.remove_prefix(std::min(digits.find_first_not_of(' '), length));
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number, 8);
    return number;
  }
};

/// From records of the form "LENGTH key=value\n"; empty when they name no path.
std::string extended_path(std::string_view records) {
  constexpr std::string_view key = " path=";
  const std::size_t found = records.find(key);
  records.remove_prefix(found == std::string_view::npos ? records.size() : found + key.size());
  return std::string(records.substr(0, records.find('\n')));
}

}  // namespace

bool is_tar(const std::filesystem::path& file) {
  const std::string name = file.filename();
  return name.ends_with(".tar") || name.ends_with(".tar.gz") || name.ends_with(".tgz");
}

void read_tar(const std::filesystem::path& archive,
              const std::function<void(const std::string& name, std::string bytes)>& take) {
  Bytes source(archive);
  std::string held;
  const auto next = [&](std::size_t size) {
    const std::size_t padded = (size + record_bytes - 1) / record_bytes * record_bytes;
    while (held.size() < padded) {
      if (!source.read(held)) {
        throw Error({archive}, "this tar archive is cut off", "get the file again");
      }
    }
    std::string bytes = held.substr(0, size);
    held.erase(0, padded);
    return bytes;
  };

  // A name that does not fit its header comes in a member of its own before it.
  std::string long_name;
  for (std::string record = next(record_bytes); record != std::string(record_bytes, '\0');
       record = next(record_bytes)) {
    const Header header{record};
    if (!header.is_intact()) {
      throw Error({archive}, "this is no tar archive, or a damaged one", "get the file again");
    }
    const std::string name = long_name.empty() ? header.name() : std::exchange(long_name, {});
    check_document_size(header.size(), {archive / name});
    std::string bytes = next(header.size());
    if (header.type() == 'L') {
      long_name = up_to_nul(bytes);
    } else if (header.type() == 'x') {
      long_name = extended_path(bytes);
    } else if (header.type() == '0' || header.type() == '\0') {
      take(name, std::move(bytes));
    }
  }
  // Gzip's own checksum comes last.
  while (source.read(held)) {
    held.clear();
  }
}

}  // namespace rimando::io
