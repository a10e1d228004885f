#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <span>
#include <utility>

#include "common/formats/json_values.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/ordinary_text.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/tokens.hpp"
#include "jsonlines.hpp"
#include "rimando/zeros.hpp"

namespace rimando::formats::jsonlines {
namespace {

using Value = nlohmann::json;

struct Word {
  std::string form{};
  std::string speaker{};
  /// Only where it changes matters.
  std::size_t sentence = 0;
};

/// Shortened for a message.
std::string shown(const Value& value) {
  const std::string quoted = quote(value.dump());
  return quoted.substr(1, quoted.size() - 2);
}

bool is_special(std::string_view piece) {
  return piece == "[CLS]" || piece == "[SEP]" || piece == "<s>" || piece == "</s>";
}

/// Less the mark of WordPiece, SentencePiece or byte-level BPE.
std::string_view letters_of(std::string_view piece) {
  for (const std::string_view mark : {"##", "▁", "Ġ"}) {
    if (piece.starts_with(mark)) {
      return piece.substr(mark.size());
    }
  }
  return piece;
}

class Parser {
 public:
  Parser(const Value& object, const Location& start)
      : object_(&object), document_{.source = start, .format = std::string(name)} {}

  Document parse() {
    read_id();
    std::string_view own_dialect = dialect::e2e;
    if (has("cased_words")) {
      own_dialect = dialect::wl_coref;
      read_flat_words();
    } else if (has("subtoken_map")) {
      own_dialect = dialect::coref_hoi;
      read_pieces();
    } else {
      words_ = nested_words();
    }
    add_nodes();
    const std::string key = clusters_key();
    if (has(key)) {
      read_clusters(key, own_dialect == dialect::wl_coref || key == "span_clusters");
    }
    keep_the_rest(own_dialect, key);
    return std::move(document_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause, const std::string& fix = {}) const {
    throw Error(document_.source, cause, fix);
  }

  [[nodiscard]] bool has(const std::string& key) const {
    const auto found = object_->find(key);
    return found != object_->end() && !found->is_null();
  }

  /// Null when the key is absent.
  const Value& use(const std::string& key) {
    static const Value null;
    used_.insert(key);
    return has(key) ? object_->at(key) : null;
  }

  const Value& list(const std::string& key) {
    if (!use(key).is_array()) {
      fail(fmt::format("the object needs the key \"{}\", with a list", key),
           R"(write {"doc_key": "a", "sentences": [["Anna", "entrò"]], "clusters": [[[0, 0]]]})");
    }
    return use(key);
  }

  /// Null when the key is absent.
  const Value& list_of(const std::string& key, std::size_t size) {
    if (has(key) && list(key).size() != size) {
      fail(fmt::format("\"{}\" has {} items, but needs {}", key, use(key).size(), size));
    }
    return use(key);
  }

  [[nodiscard]] std::string string(const Value& value, std::string_view key) const {
    if (!value.is_string() || value.get_ref<const std::string&>().find('\0') != std::string::npos) {
      fail(fmt::format("\"{}\" has {} in the place of a word", key, shown(value)));
    }
    return value.get<std::string>();
  }

  [[nodiscard]] std::size_t index(const Value& value, std::string_view key) const {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number >= no_node || number != static_cast<std::uint32_t>(number)) {
      fail(fmt::format("\"{}\" has {} in the place of an index", key, shown(value)));
    }
    return static_cast<std::size_t>(number);
  }

  static std::string label(const Value& value) {
    if (value.is_null()) {
      return {};
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
  }

  /// A part of an OntoNotes document gets the id that it has in CoNLL-2012.
  void read_id() {
    std::string id = label(use(has("doc_key") ? "doc_key" : "document_id"));
    std::uint32_t part = has("doc_key") ? 0 : to_number(label(use("part_id"))).value_or(0);
    if (const std::size_t last = id.rfind('_'); last != std::string::npos) {
      const auto number = to_number(id.substr(last + 1));
      if (number && is_ontonotes_name(id.substr(0, last))) {
        part = *number;
        id.resize(last);
      }
    }
    document_.genre = is_ontonotes_name(id) ? id.substr(0, 2) : "";
    document_.id = id.empty() ? to_string(document_.source) : id;
    document_.id += part > 0 ? fmt::format("_part{}", part) : "";
  }

  /// The items of "sentences", with those of "speakers".
  std::vector<Word> nested_words() {
    const Value& sentences = list("sentences");
    const Value& speakers =
        use("speakers").empty() ? use("speakers") : list_of("speakers", sentences.size());
    std::vector<Word> words;
    for (std::size_t sentence = 0; sentence < sentences.size(); ++sentence) {
      const Value& forms = sentences[sentence];
      if (!forms.is_array()) {
        fail("\"sentences\" must be a list of lists of words",
             R"(split each sentence into words, or give the whole as "text")");
      }
      if (!speakers.empty() &&
          (!speakers[sentence].is_array() || speakers[sentence].size() != forms.size())) {
        fail(fmt::format("list {} of \"speakers\" needs {} items, as that of \"sentences\" has",
                         sentence, forms.size()));
      }
      for (std::size_t at = 0; at < forms.size(); ++at) {
        words.push_back({string(forms[at], "sentences"),
                         speakers.empty() ? "" : label(speakers[sentence][at]), sentence});
      }
    }
    return words;
  }

  void read_flat_words() {
    const Value& forms = list("cased_words");
    const Value& sentences = list_of("sent_id", forms.size());
    const Value& speakers = list_of("speaker", forms.size());
    for (std::size_t at = 0; at < forms.size(); ++at) {
      words_.push_back({string(forms[at], "cased_words"),
                        speakers.is_null() ? "" : label(speakers[at]),
                        sentences.is_null() ? 0 : index(sentences[at], "sent_id")});
    }
  }

  void read_pieces() {
    const std::vector<Word> pieces = nested_words();
    const Value& word_map = list_of("subtoken_map", pieces.size());
    const Value& sentence_map = list_of("sentence_map", pieces.size());
    const bool has_words = has("tokens");
    for (const Value& form : has_words ? list("tokens") : use("tokens")) {
      words_.push_back({string(form, "tokens")});
    }
    std::size_t next_word = 0;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      const std::size_t word = index(word_map[at], "subtoken_map");
      word_of_piece_.push_back(is_special(pieces[at].form) ? no_node : static_cast<NodeId>(word));
      if (is_special(pieces[at].form)) {
        continue;
      }
      if (word >= (has_words ? words_.size() : pieces.size()) || word + 1 < next_word) {
        fail(fmt::format("\"subtoken_map\" gives piece {} to word {}, which is {}", at, word,
                         word + 1 < next_word ? "before that of the last" : "past the end"));
      }
      words_.resize(std::max(words_.size(), word + 1));
      // A word of which the tokenizer made no piece goes with the next.
      for (; next_word <= word; ++next_word) {
        words_[next_word].speaker = pieces[at].speaker;
        words_[next_word].sentence =
            sentence_map.is_null() ? pieces[at].sentence : index(sentence_map[at], "sentence_map");
      }
      words_[word].form += has_words ? "" : letters_of(pieces[at].form);
    }
    for (std::size_t word = 0; word < words_.size(); ++word) {
      words_[word].sentence = words_[std::min(word, next_word - 1)].sentence;
      words_[word].form += words_[word].form.empty() && !has_words ? "[UNK]" : "";
    }
  }

  void add_speaker(NodeId node, const std::string& speaker) {
    if (speaker.empty() || speaker == "-" || speaker == "_") {
      return;
    }
    document_.add_layer(layer::speakers);
    std::vector<Annotation>& turns = document_.annotations[std::string(layer::speakers)];
    if (turns.empty() || turns.back().nodes.end != node || turns.back().label != speaker) {
      turns.push_back({{node, node}, speaker});
    }
    ++turns.back().nodes.end;
  }

  void add_nodes() {
    for (NodeId id = 0; id < words_.size(); ++id) {
      const Word& word = words_[id];
      if (word.form.empty()) {
        fail(fmt::format("word {} is empty", id),
             fmt::format("remove it, or write {} for a dropped subject", placeholder));
      }
      if (id == 0 || word.sentence != words_[id - 1].sentence) {
        document_.sentences.push_back({.nodes = {id, id}});
      }
      ++document_.sentences.back().nodes.end;
      // With a residue, writers give the form as it was read.
      document_.nodes.push_back(
          {.form = word.form,
           .sentence = static_cast<std::uint32_t>(document_.sentences.size() - 1),
           .empty = word.form == placeholder,
           .residue = std::string(1, residue_separator)});
      add_speaker(id, word.speaker);
    }
    // A word here may hold spaces, so its underscores are its own.
    rebuild_text(document_,
                 [](const Sentence& /*sentence*/, std::string_view /*form*/) { return true; });
    add_node_layers(document_);
  }

  /// A resolver's output has its answer beside the key that it was given.
  [[nodiscard]] std::string clusters_key() const {
    for (const char* key : {"predicted_clusters", "span_clusters"}) {
      if (has(key)) {
        if (has("clusters") && !object_->at("clusters").empty()) {
          warn_of_unread(document_.source,
                         fmt::format("\"clusters\", since there are \"{}\"", key));
        }
        return key;
      }
    }
    return has("cased_words") && !has("clusters") ? "span_clusters" : "clusters";
  }

  [[nodiscard]] NodeRange read_span(const Value& span, const std::string& key,
                                    bool is_exclusive) const {
    if (!span.is_array() || span.size() != 2) {
      fail(fmt::format("\"{}\" has {} in the place of a mention", key, shown(span)),
           "write each cluster as a list of [start, end]");
    }
    const std::size_t begin = index(span[0], key);
    const std::size_t end = index(span[1], key) + (is_exclusive ? 0 : 1);
    const bool counts_pieces = !word_of_piece_.empty();
    const std::size_t size = counts_pieces ? word_of_piece_.size() : words_.size();
    if (begin >= end || end > size) {
      fail(fmt::format("the mention {} is no span of the document's {} {}", span.dump(), size,
                       counts_pieces ? "pieces" : "words"),
           is_exclusive ? "count from 0 through the document, with the end exclusive"
                        : "count from 0 through the document, with the end inclusive; exclusive "
                          "ends go under \"span_clusters\"");
    }
    if (!counts_pieces) {
      return {static_cast<NodeId>(begin), static_cast<NodeId>(end)};
    }
    const auto pieces = std::span(word_of_piece_).subspan(begin, end - begin);
    const auto is_word = [](NodeId word) { return word != no_node; };
    const auto first = std::ranges::find_if(pieces, is_word);
    if (first == pieces.end()) {
      fail(fmt::format("the mention {} holds only the marks around a segment", span.dump()),
           "count pieces, those marks included");
    }
    return {*first, *std::ranges::find_if(pieces.rbegin(), pieces.rend(), is_word) + 1};
  }

  void read_clusters(const std::string& key, bool is_exclusive) {
    std::vector<NodeRange> spans;
    Overlap overlap("mentions", document_.source.file);
    for (const Value& cluster : list(key)) {
      if (!cluster.is_array()) {
        fail(fmt::format("\"{}\" must be a list of lists of [start, end]", key));
      }
      Entity entity{.id = std::to_string(document_.entities.size())};
      for (const Value& span : cluster) {
        entity.mentions.push_back(static_cast<MentionId>(spans.size()));
        const NodeRange nodes = spans.emplace_back(read_span(span, key, is_exclusive));
        overlap.add(nodes.begin, nodes.end, document_.source.line);
      }
      document_.entities.push_back(std::move(entity));
    }
    overlap.check();
    for (const NodeRange nodes : spans) {
      document_.mentions.push_back(make_mention(nodes));
    }
    document_.add_layer(layer::mentions);
    document_.add_layer(layer::entities);
    tidy_entities(document_);
  }

  void keep_the_rest(std::string_view own_dialect, const std::string& clusters) {
    std::string unknown;
    std::string derived;
    for (const auto& [key, value] : object_->items()) {
      if (!used_.contains(key) && key != clusters) {
        (key == "word_clusters" || key == "head2span" ? derived : unknown) +=
            fmt::format(", {}: {}", Value(key).dump(), value.dump());
      }
    }
    const std::size_t count = word_of_piece_.empty() ? words_.size() : word_of_piece_.size();
    document_.residue = fmt::format("{0} {1}{5}{2}{5}{3}{5}{4}", own_dialect, count, clusters,
                                    unknown, derived, residue_separator);
  }

  const Value* object_;
  Document document_;
  std::set<std::string> used_;
  std::vector<Word> words_;
  /// `no_node` for the marks around a segment. Empty where indices count words.
  std::vector<NodeId> word_of_piece_;
};

}  // namespace

Document parse_document(std::string_view object, const Location& start) {
  const Location line{start.file, start.line};
  const Value value = parse_value(object, line);
  return Parser(value, line).parse();
}

}  // namespace rimando::formats::jsonlines
