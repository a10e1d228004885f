#include <fmt/format.h>

#include <utility>
#include <vector>

#include "common/formats/tokens.hpp"
#include "conllu.hpp"
#include "entities.hpp"
#include "spacing.hpp"

namespace rimando::formats::conllu {
namespace {

namespace column {
enum : std::uint8_t { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc };
}

void assign_filled(std::string& value, std::string_view cell) {
  if (cell != "_") {
    value = cell;
  }
}

bool opens_document(std::string_view line) {
  return comment_value(line, "newdoc id") || comment_value(line, "newdoc");
}

class Parser {
 public:
  /// `document.residue` is the `global.Entity` of the document before.
  explicit Parser(Document& document)
      : document_(&document), entities_(document), line_(document.source.line - 1) {
    entities_.declare(std::string(document.residue), line_);
  }

  void parse(std::string_view lines) {
    while (!lines.empty()) {
      const std::string_view line = take(lines, '\n');
      ++line_;
      if (trim_end(line).empty()) {
        end_sentence();
      } else if (line.starts_with('#')) {
        read_comment(line);
      } else {
        read_row(line);
      }
    }
    end_sentence();
    entities_.finish();
  }

 private:
  /// The columns that name other nodes, which wait for the end of the sentence.
  struct Edges {
    std::string_view head;
    std::string_view deps;
    std::size_t line;
  };

  [[noreturn]] void fail(std::size_t line, const std::string& cause,
                         const std::string& fix = {}) const {
    throw Error({.file = document_->source.file, .line = line}, cause, fix);
  }

  [[nodiscard]] NodeId next_node() const { return static_cast<NodeId>(document_->nodes.size()); }

  void read_comment(std::string_view line) {
    end_sentence();
    (sentence_.residue += line) += '\n';
    if (const auto id = comment_value(line, "newdoc id"); id && !id->empty()) {
      document_->id = *id;
    } else if (const auto fields = comment_value(line, "global.Entity")) {
      entities_.declare(*fields, line_);
    } else if (const auto genre = comment_value(line, "meta::genre")) {
      document_->genre = *genre;
    } else if (comment_value(line, "newpar") || comment_value(line, "newpar id")) {
      sentence_.starts_paragraph = true;
    } else if (const auto speaker = comment_value(line, "speaker")) {
      speaker_ = *speaker;
    } else if (const auto speaker_id = comment_value(line, "speaker_id")) {
      speaker_ = *speaker_id;
    }
  }

  void split_row(std::string_view line) {
    split(line, '\t', fields_);
    if (fields_.size() == 1) {
      split_at_spaces(line, fields_);
    }
    while (fields_.size() > column_count && trim(fields_.back()).empty()) {
      fields_.pop_back();
    }
    if (fields_.size() != column_count) {
      fail(line_, fmt::format("a CoNLL-U line has 10 columns, but this has {}", fields_.size()),
           R"(separate the columns by tabs, and write "_" in the empty ones)");
    }
    for (std::string_view& field : fields_) {
      field = trim(field);
      field = field.empty() ? "_" : field;
    }
  }

  void read_row(std::string_view line) {
    split_row(line);
    if (sentence_.line == 0) {
      sentence_.line = static_cast<std::uint32_t>(line_);
      sentence_.nodes.begin = next_node();
    }
    const auto words = static_cast<std::uint32_t>(words_.size());
    std::string_view rest = fields_[column::id];
    if (to_number(rest) == words + 1) {
      words_.push_back(next_node());
      read_node(fields_[column::form] == placeholder);
      if (token_end_ == words + 1) {
        document_->multiword_tokens.back().words.end = next_node();
      }
    } else if (rest.find('-') != std::string_view::npos &&
               to_number(take(rest, '-')) == words + 1 && to_number(rest) > words + 1 &&
               token_end_ <= words) {
      token_end_ = *to_number(rest);
      read_multiword_token();
    } else if (find_node(fields_[column::id], next_node() + 1) == next_node()) {
      read_node(true);
      // With that form it would be written as a token.
      if (std::string& own = document_->nodes.back().form; own == "_" || own == placeholder) {
        own.clear();
      }
    } else {
      fail(line_,
           fmt::format("expected the ID {}, found {}", words + 1, quote(fields_[column::id])),
           "number the words of a sentence from 1, and leave a blank line after it");
    }
  }

  void read_multiword_token() {
    token_line_ = line_;
    std::string residue = std::string(fields_[column::misc]) + residue_separator;
    for (std::size_t at = column::lemma; at < column::misc; ++at) {
      (residue += fields_[at]) += '\t';
    }
    if (misc_value(fields_[column::misc], "Entity")) {
      fail(line_, "a multiword token cannot carry Entity", "mark the mention on its words");
    }
    document_->multiword_tokens.push_back({.words = {next_node(), next_node()},
                                           .form = std::string(fields_[column::form]),
                                           .residue = std::move(residue)});
  }

  void read_node(bool empty) {
    Node& node = document_->nodes.emplace_back();
    node.form = fields_[column::form];
    node.sentence = static_cast<std::uint32_t>(document_->sentences.size());
    node.empty = empty;
    assign_filled(node.lemma, fields_[column::lemma]);
    assign_filled(node.xpos, fields_[column::xpos]);
    assign_filled(node.features, fields_[column::feats]);
    assign_filled(node.relation, fields_[column::deprel]);
    node.residue = entities_.read(fields_[column::misc], next_node() - 1, line_);
    if (fields_[column::upos] != "_") {
      node.upos = read_upos(fields_[column::upos]);
      if (to_string(node.upos) != fields_[column::upos]) {
        (node.residue += residue_separator) += fields_[column::upos];
      }
    }
    edges_.push_back({fields_[column::head], fields_[column::deps], line_});
  }

  /// The node that "5" or "5.1" names, if it comes before `end`.
  [[nodiscard]] std::optional<NodeId> find_node(std::string_view id, NodeId end) const {
    const auto word = to_number(take(id, '.'));
    const auto step = id.empty() ? 0 : to_number(id);
    if (!word || !step || *word > words_.size() || (*word == 0 && *step == 0)) {
      return std::nullopt;
    }
    const std::size_t node = *word == 0 ? std::size_t{sentence_.nodes.begin} + *step - 1
                                        : std::size_t{words_[*word - 1]} + *step;
    return node < (*word < words_.size() ? words_[*word] : end) ? std::optional<NodeId>(node)
                                                                : std::nullopt;
  }

  void attach(Node& node, const Edges& edges) const {
    node.root = edges.head == "0";
    if (!node.root && edges.head != "_") {
      const auto parent = find_node(edges.head, next_node());
      if (!parent) {
        fail(edges.line,
             fmt::format("HEAD is {}, which is no word of its sentence", quote(edges.head)));
      }
      node.head = *parent;
    }
    for (std::string_view rest = edges.deps; edges.deps != "_" && !rest.empty();) {
      std::string_view relation = take(rest, '|');
      const std::string_view head = take(relation, ':');
      const auto parent = head == "0" ? no_node : find_node(head, next_node());
      if (!parent || relation.empty()) {
        // Corpora put other things in DEPS, and nothing depends on it.
        node.enhanced.clear();
        node.residue = fmt::format("{1}{0}{2}{0}{3}", residue_separator, nth_field(node.residue, 0),
                                   nth_field(node.residue, 1), edges.deps);
        return;
      }
      node.enhanced.push_back({*parent, std::string(relation)});
    }
  }

  void end_sentence() {
    if (sentence_.line == 0) {
      return;
    }
    if (token_end_ > words_.size()) {
      fail(token_line_, "the sentence ends before the words of this multiword token do");
    }
    sentence_.nodes.end = next_node();
    for (std::size_t index = 0; index < edges_.size(); ++index) {
      attach(document_->nodes[sentence_.nodes.begin + index], edges_[index]);
    }
    if (!speaker_.empty()) {
      document_->add_layer(layer::speakers);
      document_->annotations[std::string(layer::speakers)].push_back(
          {sentence_.nodes, std::exchange(speaker_, {})});
    }
    sentence_.starts_paragraph |= document_->sentences.empty();
    document_->sentences.push_back(std::exchange(sentence_, {}));
    words_.clear();
    edges_.clear();
    token_end_ = 0;
  }

  Document* document_;
  EntityReader entities_;
  std::size_t line_;
  Fields fields_;
  Sentence sentence_;
  std::string speaker_;
  std::vector<NodeId> words_;
  std::vector<Edges> edges_;
  std::uint32_t token_end_ = 0;
  std::size_t token_line_ = 0;
};

/// Gathers lines until a document is whole, which only the start of the next one shows.
class Reader {
 public:
  Reader(Input& input, const DocumentSink& sink)
      : input_(&input), sink_(&sink), start_(input.location()), line_count_(start_.line) {
    ++start_.line;
  }

  void read() {
    for (std::string line; input_->read_line(line);) {
      const bool comment = line.starts_with('#');
      if (comment && opens_document(line)) {
        hand_over();
        opened_ = true;
      }
      (lines_ += line) += '\n';
      check_document_size(lines_.size(), start_);
      ++line_count_;
      if (!comment) {
        rows_ += trim_end(line).empty() ? 0 : 1;
        whole_bytes_ = lines_.size();
        whole_lines_ = line_count_;
      }
    }
    whole_bytes_ = lines_.size();
    hand_over();
  }

 private:
  /// Comments that come just before "# newdoc" go with it.
  void hand_over() {
    if (rows_ == 0 && (!opened_ || whole_bytes_ == 0)) {
      return;
    }
    ++count_;
    Document document{.id = count_ == 1 ? start_.file : fmt::format("{}_{}", start_.file, count_),
                      .source = start_,
                      .format = std::string(name),
                      .residue = entity_fields_};
    document.nodes.reserve(rows_);
    Parser(document).parse(std::string_view(lines_).substr(0, whole_bytes_));
    restore_text(document);
    add_node_layers(document);
    entity_fields_ = document.residue;
    lines_.erase(0, std::exchange(whole_bytes_, 0));
    start_.line = whole_lines_ + 1;
    rows_ = 0;
    (*sink_)(std::move(document));
  }

  Input* input_;
  const DocumentSink* sink_;
  Location start_;
  std::size_t line_count_;
  std::string lines_;
  /// Where the last line that is no comment ends, in `lines_` and in the file.
  std::size_t whole_bytes_ = 0;
  std::size_t whole_lines_ = 0;
  std::size_t rows_ = 0;
  std::size_t count_ = 0;
  bool opened_ = false;
  std::string entity_fields_;
};

}  // namespace

void read(Input& input, const DocumentSink& sink) { Reader(input, sink).read(); }

}  // namespace rimando::formats::conllu
