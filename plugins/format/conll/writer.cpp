#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "common/formats/brackets_in_order.hpp"
#include "common/formats/parse_bits.hpp"
#include "conll.hpp"

namespace rimando::formats::conll {
namespace {

/// A line less its coreference cell.
struct Row {
  std::vector<std::string> cells;
  std::string separator = "\t";

  [[nodiscard]] bool is_full() const { return cells.size() + 1 >= column::full_count; }

  static Row parse(std::string_view start) {
    Row row;
    Fields fields;
    const std::string line = std::string(start) + '-';
    split_columns(line, fields);
    row.cells.assign(fields.begin(), fields.end() - 1);
    row.separator = start.substr(start.ends_with('\t') ? start.size() - 1 : trim_end(start).size());
    return row;
  }

  [[nodiscard]] std::string to_string() const {
    std::string line;
    for (const std::string& cell : cells) {
      (line += cell) += separator;
    }
    return line;
  }
};

std::string cell_for(std::string_view value) {
  return value.empty() ? "-" : without_spaces(value, '_');
}

class DocumentWriter {
 public:
  DocumentWriter(const Document& document, Losses& losses)
      : document_(&document),
        losses_(&losses),
        own_entities_(has_own_entities(document, name)),
        brackets_(document,
                  {.own_residues = own_entities_,
                   // A corpus's own chains are kept whole, but scorers refuse a system's repeats.
                   .shared_spans =
                       document.has(layer::words) && has_own_entities(document, document.format)},
                  losses) {
    const auto has_residue = [](const Node& node) { return !node.residue.empty(); };
    const auto first_read = std::ranges::find_if(document.nodes, has_residue);
    if (document.format == name && first_read != document.nodes.end()) {
      model_ = Row::parse(nth_field(first_read->residue, 0));
    } else {
      prepare_new_rows();
    }
    if (document.format == name && !document.residue.empty()) {
      layout_ = Layout::from_residue(document.residue);
      widest_ = layout_.no_brackets.empty() ? widest_with_brackets() : 0;
    } else {
      layout_.header =
          fmt::format("#begin document ({}); part 000\n", without_spaces(document.id, ' '));
    }
  }

  std::string write() {
    std::string out = layout_.header;
    for (const Sentence& sentence : document_->sentences) {
      std::vector<std::string> starts;
      if (model_) {
        out += nth_field(sentence.residue, 1);
        starts = rows_as_read(sentence);
      }
      for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
        std::string start = model_ ? std::move(starts[id - sentence.nodes.begin])
                                   : new_row(id, id - sentence.nodes.begin);
        mark_zeros(id, start);
        out += start;
        out += needs_dash(id, start) ? "-" : coreference_cell(id);
        out += model_ ? nth_field(document_->nodes[id].residue, 1) : "";
        out += '\n';
      }
      out += &sentence == &document_->sentences.back() ? layout_.after_last_sentence : "\n";
    }
    return out + layout_.footer;
  }

 private:
  void prepare_new_rows() {
    const std::size_t count = document_->nodes.size();
    id_cell_ = cell_for(document_->id);
    std::ranges::replace(id_cell_, '#', '_');
    parse_bits_ = parse_bits(*document_);
    speakers_.resize(count);
    for (const Annotation& turn : document_->annotations_of(layer::speakers)) {
      std::fill_n(speakers_.begin() + turn.nodes.begin, turn.nodes.size(), turn.label);
    }
    names_.resize(count, document_->has(layer::names) ? "*" : "-");
    NodeId free_from = 0;
    for (const auto& [nodes, label] : document_->annotations_of(layer::names)) {
      if (nodes.begin >= free_from && !nodes.empty()) {
        names_[nodes.end - 1] = "*)";
        names_[nodes.begin] = '(' + cell_for(label) + (nodes.size() == 1 ? ')' : '*');
        free_from = nodes.end;
      }
    }
  }

  [[nodiscard]] std::string new_row(NodeId id, std::size_t index) const {
    const Node& node = document_->nodes[id];
    const std::string_view form = node.empty ? placeholder : written_form(*document_, id);
    return fmt::format("{}\t0\t{}\t{}\t{}\t{}\t{}\t-\t-\t{}\t{}\t", id_cell_, index, cell_for(form),
                       cell_for(node.upos == Upos::none ? node.xpos : to_string(node.upos)),
                       parse_bits_[id], cell_for(node.lemma), cell_for(speakers_[id]), names_[id]);
  }

  std::vector<std::string> rows_as_read(const Sentence& sentence) {
    std::vector<std::string> starts;
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      starts.emplace_back(nth_field(document_->nodes[id].residue, 0));
    }
    if (to_number(nth_field(sentence.residue, 0)) != starts.size() ||
        std::ranges::count(starts, "") > 0) {
      mend(sentence, starts);
    }
    return starts;
  }

  /// Fits the rows of a sentence that has gained or lost a token since it was read.
  void mend(const Sentence& sentence, std::vector<std::string>& starts) {
    const auto read = std::ranges::find_if_not(starts, &std::string::empty);
    const Row model = read == starts.end() ? *model_ : Row::parse(*read);
    std::vector<Row> rows;
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const Node& node = document_->nodes[sentence.nodes.begin + index];
      Row& row = rows.emplace_back(starts[index].empty() ? row_like(model, node)
                                                         : Row::parse(starts[index]));
      if (row.cells.size() > column::word) {
        row.cells[column::index] = std::to_string(index);
      }
    }
    for (std::size_t at = column::parse; at < model.cells.size(); ++at) {
      if (at == column::parse || at >= column::names) {
        clear_if_unbalanced(rows, at);
      }
    }
    std::ranges::transform(rows, starts.begin(), &Row::to_string);
  }

  static Row row_like(Row row, const Node& node) {
    for (std::size_t at = column::tag; at < row.cells.size(); ++at) {
      std::string& cell = row.cells[at];
      if (at != column::speaker && !is_unfilled(cell)) {
        cell = at == column::parse || at >= column::names ? "*" : "-";
      }
    }
    row.cells[std::min(column::word, row.cells.size() - 1)] =
        node.empty ? placeholder : cell_for(node.form);
    return row;
  }

  void clear_if_unbalanced(std::vector<Row>& rows, std::size_t at) {
    std::ptrdiff_t depth = 0;
    for (const Row& row : rows) {
      if (at < row.cells.size() && depth >= 0) {
        depth += std::ranges::count(row.cells[at], '(') - std::ranges::count(row.cells[at], ')');
      }
    }
    if (depth != 0) {
      losses_->add(*document_, "parses left out because a placeholder held their brackets");
      for (Row& row : rows) {
        if (at < row.cells.size()) {
          row.cells[at] = at == column::parse ? "-" : "*";
        }
      }
    }
  }

  void mark_zeros(NodeId node, std::string& start) {
    std::string ids;
    for (const Bracket& bracket : brackets_.at(node)) {
      if (is_shifted_zero(*document_, document_->mentions[bracket.mention])) {
        ids += (ids.empty() ? "" : ",") + entity_id(bracket.entity);
      }
    }
    if (ids.empty()) {
      return;
    }
    if (Row row = Row::parse(start); row.is_full() && is_unfilled(row.cells[column::sense])) {
      row.cells[column::sense] = std::string(zero_mark) + ids;
      start = row.to_string();
    } else {
      losses_->add(*document_, "verbs whose mention is not marked as a zero, for want of a column");
    }
  }

  [[nodiscard]] std::string entity_id(std::uint32_t entity) const {
    return own_entities_ ? document_->entities[entity].id : std::to_string(entity);
  }

  /// How many cells come before the coreference in the widest row that has brackets.
  [[nodiscard]] std::size_t widest_with_brackets() const {
    std::size_t widest = 0;
    for (NodeId id = 0; id < document_->nodes.size(); ++id) {
      const std::string_view start = nth_field(document_->nodes[id].residue, 0);
      if (!start.empty() && !brackets_.at(id).empty()) {
        widest = std::max(widest, Row::parse(start).cells.size());
      }
    }
    return widest;
  }

  /// A reader sees an empty last cell only if another row shows that there is one. Else it takes
  /// the cell before for the coreference, which must then be unfilled, and not be the word.
  [[nodiscard]] bool needs_dash(NodeId id, std::string_view start) const {
    if (!layout_.no_brackets.empty() || !brackets_.at(id).empty()) {
      return false;
    }
    const std::vector<std::string> cells = Row::parse(start).cells;
    return cells.size() > widest_ &&
           (cells.size() <= column::word + 1 || !is_unfilled(cells.back()));
  }

  [[nodiscard]] std::string coreference_cell(NodeId node) const {
    std::string cell;
    for (const Bracket& bracket : brackets_.at(node)) {
      if (!cell.empty()) {
        // Some files have no joiner, but two ids must not run together.
        const bool clash = layout_.joiner.empty() && !cell.ends_with(')') && !bracket.opens();
        cell += clash ? "|" : layout_.joiner;
      }
      cell += bracket.opens() ? "(" : "";
      cell += entity_id(bracket.entity);
      cell += bracket.closes() ? ")" : "";
    }
    return cell.empty() ? layout_.no_brackets : cell;
  }

  const Document* document_;
  Losses* losses_;
  bool own_entities_;
  BracketsInOrder brackets_;
  Layout layout_;
  /// A row of the file that the words were read from; without one, all rows are new.
  std::optional<Row> model_;
  std::string id_cell_;
  std::size_t widest_ = 0;
  std::vector<std::string_view> speakers_;
  std::vector<std::string> names_;
  std::vector<std::string> parse_bits_;
};

class ConllWriter final : public ColumnWriter {
 public:
  explicit ConllWriter(const ColumnOptions& options) : ColumnWriter(name, options) {}

 protected:
  std::string write_words(const Document& document) override {
    losses().add_split_antecedents(document);
    if (!has_own_contractions(document)) {
      return DocumentWriter(document, losses()).write();
    }
    return DocumentWriter(with_contractions_whole(document), losses()).write();
  }
};

}  // namespace

std::unique_ptr<Writer> make_writer(const ColumnOptions& options) {
  return std::make_unique<ConllWriter>(options);
}

}  // namespace rimando::formats::conll
