#include "rimando/binary.hpp"

#include <fmt/format.h>

#include <cstring>

#include "rimando/io.hpp"

namespace rimando {

BinaryWriter::BinaryWriter(std::string_view layout, std::uint32_t version) {
  write_string(layout);
  write(version);
}

void BinaryWriter::write_string(std::string_view text) {
  write<std::uint64_t>(text.size());
  bytes_ += text;
}

void BinaryWriter::write_strings(const std::vector<std::string>& texts) {
  write<std::uint64_t>(texts.size());
  for (const std::string& text : texts) {
    write_string(text);
  }
}

void BinaryWriter::save(const std::filesystem::path& file) const { write_file(file, bytes_); }

void BinaryWriter::append(const void* data, std::size_t size) {
  if (size > 0) {
    bytes_.append(static_cast<const char*>(data), size);
  }
}

BinaryReader::BinaryReader(const std::filesystem::path& file, std::string_view layout,
                           std::uint32_t newest_version)
    : BinaryReader(file, read_bytes(file), layout, newest_version) {}

BinaryReader::BinaryReader(std::filesystem::path name, std::string bytes, std::string_view layout,
                           std::uint32_t newest_version)
    : file_(std::move(name)), bytes_(std::move(bytes)) {
  require(read_string() == layout, fmt::format("it does not hold \"{}\"", layout));
  take(&version_, sizeof version_);
  if (version_ > newest_version) {
    throw Error({file_},
                fmt::format("these weights have format {}, and this release reads up to {}",
                            version_, newest_version),
                "upgrade Rimando");
  }
}

std::string BinaryReader::read_string() {
  std::string text(read_count(1), '\0');
  take(text.data(), text.size());
  return text;
}

std::vector<std::string> BinaryReader::read_strings() {
  std::vector<std::string> texts(read_count(sizeof(std::uint64_t)));
  for (std::string& text : texts) {
    text = read_string();
  }
  return texts;
}

void BinaryReader::require(bool condition, std::string_view what) const {
  if (!condition) {
    throw Error({file_}, fmt::format("the model is damaged: {}", what),
                "copy the pipeline again, or retrain it");
  }
}

std::size_t BinaryReader::read_count(std::size_t item_size) {
  const auto count = read<std::uint64_t>();
  require(count <= (bytes_.size() - offset_) / item_size, "it ends too early");
  return count;
}

void BinaryReader::take(void* data, std::size_t size) {
  require(size <= bytes_.size() - offset_, "it ends too early");
  if (size > 0) {
    std::memcpy(data, bytes_.data() + offset_, size);
    offset_ += size;
  }
}

}  // namespace rimando
