#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

/// What libFuzzer runs, and what the tests replay its findings through.
namespace rimando::fuzz {

struct Case {
  std::string_view bytes;
  /// Empty, and the only place where a target may keep files.
  std::filesystem::path folder;
  /// Whether to make every check, of which a fuzzer makes a few for each input.
  bool is_thorough = false;
};

/// Gives whether the parser took the bytes. Whatever it throws is a finding.
using Target = std::function<bool(const Case&)>;
using Targets = std::map<std::string, Target>;

const Targets& targets();
void add_formats(Targets& targets);
void add_configs(Targets& targets);
void add_pretrained(Targets& targets);
void add_stages(Targets& targets);
void add_exchanges(Targets& targets);

/// Throws something that is no `Error` unless `condition` holds.
void expect(bool condition, std::string_view what);

bool is_utf8(std::string_view text);

/// False when `parse` throws an `Error`, which must name the case's folder or a file in it.
bool is_accepted(const Case& input, const std::function<void()>& parse);

std::filesystem::path put_file(const Case& input, std::string_view name, std::string_view bytes);

/// An input may hold several files, each after a line "==> NAME <==". Writes those whose names stay
/// in the folder, and gives what comes before the first.
std::string_view unpack(const Case& input);

}  // namespace rimando::fuzz
