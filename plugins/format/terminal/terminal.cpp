#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "common/formats/harmless.hpp"
#include "common/formats/nested_spans.hpp"
#include "common/formats/strings.hpp"
#include "rimando/format.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats {
namespace {

struct TerminalOptions {
  std::string colour = "auto";
  int entities = 20;
};

/// Of xterm's 256; each reads on a light and on a dark background.
constexpr std::array palette{33, 166, 35, 162, 37, 136, 99, 196, 70, 31, 131, 170};
constexpr std::string_view reset = "\x1b[0m";

bool wants_colour(std::string_view choice) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return choice == "always" || (choice == "auto" && isatty(STDOUT_FILENO) != 0 &&
                                variable("NO_COLOR").empty() && variable("TERM") != "dumb");
}

std::string subscript(std::size_t number) {
  constexpr std::string_view digits = "₀₁₂₃₄₅₆₇₈₉";
  constexpr std::size_t width = digits.size() / 10;
  std::string shown;
  for (const char digit : std::to_string(number)) {
    shown += digits.substr((digit - '0') * width, width);
  }
  return shown;
}

/// Lower is better. Where a corpus gives no kinds, a capital is the best sign of a name.
int naming_rank(MentionKind kind, std::string_view text) {
  switch (kind) {
    case MentionKind::name:
      return 0;
    case MentionKind::nominal:
      return 1;
    case MentionKind::pronoun:
      return 4;
    case MentionKind::zero:
      return 5;
    default:
      return unicode::starts_uppercase(text) ? 2 : 3;
  }
}

/// The commonest of the best kind of mention, and the earliest among equals.
std::string best_name(const Document& document, const Entity& entity) {
  std::map<std::pair<int, std::string_view>, std::pair<int, MentionId>> uses;
  for (const MentionId id : entity.mentions) {
    const Mention& mention = document.mentions[id];
    const std::string_view text = document.slice(extent(document, mention));
    const int rank = naming_rank(shown_kind(document, mention), text);
    --uses.try_emplace({rank, text}, 0, id).first->second.first;
  }
  const auto best = std::ranges::min_element(
      uses, {}, [](const auto& use) { return std::pair(use.first.first, use.second); });
  const auto [rank, text] = best->first;
  std::size_t end = 0;
  for (int shown = 0; shown < 60 && end < text.size(); ++shown) {
    unicode::next_code_point(text, end);
  }
  return fmt::format("{}{}{}", rank == naming_rank(MentionKind::zero, "") ? "∅ " : "",
                     harmless(without_spaces(text.substr(0, end), ' ')),
                     end < text.size() ? "…" : "");
}

class TerminalWriter final : public Writer {
 public:
  explicit TerminalWriter(const TerminalOptions& options)
      : colour_(wants_colour(options.colour)), listed_(options.entities) {}

  std::string write(const Document& document) override {
    std::string out = std::exchange(first_, false) ? "" : "\n";
    if (document.id != "-") {
      out += fmt::format("{}── {} ──{}\n", colour_ ? "\x1b[1m" : "",
                         harmless(without_spaces(document.id, ' ')), plain());
    }
    if (const std::string text = marked_text(document); !trim_end(text).empty()) {
      out += fmt::format("{}\n\n", trim_end(text));
    }
    return out + entity_list(document);
  }

  std::string finish() override {
    losses_.report();
    return {};
  }

 private:
  [[nodiscard]] std::string paint(std::size_t entity) const {
    return colour_ ? fmt::format("\x1b[38;5;{}m", palette.at(entity % palette.size())) : "";
  }
  [[nodiscard]] std::string_view plain() const { return colour_ ? reset : ""; }

  std::string marked_text(const Document& document) {
    std::string out;
    std::vector<std::uint32_t> open;
    std::uint32_t written = 0;
    for (const SpanEdge& edge : nested_spans(document, losses_)) {
      out += harmless(document.slice({written, edge.offset}));
      written = edge.offset;
      if (edge.opens) {
        open.push_back(edge.entity);
        out += paint(edge.entity) + (edge.kind == MentionKind::zero ? "[∅ " : "[");
      } else {
        open.pop_back();
        out += ']' + subscript(edge.entity + 1);
        out += open.empty() ? std::string(plain()) : paint(open.back());
      }
    }
    return out + harmless(std::string_view(document.text).substr(written));
  }

  /// The most mentioned, in the order of their numbers.
  [[nodiscard]] std::string entity_list(const Document& document) const {
    if (document.entities.empty()) {
      return "No chains.\n";
    }
    const auto mentions = [&](std::size_t entity) {
      return document.entities[entity].mentions.size();
    };
    std::vector<std::size_t> shown(document.entities.size());
    std::iota(shown.begin(), shown.end(), 0);
    std::erase_if(shown, [&](std::size_t entity) { return mentions(entity) == 0; });
    std::ranges::stable_sort(shown, std::ranges::greater{}, mentions);
    const std::size_t left_out = shown.size() - std::min(shown.size(), listed_);
    shown.resize(shown.size() - left_out);
    std::ranges::sort(shown);

    std::string out;
    for (const std::size_t entity : shown) {
      out += fmt::format("{}{:>4}  {}{} ({} mention{})\n", paint(entity), entity + 1,
                         best_name(document, document.entities[entity]), plain(), mentions(entity),
                         mentions(entity) == 1 ? "" : "s");
    }
    return left_out == 0 || listed_ == 0 ? out : out + fmt::format("      and {} more\n", left_out);
  }

  bool colour_;
  std::size_t listed_;
  bool first_ = true;
  Losses losses_{"terminal"};
};

class Terminal final : public Format {
 public:
  using Options = TerminalOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("The text with its chains marked for a person to read; write only");
    schema
        .option("colour", &Options::colour,
                "auto colours when standard output is a terminal and NO_COLOR is not set")
        .one_of({"auto", "always", "never"});
    schema
        .option("entities", &Options::entities,
                "How many of the most mentioned entities are listed")
        .at_least(0);
  }

  explicit Terminal(Options options) : options_(std::move(options)) {}

  [[nodiscard]] int recognise(std::string_view /*opening*/) const override { return 0; }

  void read(Input& input, const DocumentSink& /*sink*/) const override {
    throw ConfigError(input.location(), "the format \"terminal\" is only written, not read",
                      "to label a text by hand, use the format \"brackets\"");
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<TerminalWriter>(options_);
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::formats

RIMANDO_LIBRARY(library) { library.add<rimando::formats::Terminal>("terminal"); }
