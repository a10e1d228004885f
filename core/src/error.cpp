#include "rimando/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace rimando {
namespace {

std::string compose(const Location& where, const std::string& cause, const std::string& fix) {
  std::string message = where.file.empty() ? cause : to_string(where) + ": " + cause;
  return fix.empty() ? message : message + "\n  fix: " + fix;
}

std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == right[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string to_string(const Location& location) {
  std::string text = location.file;
  if (location.line > 0) {
    text += fmt::format(":{}", location.line);
    if (location.column > 0) {
      text += fmt::format(":{}", location.column);
    }
  }
  return text;
}

Error::Error(const std::string& cause) : std::runtime_error(cause) {}
Error::Error(const Location& where, const std::string& cause, const std::string& fix)
    : std::runtime_error(compose(where, cause, fix)) {}
Error::~Error() = default;
ConfigError::~ConfigError() = default;

void Problems::add(const Location& where, const std::string& cause, const std::string& fix) {
  messages_.push_back(compose(where, cause, fix));
}

void Problems::throw_if_any() const {
  if (!messages_.empty()) {
    throw ConfigError(fmt::to_string(fmt::join(messages_, "\n")));
  }
}

std::string suggest(std::string_view unknown, const std::vector<std::string>& known) {
  if (known.empty()) {
    return "remove it";
  }
  // The distance takes quadratic time, and no name is this long.
  constexpr std::size_t compared = 100;
  unknown = unknown.substr(0, compared);
  const auto distance = [&](std::string_view name) {
    return edit_distance(unknown, name.substr(0, compared));
  };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) <= std::max<std::size_t>(2, unknown.size() / 3)) {
    return fmt::format("did you mean \"{}\"?", nearest);
  }
  return fmt::format("choose among {}", fmt::join(known, ", "));
}

}  // namespace rimando
