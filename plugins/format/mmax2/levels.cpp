#include <fmt/format.h>

#include <algorithm>

#include "common/formats/column_writer.hpp"
#include "common/formats/strings.hpp"
#include "mmax2.hpp"

namespace rimando::formats::mmax2 {
namespace {

/// What a document was read from, and where each of those words is now.
struct Original {
  Element text;
  std::vector<NodeId> new_places;
  bool has_same_words = false;

  explicit Original(const Document& document) {
    if (document.format != name || document.residue.empty()) {
      return;
    }
    text = parse_xml(document.residue, document.source.file, Encoding::utf8);
    new_places.resize(text.child("words").children.size(), no_node);
    has_same_words = new_places.size() == document.nodes.size();
    for (NodeId id = 0; id < document.nodes.size(); ++id) {
      const NodeId old = to_number(document.nodes[id].residue).value_or(no_node);
      if (old < new_places.size()) {
        new_places[old] = id;
      }
      has_same_words = has_same_words && old == id;
    }
  }
};

/// The child at the place that a residue gives; null for none.
const Element* child_at(const Element& parent, std::string_view residue) {
  const std::size_t place = to_number(residue).value_or(parent.children.size());
  return place < parent.children.size() ? &parent.children[place] : nullptr;
}

/// Numbers those that have no id, passing over the ids of the others.
void give_ids(Element& parent, std::string_view prefix) {
  std::set<std::string> taken;
  for (const Element& child : parent.children) {
    taken.emplace(child["id"]);
  }
  std::size_t number = 0;
  for (Element& child : parent.children) {
    while (child["id"].empty()) {
      if (std::string id = fmt::format("{}_{}", prefix, ++number); !taken.contains(id)) {
        child.set("id", {});
        child.attributes.emplace(child.attributes.begin(), "id", std::move(id));
      }
    }
  }
}

Element words_of(const Document& document, const Element& old) {
  Element words{.name = "words", .attributes = old.attributes};
  for (NodeId id = 0; id < document.nodes.size(); ++id) {
    const Node& node = document.nodes[id];
    const Element* read = child_at(old, node.residue);
    const std::string_view form = node.empty ? placeholder : written_form(document, id);
    words.children.push_back(read == nullptr ? Element{.name = "word", .text = std::string(form)}
                                             : *read);
  }
  give_ids(words, "word");
  return words;
}

class TextWriter {
 public:
  explicit TextWriter(const Document& document)
      : document_(&document),
        original_(document),
        words_(words_of(document, original_.text.child("words"))),
        ids_(words_, document.source.file) {}

  Element write() {
    Element project = original_.text.child("mmax_project");
    project.name = "mmax_project";
    project.set("id", document_->id);
    project.set("genre", document_->genre);
    Element text{.name = "document", .children = {std::move(project)}};
    if (const Element& paths = original_.text.child("common_paths"); !paths.name.empty()) {
      text.children.push_back(paths);
    }
    if (!original_.has_same_words) {
      write_layers();
    }
    if (document_->has(layer::entities)) {
      write_coreference();
    }
    text.children.push_back(std::move(words_));
    merge_levels(text);
    return text;
  }

 private:
  Element& level(std::string_view level_name) {
    return levels_
        .try_emplace(
            std::string(level_name),
            Element{
                .name = "markables",
                .attributes = {{"xmlns", fmt::format("www.eml.org/NameSpaces/{}", level_name)}}})
        .first->second;
  }

  Element& add(std::string_view level_name, NodeRange words, std::string_view tag = {}) {
    Element& markable = level(level_name).children.emplace_back(Element{.name = "markable"});
    markable.set("span", ids_.print(words));
    markable.set("mmax_level", level_name);
    markable.set("tag", tag);
    return markable;
  }

  void write_word(const Node& word, NodeRange own) {
    const std::string_view upos = word.upos == Upos::none ? "" : to_string(word.upos);
    if (!word.xpos.empty() || !upos.empty()) {
      add("pos", own, word.xpos.empty() ? upos : word.xpos).set("upos", upos);
    }
    if (!word.lemma.empty() || !word.features.empty()) {
      Element& markable = add("morph", own);
      markable.set("lemma", word.lemma);
      markable.set("features", word.features);
    }
    const auto add_edge = [&](NodeId head, std::string_view relation) {
      add("dependency", own, relation)
          .set("head_id", head == no_node ? "" : ids_.print(NodeRange{head, head + 1}));
    };
    if (word.empty && !word.enhanced.empty()) {
      add_edge(word.enhanced.front().head, word.enhanced.front().relation);
    } else if (!word.relation.empty()) {
      add_edge(word.head, word.relation);
    }
  }

  void write_layers() {
    const std::vector<std::string> trees = write_trees(*document_);
    for (std::size_t number = 0; number < trees.size(); ++number) {
      const NodeRange words = document_->sentences[number].nodes;
      add("sentence", words).set("orderid", std::to_string(number));
      if (!trees[number].empty()) {
        add("parse", words, trees[number]);
      }
    }
    for (NodeId id = 0; id < document_->nodes.size(); ++id) {
      write_word(document_->nodes[id], {id, id + 1});
    }
    for (const auto& [level_name, layer] : span_levels) {
      if (document_->has(layer)) {
        level(level_name);
      }
      for (const Annotation& span : document_->annotations_of(layer)) {
        if (!span.nodes.empty()) {
          add(level_name, span.nodes, span.label);
        }
      }
    }
  }

  [[nodiscard]] Element markable_for(const Mention& mention, const Element* read) const {
    Element markable = read == nullptr ? Element{.name = "markable"} : *read;
    markable.set("span", ids_.print(parts(mention)));
    if (read == nullptr || !original_.has_same_words) {
      const NodeId head = mention.head;
      markable.set("min_ids", head == no_node ? "" : ids_.print(NodeRange{head, head + 1}));
    }
    if (mention.kind != MentionKind::unknown) {
      markable.set("kind", to_string(mention.kind));
    }
    return markable;
  }

  void write_coreference() {
    const std::string_view level_name = coreference_level(original_.text);
    const Element& old = find_level(original_.text, level_name);
    const std::string_view attribute = set_attribute(old);
    const bool is_own = has_own_entities(*document_, name);
    // As they were read, or else in reading order.
    std::multimap<std::size_t, Element> markables;
    std::size_t number = 0;
    for (const Entity& entity : document_->entities) {
      const std::string set = is_own ? entity.id : fmt::format("set_{}", ++number);
      for (const MentionId id : entity.mentions) {
        const Mention& mention = document_->mentions[id];
        const Element* read = is_own ? child_at(old, mention.residue) : nullptr;
        Element markable = markable_for(mention, read);
        if (read == nullptr) {
          markable.set("mmax_level", level_name);
          markable.set("entity_type", entity.type);
        }
        if (set != "empty") {
          markable.set(attribute, set);
        }
        markables.emplace(read == nullptr ? old.children.size() + id : read - old.children.data(),
                          std::move(markable));
      }
    }
    Element& written = level(level_name);
    for (auto& [place, markable] : markables) {
      written.children.push_back(std::move(markable));
    }
  }

  /// Fits a level that no layer stands for to the words that are left.
  void move_spans(Element& markables, const WordIds& old_ids) const {
    const std::vector<NodeId>& places = original_.new_places;
    for (Element& markable : markables.children) {
      std::vector<NodeRange> runs;
      for (NodeRange run : old_ids.parse(markable["span"], document_->source)) {
        for (; !run.empty() && places[run.begin] == no_node; ++run.begin) {
        }
        for (; !run.empty() && places[run.end - 1] == no_node; --run.end) {
        }
        if (!run.empty()) {
          runs.push_back({places[run.begin], places[run.end - 1] + 1});
        }
      }
      markable.set("span", ids_.print(runs));
    }
    std::erase_if(markables.children, [](const Element& one) { return one["span"].empty(); });
  }

  /// The levels that were read keep their order, and new ones follow.
  void merge_levels(Element& text) {
    for (auto& [level_name, markables] : levels_) {
      give_ids(markables, "markable");
    }
    const WordIds old_ids(original_.text.child("words"), document_->source.file);
    for (Element& old : original_.text.children) {
      if (old.name != "level") {
        continue;
      }
      Element& markables = *std::ranges::find(old.children, "markables", &Element::name);
      if (auto written = levels_.extract(std::string(old["name"]))) {
        markables.children = std::move(written.mapped().children);
      } else if (!original_.has_same_words) {
        move_spans(markables, old_ids);
      }
      text.children.push_back(std::move(old));
    }
    for (auto& [level_name, markables] : levels_) {
      text.children.push_back({.name = "level", .attributes = {{"name", level_name}}});
      text.children.back().children.push_back(std::move(markables));
    }
  }

  const Document* document_;
  Original original_;
  Element words_;
  WordIds ids_;
  std::map<std::string, Element> levels_;
};

}  // namespace

Element to_levels(const Document& document, Losses& losses) {
  losses.add_split_antecedents(document);
  return TextWriter(document).write();
}

}  // namespace rimando::formats::mmax2
