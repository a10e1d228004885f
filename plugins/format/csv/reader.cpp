#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>
#include <utility>

#include "common/formats/backslashes.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "common/formats/stand_off.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"
#include "csv.hpp"
#include "rimando/log.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats::csv {
namespace {

/// A damaged offset must not make gigabytes of white space. A file's texts may lack this much, and
/// more for each row.
constexpr std::size_t most_missing = 16'000'000;
constexpr std::size_t missing_by_row = 10'000;

struct Record {
  Row row{};
  std::size_t line = 0;
};

std::string_view name_of(Column column) {
  return column_names.at(static_cast<std::size_t>(column));
}

/// A data frame writes "3.0" in a column of whole numbers that has an empty cell.
std::string_view without_zero_fraction(std::string_view cell) {
  cell = trim(cell);
  const std::string_view whole = cell.substr(0, cell.size() - 2);
  return (cell.ends_with(".0") || cell.ends_with(",0")) && to_number(whole) ? whole : cell;
}

/// R writes this for an empty cell.
bool stands_for_nothing(std::string_view cell, Column column) {
  return cell == "NA" && column != Column::document && column != Column::context;
}

/// A spreadsheet respells what it takes for a number, a date or a truth value.
bool may_be_respelt(std::string_view cell) {
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const auto is_small = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  return (std::ranges::any_of(cell, is_digit) && std::ranges::count_if(cell, is_small) <= 3) ||
         cell == "TRUE" || cell == "FALSE" || cell == "VERO" || cell == "FALSO";
}

class DocumentParser {
 public:
  DocumentParser(const std::vector<Record>& records, const std::string& file, std::size_t& may_miss)
      : records_(&records),
        may_miss_(&may_miss),
        document_{.id = records.front().row[Column::document],
                  .source = {file, records.front().line},
                  .format = std::string(name)} {}

  Document parse() {
    assemble_text();
    offsets_.emplace(document_.text);
    std::vector<std::pair<const Record*, MentionId>> plurals;
    for (const Record& record : *records_) {
      record_ = &record;
      if (cell(Column::start).empty() && cell(Column::end).empty()) {
        continue;
      }
      const MentionId id = marks_.add(read_mark());
      if (const std::string_view entity = without_zero_fraction(cell(Column::entity));
          !entity.empty()) {
        marks_.join(entities_.try_emplace(entity, id).first->second, id);
      }
      if (!cell(Column::split_antecedents).empty()) {
        plurals.emplace_back(record_, id);
      }
    }
    for (const auto& [record, id] : plurals) {
      record_ = record;
      read_split_antecedents(id);
    }
    add_provisional_nodes(document_, marks_.spans());
    marks_.move_into(document_);
    return std::move(document_);
  }

 private:
  [[nodiscard]] Location where() const { return {document_.source.file, record_->line}; }
  [[nodiscard]] std::string_view cell(Column column) const { return trim(record_->row[column]); }

  [[noreturn]] void fail(Column column, std::string_view wanted) const {
    throw Error(where(), fmt::format("the column \"{}\" has {}, but takes {}", name_of(column),
                                     quote(cell(column)), wanted));
  }

  [[nodiscard]] std::uint32_t whole_number(Column column) const {
    const auto number = to_number(without_zero_fraction(cell(column)));
    if (!number) {
      fail(column, "a whole number");
    }
    return *number;
  }

  void assemble_text() {
    std::vector<std::pair<std::uint32_t, const Record*>> contexts;
    for (const Record& record : *records_) {
      record_ = &record;
      if (!record.row[Column::context].empty()) {
        contexts.emplace_back(whole_number(Column::context_start), record_);
      }
    }
    std::ranges::sort(contexts);
    std::string& text = document_.text;
    std::size_t byte = 0;
    std::size_t character = 0;
    std::size_t missing = 0;
    for (const auto& [start, record] : contexts) {
      record_ = record;
      for (; character < start && byte < text.size(); ++character) {
        unicode::next_code_point(text, byte);
      }
      if (const std::size_t hole = start - character; hole > 0) {
        fill_hole(hole, missing);
        byte += hole;
        character += hole;
      }
      const std::string context = without_backslashes(record->row[Column::context]);
      const std::size_t shared = std::min(context.size(), text.size() - byte);
      if (text.compare(byte, shared, context, 0, shared) != 0) {
        throw Error(where(), "this context differs from that of another row, where they overlap",
                    "leave the columns context and context_start as they were written");
      }
      text.append(context, shared);
      check_document_size(text.size(), document_.source);
    }
  }

  /// One character is only the space that a program trimmed off a cell.
  void fill_hole(std::size_t length, std::size_t& missing) {
    if (length > *may_miss_) {
      fail(Column::context_start, "an offset near the text of the other rows");
    }
    if (length > 1 && missing == 0) {
      log::warning(fmt::format("{}: no row has the text before this context, so it is left blank",
                               to_string(where())));
    }
    missing += length > 1 ? length : 0;
    *may_miss_ -= length;
    document_.text.append(length, ' ');
  }

  [[nodiscard]] ByteRange span(std::uint32_t begin, std::uint32_t end) const {
    const auto bytes = offsets_->to_bytes(begin, end);
    if (!bytes || begin == end) {
      throw Error(where(),
                  fmt::format("{}..{} is no span of the text, which has {} characters", begin, end,
                              offsets_->size()),
                  "count Unicode code points, with the end exclusive");
    }
    return *bytes;
  }

  [[nodiscard]] std::vector<ByteRange> spans(Column column) const {
    Fields ranges;
    split_at_spaces(cell(column), ranges);
    std::vector<ByteRange> found;
    for (const std::string_view range : ranges) {
      const std::size_t dots = range.find("..");
      const auto begin = to_number(range.substr(0, dots));
      const auto end =
          dots == std::string_view::npos ? std::nullopt : to_number(range.substr(dots + 2));
      if (!begin || !end) {
        fail(column, "offsets such as 0..4");
      }
      found.push_back(span(*begin, *end));
    }
    return found;
  }

  template <class Value>
  [[nodiscard]] Value word(Column column, std::optional<Value> (*parse_word)(std::string_view),
                           std::string_view choices) const {
    const std::string text = unicode::lowercase(cell(column));
    const auto value = text.empty() || text == "unknown" ? Value::unknown : parse_word(text);
    if (!value) {
      fail(column, choices);
    }
    return *value;
  }

  [[nodiscard]] std::optional<float> confidence() const {
    std::string text(cell(Column::confidence));
    if (text.empty()) {
      return std::nullopt;
    }
    std::ranges::replace(text, ',', '.');
    float value = -1;
    const char* const end = text.data() + text.size();
    const bool is_number = std::from_chars(text.data(), end, value).ptr == end;
    const bool is_probability = is_number && value >= 0 && value <= 1;
    if (!is_probability) {
      fail(Column::confidence, "a number from 0 to 1");
    }
    return value;
  }

  [[nodiscard]] Mark read_mark() const {
    const auto first_of = [&](Column column) {
      const std::vector<ByteRange> found = spans(column);
      return found.empty() ? ByteRange{} : found.front();
    };
    const std::uint32_t start = whole_number(Column::start);
    const ByteRange whole = span(start, whole_number(Column::end));
    Mark mark{
        .parts = cell(Column::parts).empty() ? std::vector{whole} : spans(Column::parts),
        .head = first_of(Column::head_span),
        .verb_group = first_of(Column::verb_group),
        .mention = {.kind = word(Column::kind, parse_mention_kind,
                                 "name, nominal, pronoun, zero or other"),
                    .residue = std::string(without_zero_fraction(cell(Column::sentence))),
                    .gender = word(Column::gender, parse_gender, "masculine, feminine or neuter"),
                    .number = word(Column::number, parse_number, "singular, dual or plural"),
                    .confidence = confidence()},
        .entity_type = std::string(cell(Column::type)),
        .entity_name = std::string(cell(Column::entity_name)),
        .line = record_->line};
    const std::string_view stated = cell(Column::text);
    const std::string found = joined_text(document_.text, mark.parts);
    if (!stated.empty() && !is_same_text(stated, found) && !may_be_respelt(stated)) {
      throw Error(where(),
                  fmt::format("the mention has the text {}, but its offsets give {}", quote(stated),
                              quote(found)),
                  "correct start and end, or empty the cell of the text");
    }
    return mark;
  }

  void read_split_antecedents(MentionId plural) {
    for (std::string_view rest = cell(Column::split_antecedents); !rest.empty();) {
      const auto member = entities_.find(without_zero_fraction(take(rest, '+')));
      if (member == entities_.end()) {
        fail(Column::split_antecedents, "entities of its document, as in 0+2");
      }
      marks_.add_split_antecedent(plural, member->second);
    }
  }

  const std::vector<Record>* records_;
  std::size_t* may_miss_;
  const Record* record_ = nullptr;
  Document document_;
  std::optional<TextOffsets> offsets_;
  StandOff marks_;
  /// A mention of each.
  std::unordered_map<std::string_view, MentionId> entities_;
};

/// Gives the records of a table under their header.
class Table {
 public:
  explicit Table(Input& input) : input_(&input) {}

  /// False at the end.
  bool next(Record& record) {
    for (std::string line; input_->read_line(line);) {
      line.erase(0, line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
      if (splitter_) {
        // Files that were joined repeat the header.
        if (line != header_line_ && fill(record, std::move(line))) {
          return true;
        }
      } else if (const std::optional<Header> header = parse_header(line)) {
        use(*header);
        header_line_ = line;
      }
    }
    if (!splitter_) {
      throw Error({input_->location().file}, "no line is the header of a table of mentions",
                  "name the columns entity, start, end, context_start and context");
    }
    return false;
  }

 private:
  void use(const Header& header) {
    for (const Column column : {Column::context_start, Column::context}) {
      if (std::ranges::count(header.names, name_of(column)) == 0) {
        throw Error(input_->location(), fmt::format("there is no column \"{}\"", name_of(column)),
                    "keep context_start and context, from which the text is put together");
      }
    }
    splitter_.emplace(header.separator, header.is_spaced);
    for (const std::string& title : header.names) {
      const auto index = std::ranges::find(column_names, title) - column_names.begin();
      const auto column = std::cmp_less(index, column_names.size())
                              ? std::optional(static_cast<Column>(index))
                              : std::nullopt;
      if (column && std::ranges::count(columns_, column) > 0) {
        throw Error(input_->location(), fmt::format("two columns are named {}", quote(title)));
      }
      if (!column && !title.empty()) {
        warn_of_unread(input_->location(), "the column " + quote(title));
      }
      columns_.push_back(column);
    }
  }

  /// False for an empty row.
  bool fill(Record& record, std::string line) {
    const Location start = input_->location();
    for (std::size_t bytes = 0; !splitter_->add_line(line);) {
      check_document_size(bytes += line.size(), start);
      if (!input_->read_line(line)) {
        throw Error(start, "a quoted cell of this row is never closed",
                    R"(write "" for a quote, or get the file again if it was cut off)");
      }
    }
    std::vector<std::string> cells = splitter_->take_cells();
    while (!cells.empty() && cells.back().empty()) {
      cells.pop_back();
    }
    if (cells.size() > columns_.size()) {
      throw Error(start,
                  fmt::format("this row has {} cells, but the header has {}", cells.size(),
                              columns_.size()),
                  "put a cell that holds the separator in quotes");
    }
    record = {.line = start.line};
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (columns_[index] && !stands_for_nothing(cells[index], *columns_[index])) {
        record.row[*columns_[index]] = std::move(cells[index]);
      }
    }
    const auto has = [&](Column column) { return !trim(record.row[column]).empty(); };
    if (has(Column::start) || has(Column::end) || has(Column::context_start) ||
        has(Column::context)) {
      return true;
    }
    if (has(Column::document) || has(Column::entity) || has(Column::text)) {
      warn_of_unread(start, "rows that have neither offsets nor a context");
    }
    return false;
  }

  Input* input_;
  std::string header_line_;
  std::optional<CellSplitter> splitter_;
  std::vector<std::optional<Column>> columns_;
};

}  // namespace

void read(Input& input, const DocumentSink& sink) {
  const std::string file = input.location().file;
  // The rows may have been sorted, so no document is whole before the end.
  std::vector<std::vector<Record>> documents;
  std::unordered_map<std::string, std::size_t> indices;
  Table table(input);
  for (Record record; table.next(record);) {
    std::string& id = record.row[Column::document];
    id = trim(id).empty() ? file : std::string(trim(id));
    const auto [found, is_new] = indices.try_emplace(id, documents.size());
    (is_new ? documents.emplace_back() : documents[found->second])
        .push_back(std::exchange(record, {}));
  }
  std::size_t may_miss = most_missing;
  for (std::vector<Record>& records : documents) {
    const std::vector<Record> own = std::move(records);
    may_miss += missing_by_row * own.size();
    sink(DocumentParser(own, file, may_miss).parse());
  }
}

}  // namespace rimando::formats::csv
