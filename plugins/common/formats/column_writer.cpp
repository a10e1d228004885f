#include "common/formats/column_writer.hpp"

#include <algorithm>

#include "common/formats/provisional_nodes.hpp"
#include "common/formats/tokens.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats {

void declare_column_options(Schema<ColumnOptions>& schema) {
  schema
      .option("zeros", &ColumnOptions::zeros,
              "How to write a dropped subject: as the document has it, on its verb, as an <EMPTY> "
              "token, or as an empty node")
      .one_of({"keep", "verb", "token", "node"});
}

ColumnWriter::ColumnWriter(std::string_view format, const ColumnOptions& options)
    : marking_(parse_zero_marking(options.zeros)), losses_(format) {}

std::string ColumnWriter::write(const Document& document) {
  if (!marking_ && !document.nodes.empty() && !needs_adapting(document)) {
    return write_words(document);
  }
  Document copy = document;
  if (copy.nodes.empty()) {
    add_provisional_nodes(copy, {});
  }
  if (!marking_) {
    adapt(copy);
    return write_words(copy);
  }
  presume_shifted_zeros(copy);
  losses_.add(document, "zeros left out because they have no mention or no verb",
              convert_zeros(copy, *marking_));
  return write_words(copy);
}

std::string ColumnWriter::finish() {
  losses_.report();
  return {};
}

bool ColumnWriter::needs_adapting(const Document& /*document*/) const { return false; }

void ColumnWriter::adapt(Document& /*document*/) const {}

bool has_own_entities(const Document& document, std::string_view format) {
  return document.format == format &&
         std::ranges::none_of(document.entities,
                              [](const Entity& entity) { return entity.id.empty(); });
}

std::string_view written_form(const Document& document, NodeId id) {
  const Node& node = document.nodes[id];
  // Only a treebank's words are spelt like these, and a response must have the words of its key.
  const bool is_escaped =
      unescape_bracket(node.form) != node.form || node.form == "``" || node.form == "''";
  if (!node.residue.empty() || node.span.size() == 0 || is_escaped) {
    return node.form;
  }
  // A reader finds the offsets of a token's words only if they add up to it, as "She" and "’s" do.
  const std::string_view written = document.slice(node.span);
  const auto token = std::ranges::partition_point(
      document.multiword_tokens, [&](const MultiwordToken& one) { return one.words.end <= id; });
  const bool is_part = token != document.multiword_tokens.end() && token->words.contains(id);
  return !is_part || unicode::normalise(written) == node.form ? written : node.form;
}

bool has_own_contractions(const Document& document) {
  return !document.multiword_tokens.empty() && document.format != "conllu";
}

Document with_contractions_whole(Document document) {
  std::vector<Node> nodes;
  std::vector<NodeId> new_ids;
  for (Node& node : document.nodes) {
    if (!node.empty && !nodes.empty() && nodes.back().span == node.span) {
      nodes.back().form = nodes.back().lemma = document.slice(node.span);
    } else {
      nodes.push_back(std::move(node));
    }
    new_ids.push_back(static_cast<NodeId>(nodes.size() - 1));
  }
  replace_nodes(document, std::move(nodes), new_ids);
  return document;
}

}  // namespace rimando::formats
