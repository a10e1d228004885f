#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/binary_files.hpp"
#include "io/bytes.hpp"
#include "io/decoder.hpp"
#include "io/descriptor.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

/// Whether a whole line has come that says more than a comment or a lone bracket does.
bool has_telling_line(std::string_view text) {
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    if (!text.starts_with('#') &&
        text.substr(0, end).find_first_not_of("[{ \t\r") != std::string_view::npos) {
      return true;
    }
    text.remove_prefix(end + 1);
  }
  return false;
}

}  // namespace

class Input::Source {
 public:
  explicit Source(const std::filesystem::path& file) : where_{.file = file.string()}, bytes_(file) {
    start();
  }
  Source(std::string name, std::string bytes)
      : where_{.file = std::move(name)}, bytes_(where_.file, std::move(bytes)) {
    start();
  }

  [[nodiscard]] const Location& location() const { return where_; }

  std::string_view peek() {
    while (unread().size() < io::block_bytes && (bytes_.ready() || !has_telling_line(unread())) &&
           fill()) {
    }
    return unread();
  }

  bool read_line(std::string& line) {
    finish_line_end();
    std::size_t length = 0;
    do {
      const std::string_view rest = unread().substr(length);
      length += std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; }) -
                rest.begin();
    } while (length == unread().size() && fill());
    if (unread().empty()) {
      return false;
    }
    line.assign(text_, offset_, length);
    offset_ += length;
    if (offset_ < text_.size()) {
      after_return_ = text_[offset_++] == '\r';
    }
    ++where_.line;
    return true;
  }

  std::string read_all() {
    // A file that is too large need not be read to find that out.
    check_document_size(where_.line == 0 ? bytes_.file_size() : 0, where_);
    finish_line_end();
    while (fill()) {
    }
    text_.erase(0, std::exchange(offset_, 0));
    if (is_json_) {
      io::refuse_binary_text(text_, true, where_.file);
    }
    return std::exchange(text_, {});
  }

 private:
  [[nodiscard]] std::string_view unread() const { return std::string_view(text_).substr(offset_); }

  void start() {
    while (!ended_ && !io::shows_signature(undecoded_)) {
      ended_ = !bytes_.read(undecoded_);
    }
    io::refuse_known_binary(undecoded_, where_.file);
    decoder_ = std::make_unique<io::Decoder>(where_.file, undecoded_);
    decoder_->decode(undecoded_, ended_, text_);
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text_.starts_with(byte_order_mark)) {
      offset_ = byte_order_mark.size();
    }
    is_json_ = unread().starts_with("{\"") || unread().starts_with("{ \"");
    if (!is_json_) {
      io::refuse_binary_text(text_, true, where_.file);
    }
  }

  /// Decodes another block; false when there was none left.
  bool fill() {
    if (ended_) {
      return false;
    }
    text_.erase(0, std::exchange(offset_, 0));
    const std::size_t before = text_.size();
    ended_ = !bytes_.read(undecoded_);
    decoder_->decode(undecoded_, ended_, text_);
    if (!is_json_) {
      io::refuse_binary_text(std::string_view(text_).substr(before), false, where_.file);
    }
    check_document_size(text_.size(), where_);
    return true;
  }

  /// The LF of a CRLF is left until more is asked for, so that a lone CR needs no wait.
  void finish_line_end() {
    if (std::exchange(after_return_, false)) {
      while (unread().empty() && fill()) {
      }
      offset_ += unread().starts_with('\n') ? 1 : 0;
    }
  }

  Location where_;
  io::Bytes bytes_;
  std::unique_ptr<io::Decoder> decoder_;
  std::string undecoded_;
  std::string text_;
  std::size_t offset_ = 0;
  bool ended_ = false;
  bool after_return_ = false;
  /// Its reader refuses control characters itself, and so loses only the record that has them.
  bool is_json_ = false;
};

Input::Input(const std::filesystem::path& file) : source_(std::make_unique<Source>(file)) {}
Input::Input(std::string name, std::string bytes)
    : source_(std::make_unique<Source>(std::move(name), std::move(bytes))) {}
Input::~Input() = default;

Location Input::location() const { return source_->location(); }
std::string_view Input::peek() { return source_->peek(); }
bool Input::read_line(std::string& line) { return source_->read_line(line); }
std::string Input::read_all() { return source_->read_all(); }

void check_document_size(std::size_t bytes, const Location& where) {
  if (bytes > max_document_bytes) {
    throw Error(
        where,
        fmt::format("a document is larger than the limit of {} MiB", max_document_bytes >> 20U),
        "split it into several");
  }
}

std::string read_bytes(const std::filesystem::path& file) {
  io::Descriptor descriptor(io::open_for_reading(file), file.string());
  std::string bytes;
  std::error_code unknown;
  if (const auto size = std::filesystem::file_size(file, unknown); !unknown) {
    bytes.reserve(size + io::block_bytes);
  }
  while (descriptor.read(bytes)) {
  }
  return bytes;
}

}  // namespace rimando
