#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "common/formats/column_writer.hpp"
#include "common/formats/strings.hpp"
#include "rimando/format.hpp"

/// CoNLL-2012. A node's residue is its line up to the coreference cell, then any white space after
/// that cell; a sentence's is its length as read, then its comments; a document's is its `Layout`.
namespace rimando::formats::conll {

inline constexpr std::string_view name = "conll";

namespace column {
inline constexpr std::size_t index = 2;
inline constexpr std::size_t word = 3;
inline constexpr std::size_t tag = 4;
inline constexpr std::size_t parse = 5;
inline constexpr std::size_t lemma = 6;
inline constexpr std::size_t frameset = 7;
/// Where it is unused, "zero=3,5" here names the entities whose zero this verb stands for.
inline constexpr std::size_t sense = 8;
inline constexpr std::size_t speaker = 9;
inline constexpr std::size_t names = 10;
/// A line of this many columns has all of the above.
inline constexpr std::size_t full_count = 12;
}  // namespace column

inline constexpr std::string_view zero_mark = "zero=";

/// How a file lays out what every file has.
struct Layout {
  std::string header{};
  std::string footer = "#end document\n";
  /// The cell of a word without brackets, and what joins the items of a cell.
  std::string no_brackets = "-";
  std::string joiner = "|";
  std::string after_last_sentence = "\n";

  [[nodiscard]] std::string to_residue() const;
  static Layout from_residue(std::string_view residue);
};

bool is_header(std::string_view line);
bool is_footer(std::string_view line);
inline bool is_unfilled(std::string_view cell) {
  return cell.empty() || cell == "-" || cell == "_";
}

/// At tabs where the line has enough of them, else at any white space.
void split_columns(std::string_view line, Fields& fields);

void read(Input& input, const DocumentSink& sink);
std::unique_ptr<Writer> make_writer(const ColumnOptions& options);

}  // namespace rimando::formats::conll
