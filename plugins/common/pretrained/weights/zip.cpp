#include "common/pretrained/weights/zip.hpp"

#include <cstdint>
#include <initializer_list>

#include "common/pretrained/weights/bytes.hpp"

namespace rimando::pretrained::weights {
namespace {

struct Directory {
  std::uint64_t count;
  std::uint64_t offset;
};

Directory find_directory(std::string_view archive) {
  // The closing record has 22 bytes, and a comment of up to 64 KiB may follow it.
  const std::size_t tail = archive.size() - std::min<std::size_t>(archive.size(), 22 + 0xFFFF);
  const std::size_t found = archive.substr(tail).rfind("PK\5\6");
  require(found != std::string_view::npos && tail + found + 22 <= archive.size(),
          "it ends too soon");
  const std::size_t end = tail + found;
  constexpr std::size_t locator_bytes = 20;
  if (end < locator_bytes || !archive.substr(end - locator_bytes).starts_with("PK\6\7")) {
    return {number_at<std::uint16_t>(archive, end + 10),
            number_at<std::uint32_t>(archive, end + 16)};
  }
  const std::string_view record =
      slice(archive, number_at<std::uint64_t>(archive, end - locator_bytes + 8), 56);
  require(record.starts_with("PK\6\6"), "its zip64 record is missing");
  return {number_at<std::uint64_t>(record, 32), number_at<std::uint64_t>(record, 48)};
}

std::string_view zip64_field(std::string_view extra) {
  while (true) {
    const auto tag = take_number<std::uint16_t>(extra);
    const auto size = take_number<std::uint16_t>(extra);
    if (const std::string_view field = take(extra, size); tag == 1) {
      return field;
    }
  }
}

std::string_view member_bytes(std::string_view archive, std::string_view entry,
                              std::string_view extra) {
  if (number_at<std::uint16_t>(entry, 10) != 0) {
    throw Unsupported("it is a compressed zip archive, which torch.save does not write");
  }
  std::uint64_t size = number_at<std::uint32_t>(entry, 24);
  std::uint64_t packed_size = number_at<std::uint32_t>(entry, 20);
  std::uint64_t offset = number_at<std::uint32_t>(entry, 42);
  // The zip64 field holds just those that do not fit in 32 bits, in this order.
  std::size_t wide_numbers = 0;
  for (std::uint64_t* number : {&size, &packed_size, &offset}) {
    if (*number == 0xFFFF'FFFF) {
      *number = number_at<std::uint64_t>(zip64_field(extra), 8 * wide_numbers++);
    }
  }
  const std::string_view header = slice(archive, offset, 30);
  require(header.starts_with("PK\3\4") && size == packed_size, "a zip member is out of place");
  return slice(archive,
               offset + header.size() + number_at<std::uint16_t>(header, 26) +
                   number_at<std::uint16_t>(header, 28),
               size);
}

}  // namespace

std::map<std::string_view, std::string_view> zip_members(std::string_view archive) {
  const Directory directory = find_directory(archive);
  std::string_view rest = archive;
  take(rest, directory.offset);
  std::map<std::string_view, std::string_view> members;
  for (std::uint64_t index = 0; index < directory.count; ++index) {
    const std::string_view entry = take(rest, 46);
    require(entry.starts_with("PK\1\2"), "its zip directory is out of place");
    const std::string_view name = take(rest, number_at<std::uint16_t>(entry, 28));
    const std::string_view extra = take(rest, number_at<std::uint16_t>(entry, 30));
    take(rest, number_at<std::uint16_t>(entry, 32));
    members[name] = member_bytes(archive, entry, extra);
  }
  return members;
}

}  // namespace rimando::pretrained::weights
