#include "common/pretrained/subwords/json_file.hpp"

#include <charconv>
#include <cmath>
#include <limits>

#include "rimando/error.hpp"

namespace rimando::pretrained::subwords {
namespace {

using nlohmann::json;

constexpr std::size_t deepest = 32;

/// `tokenizers` rounds a score twice, as a whole number and again as it divides that by a power of
/// ten. The last bit matters: it decides between the same pieces in another order, as in "....".
double round_like_tokenizers(double exact, std::string digits) {
  const std::size_t point = digits.find('.');
  if (point == std::string::npos) {
    return exact;
  }
  digits.erase(point, 1);
  const char* end = digits.data() + digits.size();
  std::int64_t whole = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, whole);
  if (error != std::errc() || stop != end) {
    return exact;
  }
  return static_cast<double>(whole) / std::pow(10.0, static_cast<double>(digits.size() - point));
}

/// Builds the tree, but empties the two long lists into `Tables` as their items arrive.
class Reader final : public json::json_sax_t {
 public:
  Reader(json& root, Tables& tables) : root_(&root), tables_(&tables) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& text) override {
    return add(round_like_tokenizers(value, text));
  }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    open_.back().key = name;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const json::exception& error) override {
    // Without the library's code in front, and the text behind, which may be most of the file.
    std::string_view cause = error.what();
    cause = cause.substr(cause.find(' ') + 1);
    throw Error("the JSON is damaged or cut short: " +
                std::string(cause.substr(0, cause.find("; last read"))));
  }

 private:
  struct Container {
    json value;
    /// Of the member that is being read.
    std::string key{};
  };

  bool open(json value) {
    if (open_.size() == deepest) {
      throw Error("the JSON is nested too deeply");
    }
    open_.push_back({.value = std::move(value)});
    return true;
  }

  bool close() {
    json value = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(value));
  }

  bool add(json value) {
    if (open_.empty()) {
      *root_ = std::move(value);
      return true;
    }
    Container& parent = open_.back();
    const bool in_model = open_.size() == 3 && open_[0].key == "model";
    if (in_model && open_[1].key == "vocab") {
      add_piece(parent, value);
    } else if (in_model && open_[1].key == "merges") {
      add_merge(value);
    } else if (parent.value.is_object()) {
      parent.value[parent.key] = std::move(value);
    } else {
      parent.value.push_back(std::move(value));
    }
    return true;
  }

  void add_piece(const Container& list, const json& item) {
    if (list.value.is_object()) {
      tables_->vocabulary.set(list.key, to_piece_id(item));
      return;
    }
    const auto id = static_cast<PieceId>(tables_->scores.size());
    if (!item.is_array() || item.size() != 2 || !item[0].is_string() || !item[1].is_number()) {
      throw Error("piece " + std::to_string(id) + " is not a text with a score");
    }
    tables_->vocabulary.set(item[0].get_ref<const std::string&>(), id);
    tables_->scores.push_back(item[1].get<double>());
  }

  void add_merge(const json& item) {
    if (item.is_array() && item.size() == 2) {
      tables_->merges.emplace_back(item[0].get<std::string>(), item[1].get<std::string>());
      return;
    }
    const std::string text = item.is_string() ? item.get<std::string>() : "";
    const std::size_t space = text.find(' ');
    if (space == std::string::npos) {
      throw Error("merge " + std::to_string(tables_->merges.size()) + " is not two pieces");
    }
    tables_->merges.emplace_back(text.substr(0, space), text.substr(space + 1));
  }

  json* root_;
  Tables* tables_;
  std::vector<Container> open_;
};

}  // namespace

json parse_json(std::string_view text, Tables& tables) {
  json root;
  Reader reader(root, tables);
  json::sax_parse(text, &reader);
  if (!root.is_object()) {
    throw Error("the file is not a JSON object");
  }
  return root;
}

PieceId to_piece_id(const json& value) {
  if (!value.is_number_unsigned() ||
      value.get<std::uint64_t>() >= std::numeric_limits<PieceId>::max()) {
    throw Error((value.is_number() ? value.dump() : std::string(value.type_name())) +
                " is not the id of a piece");
  }
  return value.get<PieceId>();
}

}  // namespace rimando::pretrained::subwords
