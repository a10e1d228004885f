#pragma once

#define ZLIB_CONST
#include <zlib.h>

#include <string>
#include <string_view>

namespace rimando::io {

inline bool is_gzip(std::string_view opening) { return opening.starts_with("\x1f\x8b"); }

/// Unpacks one gzip stream, or several joined, a block at a time.
class Inflater {
 public:
  explicit Inflater(std::string name);
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater();

  /// Whether all that was fed has been unpacked.
  [[nodiscard]] bool hungry() const { return stream_.avail_in == 0 && !filled_block_; }
  void feed(std::string packed);
  /// Appends at most one block.
  void unpack(std::string& bytes);
  /// Throws `Error` when the stream was cut off.
  void finish() const;

 private:
  std::string name_;
  std::string packed_;
  z_stream stream_{};
  /// zlib's own totals start anew with each joined stream.
  std::size_t read_ = 0;
  std::size_t unpacked_ = 0;
  bool filled_block_ = false;
  bool whole_ = false;
};

class Deflater {
 public:
  Deflater();
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater();

  /// The packed bytes that are ready; after the `last`, all of them.
  std::string pack(std::string_view bytes, bool last);

 private:
  z_stream stream_{};
};

}  // namespace rimando::io
