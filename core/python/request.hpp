#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "rimando/document.hpp"

namespace rimando::python {

/// In code points, as Python counts.
using Span = std::pair<std::uint32_t, std::uint32_t>;
/// A span, and whether it is the verb of a dropped subject.
using GivenMention = std::tuple<std::uint32_t, std::uint32_t, bool>;
/// Name, aliases, gender and type.
using Known = std::tuple<std::string, std::vector<std::string>, std::string, std::string>;

/// One text to resolve. rimando/request.py has checked that the spans lie within it, and that the
/// words are in order.
struct Request {
  std::string id;
  std::string text;
  std::vector<std::vector<Span>> sentences;
  bool gives_mentions = false;
  std::vector<GivenMention> mentions;
  std::vector<Known> known;
};

Document to_document(const Request& request);

}  // namespace rimando::python
