#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

#include "rimando/error.hpp"

namespace rimando {

/// The most bytes that one document may take in its file, once unzipped. Offsets are 32-bit, and
/// text that is rebuilt from tokens may be longer than they were.
inline constexpr std::size_t max_document_bytes = std::size_t{512} << 20U;

/// Throws `Error` when `bytes` is above that limit.
void check_document_size(std::size_t bytes, const Location& where);

/// A file or a stream as UTF-8 text: unzipped, decoded, and less a leading BOM.
class Input {
 public:
  /// "-" is standard input. Throws `Error` for what cannot be read or is not text.
  explicit Input(const std::filesystem::path& file);
  /// The same treatment for bytes in memory.
  Input(std::string name, std::string bytes);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  /// The name as given, and the number of the line last read.
  [[nodiscard]] Location location() const;

  /// The opening of what is still unread, for telling formats apart.
  std::string_view peek();
  /// The next line without its line end; false at the end. Waits for no more than that line.
  bool read_line(std::string& line);
  /// All the rest, with its line ends as they came.
  std::string read_all();

  /// Asks a format of independent records to hand over a bad one with its `Document::error`, and
  /// to go on.
  void tolerate_bad_records() { tolerant_ = true; }
  [[nodiscard]] bool tolerates_bad_records() const { return tolerant_; }

 private:
  class Source;
  std::unique_ptr<Source> source_;
  bool tolerant_ = false;
};

/// A file that appears whole at `commit`, or not at all. "-" is standard output; a name that ends
/// in ".gz" is compressed.
class Output {
 public:
  explicit Output(const std::filesystem::path& file);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// One whole record; standard output gets it at once. Throws `Error` when it cannot be written.
  void write(std::string_view record);
  void commit();
  [[nodiscard]] bool is_terminal() const;

 private:
  class Sink;
  std::unique_ptr<Sink> sink_;
};

/// The bytes of a file as they are. Throws `Error`.
std::string read_bytes(const std::filesystem::path& file);
/// Through an `Output`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace rimando
