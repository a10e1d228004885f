#include <fmt/format.h>

#include "common/formats/strings.hpp"
#include "json.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats::json {
namespace {

/// The parser needs no such limit, but copying and writing a value recurse.
constexpr std::size_t deepest_nesting = 200;

/// Follows strings and nesting only; the parser checks the rest.
class Splitter {
 public:
  using Visit = std::function<void(std::string_view, const Location&)>;

  Splitter(Input& input, const Visit& visit) : input_(&input), visit_(&visit) {}

  void split() {
    for (std::string line; input_->read_line(line);) {
      if (depth_ > 0 || !is_wrapping(line)) {
        split_line(line);
      }
    }
    if (depth_ > 0) {
      fail_unclosed();
    }
    if (in_array_) {
      throw Error(input_->location(), "the JSON array is never closed",
                  "add ], or get the file again if it was cut off");
    }
  }

 private:
  [[noreturn]] void fail_unclosed() const {
    throw Error(start_, "this JSON object is never closed",
                "check its quotes and braces, or get the file again if it was cut off");
  }

  void split_line(std::string_view line) {
    std::size_t begin = 0;
    std::size_t counted = 0;
    std::size_t column = 1;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (depth_ > 0) {
        at = step_inside(line, at);
        if (depth_ == 0) {
          (*visit_)(object_ += line.substr(begin, at + 1 - begin), start_);
          object_.clear();
        }
      } else if (!is_space(line[at])) {
        column += unicode::count_code_points(line.substr(counted, at - counted));
        counted = begin = at;
        step_outside(line.substr(at), column);
      }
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
    } else if (rest.front() == (in_array_ ? ']' : '[')) {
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
    } else if (line[at] == '}' || line[at] == ']') {
      --depth_;
    }
    return at;
  }

  Input* input_;
  const Visit* visit_;
  std::string object_;
  Location start_;
  std::size_t depth_ = 0;
  bool in_array_ = false;
};

}  // namespace

void for_each_object(Input& input,
                     const std::function<void(std::string_view, const Location&)>& visit) {
  Splitter(input, visit).split();
}

}  // namespace rimando::formats::json
