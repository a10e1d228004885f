#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rimando/translator.hpp"

/// What the translators that run a program share.
namespace rimando::translation {

inline constexpr double default_timeout = 300;

template <class Options>
void declare_timeout(Schema<Options>& schema) {
  schema.option("timeout", &Options::timeout, "Seconds that one run of a program may take")
      .at_least(0.01)
      .affects(Affects::nothing);
}

/// The program's output. Throws `TranslationError`; `cure` says how to get a missing program.
std::string run_program(std::vector<std::string> command, std::string_view input, double timeout,
                        const std::string& cure);

/// Whether it is UTF-8 with no control characters but tabs.
bool is_plain_line(std::string_view text);

/// Makes a mark take in `span` too.
void widen(std::optional<ByteRange>& mark, ByteRange span);

}  // namespace rimando::translation
