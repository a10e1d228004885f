#include "document/serial.hpp"

#include <concepts>

#include "rimando/binary.hpp"

namespace rimando {
namespace {

constexpr std::string_view layout = "rimando document";
/// The bytes are part of every key, so raising it leaves all older entries unused.
constexpr std::uint32_t version = 2;

template <class T, class Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

// Each binding names all the members, so that a new one cannot be left out unnoticed.
// What only `resolve` uses never reaches the cache.

void members(Is<Dependency> auto& edge, const auto& visit) {
  auto& [head, relation] = edge;
  visit(head, relation);
}

void members(Is<Node> auto& node, const auto& visit) {
  auto& [form, span, sentence, empty, root, upos, head, origin, lemma, xpos, features, relation,
         enhanced, residue] = node;
  visit(form, span, sentence, empty, root, upos, head, origin, lemma, xpos, features, relation,
        enhanced, residue);
}

void members(Is<MultiwordToken> auto& token, const auto& visit) {
  auto& [words, span, form, residue] = token;
  visit(words, span, form, residue);
}

void members(Is<Sentence> auto& sentence, const auto& visit) {
  auto& [nodes, starts_paragraph, line, residue] = sentence;
  visit(nodes, starts_paragraph, line, residue);
}

void members(Is<Annotation> auto& annotation, const auto& visit) {
  auto& [nodes, label] = annotation;
  visit(nodes, label);
}

void members(Is<Mention> auto& mention, const auto& visit) {
  auto& [nodes, head, kind, anchor, verb_group, score, residue, gender, number, confidence] =
      mention;
  visit(nodes, head, kind, anchor, verb_group, score, residue, gender, number);
}

void members(Is<Entity> auto& entity, const auto& visit) {
  auto& [mentions, id, type, split_antecedents, residue, name] = entity;
  visit(mentions, id, type, split_antecedents, residue, name);
}

void members(Is<Links::Candidate> auto& candidate, const auto& visit) {
  auto& [antecedent, score] = candidate;
  visit(antecedent, score);
}

void members(Is<Links> auto& links, const auto& visit) {
  auto& [scale, candidates] = links;
  visit(scale, candidates);
}

void members(Is<Scheme> auto& scheme, const auto& visit) {
  auto& [name, entities, singletons, zeros, relative_pronouns, reflexives, demonyms, predicates,
         relative_clauses, appositions] = scheme;
  visit(name, entities, singletons, zeros, relative_pronouns, reflexives, demonyms, predicates,
        relative_clauses, appositions);
}

void members(Is<Document> auto& document, const auto& visit) {
  auto& [id, text, language, genre, scheme, source, format, residue, layers, nodes,
         multiword_tokens, sentences, annotations, mentions, links, entities, gold, known, edits,
         error] = document;
  visit(id, text, language, genre, scheme, format, residue, layers, nodes, multiword_tokens,
        sentences, annotations, mentions, links, entities);
}

template <class T>
void write(BinaryWriter& writer, const T& value) {
  if constexpr (Plain<T>) {
    writer.write(value);
  } else if constexpr (std::same_as<T, std::string>) {
    writer.write_string(value);
  } else if constexpr (requires { value.second; }) {
    write(writer, value.first);
    write(writer, value.second);
  } else if constexpr (std::ranges::range<T>) {
    writer.write<std::uint64_t>(value.size());
    for (const auto& item : value) {
      write(writer, item);
    }
  } else {
    members(value, [&](const auto&... member) { (write(writer, member), ...); });
  }
}

template <class T>
void read(BinaryReader& reader, T& value) {
  if constexpr (Plain<T>) {
    value = reader.read<T>();
  } else if constexpr (std::same_as<T, std::string>) {
    value = reader.read_string();
  } else if constexpr (std::ranges::range<T>) {
    value.clear();
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
      if constexpr (requires { typename T::mapped_type; }) {
        read(reader, value[reader.read_string()]);
      } else if constexpr (requires { typename T::key_type; }) {
        value.insert(reader.read_string());
      } else {
        read(reader, value.emplace_back());
      }
    }
  } else {
    members(value, [&](auto&... member) { (read(reader, member), ...); });
  }
}

}  // namespace

std::string to_bytes(const Document& document) {
  BinaryWriter writer(layout, version);
  write(writer, document);
  return writer.bytes();
}

void from_bytes(std::string bytes, Document& document) {
  BinaryReader reader("the cache", std::move(bytes), layout, version);
  read(reader, document);
}

}  // namespace rimando
