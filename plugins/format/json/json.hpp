#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/format.hpp"

/// One object a document. A residue holds the members that the reader did not know, as JSON text
/// with a comma before each.
namespace rimando::formats::json {

inline constexpr std::string_view name = "json";
/// Opens the residue of a document whose id is no string, and is written back without quotes.
inline constexpr char bare_id_mark = '#';

/// Converts between bytes and code points, each in bounded time after one pass over the text.
class Offsets {
 public:
  explicit Offsets(std::string_view text);

  [[nodiscard]] std::uint32_t code_points() const { return before_block_.back(); }
  [[nodiscard]] std::uint32_t to_code_point(std::uint32_t byte) const;
  [[nodiscard]] std::uint32_t to_byte(std::uint32_t code_point) const;

 private:
  std::string_view text_;
  /// The code points that start before each block of bytes, then the total.
  std::vector<std::uint32_t> before_block_;
};

/// A comment or a Markdown fence, which JSON that was pasted from somewhere often has around it.
bool is_wrapping(std::string_view line);

/// Finds the objects of a stream, be they lines, pretty-printed or the items of an array, and hands
/// over each with the place where it starts as soon as it is whole. After `fail` has had an error,
/// the search goes on from the next line.
void for_each_object(Input& input,
                     const std::function<void(std::string_view, const Location&)>& visit,
                     const std::function<void(const Error&, const Location&)>& fail);

/// As a residue.
std::string unknown_members(const nlohmann::ordered_json& object,
                            std::initializer_list<std::string_view> known);

/// When `is_tolerant`, an object that is no document gives one with an `error`, and with its id and
/// other keys.
Document parse_document(std::string_view object, const Location& start, bool is_tolerant);
std::string write_document(const Document& document, bool with_edits);
std::string write_failure(const Document& record);

}  // namespace rimando::formats::json
