#include "request.hpp"

#include <algorithm>
#include <set>

#include "rimando/io.hpp"
#include "rimando/unicode.hpp"

namespace rimando::python {
namespace {

/// The byte at which each code point starts, and then the size.
std::vector<std::uint32_t> bytes_of(std::string_view text) {
  std::vector<std::uint32_t> bytes{0};
  for (std::size_t offset = 0; offset < text.size();) {
    unicode::next_code_point(text, offset);
    bytes.push_back(static_cast<std::uint32_t>(offset));
  }
  return bytes;
}

/// Without words, the nodes only anchor the mentions: one for each stretch between two edges.
std::vector<Span> stretches_of(const std::vector<GivenMention>& mentions) {
  std::set<std::uint32_t> edges;
  for (const auto& [start, end, is_zero] : mentions) {
    edges.insert({start, end});
  }
  std::vector<Span> stretches;
  for (auto edge = edges.begin(); edge != edges.end() && std::next(edge) != edges.end(); ++edge) {
    stretches.emplace_back(*edge, *std::next(edge));
  }
  return stretches;
}

void add_sentence(const std::vector<Span>& words, const std::vector<std::uint32_t>& bytes,
                  Document& document) {
  const auto first = static_cast<NodeId>(document.nodes.size());
  for (const auto& [start, end] : words) {
    const ByteRange span{bytes.at(start), bytes.at(end)};
    document.nodes.push_back({.form = std::string(document.slice(span)),
                              .span = span,
                              .sentence = static_cast<std::uint32_t>(document.sentences.size())});
  }
  if (!words.empty()) {
    document.sentences.push_back({.nodes = {first, static_cast<NodeId>(document.nodes.size())}});
  }
}

void add_mention(ByteRange span, bool is_zero, Document& document) {
  const auto first_from = [&](std::uint32_t byte) {
    return static_cast<NodeId>(
        std::ranges::lower_bound(document.nodes, byte, {},
                                 [](const Node& node) { return node.span.begin; }) -
        document.nodes.begin());
  };
  document.entities.push_back({.mentions = {static_cast<MentionId>(document.mentions.size())}});
  document.mentions.push_back(make_mention({first_from(span.begin), first_from(span.end)}, no_node,
                                           is_zero ? MentionKind::zero : MentionKind::unknown));
}

}  // namespace

Document to_document(const Request& request) {
  check_document_size(request.text.size(), {request.id});
  Document document{.id = request.id, .text = request.text, .source = {request.id}};
  for (const auto& [name, aliases, gender, type] : request.known) {
    const std::optional<Gender> parsed = parse_gender(gender);
    if (!parsed) {
      throw Error({request.id}, '"' + gender + "\" is no gender",
                  "write masculine, feminine or neuter");
    }
    document.known.push_back({name, aliases, *parsed, type});
  }
  if (request.sentences.empty() && !request.gives_mentions) {
    return document;
  }
  const std::vector<std::uint32_t> bytes = bytes_of(document.text);
  if (request.sentences.empty()) {
    add_sentence(stretches_of(request.mentions), bytes, document);
  } else {
    std::ranges::for_each(request.sentences, [&](const std::vector<Span>& words) {
      add_sentence(words, bytes, document);
    });
    document.add_layer(layer::words);
  }
  if (request.gives_mentions) {
    for (const auto& [start, end, is_zero] : request.mentions) {
      add_mention({bytes.at(start), bytes.at(end)}, is_zero, document);
    }
    document.add_layer(layer::given_mentions);
  }
  return document;
}

}  // namespace rimando::python
