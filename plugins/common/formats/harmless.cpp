#include "common/formats/harmless.hpp"

#include <unicode/uchar.h>

#include "rimando/unicode.hpp"

namespace rimando::formats {

std::string harmless(std::string_view text) {
  std::string shown;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const auto code = static_cast<UChar32>(unicode::next_code_point(text, offset));
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (code == '\r' || code == '\f' || code == '\v') {
      shown += code == '\r' && text.substr(offset).starts_with('\n') ? "" : "\n";
    } else if (code != '\n' && code != '\t' && (reorders || u_charType(code) == U_CONTROL_CHAR)) {
      shown += "\uFFFD";
    } else {
      shown += text.substr(start, offset - start);
    }
  }
  return shown;
}

}  // namespace rimando::formats
