#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <vector>

#include "conllu.hpp"
#include "entities.hpp"
#include "spacing.hpp"

namespace rimando::formats::conllu {
namespace {

std::string_view cell_for(std::string_view value) { return value.empty() ? "_" : value; }

/// What earlier documents have put into the file.
struct FileState {
  std::size_t documents = 0;
  std::size_t entities = 0;
  std::string entity_fields;
};

class DocumentWriter {
 public:
  DocumentWriter(const Document& document, FileState& file, Losses& losses)
      : document_(&document),
        file_(&file),
        entities_(document, file.entities + 1, losses),
        as_read_(document.format == name &&
                 std::ranges::any_of(document.nodes,
                                     [](const Node& node) { return !node.residue.empty(); })),
        token_(document.multiword_tokens.begin()) {
    if (!as_read_) {
      spacing_ = describe_spacing(document);
    }
  }

  std::string write() {
    for (std::size_t index = 0; index < document_->sentences.size(); ++index) {
      const Sentence& sentence = document_->sentences[index];
      std::string comments = as_read_ ? sentence.residue : new_comments(index);
      if (index == 0) {
        add_document_comments(comments);
      }
      out_ += comments;
      number_nodes(sentence.nodes);
      for (NodeId node = sentence.nodes.begin; node < sentence.nodes.end; ++node) {
        write_node(node);
      }
      out_ += '\n';
    }
    ++file_->documents;
    file_->entities += document_->entities.size();
    return std::move(out_);
  }

 private:
  [[nodiscard]] std::string new_comments(std::size_t index) const {
    const Sentence& sentence = document_->sentences[index];
    std::string id = without_spaces(document_->id, '_');
    // UD keeps the slash for parallel treebanks.
    std::ranges::replace(id, '/', '_');
    return fmt::format("{}# sent_id = {}-{}\n# text = {}\n",
                       sentence.starts_paragraph ? "# newpar\n" : "", id, index + 1,
                       without_spaces(text_of(sentence), ' '));
  }

  /// With a space for whatever lies between words, which may be markup.
  [[nodiscard]] std::string text_of(const Sentence& sentence) const {
    std::string text;
    std::uint32_t end = 0;
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      if (const ByteRange span = document_->nodes[id].span; span.size() > 0 && span.end > end) {
        text += span.begin > end && !text.empty() ? " " : "";
        text += document_->slice({std::max(span.begin, end), span.end});
        end = span.end;
      }
    }
    return text;
  }

  /// Leaves the comments as they were read where they still tell the truth.
  void add_document_comments(std::string& comments) const {
    const bool new_entities =
        !entities_.keeps_ids() && (document_->has(layer::entities) || !document_->entities.empty());
    std::string fields = document_->format == name ? document_->residue : "";
    if (new_entities) {
      fields = standard_entity_fields;
    }
    std::string head;
    if (!find_comment(comments, "newdoc id") && !find_comment(comments, "newdoc") &&
        (!as_read_ || new_entities || file_->documents > 0)) {
      head = fmt::format("# newdoc id = {}\n", without_spaces(document_->id, ' '));
    } else if (const std::size_t newdoc = comments.find("newdoc"); newdoc != std::string::npos) {
      head = comments.substr(0, comments.find('\n', newdoc) + 1);
      comments.erase(0, head.size());
    }
    if (!replace_entity_fields(head, fields) && !replace_entity_fields(comments, fields) &&
        !fields.empty() && (new_entities || fields != file_->entity_fields)) {
      head += fmt::format("# global.Entity = {}\n", fields);
    }
    if (!as_read_ && !document_->genre.empty()) {
      head += fmt::format("# meta::genre = {}\n", without_spaces(document_->genre, ' '));
    }
    file_->entity_fields = fields;
    comments.insert(0, head);
  }

  static bool replace_entity_fields(std::string& comments, std::string_view fields) {
    const auto old = find_comment(comments, "global.Entity");
    if (old) {
      comments.replace(old->begin() - std::string_view(comments).begin(), old->size(), fields);
    }
    return old.has_value();
  }

  void number_nodes(NodeRange nodes) {
    first_node_ = nodes.begin;
    ids_.clear();
    std::size_t word = 0;
    std::size_t empty = 0;
    for (NodeId id = nodes.begin; id < nodes.end; ++id) {
      if (const Node& node = document_->nodes[id]; node.empty && node.form != placeholder) {
        ids_.push_back(fmt::format("{}.{}", word, ++empty));
      } else {
        ids_.push_back(std::to_string(++word));
        empty = 0;
      }
    }
  }

  /// "0" for the root.
  [[nodiscard]] std::string_view id_of(NodeId node) const {
    const bool inside = node >= first_node_ && node - first_node_ < ids_.size();
    return inside ? std::string_view(ids_[node - first_node_]) : "0";
  }

  void write_multiword_token(const MultiwordToken& token) {
    const bool as_read = as_read_ && !token.residue.empty();
    const std::string form =
        as_read ? token.form : without_spaces(document_->slice(token.span), ' ');
    std::string_view misc = as_read_ ? cell_for(nth_field(token.residue, 0)) : "";
    if (misc.empty()) {
      misc = spacing_[token.words.begin];
    }
    fmt::format_to(std::back_inserter(out_), "{}-{}\t{}\t{}{}\n", id_of(token.words.begin),
                   id_of(token.words.end - 1), form,
                   as_read ? nth_field(token.residue, 1) : "_\t_\t_\t_\t_\t_\t_\t", misc);
  }

  void write_node(NodeId id) {
    const bool in_token = token_ != document_->multiword_tokens.end() && token_->words.contains(id);
    if (in_token && token_->words.begin == id) {
      write_multiword_token(*token_);
    }
    if (in_token && token_->words.end == id + 1) {
      ++token_;
    }
    const Node& node = document_->nodes[id];
    const std::string_view residue = as_read_ ? std::string_view(node.residue) : "";
    std::string misc =
        as_read_ || in_token ? std::string(cell_for(nth_field(residue, 0))) : spacing_[id];
    entities_.write(id, misc);
    const std::string_view odd_tag = nth_field(residue, 1);
    const auto clean = [&](std::string_view value) {
      return residue.empty() ? without_spaces(cell_for(value), ' ') : std::string(cell_for(value));
    };
    fmt::format_to(
        std::back_inserter(out_), "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", id_of(id),
        clean(written_form(*document_, id)), clean(node.lemma),
        !odd_tag.empty() && read_upos(odd_tag) == node.upos ? odd_tag : to_string(node.upos),
        cell_for(node.xpos), cell_for(node.features),
        node.root || node.head != no_node ? id_of(node.head) : "_", cell_for(node.relation),
        cell_for(node.enhanced.empty() ? std::string(nth_field(residue, 2)) : enhanced_edges(node)),
        misc);
  }

  [[nodiscard]] std::string enhanced_edges(const Node& node) const {
    std::string cell;
    for (const Dependency& edge : node.enhanced) {
      cell += fmt::format("{}{}:{}", cell.empty() ? "" : "|", id_of(edge.head), edge.relation);
    }
    return cell;
  }

  const Document* document_;
  FileState* file_;
  EntityWriter entities_;
  /// Whether the words are those of a CoNLL-U file, with its comments and spacing.
  bool as_read_;
  std::vector<std::string> spacing_;
  std::vector<MultiwordToken>::const_iterator token_;
  NodeId first_node_ = 0;
  std::vector<std::string> ids_;
  std::string out_;
};

class ConlluWriter final : public ColumnWriter {
 public:
  explicit ConlluWriter(const ColumnOptions& options) : ColumnWriter(name, options) {}

 protected:
  /// Zeros become empty nodes, unless a CoNLL-U file had them otherwise.
  [[nodiscard]] bool needs_adapting(const Document& document) const override {
    const bool shifted = std::ranges::any_of(document.mentions, [&](const Mention& mention) {
      return is_shifted_zero(document, mention);
    });
    return (shifted && !has_own_entities(document, name)) ||
           (document.format != name && std::ranges::any_of(document.nodes, &Node::empty));
  }

  void adapt(Document& document) const override {
    if (document.format == name) {
      unshift_zeros(document);
    } else {
      convert_zeros(document, ZeroMarking::node);
    }
  }

  std::string write_words(const Document& document) override {
    if (document.nodes.empty()) {
      losses().add(document, "documents left out because they have no word");
      return {};
    }
    return DocumentWriter(document, file_, losses()).write();
  }

 private:
  FileState file_;
};

}  // namespace

std::unique_ptr<Writer> make_writer(const ColumnOptions& options) {
  return std::make_unique<ConlluWriter>(options);
}

}  // namespace rimando::formats::conllu
