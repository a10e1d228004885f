#include "common/formats/json_records.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include <array>
#include "common/formats/strings.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats {
namespace {

/// The parser needs no such limit, but copying and writing a value recurse.
constexpr std::size_t deepest_nesting = 200;
/// An object that keeps its order is searched from its start.
constexpr std::size_t most_keys = 10'000;

/// Of objects. Any other must not make the lines after it into its items.
bool opens_array(std::string_view text) {
  const std::string_view inside = trim(text.substr(1));
  return text.front() == '[' && (inside.empty() || inside.front() == '{' || inside.front() == ']');
}

bool is_whole_record(std::string_view line) {
  return line.starts_with('{') && trim(line.substr(1)).starts_with('"') &&
         trim(line).ends_with('}');
}

/// Follows strings and nesting only; the parser checks the rest.
class Splitter {
 public:
  using Visit = std::function<void(std::string_view, const Location&)>;

  using Fail = std::function<void(const Error&, const Location&)>;

  Splitter(Input& input, const Visit& visit, const Fail& fail)
      : input_(&input), visit_(&visit), fail_(&fail) {}

  void split() {
    for (std::string line; input_->read_line(line);) {
      if (depth_ > 0 && is_whole_record(line)) {
        forget_object();
        (*fail_)(unclosed(), start_);
      }
      std::optional<Error> failure;
      try {
        if (depth_ > 0 || !is_wrapping(line)) {
          split_line(line);
        }
      } catch (const Error& error) {
        forget_object();
        failure = error;
        // A line gets one answer.
        whole_.resize(in_array_ ? whole_.size() : 0);
      }
      for (const auto& [object, start] : std::exchange(whole_, {})) {
        (*visit_)(object, start);
      }
      if (failure) {
        (*fail_)(*failure, input_->location());
      }
    }
    if (depth_ > 0) {
      (*fail_)(unclosed(), start_);
    } else if (in_array_) {
      (*fail_)(Error(input_->location(), "the JSON array is never closed",
                     "add ], or get the file again if it was cut off"),
               input_->location());
    }
  }

 private:
  [[nodiscard]] Error unclosed() const {
    return {start_, "this JSON object is never closed",
            "check its quotes and braces, or get the file again if it was cut off"};
  }

  void forget_object() {
    depth_ = 0;
    object_.clear();
  }

  /// Once a stream has shown that it has one record a line, no line waits for the next.
  [[nodiscard]] bool goes_by_lines() const {
    return input_->tolerates_bad_records() && is_one_a_line_ && !in_array_;
  }

  [[nodiscard]] bool may_go_on(std::string_view first_line) const {
    const bool is_cut_off =
        std::string_view("{[,:").find(trim(first_line).back()) == std::string_view::npos;
    return !goes_by_lines() && (!input_->tolerates_bad_records() || in_array_ || !is_cut_off);
  }

  void split_line(std::string_view line) {
    std::size_t begin = 0;
    std::size_t counted = 0;
    std::size_t column = 1;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (depth_ > 0) {
        at = step_inside(line, at);
        if (depth_ == 0) {
          is_one_a_line_ = object_.empty() && !in_array_;
          whole_.emplace_back(std::exchange(object_, {}) += line.substr(begin, at + 1 - begin),
                              start_);
        }
      } else if (!is_space(line[at])) {
        column += unicode::count_code_points(line.substr(counted, at - counted));
        counted = begin = at;
        step_outside(line.substr(at), column);
      }
    }
    if (depth_ > 0 && object_.empty() && !may_go_on(line.substr(begin))) {
      throw unclosed();
    }
    if (depth_ > 0) {
      (object_ += line.substr(begin)) += '\n';
      check_document_size(object_.size(), start_);
    }
  }

  void step_outside(std::string_view rest, std::size_t column) {
    start_ = input_->location();
    start_.column = column;
    if (rest.front() == '{') {
      depth_ = 1;
      keys_[depth_] = 0;
    } else if (in_array_ ? rest.front() == ']' : opens_array(rest) && !goes_by_lines()) {
      in_array_ = !in_array_;
    } else if (rest.front() != ',' || !in_array_) {
      throw Error(start_, fmt::format("expected a JSON object, found {}", quote(rest)),
                  R"(write one {"id": …, "text": …} a line)");
    }
  }

  /// Gives the offset of the last byte that it took.
  std::size_t step_inside(std::string_view line, std::size_t at) {
    if (line[at] == '"') {
      for (++at; at < line.size() && line[at] != '"';) {
        at += line[at] == '\\' ? 2 : 1;
      }
      if (at >= line.size()) {
        throw Error(
            input_->location(), "a JSON string is not closed on its line",
            R"(write \" for a quote and \n for a line end, or get the file again if it was cut off)");
      }
    } else if (line[at] == '{' || line[at] == '[') {
      if (++depth_ > deepest_nesting) {
        throw Error(input_->location(),
                    fmt::format("the JSON is nested more than {} deep", deepest_nesting));
      }
      keys_[depth_] = 0;
    } else if (line[at] == ':' && ++keys_[depth_] > most_keys) {
      throw Error(input_->location(),
                  fmt::format("a JSON object has more than {} keys", most_keys));
    } else if (line[at] == '}' || line[at] == ']') {
      --depth_;
    }
    return at;
  }

  Input* input_;
  const Visit* visit_;
  const Fail* fail_;
  /// Those of the current line. They are handed over after it, so that what the visitor throws is
  /// not taken for a fault of the line.
  std::vector<std::pair<std::string, Location>> whole_;
  std::string object_;
  Location start_;
  std::size_t depth_ = 0;
  /// Of each open object, by depth.
  std::array<std::size_t, deepest_nesting + 1> keys_{};
  bool in_array_ = false;
  bool is_one_a_line_ = false;
};

}  // namespace

bool is_wrapping(std::string_view line) {
  return trim(line).starts_with("//") || trim(line).starts_with("```");
}

void read_json_records(Input& input,
                       const std::function<Document(std::string_view, const Location&)>& parse,
                       const DocumentSink& sink) {
  const Splitter::Fail fail = [&](const Error& error, const Location& where) {
    if (!input.tolerates_bad_records()) {
      throw Error(error);
    }
    sink({.id = to_string(Location{where.file, where.line}),
          .source = where,
          .error = error.what()});
  };
  const Splitter::Visit visit = [&](std::string_view object, const Location& start) {
    Document document;
    try {
      document = parse(object, start);
    } catch (const Error& error) {
      fail(error, start);
      return;
    }
    sink(std::move(document));
  };
  Splitter(input, visit, fail).split();
}

}  // namespace rimando::formats
