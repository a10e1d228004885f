#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "common/formats/brackets_in_order.hpp"
#include "common/formats/column_writer.hpp"
#include "common/formats/json_values.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/strings.hpp"
#include "jsonlines.hpp"

namespace rimando::formats::jsonlines {
namespace {

/// Items that are JSON already.
using Items = std::vector<std::string>;

std::string list(const auto& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

std::string nested_list(const Items& items, const std::vector<NodeRange>& groups) {
  Items lists;
  for (const NodeRange group : groups) {
    lists.push_back(list(std::span(items).subspan(group.begin, group.size())));
  }
  return list(lists);
}

/// "nw/wsj/00/wsj_0001_part2" as its name and 2.
std::pair<std::string_view, std::uint32_t> name_and_part(std::string_view id) {
  constexpr std::string_view mark = "_part";
  const std::size_t at = id.rfind(mark);
  const auto part =
      at == std::string_view::npos ? std::nullopt : to_number(id.substr(at + mark.size()));
  return part && (*part > 0 || is_ontonotes_name(id.substr(0, at)))
             ? std::pair(id.substr(0, at), *part)
             : std::pair(id, 0U);
}

class DocumentWriter {
 public:
  DocumentWriter(const Document& document, Losses& losses)
      : document_(&document), losses_(&losses), speakers_(document.nodes.size(), R"("-")") {
    for (NodeId id = 0; id < document.nodes.size(); ++id) {
      const Node& node = document.nodes[id];
      words_.push_back(node.empty ? placeholder : written_form(document, id));
      indices_.push_back({id, id + 1});
    }
    for (const Annotation& turn : document.annotations_of(layer::speakers)) {
      std::fill_n(speakers_.begin() + turn.nodes.begin, turn.nodes.size(), to_json(turn.label));
    }
  }

  std::string e2e() {
    std::vector<NodeRange> sentences(document_->sentences.size());
    std::ranges::transform(document_->sentences, sentences.begin(), &Sentence::nodes);
    return fmt::format(R"({{"doc_key": {}, "sentences": {}, "speakers": {})", doc_key(),
                       nested_list(quoted_words(), sentences), nested_list(speakers_, sentences)) +
           ending(dialect::e2e, words_.size());
  }

  std::string wl_coref() {
    std::vector<std::uint32_t> sentences(words_.size());
    std::ranges::transform(document_->nodes, sentences.begin(), &Node::sentence);
    const auto [document_name, part] = name_and_part(document_->id);
    return fmt::format(
               R"({{"document_id": {}, "part_id": {}, "cased_words": {}, "sent_id": {}, "speaker": {})",
               to_json(document_name), part, list(quoted_words()), list(sentences),
               list(speakers_)) +
           ending(dialect::wl_coref, words_.size());
  }

  std::string coref_hoi(const WordPieces& vocabulary, std::size_t longest) {
    std::vector<Items> cut(words_.size());
    std::ranges::transform(words_, cut.begin(),
                           [&](std::string_view word) { return vocabulary.cut(word); });
    Items pieces;
    Items speakers;
    std::vector<NodeId> word_map;
    std::vector<std::uint32_t> sentence_map;
    const auto add = [&](std::string_view piece, std::string_view speaker, NodeId word,
                         NodeId word_for_sentence) {
      pieces.push_back(to_json(piece));
      speakers.emplace_back(speaker);
      word_map.push_back(word);
      sentence_map.push_back(word_for_sentence < words_.size()
                                 ? document_->nodes[word_for_sentence].sentence
                                 : static_cast<std::uint32_t>(document_->sentences.size()));
    };
    const auto count = [&] { return static_cast<NodeId>(pieces.size()); };
    std::vector<NodeRange> segments;
    for (NodeId word = 0; word < words_.size();) {
      const NodeId first_piece = count();
      // As in coref-hoi, the marks belong to the word before them and to the sentence after.
      add("[CLS]", R"("[SPL]")", std::max(word, 1U) - 1, word);
      for (const NodeId end = segment_end(cut, word, longest - 2); word < end; ++word) {
        cut[word].resize(std::min(cut[word].size(), longest - 2));
        indices_[word].begin = count();
        for (const std::string& piece : cut[word]) {
          add(piece, speakers_[word], word, word);
        }
        indices_[word].end = count();
      }
      add("[SEP]", R"("[SPL]")", word - 1, word);
      segments.push_back({first_piece, count()});
    }
    return fmt::format(R"({{"doc_key": {}, "tokens": {}, "sentences": {}, "speakers": {}, )"
                       R"("sentence_map": {}, "subtoken_map": {})",
                       doc_key(), list(quoted_words()), nested_list(pieces, segments),
                       nested_list(speakers, segments), list(sentence_map), list(word_map)) +
           ending(dialect::coref_hoi, pieces.size());
  }

 private:
  [[nodiscard]] Items quoted_words() const {
    Items items(words_.size());
    std::ranges::transform(words_, items.begin(), to_json);
    return items;
  }

  [[nodiscard]] std::string doc_key() const {
    const auto [document_name, part] = name_and_part(document_->id);
    return to_json(is_ontonotes_name(document_name) ? fmt::format("{}_{}", document_name, part)
                                                    : document_->id);
  }

  /// After the last sentence that fits, or else after the last word that does.
  [[nodiscard]] NodeId segment_end(const std::vector<Items>& cut, NodeId begin,
                                   std::size_t room) const {
    NodeId end = begin + 1;
    for (std::size_t used = cut[begin].size();
         end < cut.size() && used + cut[end].size() <= room;) {
      used += cut[end++].size();
    }
    if (end == cut.size()) {
      return end;
    }
    const NodeId sentence_start = document_->sentences[document_->nodes[end].sentence].nodes.begin;
    return sentence_start > begin ? sentence_start : end;
  }

  /// The resolvers take a span for a mention's identity, so none may come twice.
  std::string clusters(bool is_exclusive) {
    const bool is_own = has_own_entities(*document_, name);
    std::set<std::pair<NodeId, NodeId>> written;
    Items all;
    for (const Entity& entity : document_->entities) {
      Items spans;
      for (const MentionId id : entity.mentions) {
        const Mention& mention = document_->mentions[id];
        const NodeRange run = main_part(mention);
        if (!written.emplace(run.begin, run.end).second && !is_own) {
          losses_->add(*document_, "mentions left out because another has the same words");
          continue;
        }
        losses_->add(*document_, "discontinuous mentions cut to one part",
                     run.size() < mention.nodes.size() ? 1 : 0);
        losses_->add(*document_, "zeros written as plain mentions of their verbs",
                     is_shifted_zero(*document_, mention) ? 1 : 0);
        spans.push_back(fmt::format("[{}, {}]", indices_[run.begin].begin,
                                    indices_[run.end - 1].end - (is_exclusive ? 0 : 1)));
      }
      if (!spans.empty()) {
        all.push_back(list(spans));
      }
    }
    return list(all);
  }

  /// The clusters, and the keys that came with the document if their indices still hold.
  std::string ending(std::string_view own_dialect, std::size_t count) {
    const bool is_wl_coref = own_dialect == dialect::wl_coref;
    const std::string_view kept =
        document_->format == name ? document_->residue : std::string_view();
    const std::string_view unknown = nth_field(kept, residue::unknown_members);
    const std::string_view derived = nth_field(kept, residue::cluster_members);
    const bool fits =
        nth_field(kept, residue::indexing) == fmt::format("{} {}", own_dialect, count);
    const bool keeps_derived = fits && has_own_entities(*document_, name);
    losses_->add(*document_, "documents that lose keys whose indices may no longer hold",
                 (!fits && !unknown.empty()) || (!keeps_derived && !derived.empty()) ? 1 : 0);
    const std::string_view usual_key = is_wl_coref ? "span_clusters" : "clusters";
    const std::string_view key = fits ? nth_field(kept, residue::clusters_key) : usual_key;
    return fmt::format(", \"{}\": {}{}{}}}\n", key, clusters(is_wl_coref || key == "span_clusters"),
                       fits ? unknown : "", keeps_derived ? derived : "");
  }

  const Document* document_;
  Losses* losses_;
  std::vector<std::string_view> words_;
  Items speakers_;
  /// For each word, the words or pieces that clusters count it as.
  std::vector<NodeRange> indices_;
};

class JsonLinesWriter final : public ColumnWriter {
 public:
  explicit JsonLinesWriter(const WriterOptions& options)
      : ColumnWriter(name, {options.zeros}), options_(options), vocabulary_(options.vocabulary) {}

 protected:
  std::string write_words(const Document& document) override {
    losses().add_split_antecedents(document);
    add_lost_details(document, {}, losses());
    return has_own_contractions(document) ? write_line(with_contractions_whole(document))
                                          : write_line(document);
  }

 private:
  std::string write_line(const Document& document) {
    DocumentWriter writer(document, losses());
    if (options_.dialect == dialect::coref_hoi) {
      losses().add(document, "documents with whole words for pieces, for want of a vocabulary",
                   options_.vocabulary.empty() ? 1 : 0);
      return writer.coref_hoi(vocabulary_, options_.segment);
    }
    return options_.dialect == dialect::wl_coref ? writer.wl_coref() : writer.e2e();
  }

  WriterOptions options_;
  WordPieces vocabulary_;
};

}  // namespace

std::unique_ptr<Writer> make_writer(const WriterOptions& options) {
  return std::make_unique<JsonLinesWriter>(options);
}

}  // namespace rimando::formats::jsonlines
