#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "common/formats/harmless.hpp"
#include "common/tables/table.hpp"
#include "rimando/unicode.hpp"

namespace rimando::tables {
namespace {

std::string replace_letters(std::string_view text, const std::map<char32_t, std::string_view>& by) {
  std::string replaced;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const auto found = by.find(unicode::next_code_point(text, offset));
    replaced += found == by.end() ? text.substr(start, offset - start) : found->second;
  }
  return replaced;
}

/// pdflatex stops at a letter that its fonts lack, so it gets the letter's number.
std::string for_any_engine(char32_t code, std::string_view letter) {
  static constexpr std::array greek{
      "alpha", "beta",   "gamma",   "delta",  "varepsilon", "zeta",    "eta",  "theta", "iota",
      "kappa", "lambda", "mu",      "nu",     "xi",         "relax o", "pi",   "rho",   "varsigma",
      "sigma", "tau",    "upsilon", "varphi", "chi",        "psi",     "omega"};
  if (code >= U'α' && code <= U'ω') {
    return fmt::format("$\\{}$", greek.at(code - U'α'));
  }
  const auto is_among = [&](std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
  };
  if ((code <= U'ž' && !is_among(U"ĦħĸĿŀŉŦŧ")) || is_among(U"–—‘’‚“”„•…‹›€")) {
    return std::string(letter);
  }
  return fmt::format(R"({{\ifdefined\Umathchar {}\else[U+{:04X}]\fi}})", letter,
                     static_cast<std::uint32_t>(code));
}

}  // namespace

std::string single_line(std::string_view text) {
  std::string line = formats::harmless(text);
  std::ranges::replace_if(line, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
  return line;
}

std::string escape_markdown(std::string_view text) {
  std::string escaped;
  for (const char byte : single_line(text)) {
    if (std::string_view("\\`*_[]<>|&#~$").find(byte) != std::string_view::npos) {
      escaped += '\\';
    }
    escaped += byte;
  }
  return escaped;
}

std::string escape_latex(std::string_view text) {
  // After `\\` or a rule, a bracket or a star at the start of a row would be read as an argument.
  static const std::map<char32_t, std::string_view> commands{{U'\\', R"(\textbackslash{})"},
                                                             {U'{', R"(\{)"},
                                                             {U'}', R"(\})"},
                                                             {U'$', R"(\$)"},
                                                             {U'&', R"(\&)"},
                                                             {U'#', R"(\#)"},
                                                             {U'%', R"(\%)"},
                                                             {U'_', R"(\_)"},
                                                             {U'^', R"(\textasciicircum{})"},
                                                             {U'~', R"(\textasciitilde{})"},
                                                             {U'<', R"(\textless{})"},
                                                             {U'>', R"(\textgreater{})"},
                                                             {U'|', R"(\textbar{})"},
                                                             {U'[', "{[}"},
                                                             {U']', "{]}"},
                                                             {U'*', "{*}"},
                                                             {U'±', R"($\pm$)"},
                                                             {U'−', "$-$"},
                                                             {U'³', "$^3$"},
                                                             {U'∅', R"($\emptyset$)"},
                                                             {U'≥', R"($\geq$)"},
                                                             {U'≤', R"($\leq$)"},
                                                             {U'→', R"($\to$)"},
                                                             {U'\uFFFD', "?"}};
  const std::string replaced = replace_letters(single_line(text), commands);
  std::string escaped;
  for (std::size_t offset = 0; offset < replaced.size();) {
    const std::size_t start = offset;
    const char32_t code = unicode::next_code_point(replaced, offset);
    escaped += for_any_engine(code, std::string_view(replaced).substr(start, offset - start));
  }
  return escaped;
}

std::string escape_html(std::string_view text) {
  static const std::map<char32_t, std::string_view> entities{
      {U'&', "&amp;"}, {U'<', "&lt;"}, {U'>', "&gt;"}, {U'"', "&quot;"}, {U'\'', "&#39;"}};
  return replace_letters(formats::harmless(text), entities);
}

std::string csv_text(std::string_view text) {
  std::string field = formats::harmless(text);
  if (const std::size_t first = field.find_first_not_of(" \t\n");
      first != std::string::npos &&
      std::string_view("=+-@").find(field[first]) != std::string::npos) {
    field.insert(0, "'");
  }
  if (field.find_first_of(",;\"\n\t") == std::string::npos) {
    return field;
  }
  return '"' + replace_letters(field, {{U'"', "\"\""}}) + '"';
}

}  // namespace rimando::tables
