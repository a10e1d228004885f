#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "common/formats/backslashes.hpp"
#include "common/formats/losses.hpp"
#include "common/formats/nested_spans.hpp"
#include "common/formats/stand_off.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"
#include "csv.hpp"

namespace rimando::formats::csv {
namespace {

/// Every mention repeats its passage, so the file's size is linear only if that is bounded.
constexpr std::uint32_t longest_passage = 600;
/// Of text without mentions in one cell. Excel cuts a cell off at 32,767 characters.
constexpr std::uint32_t longest_stretch = 6000;

/// Where the passages start, then the end of the text. They are sentences, the long ones in pieces.
std::vector<std::uint32_t> passage_edges(const Document& document) {
  const std::string& text = document.text;
  std::vector<std::uint32_t> edges{0};
  const auto extend_to = [&](std::uint32_t end) {
    while (end - edges.back() > longest_passage) {
      std::uint32_t cut = edges.back() + longest_passage;
      while (cut > edges.back() + longest_passage / 2 &&
             (!is_space(text[cut - 1]) || is_space(text[cut]))) {
        --cut;
      }
      while ((text[cut] & 0xC0) == 0x80) {
        ++cut;
      }
      edges.push_back(cut);
    }
    edges.push_back(end);
  };
  for (const Sentence& sentence : document.sentences) {
    const std::uint32_t begin = document.nodes[sentence.nodes.begin].span.begin;
    if (sentence.nodes.begin > 0 && begin > edges.back()) {
      extend_to(begin);
    }
  }
  extend_to(static_cast<std::uint32_t>(text.size()));
  return edges;
}

class DocumentWriter {
 public:
  DocumentWriter(const Document& document, std::string id, char separator)
      : document_(&document),
        id_(std::move(id)),
        separator_(separator),
        offsets_(document.text),
        edges_(passage_edges(document)) {}

  std::string write(Losses& losses) {
    const std::vector<Shown> mentions = shown_mentions(losses);
    const auto size = static_cast<std::uint32_t>(document_->text.size());
    for (const Shown& shown : mentions) {
      const std::uint32_t begin = edge_up_to(shown.parts.front().begin);
      const std::uint32_t end = *std::ranges::lower_bound(edges_, shown.parts.back().end);
      add_bare_rows_before(begin);
      const bool takes_rest = &shown == &mentions.back() && size - end <= longest_stretch;
      add(describe(shown), {std::min(begin, covered_), takes_rest && covered_ < size ? size : end});
    }
    add_bare_rows_before(size);
    if (covered_ < size || out_.empty()) {
      add({}, {covered_, size});
    }
    return std::move(out_);
  }

 private:
  struct Shown {
    std::vector<ByteRange> parts;
    std::uint32_t entity;
    MentionId mention;
  };

  [[nodiscard]] std::vector<Shown> shown_mentions(Losses& losses) const {
    std::vector<Shown> mentions;
    for (std::uint32_t entity = 0; entity < document_->entities.size(); ++entity) {
      for (const MentionId id : document_->entities[entity].mentions) {
        mentions.push_back({shown_parts(*document_, document_->mentions[id]), entity, id});
      }
    }
    losses.add(*document_, "mentions left out because their sentence has no word",
               std::erase_if(mentions, [](const Shown& shown) { return shown.parts.empty(); }));
    std::ranges::sort(mentions, {}, [](const Shown& shown) {
      return std::tuple(shown.parts.front().begin, ~shown.parts.back().end, shown.mention);
    });
    return mentions;
  }

  [[nodiscard]] std::uint32_t edge_up_to(std::uint32_t offset) const {
    return *std::prev(std::ranges::upper_bound(edges_, offset));
  }

  /// Text without mentions joins the context of a neighbour, as far as a cell can take it.
  void add_bare_rows_before(std::uint32_t offset) {
    while (offset > covered_ + longest_stretch) {
      add({}, {covered_, edge_up_to(covered_ + longest_stretch)});
    }
  }

  void add(Row row, ByteRange context) {
    row[Column::document] = id_;
    row[Column::context_start] = std::to_string(offsets_.from_byte(context.begin));
    row[Column::context] = with_backslashes(document_->slice(context));
    out_ += row.to_line(separator_);
    covered_ = std::max(covered_, context.end);
  }

  /// A spreadsheet would take "3-5" for a date.
  [[nodiscard]] std::string range_cell(ByteRange span) const {
    return fmt::format("{}..{}", offsets_.from_byte(span.begin), offsets_.from_byte(span.end));
  }

  [[nodiscard]] Row describe(const Shown& shown) const {
    const Entity& entity = document_->entities[shown.entity];
    const Mention& mention = document_->mentions[shown.mention];
    const auto if_known = []<class Value>(Value value) {
      return value == Value::unknown ? std::string_view() : to_string(value);
    };
    Row row;
    row[Column::entity] = std::to_string(shown.entity);
    row[Column::entity_name] = entity.name;
    row[Column::type] = entity.type;
    row[Column::split_antecedents] = fmt::to_string(fmt::join(entity.split_antecedents, "+"));
    row[Column::text] = joined_text(document_->text, shown.parts);
    row[Column::start] = std::to_string(offsets_.from_byte(shown.parts.front().begin));
    row[Column::end] = std::to_string(offsets_.from_byte(shown.parts.back().end));
    row[Column::kind] = if_known(shown_kind(*document_, mention));
    row[Column::gender] = if_known(mention.gender);
    row[Column::number] = if_known(mention.number);
    if (mention.confidence) {
      row[Column::confidence] = fmt::format("{:.3f}", *mention.confidence);
      std::ranges::replace(row[Column::confidence], '.', separator_ == ';' ? ',' : '.');
    }
    const Node& head = document_->nodes[visible_word(*document_, mention)];
    if (mention.head != no_node && !head.empty) {
      row[Column::head] = document_->slice(head.span);
      row[Column::head_span] = range_cell(head.span);
    }
    if (document_->has(layer::words)) {
      row[Column::sentence] = std::to_string(head.sentence);
    } else if (document_->format == name) {
      row[Column::sentence] = mention.residue;
    }
    for (std::size_t index = 0; index < shown.parts.size() && shown.parts.size() > 1; ++index) {
      row[Column::parts] += (index == 0 ? "" : " ") + range_cell(shown.parts[index]);
    }
    if (!mention.verb_group.empty()) {
      row[Column::verb_group] = range_cell(extent(*document_, make_mention(mention.verb_group)));
    }
    return row;
  }

  const Document* document_;
  std::string id_;
  char separator_;
  TextOffsets offsets_;
  std::vector<std::uint32_t> edges_;
  /// The bytes that the contexts so far hold.
  std::uint32_t covered_ = 0;
  std::string out_;
};

char separator_named(std::string_view word) {
  if (word == "tab") {
    return '\t';
  }
  return word == "semicolon" ? ';' : ',';
}

class CsvWriter final : public Writer {
 public:
  explicit CsvWriter(const WriterOptions& options)
      : separator_(separator_named(options.separator)),
        header_(fmt::format("{}{}\n", options.bom ? byte_order_mark : "",
                            fmt::join(column_names, std::string(1, separator_)))) {}

  std::string write(const Document& document) override {
    // Only their ids keep the rows of two documents apart.
    std::string id = document.id;
    while (const std::size_t earlier = ids_[id]++) {
      id += fmt::format(" ({})", earlier + 1);
    }
    losses_.add(document, "documents numbered because another has their id",
                id == document.id ? 0 : 1);
    return std::exchange(header_, {}) + DocumentWriter(document, id, separator_).write(losses_);
  }

  std::string finish() override {
    losses_.report();
    return std::exchange(header_, {});
  }

 private:
  char separator_;
  std::string header_;
  std::map<std::string, std::size_t> ids_;
  Losses losses_{name};
};

}  // namespace

std::unique_ptr<Writer> make_writer(const WriterOptions& options) {
  return std::make_unique<CsvWriter>(options);
}

}  // namespace rimando::formats::csv
