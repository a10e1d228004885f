#include "revising.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "rimando/unicode.hpp"

namespace rimando::project {
namespace {

bool changes_text(const Revision& revision) {
  return revision.range.size() > 0 || !revision.replacement.empty();
}

bool conflict(const Revision& left, const Revision& right) {
  if (left.move && right.move && left.move->mention == right.move->mention) {
    return true;
  }
  return changes_text(left) && changes_text(right) &&
         (left.range.begin == right.range.begin ||
          (left.range.begin < right.range.end && right.range.begin < left.range.end));
}

ByteRange range_of(std::size_t begin, std::size_t end) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

/// A span that reaches into what is replaced takes in the replacement.
void follow(ByteRange& span, const Revision& revision) {
  const ByteRange old = revision.range;
  const ByteRange now = range_of(old.begin, old.begin + revision.replacement.size());
  const bool had_width = span.size() > 0;
  span.begin =
      span.begin >= old.end ? span.begin - old.end + now.end : std::min(span.begin, now.begin);
  if (span.end > old.begin) {
    span.end = span.end >= old.end ? span.end - old.end + now.end : now.end;
  }
  span.end = had_width ? std::max(span.begin, span.end) : span.begin;
}

bool is_in_word(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) {
    return false;
  }
  while (offset > 0 && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U) {
    --offset;
  }
  return u_isalnum(static_cast<UChar32>(unicode::next_code_point(text, offset))) != 0;
}

bool splits_word(std::string_view text, std::size_t offset) {
  return offset > 0 && is_in_word(text, offset - 1) && is_in_word(text, offset);
}

}  // namespace

void revise(Passage& passage, std::span<const Revision> revisions, Counts& made) {
  std::vector<const Revision*> chosen;
  for (const Revision& revision : revisions) {
    if (std::ranges::none_of(chosen,
                             [&](const auto* other) { return conflict(*other, revision); })) {
      chosen.push_back(&revision);
      ++made[revision.rule];
    }
  }
  for (const Revision* revision : chosen) {
    if (const auto& move = revision->move) {
      CarriedMention& mention = passage.mentions.at(move->mention);
      mention.kind = move->kind;
      mention.span = move->to && move->to->size() > 0 ? move->to : std::nullopt;
    }
  }
  std::erase_if(chosen, [](const Revision* revision) { return !changes_text(*revision); });
  if (chosen.empty()) {
    return;
  }

  // From the end, so that the offsets of those still to come stay true.
  std::ranges::sort(chosen, std::greater(), [](const auto* one) { return one->range.begin; });
  std::string text = std::move(passage.document.text);
  for (const Revision* revision : chosen) {
    const ByteRange range = revision->range;
    text.replace(range.begin, range.size(), revision->replacement);
    for (CarriedMention& mention : passage.mentions) {
      if (mention.span) {
        follow(*mention.span, *revision);
      }
    }
    if (revision->move && !revision->move->to) {
      const std::string& words = revision->replacement;
      passage.mentions[revision->move->mention].span =
          range_of(range.begin, range.begin + std::min(words.find(' '), words.size()));
    }
  }
  passage.document = {.text = std::move(text)};
}

std::vector<Revision> find_corrections(std::string_view text, const Options& options) {
  std::vector<Revision> revisions;
  for (const auto& [wrong, right] : options.correction_table) {
    for (std::size_t begin = text.find(wrong); begin != std::string_view::npos;
         begin = text.find(wrong, begin + wrong.size())) {
      if (!splits_word(text, begin) && !splits_word(text, begin + wrong.size())) {
        revisions.push_back({"corrections", range_of(begin, begin + wrong.size()), right});
      }
    }
  }
  return revisions;
}

std::vector<Revision> find_stray_spaces(std::string_view text) {
  std::vector<Revision> revisions;
  for (std::size_t begin = text.find(' '); begin != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_not_of(' ', begin), text.size());
    const bool wants_none = begin == 0 || end == text.size() || text[end] == ',';
    if (wants_none || end > begin + 1) {
      revisions.push_back({"spaces", range_of(begin + (wants_none ? 0 : 1), end)});
    }
    begin = text.find(' ', end);
  }
  return revisions;
}

}  // namespace rimando::project
