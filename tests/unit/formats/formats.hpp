#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "support/writing.hpp"

namespace rimando::test {

/// Reads bytes as the file "in".
std::vector<Document> read_all(std::string_view bytes, std::string_view format = {});
Document read_one(std::string_view bytes, std::string_view format = {});
std::string convert(std::string_view bytes, std::string_view format);

/// The message with which reading fails; empty when it does not.
std::string read_error(std::string_view bytes, std::string_view format = {});

/// Each mention's forms, as in "Anna, ∅; il libro": commas part mentions, semicolons entities.
std::string chain_forms(const Document& document);

/// Turns spaces into tabs, except in comments, so that columns can be typed.
std::string tabs(std::string_view lines);

}  // namespace rimando::test
