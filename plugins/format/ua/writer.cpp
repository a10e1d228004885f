#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "common/formats/left_out.hpp"
#include "common/formats/strings.hpp"
#include "ua.hpp"

namespace rimando::formats::ua {
namespace {

/// The reference scorer splits a row at any white space.
std::string cell_for(std::string_view value) {
  return value.empty() ? "_" : without_spaces(value, '_');
}

class DocumentWriter {
 public:
  DocumentWriter(const Document& document, std::string_view further_columns, Losses& losses)
      : document_(&document),
        losses_(&losses),
        has_own_entities_(has_own_entities(document, name)),
        identity_(identity_cells(document, losses)) {
    Fields names;
    split_at_spaces(further_columns, names);
    for (std::size_t count = 0; count < names.size(); ++count) {
      blank_cells_ += "\t_";
    }
    std::size_t word = 0;
    std::size_t empty = 0;
    for (const Node& node : document.nodes) {
      empty = is_numbered(node) ? 0 : empty + 1;
      ids_.push_back(empty == 0 ? std::to_string(++word) : fmt::format("{}.{}", word, empty));
    }
  }

  std::string write() {
    std::string out = fmt::format("# newdoc id = {}\n", without_spaces(document_->id, ' '));
    std::size_t number = 0;
    for (const Sentence& sentence : document_->sentences) {
      out += document_->format == name ? sentence.residue : comments(sentence, ++number);
      for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
        out += row(id);
      }
      out += '\n';
    }
    return out;
  }

 private:
  [[nodiscard]] std::string comments(const Sentence& sentence, std::size_t number) const {
    const ByteRange text = extent(*document_, make_mention(sentence.nodes));
    return fmt::format("# sent_id = {}-{}\n# text ={}{}\n", without_spaces(document_->id, '_'),
                       number, text.size() == 0 ? "" : " ",
                       without_spaces(document_->slice(text), ' '));
  }

  [[nodiscard]] std::string_view id_of(NodeId node) const {
    return node == no_node ? std::string_view("0") : ids_[node];
  }

  /// These columns name markables, so they go when a prediction replaces those.
  std::string_view further_cells(std::string_view residue) {
    const std::string_view cells = nth_field(residue, 1);
    if (has_own_entities_ && !cells.empty()) {
      return cells;
    }
    losses_->add(*document_, "rows that lose their columns after IDENTITY",
                 cells.empty() || cells == blank_cells_ ? 0 : 1);
    return blank_cells_;
  }

  std::string row(NodeId id) {
    const Node& node = document_->nodes[id];
    const std::string_view residue = document_->format == name ? node.residue : std::string_view();
    std::string enhanced;
    for (const Dependency& edge : node.enhanced) {
      enhanced +=
          fmt::format("{}{}:{}", enhanced.empty() ? "" : "|", id_of(edge.head), edge.relation);
    }
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}{}\n", ids_[id],
                       cell_for(written_form(*document_, id)), cell_for(node.lemma),
                       to_string(node.upos), cell_for(node.xpos), cell_for(node.features),
                       node.root || node.head != no_node ? id_of(node.head) : "_",
                       cell_for(node.relation), cell_for(enhanced), cell_for(nth_field(residue, 0)),
                       cell_for(identity_[id]), further_cells(residue));
  }

  const Document* document_;
  Losses* losses_;
  bool has_own_entities_;
  std::vector<std::string> identity_;
  std::vector<std::string> ids_;
  std::string blank_cells_;
};

class UaWriter final : public ColumnWriter {
 public:
  explicit UaWriter(const ColumnOptions& options) : ColumnWriter(name, options) {}

 protected:
  /// Zeros become empty nodes, unless a file of this format had them otherwise.
  [[nodiscard]] bool needs_adapting(const Document& document) const override {
    const auto is_shifted = [&](const Mention& mention) {
      return is_shifted_zero(document, mention);
    };
    return !has_own_entities(document, name) &&
           (std::ranges::any_of(document.mentions, is_shifted) ||
            std::ranges::any_of(document.nodes, &Node::empty));
  }

  void adapt(Document& document) const override { convert_zeros(document, ZeroMarking::node); }

  std::string write_words(const Document& document) override {
    add_lost_details(document, {.kind = true, .head = true, .entity_type = true}, losses());
    const std::string_view further = document.format == name && !document.nodes.empty()
                                         ? document.residue
                                         : usual_further_columns;
    std::string header = fmt::format("# global.columns = {}{}{}\n", fmt::join(known_columns, " "),
                                     further.empty() ? "" : " ", further);
    if (header == std::exchange(last_header_, header)) {
      header.clear();
    }
    if (has_own_contractions(document)) {
      return header + DocumentWriter(with_contractions_whole(document), further, losses()).write();
    }
    return header + DocumentWriter(document, further, losses()).write();
  }

 private:
  std::string last_header_;
};

}  // namespace

std::unique_ptr<Writer> make_writer(const ColumnOptions& options) {
  return std::make_unique<UaWriter>(options);
}

}  // namespace rimando::formats::ua
