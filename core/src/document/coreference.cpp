#include "rimando/coreference.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "document/enumerators.hpp"

namespace rimando {
namespace {

constexpr std::array<std::string_view, 6> kind_names{"other",   "name", "nominal",
                                                     "pronoun", "zero", "other"};
constexpr std::array<std::string_view, 4> gender_names{"unknown", "masculine", "feminine",
                                                       "neuter"};
constexpr std::array<std::string_view, 4> number_names{"unknown", "singular", "dual", "plural"};

}  // namespace

std::string_view to_string(MentionKind kind) {
  return kind_names.at(static_cast<std::size_t>(kind));
}

std::optional<MentionKind> parse_mention_kind(std::string_view name) {
  return name == "other" ? MentionKind::other : enumerator_named<MentionKind>(kind_names, name);
}

std::string_view to_string(Gender gender) {
  return gender_names.at(static_cast<std::size_t>(gender));
}

std::string_view to_string(Number number) {
  return number_names.at(static_cast<std::size_t>(number));
}

std::optional<Gender> parse_gender(std::string_view name) {
  return enumerator_named<Gender>(gender_names, name);
}

std::optional<Number> parse_number(std::string_view name) {
  return enumerator_named<Number>(number_names, name);
}

Mention make_mention(NodeRange range, NodeId head, MentionKind kind) {
  Mention mention{.nodes = std::vector<NodeId>(range.size()), .head = head, .kind = kind};
  std::iota(mention.nodes.begin(), mention.nodes.end(), range.begin);
  return mention;
}

std::vector<NodeRange> parts(const Mention& mention) {
  std::vector<NodeRange> runs;
  for (const NodeId node : mention.nodes) {
    if (runs.empty() || runs.back().end != node) {
      runs.push_back({node, node});
    }
    ++runs.back().end;
  }
  return runs;
}

bool precedes(const Mention& left, const Mention& right) {
  if (left.nodes.front() != right.nodes.front()) {
    return left.nodes.front() < right.nodes.front();
  }
  if (left.nodes.back() != right.nodes.back()) {
    return left.nodes.back() > right.nodes.back();
  }
  return left.nodes.size() > right.nodes.size();
}

}  // namespace rimando
