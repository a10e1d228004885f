#include "common/viewer/frame.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "common/tables/table.hpp"
#include "common/viewer/assets.hpp"
#include "rimando/unicode.hpp"

namespace rimando::viewer {
namespace {

/// How a content security policy names the one style or script that it allows.
std::string policy_source(std::string_view content) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  EVP_Digest(content.data(), content.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
  std::array<unsigned char, 2 * digest.size()> base64{};
  const int size = EVP_EncodeBlock(base64.data(), digest.data(), SHA256_DIGEST_LENGTH);
  return fmt::format("'sha256-{}'", std::string(base64.begin(), base64.begin() + size));
}

/// With no `<`, nothing in it can end the script element or open a comment there.
std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const char32_t letter = unicode::next_code_point(text, offset);
    if (letter < U' ' || letter == U'"' || letter == U'\\' || letter == U'<' ||
        letter == U'\uFFFD') {
      quoted += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(letter));
    } else {
      quoted += text.substr(start, offset - start);
    }
  }
  return quoted + '"';
}

/// For each byte and for the end, the offset that JavaScript has for its letter.
std::vector<std::uint32_t> utf16_offsets(std::string_view text) {
  std::vector<std::uint32_t> offsets;
  offsets.reserve(text.size() + 1);
  std::uint32_t units = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t letter = unicode::next_code_point(text, offset);
    offsets.resize(offset, units);
    units += letter > 0xFFFF ? 2 : 1;
  }
  offsets.push_back(units);
  return offsets;
}

/// `readMarks` in document.js describes the numbers.
void write_marks(const Side& side, const std::vector<std::uint32_t>& offsets, std::string& out) {
  std::int64_t previous = 0;
  std::string_view comma;
  for (const Mark& mark : side.marks) {
    fmt::format_to(std::back_inserter(out), "{}{},{},{},{},{}", std::exchange(comma, ","),
                   mark.entity, static_cast<int>(mark.kind), static_cast<int>(mark.verdict),
                   mark.key_mark == no_mark ? 0 : mark.key_mark + 1, mark.parts.size());
    for (const ByteRange part : mark.parts) {
      const std::int64_t begin = offsets.at(part.begin);
      fmt::format_to(std::back_inserter(out), ",{},{}", begin - previous,
                     offsets.at(part.end) - begin);
      previous = begin;
    }
  }
}

}  // namespace

std::string open_page(std::string_view title) {
  static const std::string policy = fmt::format(
      "default-src 'none'; style-src {}; script-src {}; base-uri 'none'; form-action 'none'",
      policy_source(assets::style), policy_source(assets::script));
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
)",
                     policy, tables::escape_html(title), assets::style);
}

std::string close_page() {
  return fmt::format("{}<script type=\"module\">{}</script>\n</body>\n</html>\n", assets::controls,
                     assets::script);
}

std::string embed(const View& view) {
  std::string out = fmt::format(
      R"(<script type="application/json" data-id="{}">{{"text":{},"hasKey":{},"sides":[)",
      tables::escape_html(json_string(view.id)), json_string(view.text), view.has_key);
  const std::vector<std::uint32_t> offsets = utf16_offsets(view.text);
  std::string_view comma;
  for (const Side& side : view.sides) {
    out += fmt::format(R"({}{{"name":{},"marks":[)", std::exchange(comma, ","),
                       json_string(side.name));
    write_marks(side, offsets, out);
    out += "]}";
  }
  return out + "]}</script>\n";
}

}  // namespace rimando::viewer
