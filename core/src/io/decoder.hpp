#pragma once

#include <unicode/ucnv.h>

#include <string>
#include <string_view>

namespace rimando::io {

/// Finds the encoding of a stream of bytes, and turns it into valid UTF-8.
class Decoder {
 public:
  Decoder(std::string name, std::string_view opening);

  /// Appends the text of `bytes`, and leaves in it only a character that is not yet whole.
  void decode(std::string& bytes, bool last, std::string& text);

 private:
  [[nodiscard]] icu::LocalUConverterPointer open(const char* encoding) const;
  void convert(UConverter* converter, std::string_view bytes, bool last, std::string& text);
  /// Gives the number of bytes used.
  std::size_t copy_utf8(std::string_view bytes, bool last, std::string& text);

  std::string name_;
  /// Null while the bytes are taken for UTF-8.
  icu::LocalUConverterPointer converter_;
  icu::LocalUConverterPointer stray_bytes_;
  std::u16string units_;
  /// Whether anything but ASCII has come, and so the encoding is known.
  bool settled_ = false;
};

}  // namespace rimando::io
