#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "brat.hpp"
#include "common/formats/backslashes.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "common/formats/stand_off.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"

namespace rimando::formats::brat {
namespace {

namespace fs = std::filesystem;

struct Line {
  std::string text;
  std::size_t number;
};

/// A "T" line.
struct Span {
  std::string_view id{};
  std::string_view label{};
  std::vector<std::pair<std::uint32_t, std::uint32_t>> fragments{};
  std::string_view text{};
  std::size_t line = 0;
};

std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
  text.remove_prefix(word.size());
  return word;
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    at += text.substr(at).starts_with("\r\n") ? 1 : 0;
    result += text[at] == '\n' ? line_end : text.substr(at, 1);
  }
  return result;
}

/// Nothing when an offset is outside the text.
std::optional<std::vector<ByteRange>> locate(const Span& span, const TextOffsets& offsets,
                                             std::uint32_t shift) {
  std::vector<ByteRange> parts;
  for (const auto& [begin, end] : span.fragments) {
    const auto part = offsets.to_bytes(std::max(begin, shift) - shift, end - shift);
    if (!part) {
      return std::nullopt;
    }
    parts.push_back(*part);
  }
  return parts;
}

class Parser {
 public:
  Parser(Document& document, const std::vector<Line>& lines)
      : document_(&document), lines_(&lines) {}

  void parse() {
    for_each_line([&](std::string_view id, std::string_view rest) {
      if (id.starts_with('T')) {
        read_span(id, rest);
      } else if (id.starts_with('E')) {
        const std::string_view trigger = take_word(rest);
        events_.insert({id, trigger.substr(trigger.find(':') + 1)});
        warn_of_unread(where(), "events and their triggers");
      }
    });
    add_marks(locate_all());
    for_each_line([&](std::string_view id, std::string_view rest) { read_other(id, rest); });
    add_provisional_nodes(*document_, marks_.spans());
    marks_.move_into(*document_);
  }

 private:
  using Places = std::vector<std::vector<ByteRange>>;

  [[nodiscard]] Location where() const { return {document_->source.file, line_}; }

  void for_each_line(const auto& visit) {
    for (const Line& line : *lines_) {
      line_ = line.number;
      std::string_view rest = line.text;
      const std::string_view id = take_word(rest);
      visit(id, rest);
    }
  }

  void read_span(std::string_view id, std::string_view rest) {
    Span span{.id = id, .label = take_word(rest), .line = line_};
    for (std::string_view begin = take_word(rest); !begin.empty();) {
      std::string_view next = take_word(rest);
      const auto first = to_number(begin);
      const auto last = to_number(take(next, ';'));
      if (!first || !last || *last <= *first) {
        span.fragments.clear();
        break;
      }
      span.fragments.emplace_back(*first, *last);
      begin = next;
    }
    if (span.fragments.empty()) {
      throw Error(where(), fmt::format("{} needs a label, a start and a greater end", quote(id)),
                  R"(write "T1", a tab, "Person 0 4" or "Person 0 4;9 12", a tab and the text)");
    }
    span.text = trim(rest);
    spans_.push_back(std::move(span));
  }

  /// The places of the spans, up to the first whose text is not the one at its offsets.
  [[nodiscard]] Places locate_in(std::string_view text, OffsetUnit unit, std::uint32_t shift,
                                 bool needs_texts) const {
    const TextOffsets offsets(text, unit);
    Places places;
    for (const Span& span : spans_) {
      auto parts = locate(span, offsets, shift);
      if (!parts ||
          (span.text.empty() ? needs_texts : !is_same_text(span.text, joined_text(text, *parts)))) {
        break;
      }
      places.push_back(std::move(*parts));
    }
    return places;
  }

  /// An editor may have changed the line ends since the text was annotated, brat counts a BOM,
  /// and a browser counts UTF-16 units. The spans' own texts tell.
  Places locate_all() {
    std::size_t most_placed = 0;
    for (const std::string_view line_end : {"", "\n", "\r\n"}) {
      std::string text =
          line_end.empty() ? document_->text : with_line_ends(document_->text, line_end);
      for (const OffsetUnit unit : {OffsetUnit::code_point, OffsetUnit::utf16}) {
        for (const std::uint32_t bom : {0, 1}) {
          const bool is_guess = !line_end.empty() || unit == OffsetUnit::utf16 || bom > 0;
          Places places = locate_in(text, unit, bom, is_guess);
          if (places.size() == spans_.size()) {
            document_->text.swap(text);
            return places;
          }
          most_placed = std::max(most_placed, places.size());
        }
      }
    }
    throw misplaced(spans_[most_placed]);
  }

  [[nodiscard]] Error misplaced(const Span& span) const {
    const TextOffsets offsets(document_->text);
    const auto parts = locate(span, offsets, 0);
    return {{document_->source.file, span.line},
            parts ? fmt::format("{} has the text {}, but its offsets give {}", quote(span.id),
                                quote(span.text), quote(joined_text(document_->text, *parts)))
                  : fmt::format("{} ends after the text, which has {} characters", quote(span.id),
                                offsets.size()),
            "use the text as it was annotated, and count characters with the end exclusive"};
  }

  void add_marks(Places places) {
    for (std::size_t index = 0; index < spans_.size(); ++index) {
      const Span& span = spans_[index];
      line_ = span.line;
      if (events_.contains(span.id)) {
        continue;
      }
      const std::string label(span.label);
      const MentionId id = marks_.add({.parts = std::move(places[index]),
                                       .mention = {.residue = label},
                                       .entity_type = label == plain_label ? "" : label,
                                       .line = line_});
      if (!mentions_.emplace(span.id, id).second) {
        throw Error(where(), fmt::format("the id {} is given twice", quote(span.id)),
                    "give each span its own");
      }
    }
  }

  /// From "T1" or "Arg1:T1". Nothing for an event.
  [[nodiscard]] std::optional<MentionId> mention(std::string_view argument) const {
    const std::string_view id = argument.substr(argument.find(':') + 1);
    if (const auto found = mentions_.find(id); found != mentions_.end()) {
      return found->second;
    }
    if (!events_.contains(id)) {
      throw Error(where(),
                  id.empty() ? "this line lacks an argument"
                             : fmt::format("there is no span {}", quote(id)),
                  R"(write as in "R1", a tab and "Coreference Arg1:T2 Arg2:T1")");
    }
    return std::nullopt;
  }

  void read_other(std::string_view id, std::string_view rest) {
    const std::string_view label = take_word(rest);
    switch (id.front()) {
      case 'T':
      case 'E':
        return;
      case 'R':
        read_relation(label, rest);
        return;
      case '*':
        read_equivalence(rest);
        return;
      case 'A':
      case 'M':
        read_attribute(label, rest);
        return;
      case 'N':
      case '#':
        warn_of_unread(where(), "notes and normalisations");
        return;
      default:
        throw Error(where(), fmt::format("expected the id of an annotation, found {}", quote(id)),
                    "start each line with an id such as T1 or R1, or with *");
    }
  }

  void read_relation(std::string_view label, std::string_view arguments) {
    const LinkMeaning meaning = meaning_of(label);
    if (meaning == LinkMeaning::other) {
      warn_of_unread(where(), fmt::format("relations labelled {}; if they mean identity, label "
                                          "them \"Coreference\"",
                                          quote(label)));
      return;
    }
    const bool is_reversed = trim(arguments).starts_with("Arg2:");
    const auto first = mention(take_word(arguments));
    const auto second = mention(take_word(arguments));
    if (!first || !second) {
      return;
    }
    if (meaning == LinkMeaning::identity) {
      marks_.join(*first, *second);
    } else {
      marks_.add_split_antecedent(is_reversed ? *second : *first, is_reversed ? *first : *second);
    }
  }

  void read_equivalence(std::string_view members) {
    std::optional<MentionId> first;
    for (std::string_view id = take_word(members); !id.empty(); id = take_word(members)) {
      if (const auto member = mention(id)) {
        first = first.value_or(*member);
        marks_.join(*first, *member);
      }
    }
  }

  void read_attribute(std::string_view label, std::string_view rest) {
    const auto found = mentions_.find(take_word(rest));
    const std::string_view value = take_word(rest);
    Mention* const target = found == mentions_.end() ? nullptr : &marks_[found->second].mention;
    if (target != nullptr && label == "Kind" && parse_mention_kind(value)) {
      target->kind = *parse_mention_kind(value);
    } else if (target != nullptr && label == "Gender" && parse_gender(value)) {
      target->gender = *parse_gender(value);
    } else if (target != nullptr && label == "Number" && parse_number(value)) {
      target->number = *parse_number(value);
    } else {
      warn_of_unread(where(), fmt::format("attributes labelled {}", quote(label)));
    }
  }

  Document* document_;
  const std::vector<Line>* lines_;
  std::size_t line_ = 0;
  std::vector<Span> spans_;
  /// The ids of events and of their triggers.
  std::unordered_set<std::string_view> events_;
  std::unordered_map<std::string_view, MentionId> mentions_;
  StandOff marks_;
};

std::string text_beside(const std::string& annotations) {
  const std::string file = without_extension(annotations).string() + ".txt";
  for (const std::string& candidate : {file, file + ".gz"}) {
    std::error_code absent;
    if (candidate != annotations && fs::is_regular_file(candidate, absent)) {
      return Input(candidate).read_all();
    }
  }
  throw Error({annotations}, "the text of these brat annotations is missing",
              "keep NAME.txt beside NAME.ann, and name the latter by its path");
}

}  // namespace

void read(Input& input, const DocumentSink& sink) {
  const std::string file = input.location().file;
  std::optional<Document> streamed;
  std::vector<Line> lines;
  std::size_t bytes = 0;
  const auto hand_over = [&](Document document) {
    document.format = name;
    Parser(document, lines).parse();
    lines.clear();
    bytes = 0;
    sink(std::move(document));
  };
  for (std::string line; input.read_line(line);) {
    check_document_size(bytes += line.size(), input.location());
    if (line.starts_with(document_mark) && (streamed || lines.empty())) {
      if (streamed) {
        hand_over(std::move(*streamed));
      }
      streamed = Document{.id = without_backslashes(line.substr(document_mark.size())),
                          .source = input.location()};
    } else if (streamed && line.starts_with(text_mark)) {
      streamed->text += without_backslashes(line.substr(text_mark.size()));
    } else if (!trim(line).empty()) {
      lines.push_back({line, input.location().line});
    }
  }
  hand_over(streamed
                ? std::move(*streamed)
                : Document{.id = id_of_file(file), .text = text_beside(file), .source = {file}});
}

}  // namespace rimando::formats::brat
