#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "common/formats/backslashes.hpp"
#include "common/formats/document_files.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"
#include "webanno.hpp"

namespace rimando::formats::webanno {
namespace {

/// A damaged offset must not make gigabytes of white space. A document's gaps may add up to this,
/// and to the usual one for each sentence.
constexpr std::size_t widest_gap = 100'000;
constexpr std::size_t usual_gap = 100;

class Parser {
 public:
  explicit Parser(const Location& start)
      : document_{.id = id_of_file(start.file), .source = start, .format = std::string(name)} {}

  void read_line(std::string_view line, std::size_t number) {
    line_ = number;
    check_document_size(bytes_ += line.size(), document_.source);
    // A tab of the text is escaped, so these come from a spreadsheet.
    line = line.substr(0, line.find_last_not_of('\t') + 1);
    if (trim(line).empty() || line.starts_with('#')) {
      end_sentence();
    }
    if (line.starts_with(text_mark)) {
      (sentence_ += sentence_.empty() ? "" : "\n") +=
          without_backslashes(line.substr(text_mark.size()));
    } else if (line.starts_with(id_mark)) {
      document_.id = without_backslashes(line.substr(id_mark.size()));
    } else if (line.starts_with("#T_")) {
      read_layer(trim(line));
    } else if (!trim(line).empty() && !line.starts_with('#')) {
      read_row(line);
    }
  }

  Document finish() {
    end_sentence();
    if (!sentence_.empty()) {
      fail("the last sentence has no tokens", "get the file again if it was cut off");
    }
    StandOff marks = find_marks(layers_, units_, document_.source.file);
    add_nodes(marks.spans());
    document_.add_layer(layer::words);
    marks.move_into(document_);
    return std::move(document_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause, const std::string& fix = {}) const {
    throw Error({document_.source.file, line_}, cause, fix);
  }

  void read_layer(std::string_view line) {
    const std::string_view shape = take(line, '=');
    if ((shape != "#T_SP" && shape != "#T_CH" && shape != "#T_RL") || !units_.empty()) {
      fail(fmt::format("{} declares no layer here", quote(shape)),
           "put #T_SP=, #T_CH= and #T_RL= lines before the first sentence");
    }
    Layer layer{.name = std::string(take(line, '|')), .column = columns_, .line = line_};
    if (shape != "#T_SP") {
      layer.shape = shape == "#T_CH" ? Layer::Shape::chain : Layer::Shape::relation;
    }
    while (!line.empty()) {
      layer.features.emplace_back(take(line, '|'));
    }
    columns_ += std::max<std::size_t>(layer.features.size(), 1);
    check_columns(columns_, {document_.source.file, line_});
    layers_.push_back(std::move(layer));
  }

  /// The file keeps no white space between sentences, only how long it was.
  void start_sentence(std::uint32_t begin) {
    if (sentence_.empty()) {
      fail("this token follows no #Text= line", "put the sentence's text before its tokens");
    }
    const bool is_first = document_.sentences.empty();
    const std::uint32_t gap = begin >= text_units_ ? begin - text_units_ : 1;
    gaps_ += gap;
    if (gaps_ > widest_gap + usual_gap * document_.sentences.size()) {
      fail(fmt::format("this sentence starts at {}, far from the text before it, which ends at {}",
                       begin, text_units_));
    }
    document_.text.append(gap, gap == 1 ? ' ' : '\n');
    sentence_.resize(trim_end(sentence_).size());
    offsets_.emplace(sentence_, OffsetUnit::utf16);
    first_unit_ = begin;
    first_byte_ = static_cast<std::uint32_t>(document_.text.size());
    document_.text += sentence_;
    check_document_size(document_.text.size(), document_.source);
    text_units_ += gap + offsets_->size();
    document_.sentences.push_back(
        {.starts_paragraph = is_first || gap > 1, .line = static_cast<std::uint32_t>(line_)});
  }

  void end_sentence() {
    if (offsets_) {
      offsets_.reset();
      sentence_.clear();
    }
  }

  ByteRange locate(std::string_view offsets, std::string_view text) {
    std::string_view rest = offsets;
    const auto begin = to_number(take(rest, '-'));
    const auto end = to_number(rest);
    if (!begin || !end) {
      fail(fmt::format("expected offsets such as 0-4, found {}", quote(offsets)));
    }
    if (!offsets_) {
      start_sentence(*begin);
    }
    const auto span = *begin < first_unit_ || *end < *begin
                          ? std::nullopt
                          : offsets_->to_bytes(*begin - first_unit_, *end - first_unit_);
    const std::string cure = "count UTF-16 units through the document, with the end exclusive";
    if (!span) {
      fail(fmt::format("the offsets {} of {} do not fit its sentence", offsets, quote(text)), cure);
    }
    const ByteRange whole{first_byte_ + span->begin, first_byte_ + span->end};
    const std::string_view found = document_.slice(whole);
    // Versions differ in what they escape in a token.
    if (!is_same_text(found, text) && !is_same_text(found, without_backslashes(text))) {
      fail(fmt::format("the token is {}, but its offsets give {}", quote(text), quote(found)),
           cure);
    }
    return whole;
  }

  void read_row(std::string_view line) {
    const auto count = static_cast<std::size_t>(std::ranges::count(line, '\t')) + 1;
    if (count != columns_ + 3 && (columns_ > 0 || count != 2)) {
      fail(fmt::format("this line has {} columns, but the layers need {}", count, columns_ + 3),
           R"(separate the columns by tabs, and write "_" in the empty ones)");
    }
    Unit unit{.id = std::string(trim(take(line, '\t'))), .line = line_};
    const std::string_view offsets = trim(take(line, '\t'));
    unit.span = locate(offsets, take(line, '\t'));
    unit.cells = line;
    const ByteRange last = tokens_.empty() ? ByteRange{} : tokens_.back().span;
    if (unit.id.find('.') != std::string::npos) {
      if (unit.span.begin < last.begin || unit.span.end > last.end) {
        fail(fmt::format("the part {} lies outside its token", quote(unit.id)));
      }
      unit.token = last;
    } else if (unit.span.begin < last.end) {
      fail(fmt::format("the token {} starts before the end of the last", quote(unit.id)));
    } else {
      unit.token = unit.span;
      tokens_.push_back({unit.span, document_.sentences.size() - 1});
    }
    units_.push_back(std::move(unit));
  }

  void add_node(ByteRange span, const Sentence& sentence, bool& is_sentence_new) {
    const std::string_view form = trim(document_.slice(span));
    if (form.empty()) {
      return;
    }
    const auto id = static_cast<NodeId>(document_.nodes.size());
    if (std::exchange(is_sentence_new, false)) {
      document_.sentences.emplace_back(sentence).nodes.begin = id;
    }
    document_.sentences.back().nodes.end = id + 1;
    const auto begin = static_cast<std::uint32_t>(form.data() - document_.text.data());
    document_.nodes.push_back(
        {.form = std::string(form),
         .span = {begin, begin + static_cast<std::uint32_t>(form.size())},
         .sentence = static_cast<std::uint32_t>(document_.sentences.size() - 1)});
  }

  /// A token is cut where a mention starts or ends inside it.
  void add_nodes(const std::vector<ByteRange>& mentions) {
    std::vector<std::uint32_t> edges;
    for (const ByteRange span : mentions) {
      edges.insert(edges.end(), {span.begin, span.end});
    }
    std::ranges::sort(edges);
    const std::vector<Sentence> sentences = std::exchange(document_.sentences, {});
    std::size_t current = sentences.size();
    bool is_sentence_new = false;
    for (const auto& [span, sentence] : tokens_) {
      is_sentence_new |= std::exchange(current, sentence) != sentence;
      for (std::uint32_t begin = span.begin; begin < span.end;) {
        const auto edge = std::ranges::upper_bound(edges, begin);
        const std::uint32_t end = edge == edges.end() ? span.end : std::min(*edge, span.end);
        add_node({begin, end}, sentences[sentence], is_sentence_new);
        begin = end;
      }
    }
  }

  struct Token {
    ByteRange span;
    std::size_t sentence;
  };

  Document document_;
  std::size_t line_ = 0;
  std::size_t bytes_ = 0;
  std::size_t gaps_ = 0;
  std::vector<Layer> layers_;
  std::size_t columns_ = 0;
  std::vector<Unit> units_;
  std::vector<Token> tokens_;
  /// The length of the text so far, in UTF-16 units.
  std::uint32_t text_units_ = 0;

  std::string sentence_;
  /// Over `sentence_`, from its first row on.
  std::optional<TextOffsets> offsets_;
  std::uint32_t first_unit_ = 0;
  std::uint32_t first_byte_ = 0;
};

}  // namespace

void read(Input& input, const DocumentSink& sink) {
  std::optional<Parser> parser;
  for (std::string line; input.read_line(line);) {
    if (line.starts_with(format_mark)) {
      if (!std::string_view(line).substr(format_mark.size()).starts_with('3')) {
        throw Error(input.location(), fmt::format("{} is not version 3", quote(line)),
                    "export the document as WebAnno TSV v3");
      }
      if (parser) {
        sink(parser->finish());
      }
      parser.emplace(input.location());
    } else if (parser) {
      parser->read_line(line, input.location().line);
    } else if (!trim(line).empty()) {
      throw Error(input.location(), fmt::format("expected the header, found {}", quote(line)),
                  fmt::format("start the file with {}3.3", format_mark));
    }
  }
  if (parser) {
    sink(parser->finish());
  }
}

}  // namespace rimando::formats::webanno
