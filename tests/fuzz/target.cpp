#include "fuzz/target.hpp"

#include <fmt/format.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "common/pretrained/model_files.hpp"
#include "rimando/error.hpp"

namespace rimando::fuzz {

const Targets& targets() {
  static const Targets all = [] {
    Targets made;
    add_formats(made);
    add_configs(made);
    add_pretrained(made);
    add_stages(made);
    add_exchanges(made);
    return made;
  }();
  return all;
}

void expect(bool condition, std::string_view what) {
  if (!condition) {
    throw std::logic_error(fmt::format("expected that {}", what));
  }
}

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

bool is_accepted(const Case& input, const std::function<void()>& parse) {
  try {
    parse();
    return true;
  } catch (const Error& error) {
    const std::string_view message = error.what();
    expect(message.find(input.folder.string()) != std::string_view::npos,
           fmt::format("this names its file: {}", message));
    return false;
  }
}

std::filesystem::path put_file(const Case& input, std::string_view name, std::string_view bytes) {
  std::filesystem::path file = input.folder / name;
  std::error_code name_is_taken;
  std::filesystem::create_directories(file.parent_path(), name_is_taken);
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::string_view unpack(const Case& input) {
  constexpr std::string_view opening = "\n==> ";
  constexpr std::string_view closing = " <==\n";
  std::string_view rest = input.bytes;
  const auto take_until = [&](std::string_view mark) {
    const std::string_view taken = rest.substr(0, rest.find(mark));
    rest.remove_prefix(std::min(rest.size(), taken.size() + mark.size()));
    return taken;
  };
  const std::string_view first = take_until(opening);
  while (!rest.empty()) {
    const std::string_view name = take_until(closing);
    const std::string_view bytes = take_until(opening);
    if (name.size() < 100 && pretrained::stays_inside(name)) {
      put_file(input, name, bytes);
    }
  }
  return first;
}

}  // namespace rimando::fuzz
