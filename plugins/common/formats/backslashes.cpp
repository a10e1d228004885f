#include "common/formats/backslashes.hpp"

namespace rimando::formats {
namespace {

constexpr std::string_view specials = "\n\r\t\f\b\\";
constexpr std::string_view letters = "nrtfb\\";

}  // namespace

std::string with_backslashes(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (const std::size_t index = specials.find(byte); index == std::string_view::npos) {
      escaped += byte;
    } else {
      (escaped += '\\') += letters[index];
    }
  }
  return escaped;
}

std::string without_backslashes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\' || at + 1 == text.size()) {
      plain += text[at];
    } else {
      const std::size_t index = letters.find(text[++at]);
      plain += index == std::string_view::npos ? text[at] : specials[index];
    }
  }
  return plain;
}

}  // namespace rimando::formats
