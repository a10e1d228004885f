#pragma once

#include <string>
#include <string_view>

namespace rimando::io {

/// Throws `Error`, with what to do instead, when the first bytes are those of a known file type.
void refuse_known_binary(std::string_view opening, const std::string& name);

/// Throws `Error` when decoded text holds a NUL or, at its opening, many control characters.
void refuse_binary_text(std::string_view text, bool opening, const std::string& name);

}  // namespace rimando::io
