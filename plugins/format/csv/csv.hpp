#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/format.hpp"

/// One row a mention. The rows' contexts add up to the text, in whatever order they are. A
/// mention's residue is the number of its sentence.
namespace rimando::formats::csv {

inline constexpr std::string_view name = "csv";
inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

enum class Column : std::uint8_t {
  document,
  entity,
  entity_name,
  type,
  text,
  start,
  end,
  kind,
  gender,
  number,
  confidence,
  head,
  sentence,
  parts,
  head_span,
  verb_group,
  split_antecedents,
  context_start,
  context,
};

inline constexpr std::array<std::string_view, 19> column_names{"document",
                                                               "entity",
                                                               "name",
                                                               "type",
                                                               "text",
                                                               "start",
                                                               "end",
                                                               "kind",
                                                               "gender",
                                                               "number",
                                                               "confidence",
                                                               "head",
                                                               "sentence",
                                                               "parts",
                                                               "head_span",
                                                               "verb_group",
                                                               "split_antecedents",
                                                               "context_start",
                                                               "context"};

/// The cells of a row, as the data has them.
class Row {
 public:
  std::string& operator[](Column column) { return cells_.at(static_cast<std::size_t>(column)); }
  const std::string& operator[](Column column) const {
    return cells_.at(static_cast<std::size_t>(column));
  }
  /// Quoted, and safe from being run as formulas.
  [[nodiscard]] std::string to_line(char separator) const;

 private:
  std::array<std::string, column_names.size()> cells_;
};

/// Splits records into cells as RFC 4180 says, a line at a time.
class CellSplitter {
 public:
  /// When `is_spaced`, a space after a separator belongs to it.
  CellSplitter(char separator, bool is_spaced) : separator_(separator), is_spaced_(is_spaced) {}

  /// False when a quoted cell goes on in the next line.
  bool add_line(std::string_view line);
  /// Those of the last whole record, less the marks that kept them from being run.
  std::vector<std::string> take_cells();

 private:
  char separator_;
  bool is_spaced_;
  std::vector<std::string> cells_{1};
  bool in_quotes_ = false;
};

struct Header {
  char separator = ',';
  bool is_spaced = false;
  /// In lower case.
  std::vector<std::string> names{};
};

/// Nothing for a line that is no header of a table of mentions.
std::optional<Header> parse_header(std::string_view line);

struct WriterOptions {
  std::string separator = "comma";
  bool bom = true;
};

void read(Input& input, const DocumentSink& sink);
std::unique_ptr<Writer> make_writer(const WriterOptions& options);

}  // namespace rimando::formats::csv
