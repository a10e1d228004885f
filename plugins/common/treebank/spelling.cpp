#include "common/treebank/spelling.hpp"

#include <algorithm>
#include <array>

#include "rimando/unicode.hpp"

namespace rimando::treebank {
namespace {

using namespace std::string_view_literals;

constexpr std::array quotes{"«"sv, "»"sv, "“"sv, "”"sv,  "„"sv,  "‟"sv,  "‹"sv,
                            "›"sv, "‘"sv, "'"sv, "''"sv, "``"sv, "<<"sv, ">>"sv};
constexpr std::array dashes{"–"sv, "—"sv, "―"sv, "‒"sv, "−"sv, "--"sv};

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_small(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// In Latin-1, each of á é í ó ú comes right after its grave vowel.
void make_accents_grave(std::string& text) {
  constexpr std::string_view acute_second_bytes = "\xa1\xa9\xad\xb3\xba";
  for (std::size_t index = 1; index < text.size(); ++index) {
    if (text[index - 1] == '\xc3' && acute_second_bytes.find(text[index]) != std::string::npos) {
      --text[index];
    }
  }
}

}  // namespace

std::string key_of(std::string_view form) {
  if (!form.empty() && !is_small(form[0])) {
    if (std::ranges::find(quotes, form) != quotes.end()) {
      return "\"";
    }
    if (std::ranges::find(dashes, form) != dashes.end()) {
      return "-";
    }
    if (form.starts_with("…") || form.starts_with("..")) {
      return "...";
    }
  }
  std::string key(form);
  if (!std::ranges::all_of(form, is_ascii)) {
    key = unicode::lowercase(form);
    make_accents_grave(key);
  }
  for (char& byte : key) {
    if (is_capital(byte)) {
      byte += 'a' - 'A';
    } else if (is_digit(byte)) {
      byte = '0';
    }
  }
  return key;
}

Casing casing_of(std::string_view form) {
  if (form.empty()) {
    return Casing::other;
  }
  if (is_small(form[0])) {
    return Casing::lower;
  }
  if (is_digit(form[0])) {
    return Casing::number;
  }
  if (unicode::starts_uppercase(form)) {
    const bool shouted =
        std::ranges::any_of(form.substr(1), is_capital) && std::ranges::none_of(form, is_small);
    return shouted ? Casing::upper : Casing::capitalised;
  }
  // U+2000 to U+2FFF are punctuation and symbols, and so is most of U+0080 to U+00BF.
  const bool mark = is_ascii(form[0]) || form[0] == '\xc2' || form[0] == '\xe2';
  return mark ? Casing::other : Casing::lower;
}

bool may_precede_sentence(std::string_view form) {
  return form != "," && casing_of(form) == Casing::other;
}

}  // namespace rimando::treebank
