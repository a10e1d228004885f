#include <algorithm>

#include "common/formats/limits.hpp"
#include "common/formats/ordinary_text.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/tokens.hpp"
#include "mmax2.hpp"
#include "rimando/io.hpp"
#include "rimando/zeros.hpp"

namespace rimando::formats::mmax2 {
namespace {

struct Markable {
  const Element* element = nullptr;
  Location where;
  std::vector<NodeRange> runs;

  [[nodiscard]] NodeRange hull() const { return {runs.front().begin, runs.back().end}; }
  /// BART calls every level's value "tag", and others name it after the level.
  [[nodiscard]] std::string_view value(std::string_view attribute) const {
    return (*element)[attribute].empty() ? (*element)["tag"] : (*element)[attribute];
  }
  [[nodiscard]] bool is_tree() const { return trim(value("parse")).starts_with('('); }
};

std::string file_of(const Element& root, const std::string& otherwise) {
  return root.file.empty() ? otherwise : root.file;
}

/// MMAX2 writes "empty" for a set or a pointer that has no value.
bool is_unset(std::string_view value) { return value.empty() || value == "empty"; }

std::string_view usual_set_attribute(const Element& markables) {
  for (const Element& markable : markables.children) {
    for (const std::string_view attribute : {"coref_set", "coref_class"}) {
      if (!markable[attribute].empty()) {
        return attribute;
      }
    }
  }
  return {};
}

/// A scheme may give the attribute any name, but the editor calls every set "set_" and a number.
std::string_view own_set_attribute(const Element& markables) {
  constexpr std::string_view prefix = "set_";
  for (const Element& markable : markables.children) {
    for (const auto& [attribute, value] : markable.attributes) {
      if (attribute != "id" && value.starts_with(prefix) &&
          to_number(std::string_view(value).substr(prefix.size()))) {
        return attribute;
      }
    }
  }
  return {};
}

class TextReader {
 public:
  TextReader(const Element& text, const std::string& file)
      : text_(&text), ids_(text.child("words"), file_of(text.child("words"), file)) {
    const Element& project = text.child("mmax_project");
    document_ = {.id = std::string(project["id"]),
                 .genre = std::string(project["genre"]),
                 .source = {file, text.line},
                 .format = std::string(name),
                 .residue = to_xml(text)};
    for (const Element& level : text.children) {
      if (level.name == "level") {
        check_level(level, file);
      }
    }
  }

  Document read() {
    read_words();
    read_sentences();
    read_word_levels();
    read_parses();
    for (const auto& [level, layer] : span_levels) {
      std::vector<Annotation> spans;
      for (const Markable& markable : markables(level)) {
        spans.push_back({markable.hull(), std::string(markable.value(level))});
      }
      add_spans(layer, level, std::move(spans));
    }
    read_dependencies();
    read_coreference();
    rebuild_text(document_);
    add_node_layers(document_);
    return std::move(document_);
  }

 private:
  void check_level(const Element& level, const std::string& file) {
    const Element& root = level.child("markables");
    const auto [entry, is_new] = levels_.try_emplace(std::string(level["name"]));
    if (!is_new || level["name"].empty() || root.name.empty()) {
      throw Error({file, level.line}, "each level needs its markables, and a name of its own");
    }
    Overlap overlap("markables", file_of(root, file));
    for (const Element& element : root.children) {
      const Location where{file_of(root, file), element.line};
      entry->second.push_back({&element, where, ids_.parse(element["span"], where)});
      overlap.add(entry->second.back().runs, element.line);
    }
    overlap.check();
  }

  [[nodiscard]] std::span<const Markable> markables(std::string_view level) const {
    const auto found = levels_.find(level);
    return found == levels_.end() ? std::span<const Markable>() : found->second;
  }

  void read_words() {
    for (const Element& word : text_->child("words").children) {
      const bool is_empty = word.text.empty() || word.text == placeholder;
      document_.nodes.push_back({.form = is_empty ? std::string(placeholder) : word.text,
                                 .empty = is_empty,
                                 .residue = std::to_string(document_.nodes.size())});
    }
  }

  /// Marks the words that follow a full stop and the marks that close it.
  void guess_sentences(std::vector<bool>& starts) const {
    const auto stops = {".", "!", "?", "。", "！", "？", "؟"};
    const auto closers = {")", "-RRB-", "''", "”", "’", "»", "）", "」", "』"};
    bool has_ended = false;
    bool is_quoted = false;
    for (NodeId id = 0; id < document_.nodes.size(); ++id) {
      const std::string& form = document_.nodes[id].form;
      const bool stop = std::ranges::count(stops, form) > 0;
      const bool closes = std::ranges::count(closers, form) > 0 || (form == "\"" && is_quoted);
      starts[id] = has_ended && !stop && !closes;
      has_ended = stop || (has_ended && closes);
      is_quoted = is_quoted != (form == "\"");
    }
  }

  /// Words that no sentence or parse holds make one together.
  void read_sentences() {
    const auto count = static_cast<NodeId>(document_.nodes.size());
    auto marked = markables(levels_.contains("sentence") ? "sentence" : "sentences");
    if (marked.empty() && std::ranges::all_of(markables("parse"), &Markable::is_tree)) {
      marked = markables("parse");
    }
    std::vector<bool> starts(count + 1);
    for (const Markable& sentence : marked) {
      starts[sentence.hull().begin] = true;
      starts[sentence.hull().end] = true;
    }
    if (marked.empty()) {
      guess_sentences(starts);
    }
    for (NodeId id = 0; id < count; ++id) {
      if (id == 0 || starts[id]) {
        document_.sentences.push_back({.nodes = {id, id}});
      }
      document_.sentences.back().nodes.end = id + 1;
      document_.nodes[id].sentence = static_cast<std::uint32_t>(document_.sentences.size() - 1);
    }
  }

  void read_word_levels() {
    const auto word_of = [&](const Markable& markable) -> Node& {
      return document_.nodes[markable.hull().begin];
    };
    for (const Markable& markable : markables("pos")) {
      word_of(markable).xpos = markable.value("pos");
      word_of(markable).upos = parse_upos(markable.value("upos"));
    }
    for (const std::string_view level : {"morph", "morphology"}) {
      for (const Markable& markable : markables(level)) {
        if (const std::string_view lemma = (*markable.element)["lemma"]; !lemma.empty()) {
          word_of(markable).lemma = lemma;
        }
        if (markable.value("features").find('=') != std::string_view::npos) {
          word_of(markable).features = markable.value("features");
        }
      }
    }
    for (const Markable& markable : markables("lemma")) {
      word_of(markable).lemma = markable.value("lemma");
    }
  }

  /// A markable holds a whole tree, as in BART, or is one phrase.
  void read_parses() {
    std::vector<Annotation> phrases;
    for (const Markable& markable : markables("parse")) {
      const std::string_view value = trim(markable.value("parse"));
      if (markable.is_tree()) {
        read_tree(value, markable.hull(), markable.where, document_, phrases);
      } else {
        phrases.push_back({markable.hull(), std::string(value)});
      }
    }
    add_spans(layer::constituents, "parse", std::move(phrases));
  }

  void add_spans(std::string_view layer, std::string_view level, std::vector<Annotation> spans) {
    std::erase_if(spans,
                  [](const Annotation& span) { return span.nodes.empty() || span.label.empty(); });
    std::ranges::stable_sort(spans, [](const Annotation& left, const Annotation& right) {
      return std::pair(left.nodes.begin, right.nodes.end) <
             std::pair(right.nodes.begin, left.nodes.end);
    });
    if (!spans.empty() || (layer == layer::names && levels_.contains(level))) {
      document_.annotations[std::string(layer)] = std::move(spans);
      document_.add_layer(layer);
    }
  }

  void read_dependencies() {
    for (const Markable& markable : markables("dependency")) {
      Node& word = document_.nodes[markable.hull().begin];
      const std::string_view head = (*markable.element)["head_id"];
      const NodeId parent =
          is_unset(head) ? no_node : ids_.parse(head, markable.where).front().begin;
      if (parent != no_node && document_.nodes[parent].sentence != word.sentence) {
        throw Error(markable.where, "this word's head is in another sentence");
      }
      if (word.empty) {
        word.enhanced.push_back({parent, std::string(markable.value("relation"))});
      } else {
        word.relation = markable.value("relation");
        word.head = parent;
        word.root = parent == no_node && word.relation == "root";
      }
    }
  }

  [[nodiscard]] Mention mention_of(const Markable& markable) const {
    const Element& element = *markable.element;
    Mention mention{.kind = parse_mention_kind(element["kind"]).value_or(MentionKind::unknown)};
    for (const NodeRange run : markable.runs) {
      std::ranges::copy(make_mention(run).nodes, std::back_inserter(mention.nodes));
    }
    if (const std::string_view minimal = element["min_ids"]; !is_unset(minimal)) {
      const std::vector<NodeRange> runs = ids_.parse(minimal, markable.where);
      if (runs.size() == 1 && runs.front().size() == 1 &&
          std::ranges::binary_search(mention.nodes, runs.front().begin)) {
        mention.head = runs.front().begin;
      }
    }
    return mention;
  }

  void read_coreference() {
    const std::string_view level = coreference_level(*text_);
    if (!levels_.contains(level)) {
      return;
    }
    const std::string_view attribute = set_attribute(find_level(*text_, level));
    std::map<std::string_view, std::size_t> sets;

    for (const Markable& markable : markables(level)) {
      const auto id = static_cast<MentionId>(document_.mentions.size());
      Mention& mention = document_.mentions.emplace_back(mention_of(markable));
      mention.residue = std::to_string(id);

      const Element& element = *markable.element;
      const std::string_view set = element[attribute];
      const bool is_alone = is_unset(set);
      const std::size_t fresh = document_.entities.size();
      const std::size_t entity = is_alone ? fresh : sets.try_emplace(set, fresh).first->second;
      if (entity == fresh) {
        document_.entities.push_back({.id = std::string(is_alone ? "empty" : set),
                                      .type = std::string(element["entity_type"])});
      }
      document_.entities[entity].mentions.push_back(id);
    }
    document_.add_layer(layer::mentions);
    document_.add_layer(layer::entities);
    tidy_entities(document_);
  }

  const Element* text_;
  WordIds ids_;
  std::map<std::string, std::vector<Markable>, std::less<>> levels_;
  Document document_;
};

}  // namespace

const Element& find_level(const Element& text, std::string_view level) {
  const auto found = std::ranges::find_if(text.children, [&](const Element& child) {
    return child.name == "level" && child["name"] == level;
  });
  return (found == text.children.end() ? text.child({}) : *found).child("markables");
}

std::string_view set_attribute(const Element& markables) {
  const std::string_view usual = usual_set_attribute(markables);
  const std::string_view found = usual.empty() ? own_set_attribute(markables) : usual;
  return found.empty() ? "coref_set" : found;
}

std::string_view coreference_level(const Element& text) {
  if (find_level(text, "coref").name.empty()) {
    for (const auto attribute_of : {usual_set_attribute, own_set_attribute}) {
      for (const Element& level : text.children) {
        if (!attribute_of(level.child("markables")).empty()) {
          return level["name"];
        }
      }
    }
  }
  return "coref";
}

Document to_document(const Element& text, const std::string& file) {
  if (text.child("words").name.empty() || text.child("mmax_project").name.empty()) {
    throw Error({file, text.line}, "this document lacks <mmax_project> or <words>");
  }
  return TextReader(text, file).read();
}

}  // namespace rimando::formats::mmax2
