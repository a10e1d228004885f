#include "rimando/node.hpp"

#include <strings.h>

#include <algorithm>
#include <array>

#include "document/enumerators.hpp"

namespace rimando {
namespace {

constexpr std::array<std::string_view, 18> upos_names{
    "_",   "ADJ",  "ADP",  "ADV",   "AUX",   "CCONJ", "DET", "INTJ", "NOUN",
    "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"};

std::string_view take_pair(std::string_view& features) {
  // A call to `memchr` costs more than reading these few bytes.
  const std::string_view pair{features.begin(), std::ranges::find(features, '|')};
  features.remove_prefix(std::min(features.size(), pair.size() + 1));
  return pair;
}

}  // namespace

std::string_view to_string(Upos upos) { return upos_names.at(static_cast<std::size_t>(upos)); }

Upos parse_upos(std::string_view name) {
  return enumerator_named<Upos>(upos_names, name).value_or(Upos::none);
}

std::string_view Node::feature(std::string_view name) const {
  for (std::string_view rest = features; !rest.empty();) {
    const std::string_view pair = take_pair(rest);
    if (pair.size() > name.size() && pair[name.size()] == '=' && pair.starts_with(name)) {
      return pair.substr(name.size() + 1);
    }
  }
  return {};
}

void Node::set_feature(std::string_view name, std::string_view value) {
  const std::string key(name);
  std::string before;
  std::string after;
  for (std::string_view rest = features; !rest.empty();) {
    const std::string pair(take_pair(rest));
    const int order = strcasecmp(pair.substr(0, pair.find('=')).c_str(), key.c_str());
    if (order < 0) {
      before += pair + '|';
    } else if (order > 0) {
      after += '|' + pair;
    }
  }
  features = before + key + '=' + std::string(value) + after;
}

}  // namespace rimando
