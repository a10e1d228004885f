#include "tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <utility>

#include "common/formats/strings.hpp"
#include "common/translation/program.hpp"

namespace rimando::translation {
namespace {

/// Only the first three are written.
constexpr std::array<std::pair<std::string_view, char>, 7> entities{{{"&amp;", '&'},
                                                                     {"&lt;", '<'},
                                                                     {"&gt;", '>'},
                                                                     {"&quot;", '"'},
                                                                     {"&apos;", '\''},
                                                                     {"&#39;", '\''},
                                                                     {"&#x27;", '\''}}};

void append_escaped(std::string& line, std::string_view text) {
  const auto written = std::span(entities).first<3>();
  for (const char byte : text) {
    const auto entity =
        std::ranges::find(written, byte, &std::pair<std::string_view, char>::second);
    line += entity == written.end() ? std::string_view(&byte, 1) : entity->first;
  }
}

char take_character(std::string_view& line) {
  const auto* const entity = std::ranges::find_if(
      entities, [&](const auto& known) { return line.starts_with(known.first); });
  const char character = entity == entities.end() ? line.front() : entity->second;
  line.remove_prefix(entity == entities.end() ? 1 : entity->first.size());
  return character;
}

struct Tag {
  std::size_t number = 0;
  bool opens = false;
  bool closes = false;
};

std::optional<Tag> take_tag(std::string_view& line) {
  if (line.find('>') == std::string_view::npos) {
    return std::nullopt;
  }
  std::string_view name = formats::take(line, '>').substr(1);
  const bool is_end = name.starts_with('/');
  name.remove_prefix(is_end ? 1 : 0);
  const bool is_empty = name.ends_with('/');
  name = formats::trim(name.substr(0, name.size() - (is_empty ? 1 : 0)));
  const auto number = name.starts_with('m') ? formats::to_number(name.substr(1)) : std::nullopt;
  return number ? std::optional(Tag{*number, !is_end, is_end || is_empty}) : std::nullopt;
}

}  // namespace

std::string write_tags(const MarkedText& sentence, std::size_t first) {
  // At one offset, ends come before starts, and each in the order that makes them nest.
  std::vector<std::tuple<std::uint32_t, bool, std::int64_t, std::int64_t>> edges;
  for (std::size_t index = 0; index < sentence.marks.size(); ++index) {
    if (const auto& mark = sentence.marks[index]; mark && mark->size() > 0) {
      const auto number = static_cast<std::int64_t>(first + index);
      edges.emplace_back(mark->begin, true, -std::int64_t{mark->end}, number);
      edges.emplace_back(mark->end, false, -std::int64_t{mark->begin}, -number);
    }
  }
  std::ranges::sort(edges);
  const std::string_view text = sentence.text;
  std::string line;
  std::uint32_t done = 0;
  for (const auto& [offset, opens, other_edge, number] : edges) {
    append_escaped(line, text.substr(done, offset - done));
    line += opens ? fmt::format("<m{}>", number) : fmt::format("</m{}>", -number);
    done = offset;
  }
  append_escaped(line, text.substr(done));
  return line;
}

std::optional<MarkedText> read_tags(std::string_view line, std::size_t first, std::size_t count) {
  if (!is_plain_line(line)) {
    return std::nullopt;
  }
  MarkedText sentence;
  sentence.marks.resize(count);
  std::vector<std::optional<std::uint32_t>> opened(count);
  while (!line.empty()) {
    if (line.front() != '<') {
      sentence.text += take_character(line);
      continue;
    }
    const std::optional<Tag> tag = take_tag(line);
    if (!tag || tag->number < first || tag->number >= first + count) {
      return std::nullopt;
    }
    const auto offset = static_cast<std::uint32_t>(sentence.text.size());
    std::optional<std::uint32_t>& start = opened[tag->number - first];
    if (tag->opens == start.has_value()) {
      return std::nullopt;
    }
    start = start.value_or(offset);
    if (tag->closes) {
      widen(sentence.marks[tag->number - first], {*start, offset});
      start.reset();
    }
  }
  const bool all_closed =
      std::ranges::none_of(opened, [](auto start) { return start.has_value(); });
  // A program that takes its input for plain text may escape the tags.
  for (std::size_t index = 0; index < count; ++index) {
    if (!sentence.marks[index] &&
        sentence.text.find(fmt::format("<m{}>", first + index)) != std::string::npos) {
      return std::nullopt;
    }
  }
  return all_closed ? std::optional(std::move(sentence)) : std::nullopt;
}

}  // namespace rimando::translation
