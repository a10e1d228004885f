#include "resolution/known_entities.hpp"

#include <fmt/format.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <map>

#include "document/annotations.hpp"
#include "rimando/io.hpp"
#include "rimando/rewriter.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

/// In lower case. Spaces count between letters, and not beside a sign, where tokenizers differ.
std::string key_of(std::string_view text) {
  std::string key;
  bool follows_space = false;
  for (const char byte : unicode::lowercase(unicode::normalise(text))) {
    const bool is_space = static_cast<unsigned char>(byte) <= ' ';
    if (!is_space) {
      key += follows_space && !key.empty() && !is_sign(key.back()) && !is_sign(byte) ? " " : "";
      key += byte;
    }
    follows_space = is_space;
  }
  return key;
}

/// JSON writes a rare character as two escapes, and YAML as one.
std::string with_pairs_joined(std::string text) {
  const auto unit_at = [&](std::size_t at) {
    std::uint32_t unit = 0;
    if (at + 6 <= text.size() && text.compare(at, 2, "\\u") == 0) {
      std::from_chars(&text[at + 2], &text[at + 6], unit, 16);
    }
    return unit;
  };
  for (std::size_t at = text.find("\\u"); at != std::string::npos; at = text.find("\\u", at + 2)) {
    if (U16_IS_LEAD(unit_at(at)) && U16_IS_TRAIL(unit_at(at + 6))) {
      text.replace(at, 12,
                   fmt::format("\\U{:08x}", U16_GET_SUPPLEMENTARY(unit_at(at), unit_at(at + 6))));
    }
  }
  return text;
}

KnownEntity read_entity(const Config& item) {
  if (item.type() == Config::Type::scalar) {
    return {.name = item.as_string()};
  }
  Problems problems;
  item.check_keys({"name", "aliases", "gender", "type"}, "a known entity", problems);
  problems.throw_if_any();
  const auto text = [&](const char* key) {
    return item[key].is_null() ? "" : item[key].as_string();
  };
  KnownEntity entity{.name = text("name"), .type = text("type")};
  for (const Config& alias : item["aliases"].as_list()) {
    entity.aliases.push_back(alias.as_string());
  }
  if (const std::string gender = text("gender"); !gender.empty()) {
    const std::optional<Gender> parsed = parse_gender(gender);
    if (!parsed) {
      throw ConfigError(item["gender"].location(), fmt::format("\"{}\" is no gender", gender),
                        "write masculine, feminine or neuter");
    }
    entity.gender = *parsed;
  }
  return entity;
}

Config list_in(const Config& list_or_path) {
  if (list_or_path.type() != Config::Type::scalar) {
    return list_or_path;
  }
  const std::filesystem::path file = list_or_path.as_path();
  if (!std::filesystem::exists(file)) {
    throw ConfigError(list_or_path.location(), fmt::format("there is no file {}", file.string()));
  }
  return Config::parse(with_pairs_joined(Input(file).read_all()), file);
}

bool overlap(NodeRange left, NodeRange right) {
  return left.begin < right.end && right.begin < left.end;
}

void sort_by_start(std::vector<Annotation>& marks) {
  std::ranges::stable_sort(marks, {}, [](const Annotation& mark) { return mark.nodes.begin; });
}

/// A tagger takes "Speranza" for a common noun, above all at the start of a sentence.
void tag_as_name(Document& document, NodeRange nodes) {
  for (NodeId node = nodes.begin; node < nodes.end; ++node) {
    Node& word = document.nodes[node];
    const bool is_link = nodes.size() > 1 && (word.upos == Upos::det || word.upos == Upos::adp);
    if (unicode::starts_uppercase(word.form) && !is_link && word.upos != Upos::propn) {
      word.upos = Upos::propn;
      word.lemma = word.form;
      word.features.clear();
    }
  }
}

/// A name that holds more than the alias is left as it is, since it may be another's.
void add_names(Document& document, const std::vector<Annotation>& added) {
  std::vector<Annotation>& names = document.annotations[std::string(layer::names)];
  std::vector<Annotation> kept;
  for (const Annotation& name : added) {
    const auto around = first_from(names, name.nodes.begin);
    if (around == names.end() || around->nodes.begin > name.nodes.begin ||
        around->nodes.end < name.nodes.end || around->nodes == name.nodes) {
      kept.push_back(name);
    }
  }
  std::erase_if(names, [&](const Annotation& name) {
    const auto other = first_from(kept, name.nodes.begin);
    return other != kept.end() && overlap(other->nodes, name.nodes);
  });
  names.insert(names.end(), kept.begin(), kept.end());
  sort_by_start(names);
}

std::string label_of(const KnownEntity& entity, const Document& document, NodeId word) {
  const SemanticClass type = class_of(entity);
  if (type == SemanticClass::unknown) {
    const Annotation* name = annotation_at(document, layer::names, word);
    return name == nullptr ? "other" : name->label;
  }
  const bool is_label = type == SemanticClass::person || type == SemanticClass::organisation ||
                        type == SemanticClass::place;
  return is_label ? std::string(to_string(type)) : "other";
}

}  // namespace

KnownEntities::KnownEntities(const Config& list_or_path) {
  const Config list = list_in(list_or_path);
  if (!list.is_null() && list.type() != Config::Type::list) {
    throw ConfigError(
        list.location(), "known entities come as a list",
        "write lines such as: - {name: Anna Rossi, aliases: [Anna], gender: feminine}");
  }
  Problems problems;
  for (const Config& item : list.as_list()) {
    problems.attempt([&] {
      KnownEntity entity = read_entity(item);
      try {
        add(std::move(entity));
      } catch (const Error& error) {
        throw ConfigError(item.location(), error.what());
      }
    });
  }
  problems.throw_if_any();
}

void KnownEntities::add(KnownEntity entity) {
  if (key_of(entity.name).empty()) {
    throw Error("a known entity has no name");
  }
  if (!entity.type.empty() && !parse_semantic_class(entity.type)) {
    throw Error({}, fmt::format("\"{}\" is no type of entity", entity.type),
                "write person, animal, group, organisation, place, time, quantity or thing");
  }
  const std::size_t index = entities_.size();
  std::vector<std::string> aliases = entity.aliases;
  aliases.push_back(entity.name);
  entities_.push_back(std::move(entity));
  for (const std::string& alias : aliases) {
    const std::string key = key_of(alias);
    const std::string_view last_word = std::string_view(alias).substr(alias.rfind(' ') + 1);
    const Alias own{index,
                    unicode::starts_uppercase(alias) || unicode::starts_uppercase(last_word)};
    const std::size_t owner = aliases_.emplace(key, own).first->second.entity;
    if (owner != index && entities_[owner].name == entities_[index].name) {
      throw Error({}, fmt::format("\"{}\" is listed twice", entities_[index].name), "keep one");
    }
    if (owner != index && !key.empty()) {
      throw Error({},
                  fmt::format(R"("{}" stands for both "{}" and "{}")", alias, entities_[owner].name,
                              entities_[index].name),
                  "leave out an alias that two share, and the pipeline will choose each time");
    }
    for (std::size_t size = 1; size <= key.size(); ++size) {
      alias_prefixes_.insert(hash(std::string_view(key).substr(0, size)));
    }
  }
}

KnownEntities::Match KnownEntities::match_at(const Document& document, NodeId first) const {
  Match longest;
  std::string key;
  bool has_capital = false;
  const NodeId end = document.sentences[document.nodes[first].sentence].nodes.end;
  for (NodeId node = first; node < end;) {
    // The alias "il capitano" starts inside "del", while "degli" is whole in "Duca degli Abruzzi".
    const ByteRange token = node == first ? document.nodes[node].span : token_of(document, node);
    const std::string_view text = node == first ? document.nodes[node].form : document.slice(token);
    const bool is_apart = node > first && document.nodes[node - 1].span.end < token.begin;
    key = key_of(key.append(is_apart ? " " : "").append(text));
    has_capital = has_capital || unicode::starts_uppercase(text);
    for (const bool is_first = node++ == first;
         !is_first && node < end && document.nodes[node].span.begin < token.end;) {
      ++node;
    }
    if (!alias_prefixes_.contains(hash(key))) {
      break;
    }
    if (const auto found = aliases_.find(key);
        found != aliases_.end() && (has_capital || !found->second.is_capitalised)) {
      longest = {{first, node}, found->second};
    }
  }
  return longest;
}

void KnownEntities::mark(Document& document) const {
  if (empty() || !document.has(layer::words)) {
    return;
  }
  const std::vector<Annotation> earlier = document.annotations_of(layer::known);
  std::vector<Annotation>& marks = document.annotations[std::string(layer::known)];
  std::map<std::size_t, std::size_t> places;
  std::vector<Annotation> names;
  for (NodeId node = 0; node < document.nodes.size();) {
    const Match match = document.nodes[node].empty ? Match() : match_at(document, node);
    const auto taken = first_from(earlier, node);
    if (match.nodes.empty() || (taken != earlier.end() && overlap(taken->nodes, match.nodes))) {
      ++node;
      continue;
    }
    const KnownEntity& entity = entities_[match.alias.entity];
    const auto [place, is_new] = places.emplace(match.alias.entity, document.known.size());
    if (is_new) {
      document.known.push_back(entity);
    }
    marks.push_back({match.nodes, std::to_string(place->second)});
    node = match.nodes.end;
    if (match.alias.is_capitalised) {
      NodeRange name = match.nodes;
      while (name.size() > 1 && (document.nodes[name.begin].upos == Upos::det ||
                                 !unicode::starts_uppercase(document.nodes[name.begin].form))) {
        ++name.begin;
      }
      tag_as_name(document, name);
      names.push_back({name, label_of(entity, document, name.begin)});
    }
  }
  sort_by_start(marks);
  if (document.has(layer::names)) {
    add_names(document, names);
  }
}

SemanticClass class_of(const KnownEntity& entity) {
  const bool has_sex = entity.gender == Gender::masculine || entity.gender == Gender::feminine;
  return parse_semantic_class(entity.type)
      .value_or(has_sex ? SemanticClass::person : SemanticClass::unknown);
}

}  // namespace rimando
