#include "io/binary_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rimando/error.hpp"

namespace rimando::io {
namespace {

struct Signature {
  std::string_view bytes;
  std::string_view what;
  std::string_view fix;
  std::size_t offset = 0;
};

constexpr std::string_view save_as_text = "save it as plain text";
constexpr std::string_view unpack = "unpack it first; only gzip is read directly";
constexpr std::string_view transcribe = "get its text with an OCR program first";

using std::string_view_literals::operator""sv;

constexpr std::array signatures{
    Signature{"%PDF-", "a PDF file", "extract its text first, for instance with pdftotext"},
    Signature{"PK\x03\x04", "a zip archive or an office document (docx, odt, epub)",
              "unpack it, or save it as plain text"},
    Signature{"\xd0\xcf\x11\xe0\xa1\xb1", "an office document (doc, xls)", save_as_text},
    Signature{"{\\rtf", "an RTF document", save_as_text},
    Signature{"ustar\0"sv, "a tar archive", "unpack it first, and name the files in it", 257},
    Signature{"ustar  \0"sv, "a tar archive", "unpack it first, and name the files in it", 257},
    Signature{"1AY&SY", "a bzip2 file", unpack, 4},
    Signature{"\3757zXZ", "an xz file", unpack},
    Signature{"\x28\xb5\x2f\xfd", "a zstd file", unpack},
    Signature{"7z\xbc\xaf", "a 7z archive", unpack},
    Signature{"\x1f\x8b", "a file that was gzipped twice", "unpack it once"},
    Signature{"\x89PNG", "a PNG image", transcribe},
    Signature{"\xff\xd8\xff", "a JPEG image", transcribe},
    Signature{"GIF87a", "a GIF image", transcribe},
    Signature{"GIF89a", "a GIF image", transcribe},
};

/// Tabs, line ends, page breaks and terminal escapes all occur in text.
bool is_stray_control(char byte) {
  return static_cast<unsigned char>(byte) < ' ' && (byte < '\a' || byte > '\r') && byte != '\x1b';
}

}  // namespace

void refuse_known_binary(std::string_view opening, const std::string& name) {
  for (const Signature& signature : signatures) {
    if (opening.size() > signature.offset &&
        opening.substr(signature.offset).starts_with(signature.bytes)) {
      throw Error({.file = name}, fmt::format("this is {}, not text", signature.what),
                  std::string(signature.fix));
    }
  }
}

void refuse_binary_text(std::string_view text, bool opening, const std::string& name) {
  const std::string_view sample = text.substr(0, opening ? 4096 : 0);
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(sample, is_stray_control));
  if (text.find('\0') != std::string_view::npos || controls > 2 + sample.size() / 25) {
    throw Error({.file = name}, "this is a binary file, not text",
                "give text in UTF-8, UTF-16 or Windows-1252");
  }
}

}  // namespace rimando::io
