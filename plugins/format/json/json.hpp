#pragma once

#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "rimando/format.hpp"

/// One object a document. A residue holds the members that the reader did not know, as JSON text
/// with a comma before each.
namespace rimando::formats::json {

inline constexpr std::string_view name = "json";
/// Opens the residue of a document whose id is no string, and is written back without quotes.
inline constexpr char bare_id_mark = '#';

/// As a residue.
std::string unknown_members(const nlohmann::ordered_json& object,
                            std::initializer_list<std::string_view> known);

/// When `is_tolerant`, an object that is no document gives one with an `error`, and with its id and
/// other keys.
Document parse_document(std::string_view object, const Location& start, bool is_tolerant);
std::string write_document(const Document& document, bool with_edits);
std::string write_failure(const Document& record);

}  // namespace rimando::formats::json
