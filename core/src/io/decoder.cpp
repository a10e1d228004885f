#include "io/decoder.hpp"

#include <fmt/format.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "rimando/error.hpp"
#include "rimando/log.hpp"

namespace rimando::io {
namespace {

using std::string_view_literals::operator""sv;

constexpr const char* windows_1252 = "windows-1252";

/// Null unless a BOM shows a wide encoding, or the zero bytes of spaces and Latin letters do.
const char* wide_encoding(std::string_view opening) {
  constexpr std::array marks{
      std::pair{"\xff\xfe\0\0"sv, "UTF-32LE"}, std::pair{"\0\0\xfe\xff"sv, "UTF-32BE"},
      std::pair{"\xff\xfe"sv, "UTF-16LE"}, std::pair{"\xfe\xff"sv, "UTF-16BE"}};
  for (const auto& [mark, encoding] : marks) {
    if (opening.starts_with(mark)) {
      return encoding;
    }
  }
  opening = opening.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t index = 0; index < opening.size(); ++index) {
    zeros[index % 2] += opening[index] == '\0' ? 1 : 0;
  }
  const auto [fewer, more] = std::ranges::minmax(zeros);
  if (more < 2 || more < opening.size() / 20 || fewer > more / 10) {
    return nullptr;
  }
  return zeros[1] == more ? "UTF-16LE" : "UTF-16BE";
}

/// Moves past one character, or past the bytes that fail to be one.
bool next_is_valid(std::string_view bytes, std::size_t& offset) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  UChar32 code_point = 0;
  U8_NEXT(data, offset, bytes.size(), code_point);  // NOLINT(*-inc-dec-in-conditions)
  return code_point >= 0;
}

struct Census {
  std::size_t valid = 0;
  std::size_t invalid = 0;
};

/// Counts what is not ASCII.
Census take_census(std::string_view bytes, bool last) {
  Census census;
  for (std::size_t offset = 0; offset < bytes.size();) {
    if (U8_IS_SINGLE(bytes[offset])) {
      ++offset;
    } else if (next_is_valid(bytes, offset)) {
      ++census.valid;
    } else if (last || offset < bytes.size()) {
      ++census.invalid;
    }
  }
  return census;
}

}  // namespace

Decoder::Decoder(std::string name, std::string_view opening) : name_(std::move(name)) {
  if (const char* encoding = wide_encoding(opening)) {
    converter_ = open(encoding);
    settled_ = true;
  }
}

void Decoder::decode(std::string& bytes, bool last, std::string& text) {
  if (!settled_) {
    const Census census = take_census(bytes, last);
    settled_ = census.valid + census.invalid > 0;
    // Windows-1252 forms a valid sequence only by chance, as in "È»".
    if (census.invalid > census.valid) {
      converter_ = open(windows_1252);
      // Binary data is about to be refused, and needs no word on its encoding.
      if (bytes.find('\0') == std::string::npos) {
        log::warning(fmt::format("{}: not valid UTF-8; read as Windows-1252", name_));
      }
    }
  }
  if (converter_.isValid() != 0) {
    convert(converter_.getAlias(), bytes, last, text);
    bytes.clear();
  } else {
    bytes.erase(0, copy_utf8(bytes, last, text));
  }
}

icu::LocalUConverterPointer Decoder::open(const char* encoding) const {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  if (U_FAILURE(status) != 0) {
    throw Error({.file = name_}, fmt::format("ICU has no converter for {}", encoding));
  }
  return converter;
}

void Decoder::convert(UConverter* converter, std::string_view bytes, bool last, std::string& text) {
  // No encoding gives more units than bytes; the converter may hold a few from the last block.
  units_.resize(bytes.size() + 4);
  char16_t* target = units_.data();
  const char* source = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter, &target, target + units_.size(), &source, source + bytes.size(),
                 nullptr, static_cast<UBool>(last), &status);
  if (U_FAILURE(status) != 0) {
    UErrorCode ignored = U_ZERO_ERROR;
    throw Error({.file = name_}, fmt::format("the {} text is damaged or cut off, or this is a "
                                             "binary file",
                                             ucnv_getName(converter, &ignored)));
  }
  icu::UnicodeString(units_.data(), static_cast<std::int32_t>(target - units_.data()))
      .toUTF8String(text);
}

std::size_t Decoder::copy_utf8(std::string_view bytes, bool last, std::string& text) {
  std::size_t copied = 0;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const std::size_t start = offset;
    if (U8_IS_SINGLE(bytes[offset])) {
      ++offset;
    } else if (!next_is_valid(bytes, offset)) {
      text += bytes.substr(copied, start - copied);
      if (offset == bytes.size() && !last) {
        return start;
      }
      if (stray_bytes_.isNull() != 0) {
        stray_bytes_ = open(windows_1252);
        log::warning(
            fmt::format("{}: some bytes are not valid UTF-8; read as Windows-1252", name_));
      }
      convert(stray_bytes_.getAlias(), bytes.substr(start, offset - start), true, text);
      copied = offset;
    }
  }
  text += bytes.substr(copied);
  return bytes.size();
}

}  // namespace rimando::io
