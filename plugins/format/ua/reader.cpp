#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "common/formats/comments.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/ordinary_text.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/tokens.hpp"
#include "ua.hpp"

namespace rimando::formats::ua {
namespace {

/// In the order of `known_columns`.
enum class Column : std::uint8_t {
  id,
  form,
  lemma,
  upos,
  xpos,
  features,
  head,
  relation,
  enhanced,
  misc,
  identity
};

/// The id, perhaps empty, of the document that this line starts.
std::optional<std::string_view> new_document(std::string_view line) {
  const auto id = comment_value(line, "newdoc id");
  return id ? id : comment_value(line, "newdoc");
}

/// Tells from "# text" whether a word's underscores stand for spaces, as they do when it is absent.
/// The words of a sentence must come in order.
class TextComment {
 public:
  bool operator()(const Sentence& sentence, std::string_view form) {
    if (std::exchange(sentence_, &sentence) != &sentence) {
      rest_ = {};
      for (std::string_view lines = sentence.residue; !lines.empty() && rest_.empty();) {
        rest_ = comment_value(take(lines, '\n'), "text").value_or("");
      }
    }
    const auto same = [](char written, char own) {
      return written == own || (written == ' ' && own == '_');
    };
    const auto found = std::ranges::search(rest_, form, same);
    rest_ = {found.end(), rest_.end()};
    return std::ranges::equal(found, form);
  }

 private:
  const Sentence* sentence_ = nullptr;
  std::string_view rest_;
};

/// Where a file has each column.
struct Layout {
  std::array<std::size_t, known_columns.size()> known{};
  std::vector<std::size_t> further{};
  std::string further_names{};
  std::size_t count = 0;

  Layout(std::string_view names, const Location& where) {
    Fields fields;
    split_at_spaces(names, fields);
    count = fields.size();
    check_columns(count, where);
    for (std::size_t index = 0; index < known.size(); ++index) {
      known.at(index) = std::ranges::find(fields, known_columns.at(index)) - fields.begin();
    }
    for (std::size_t index = 0; index < count; ++index) {
      if (std::ranges::count(known, index) == 0) {
        further.push_back(index);
        (further_names += further_names.empty() ? "" : " ") += fields[index];
      }
    }
    if (needed() > count) {
      throw Error(where, "global.columns must name ID, FORM and IDENTITY");
    }
  }

  [[nodiscard]] std::size_t place(Column column) const {
    return known.at(static_cast<std::size_t>(column));
  }
  /// Rows may leave off the columns after these.
  [[nodiscard]] std::size_t needed() const {
    return std::max({place(Column::id), place(Column::form), place(Column::identity)}) + 1;
  }
};

class Parser {
 public:
  Parser(std::string_view id, const Location& start)
      : document_{.id = id.empty() ? start.file : std::string(id),
                  .source = start,
                  .format = std::string(name)} {}

  void add_comment(std::string_view line) {
    end_sentence();
    (comments_ += line) += '\n';
  }

  void read_row(std::string_view line, const Layout& layout, std::size_t number) {
    line_ = number;
    layout_ = &layout;
    check_document_size(bytes_ += line.size(), document_.source);
    split_row(line);
    const auto id = static_cast<NodeId>(document_.nodes.size());
    if (id == 0) {
      document_.residue = layout.further_names;
    } else if (document_.residue != layout.further_names) {
      fail("\"# global.columns\" names other columns than for the rest of this document",
           "start a new document with \"# newdoc\" where the columns change");
    }
    if (rows_.empty()) {
      document_.sentences.push_back({.nodes = {id, id},
                                     .line = static_cast<std::uint32_t>(line_),
                                     .residue = std::exchange(comments_, {})});
    }
    ++document_.sentences.back().nodes.end;
    const std::string_view row_id = cell(Column::id);
    const bool is_word = to_number(row_id).has_value();
    if (!is_word &&
        (!to_number(nth_field(row_id, 0, '.')) || !to_number(nth_field(row_id, 1, '.')))) {
      fail(fmt::format("expected an id such as 5 or 5.1, found {}", quote(row_id)),
           "give each word a row, and leave out those of multiword tokens");
    }
    if (is_word) {
      words_.push_back(id);
    }
    ids_[std::string(row_id)] = id;
    rows_.push_back({value(Column::head), value(Column::enhanced), line_});
    add_node(is_word);
    identity_.read_cell(cell(Column::identity), line_);
  }

  void end_sentence() {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      attach(document_.nodes[document_.sentences.back().nodes.begin + index], rows_[index]);
    }
    rows_.clear();
    ids_ = {};
  }

  Document finish() {
    end_sentence();
    identity_.finish(words_);
    rebuild_text(document_, TextComment());
    add_node_layers(document_);
    return std::move(document_);
  }

 private:
  /// What must wait for the end of the sentence.
  struct Edges {
    std::string head;
    std::string enhanced;
    std::size_t line;
  };

  [[noreturn]] void fail(const std::string& cause, const std::string& fix = {}) const {
    throw Error({document_.source.file, line_}, cause, fix);
  }

  void split_row(std::string_view line) {
    split(line, '\t', fields_);
    if (fields_.size() < layout_->needed()) {
      split_at_spaces(line, fields_);
    }
    if (fields_.size() < layout_->needed() || fields_.size() > layout_->count) {
      fail(fmt::format("this line has {} columns, but needs {} to {}", fields_.size(),
                       layout_->needed(), layout_->count),
           R"(follow "# global.columns", and write "_" in the empty ones)");
    }
  }

  [[nodiscard]] std::string_view cell_at(std::size_t index) const {
    return index < fields_.size() && !trim(fields_[index]).empty() ? trim(fields_[index]) : "_";
  }
  [[nodiscard]] std::string_view cell(Column column) const {
    return cell_at(layout_->place(column));
  }
  [[nodiscard]] std::string value(Column column) const {
    return std::string(cell(column) == "_" ? "" : cell(column));
  }

  void add_node(bool is_word) {
    Node node{.form = is_word ? std::string(cell(Column::form)) : value(Column::form),
              .sentence = static_cast<std::uint32_t>(document_.sentences.size() - 1),
              .empty = !is_word || cell(Column::form) == placeholder,
              .upos = parse_upos(cell(Column::upos)),
              .lemma = value(Column::lemma),
              .xpos = value(Column::xpos),
              .features = value(Column::features),
              .relation = value(Column::relation),
              .residue = value(Column::misc) + residue_separator};
    if (!is_word && node.form == placeholder) {
      node.form.clear();
    }
    for (const std::size_t index : layout_->further) {
      (node.residue += '\t') += cell_at(index);
    }
    document_.nodes.push_back(std::move(node));
  }

  /// Ids may count through the sentence or through the document.
  [[nodiscard]] NodeId parent(std::string_view id) const {
    const auto found = ids_.find(std::string(id));
    if (found == ids_.end() && id != "0") {
      fail(fmt::format("the head {} is no id in this sentence", quote(id)));
    }
    return id == "0" ? no_node : found->second;
  }

  void attach(Node& node, const Edges& edges) {
    line_ = edges.line;
    node.root = edges.head == "0";
    node.head = edges.head.empty() ? no_node : parent(edges.head);
    for (std::string_view rest = edges.enhanced; !rest.empty();) {
      std::string_view edge = take(rest, '|');
      const NodeId head = parent(take(edge, ':'));
      node.enhanced.push_back({head, std::string(edge)});
    }
  }

  Document document_;
  IdentityReader identity_{document_};
  const Layout* layout_ = nullptr;
  std::size_t line_ = 0;
  std::size_t bytes_ = 0;
  Fields fields_;
  std::string comments_;
  std::vector<NodeId> words_;
  /// Of the current sentence.
  std::vector<Edges> rows_;
  std::unordered_map<std::string, NodeId> ids_;
};

}  // namespace

void read(Input& input, const DocumentSink& sink) {
  Layout layout(fmt::format("{} {}", fmt::join(known_columns, " "), usual_further_columns), {});
  std::optional<Parser> parser;
  // Comments before the first "# newdoc" do not make a document.
  bool has_content = false;
  for (std::string text; input.read_line(text);) {
    const std::string_view line = trim(text);
    const bool is_comment = line.starts_with('#');
    if (const auto id = new_document(line)) {
      if (std::exchange(has_content, true)) {
        sink(parser->finish());
      }
      parser.emplace(*id, input.location());
      continue;
    }
    if (!parser) {
      parser.emplace("", input.location());
    }
    if (line.empty()) {
      parser->end_sentence();
    } else if (!is_comment) {
      parser->read_row(line, layout, input.location().line);
      has_content = true;
    } else if (const auto names = comment_value(line, "global.columns")) {
      layout = Layout(*names, input.location());
    } else {
      parser->add_comment(line);
    }
  }
  if (has_content) {
    sink(parser->finish());
  }
}

}  // namespace rimando::formats::ua
