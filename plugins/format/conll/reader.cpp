#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "common/formats/chain_builder.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/ordinary_text.hpp"
#include "common/formats/tokens.hpp"
#include "conll.hpp"
#include "ontonotes.hpp"
#include "phrases.hpp"

namespace rimando::formats::conll {
namespace {

constexpr std::string_view parse_cure =
    R"*(column 6 holds bits such as "(S(NP*" and "*))" that balance in each sentence, or "-")*";

/// A word may well start with '#', but its line has columns.
bool is_comment(std::string_view line) {
  return line.starts_with('#') && std::ranges::count(line, '\t') < 4;
}

bool ends_id(char byte) { return byte == '(' || byte == ')' || byte == '|' || is_space(byte); }

/// The lines between a header and its footer.
struct Body {
  std::string lines;
  std::size_t count = 0;
  /// Whether some line ends in a tab, which may stand before an empty coreference cell.
  bool has_final_tabs = false;
};

class Parser {
 public:
  Parser(Document& document, Layout& layout)
      : document_(&document), layout_(&layout), chains_(document), line_(document.source.line) {}

  void parse(const Body& body) {
    document_->nodes.reserve(body.count);
    for (std::string_view rest = body.lines; body.has_final_tabs && !rest.empty();) {
      split_columns(trim_end(take(rest, '\n')), fields_);
      widest_ = std::max(widest_, fields_.size());
    }
    for (std::string_view rest = body.lines; !rest.empty();) {
      const std::string_view line = take(rest, '\n');
      ++line_;
      if (trim_end(line).empty()) {
        end_sentence();
      } else if (is_comment(line)) {
        (comments_ += line) += '\n';
      } else {
        read_row(line);
      }
    }
    layout_->after_last_sentence = in_sentence_ ? "" : "\n";
    end_sentence();
    layout_->footer.insert(0, comments_);
    chains_.check_closed();
    // A treebank marks names throughout, even in a document that has none.
    if (has_name_column_ && !phrases_.empty()) {
      document_->add_layer(layer::names);
    }
    add_spans(layer::constituents, std::move(phrases_));
    // A span that never closes is empty, and "V" marks the predicate itself.
    std::erase_if(roles_,
                  [](const Annotation& role) { return role.nodes.empty() || role.label == "V"; });
    add_spans(layer::semantic_roles, std::move(roles_));
  }

 private:
  [[noreturn]] void fail(const std::string& cause, const std::string& fix = {}) const {
    throw Error({.file = document_->source.file, .line = line_}, cause, fix);
  }

  [[nodiscard]] NodeId last_node() const {
    return static_cast<NodeId>(document_->nodes.size() - 1);
  }

  void end_sentence() {
    if (std::exchange(in_sentence_, false)) {
      Sentence& sentence = document_->sentences.back();
      sentence.nodes.end = last_node() + 1;
      sentence.residue = std::to_string(sentence.nodes.size()) + residue_separator + comments_;
      comments_.clear();
      name_start_ = no_node;
      predicates_.clear();
      check_parse_closed();
    }
  }

  void check_parse_closed() {
    if (!parse_.open().empty()) {
      const BracketColumn::Opening last = parse_.open().back();
      line_ = last.line;
      fail(fmt::format("the parse bits are unbalanced: the phrase {} opens here, and its sentence "
                       "ends before it closes",
                       quote(phrases_[last.span].label)),
           std::string(parse_cure));
    }
  }

  void read_parse() {
    const std::string fault =
        parse_.read(trim(fields_[column::parse]), last_node(), line_, phrases_);
    if (!fault.empty()) {
      fail(fault, std::string(parse_cure));
    }
    check_overlap(parse_.open().size(), "phrases", {document_->source.file, line_});
  }

  /// Other corpora put other things in these columns, so what is no span is passed over.
  void read_roles() {
    predicates_.resize(fields_.size() - column::full_count);
    for (std::size_t index = 0; index < predicates_.size(); ++index) {
      predicates_[index].read(trim(fields_[column::names + 1 + index]), last_node(), line_, roles_);
    }
  }

  void add_spans(std::string_view layer, std::vector<Annotation> spans) {
    if (!spans.empty()) {
      annotations(layer) = std::move(spans);
    }
  }

  /// Splits a line into `fields_`, and gives what follows its last column.
  std::string_view split_row(std::string_view line) {
    const std::string_view filled = trim_end(line);
    std::string_view tail = line.substr(filled.size());
    split_columns(filled, fields_);
    if (tail.starts_with('\t') && (fields_.size() < widest_ || fields_.back() == "_")) {
      tail.remove_prefix(1);
      fields_.push_back(tail.substr(0, 0));
    }
    return tail;
  }

  void check_columns() {
    if (fields_.size() < 2) {
      fail(fmt::format("expected the columns of a word, found {}", quote(fields_.front())));
    }
    // An editor that trims lines takes an empty last cell with it.
    const std::size_t count = fields_.size();
    const bool trimmed = (fields_.back() == "_" && count + 1 == columns_) ||
                         (first_was_trimmed_ && count == columns_ + 1);
    if (count != columns_ && !trimmed) {
      fail(fmt::format("this line has {} columns, but the first of its sentence has {}", count,
                       columns_),
           "give every word of a sentence the same columns, with coreference last");
    }
    if (count > column::word + 1 && !to_number(trim(fields_[column::index]))) {
      fail(fmt::format("expected the word's number in column 3, found {}",
                       quote(fields_[column::index])),
           "CoNLL-2012 columns are document, part, number, word, any others, coreference");
    }
  }

  void read_row(std::string_view line) {
    const std::string_view tail = split_row(line);
    const std::string_view cell = fields_.back();
    Node& node = document_->nodes.emplace_back();
    if (!std::exchange(in_sentence_, true)) {
      document_->sentences.push_back(
          {.nodes = {last_node(), last_node()}, .line = static_cast<std::uint32_t>(line_)});
      columns_ = fields_.size();
      first_was_trimmed_ = cell == "_";
    }
    check_columns();
    node.sentence = static_cast<std::uint32_t>(document_->sentences.size() - 1);
    node.form = word_in(trim(fields_[std::min(column::word, fields_.size() - 2)]));
    if (node.form.empty()) {
      fail("the word's column is empty");
    }
    node.empty = node.form == placeholder;
    node.residue.assign(line.begin(), cell.begin());
    if (!tail.empty()) {
      (node.residue += residue_separator) += tail;
    }
    if (fields_.size() > column::tag + 1 && !is_unfilled(fields_[column::tag])) {
      node.upos = parse_upos(fields_[column::tag]);
      node.xpos = fields_[column::tag];
    }
    if (fields_.size() > column::parse + 1) {
      read_parse();
    }
    const std::size_t first_mention = document_->mentions.size();
    read_cell(trim(cell));
    if (fields_.size() >= column::full_count) {
      read_lemma(node);
      read_speaker(fields_[column::speaker]);
      read_name(fields_[column::names]);
      read_roles();
      read_zero_mark(line, first_mention);
    }
  }

  void read_cell(std::string_view cell) {
    if (is_unfilled(cell)) {
      if (!std::exchange(knows_no_brackets_, true)) {
        layout_->no_brackets = cell;
      }
      return;
    }
    std::string_view rest = cell;
    for (std::uint32_t rank = 0; !rest.empty(); ++rank) {
      const bool opens = rest.starts_with('(');
      rest.remove_prefix(opens ? 1 : 0);
      const std::string_view id(rest.begin(), std::ranges::find_if(rest, ends_id));
      rest.remove_prefix(id.size());
      const bool closes = rest.starts_with(')');
      rest.remove_prefix(closes ? 1 : 0);
      if (id.empty() || (!opens && !closes) || id.find('*') != std::string_view::npos) {
        fail(fmt::format("{} is no coreference cell", quote(cell)),
             R"*(the last column holds "-", or items such as "(7", "7)" and "(7)" joined by "|")*");
      }
      const BracketEnd bracket{.entity = id, .node = last_node(), .line = line_, .rank = rank};
      if (opens) {
        chains_.open(bracket);
      }
      if (closes) {
        chains_.close(bracket);
      }
      const std::string_view joiner = rest.substr(0, rest.find_first_not_of("| "));
      rest.remove_prefix(joiner.size());
      if (!rest.empty() && !std::exchange(knows_joiner_, true)) {
        layout_->joiner = joiner;
      }
    }
  }

  void read_lemma(Node& node) const {
    const std::string_view lemma = fields_[column::lemma];
    const bool is_arabic = fields_[column::word].find('#') != std::string_view::npos;
    if (!is_unfilled(lemma) && (!is_arabic || !stands_for_no_lemma(lemma))) {
      node.lemma = lemma;
    }
  }

  void read_speaker(std::string_view speaker) {
    if (is_unfilled(speaker)) {
      return;
    }
    auto& turns = annotations(layer::speakers);
    if (turns.empty() || turns.back().nodes.end != last_node() || turns.back().label != speaker) {
      turns.push_back({{last_node(), last_node()}, std::string(speaker)});
    }
    ++turns.back().nodes.end;
  }

  /// "(PERSON*", "*", "*)" or "(PERSON)".
  void read_name(std::string_view cell) {
    has_name_column_ |= cell == "*";
    if (cell.starts_with('(') && name_start_ == no_node) {
      name_start_ = last_node();
      name_label_ = cell.substr(1, cell.find_first_of("(*)", 1) - 1);
    }
    if (cell.ends_with(')') && name_start_ != no_node) {
      annotations(layer::names)
          .push_back({{std::exchange(name_start_, no_node), last_node() + 1}, name_label_});
    }
  }

  void read_zero_mark(std::string_view line, std::size_t first_mention) {
    const std::string_view mark = fields_[column::sense];
    if (!mark.starts_with(zero_mark)) {
      return;
    }
    for (std::string_view ids = mark.substr(zero_mark.size()); !ids.empty();) {
      const auto entity = chains_.find_entity(take(ids, ','));
      for (auto id = static_cast<MentionId>(first_mention); id < document_->mentions.size(); ++id) {
        if (chains_.entity_of(id) == entity && document_->mentions[id].nodes.size() == 1) {
          document_->mentions[id].kind = MentionKind::zero;
        }
      }
    }
    document_->nodes.back().residue.replace(mark.begin() - line.begin(), mark.size(),
                                            fields_[column::frameset] == "_" ? "_" : "-");
  }

  std::vector<Annotation>& annotations(std::string_view layer) {
    if (!document_->has(layer)) {
      document_->add_layer(layer);
    }
    return document_->annotations[std::string(layer)];
  }

  Document* document_;
  Layout* layout_;
  ChainBuilder chains_;
  std::size_t line_;
  Fields fields_;
  std::string comments_;
  std::size_t widest_ = 0;
  std::size_t columns_ = 0;
  bool first_was_trimmed_ = false;
  bool in_sentence_ = false;
  bool knows_no_brackets_ = false;
  bool knows_joiner_ = false;
  bool has_name_column_ = false;
  NodeId name_start_ = no_node;
  std::string name_label_;
  BracketColumn parse_;
  std::vector<BracketColumn> predicates_;
  std::vector<Annotation> phrases_;
  std::vector<Annotation> roles_;
};

/// Reads up to the footer, and gives that.
std::string read_body(Input& input, const Location& start, Body& body) {
  body.lines.clear();
  body.count = 0;
  body.has_final_tabs = false;
  std::string line;
  while (input.read_line(line) && !is_header(line)) {
    if (is_footer(line)) {
      return line + '\n';
    }
    (body.lines += line) += '\n';
    ++body.count;
    body.has_final_tabs |= line.ends_with('\t');
    check_document_size(body.lines.size(), start);
  }
  throw Error(
      start,
      fmt::format("this document has no \"#end document\" by line {}", input.location().line),
      "add it, or get the file again if it was cut off");
}

}  // namespace

void read(Input& input, const DocumentSink& sink) {
  std::string line;
  std::string preamble;
  Body body;
  while (input.read_line(line)) {
    if (!is_header(line)) {
      if (is_footer(line) || (!trim(line).empty() && !is_comment(line))) {
        throw Error(input.location(), "this line is outside any CoNLL-2012 document",
                    "put \"#begin document (NAME); part 000\" before it");
      }
      (preamble += line) += '\n';
      check_document_size(preamble.size(), input.location());
      continue;
    }
    Document document{
        .id = document_id(line), .source = input.location(), .format = std::string(name)};
    document.genre = genre_of(document.id);
    Layout layout{.header = std::exchange(preamble, {}) + line + '\n',
                  .footer = read_body(input, document.source, body)};
    Parser(document, layout).parse(body);
    document.residue = layout.to_residue();
    rebuild_text(document);
    add_node_layers(document);
    document.add_layer(layer::mentions);
    document.add_layer(layer::entities);
    tidy_entities(document);
    sink(std::move(document));
  }
}

}  // namespace rimando::formats::conll
