#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "common/formats/backslashes.hpp"
#include "common/formats/brackets_in_order.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/nested_spans.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"
#include "webanno.hpp"

namespace rimando::formats::webanno {
namespace {

/// Every INCEpTION project has this layer, so a file needs no set-up before it is imported.
constexpr std::string_view chain_layer =
    "#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceType|"
    "referenceRelation";

struct Row {
  ByteRange span{};
  std::uint32_t sentence = 0;
  std::string types{};
  std::string links{};
};

/// The words of a contraction, which share their bytes, are one token.
std::vector<Row> rows_of(const Document& document) {
  std::vector<Row> rows;
  for (const Node& node : document.nodes) {
    const std::string_view word = trim(document.slice(node.span));
    if (!word.empty() && (rows.empty() || rows.back().span.end <= node.span.begin)) {
      const auto begin = static_cast<std::uint32_t>(word.data() - document.text.data());
      rows.push_back({{begin, begin + static_cast<std::uint32_t>(word.size())}, node.sentence});
    }
  }
  return rows;
}

void stack(std::string& cell, std::string_view item) { (cell += cell.empty() ? "" : "|") += item; }

/// Empty for a mention that no text shows.
ByteRange span_for(const Document& document, const Mention& mention, Losses& losses) {
  const std::vector<ByteRange> parts = shown_parts(document, mention);
  if (parts.size() > 1) {
    losses.add(document, "discontinuous mentions cut to one part");
    return extent(document, make_mention(main_part(mention)));
  }
  return parts.empty() ? ByteRange{} : parts.front();
}

void add_chain(const Document& document, std::size_t entity, std::vector<Row>& rows,
               Losses& losses) {
  std::size_t place = 0;
  for (const MentionId id : document.entities[entity].mentions) {
    const Mention& mention = document.mentions[id];
    const ByteRange span = span_for(document, mention, losses);
    if (trim(document.slice(span)).empty()) {
      losses.add(document, "mentions left out because their sentence has no word");
      continue;
    }
    const std::string_view residue = document.format == name ? mention.residue : std::string_view();
    const auto or_star = [](std::string_view value) { return value.empty() ? "*" : value; };
    const MentionKind kind = shown_kind(document, mention);
    const std::string type = fmt::format(
        "{}[{}]", kind == MentionKind::unknown ? or_star(nth_field(residue, 0)) : to_string(kind),
        entity + 1);
    const std::string link =
        fmt::format("{}->{}-{}", or_star(nth_field(residue, 1)), entity + 1, ++place);
    auto row = std::ranges::partition_point(
        rows, [&](const Row& other) { return other.span.end <= span.begin; });
    for (; row != rows.end() && row->span.begin < span.end; ++row) {
      stack(row->types, type);
      stack(row->links, link);
    }
  }
}

/// It must not end with a blank line, which INCEpTION refuses.
std::string to_tsv(const Document& document, bool with_id, Losses& losses) {
  std::vector<Row> rows = rows_of(document);
  for (std::size_t entity = 0; entity < document.entities.size(); ++entity) {
    add_chain(document, entity, rows, losses);
  }
  const TextOffsets offsets(document.text, OffsetUnit::utf16);
  std::string out = fmt::format("{}3.3\n{}\n\n", format_mark, chain_layer);
  std::string id_line = with_id ? std::string(id_mark) + with_backslashes(document.id) + '\n' : "";
  Fields lines;
  std::size_t sentence = 0;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto last = std::ranges::find_if(
        first, rows.end(), [&](const Row& row) { return row.sentence != first->sentence; });
    out += '\n' + std::exchange(id_line, {});
    split(document.slice({first->span.begin, std::prev(last)->span.end}), '\n', lines);
    for (const std::string_view line : lines) {
      out += std::string(text_mark) + with_backslashes(line) + '\n';
    }
    ++sentence;
    for (std::size_t token = 1; first != last; ++first) {
      out += fmt::format(
          "{}-{}\t{}-{}\t{}\t{}\t{}\n", sentence, token++, offsets.from_byte(first->span.begin),
          offsets.from_byte(first->span.end), with_backslashes(document.slice(first->span)),
          first->types.empty() ? "_" : first->types, first->links.empty() ? "_" : first->links);
    }
  }
  return out + id_line;
}

class WebAnnoWriter final : public Writer {
 public:
  explicit WebAnnoWriter(DestinationOptions destination) : destination_(std::move(destination)) {
    if (!destination_.folder.empty()) {
      folder_.emplace(destination_.folder);
    }
  }

  std::string write(const Document& document) override {
    check_room(destination_, ++count_);
    losses_.add_split_antecedents(document);
    add_lost_details(document, {.kind = true}, losses_);
    std::optional<Document> with_words;
    if (document.nodes.empty()) {
      add_provisional_nodes(with_words.emplace(document), {});
    }
    const bool is_stream = !folder_ && destination_.file.empty();
    const std::string tsv = to_tsv(with_words ? *with_words : document, is_stream, losses_);
    if (folder_) {
      folder_->write(folder_->new_stem(document.id) + ".tsv", tsv);
      return {};
    }
    losses_.add(document, "further documents in one stream, which INCEpTION cannot import",
                count_ > 1 ? 1 : 0);
    return (count_ > 1 ? "\n" : "") + tsv;
  }

  std::string finish() override {
    if (folder_) {
      folder_->commit();
    }
    losses_.report();
    return {};
  }

 private:
  DestinationOptions destination_;
  std::optional<DocumentFolder> folder_;
  std::size_t count_ = 0;
  Losses losses_{name};
};

}  // namespace

std::unique_ptr<Writer> make_writer(const DestinationOptions& destination) {
  return std::make_unique<WebAnnoWriter>(destination);
}

}  // namespace rimando::formats::webanno
