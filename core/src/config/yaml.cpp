// The only file that sees yaml-cpp.
#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "rimando/config.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

bool is_all_characters(const std::string& text) {
  const auto wide = icu::UnicodeString::fromUTF8(text);
  for (std::int32_t at = 0; at < wide.length(); at = wide.moveIndex32(at, 1)) {
    if (u_hasBinaryProperty(wide.char32At(at), UCHAR_NONCHARACTER_CODE_POINT) != 0) {
      return false;
    }
  }
  std::string back;
  return wide.toUTF8String(back) == text;
}

// Aliases can make a few lines stand for billions of values, or for a cycle.
constexpr std::size_t most_values = 200'000;
constexpr std::size_t most_bytes = std::size_t{8} << 20U;
constexpr std::size_t deepest_nesting = 64;
/// A map is searched from its start.
constexpr std::size_t most_keys = 10'000;
/// A few files that each extend the next several times would be read without end.
constexpr std::size_t most_extended = 200;

/// Builds the value as the parser reads it, and so stops at a limit before more is held.
class Builder final : public YAML::EventHandler {
 public:
  explicit Builder(std::string source) : source_(std::move(source)) {}

  [[nodiscard]] Location locate(const YAML::Mark& mark) const {
    if (mark.is_null() || source_.starts_with("--")) {
      return {source_};
    }
    return {source_, static_cast<std::size_t>(mark.line) + 1,
            static_cast<std::size_t>(mark.column) + 1};
  }

  Config build(std::string_view yaml) {
    // The parser looks through all that is in brackets before it hands over any of it.
    const auto is_sign = [](char byte) { return byte == '[' || byte == '{' || byte == ','; };
    if (yaml.size() > most_bytes ||
        std::cmp_greater(std::ranges::count_if(yaml, is_sign), 2 * most_values)) {
      refuse_size({source_});
    }
    std::istringstream stream{std::string(yaml)};
    for (YAML::Parser parser(stream); parser.HandleNextDocument(*this);) {
    }
    return std::move(root_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a stray comma, the parser would find empty documents for ever.
    if (std::exchange(document_start_, mark.pos) == mark.pos) {
      throw YAML::ParserException(mark, "no value starts like this");
    }
    anchors_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({.anchor = anchor, .size = charge({.values = 1}, mark)}, mark);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    const bool is_key = !open_.empty() && open_.back().awaits_key();
    add({.config = Config::scalar(text, locate(mark)),
         .anchor = anchor,
         .size = charge({.values = is_key ? 0U : 1U, .bytes = text.size()}, mark)},
        mark);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      refuse_size(locate(mark));
    }
    charge(found->second.size, mark);
    add({.config = found->second.config, .size = found->second.size}, mark);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Config(), mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Config::map(locate(mark)), mark, anchor);
  }
  void OnSequenceEnd() override {
    Container& list = open_.back();
    list.value.config = Config::list(std::move(list.items), locate(list.mark));
    close();
  }
  void OnMapEnd() override { close(); }

 private:
  struct Size {
    std::size_t values = 0;
    std::size_t bytes = 0;
    /// Below the value itself.
    std::size_t levels = 0;
  };
  struct Value {
    Config config{};
    YAML::anchor_t anchor = YAML::NullAnchor;
    Size size{};
  };
  /// A list is null until it closes.
  struct Container {
    Value value{};
    YAML::Mark mark{};
    std::vector<Config> items{};
    Config key{};

    [[nodiscard]] bool awaits_key() const { return !value.config.is_null() && key.is_null(); }
  };

  [[noreturn]] static void refuse_size(const Location& where) {
    throw ConfigError(where,
                      fmt::format("more than {} values, {} MiB or {} levels, aliases included",
                                  most_values, most_bytes >> 20U, deepest_nesting));
  }

  Size charge(Size size, const YAML::Mark& mark) {
    total_.values += size.values;
    total_.bytes += size.bytes;
    if (total_.values > most_values || total_.bytes > most_bytes ||
        open_.size() + size.levels > deepest_nesting) {
      refuse_size(locate(mark));
    }
    return size;
  }

  void open(Config config, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({{std::move(config), anchor, charge({.values = 1}, mark)}, mark});
  }

  void close() {
    Container whole = std::move(open_.back());
    open_.pop_back();
    add(std::move(whole.value), whole.mark);
  }

  void add(Value value, const YAML::Mark& mark) {
    if (value.anchor != YAML::NullAnchor) {
      charge(value.size, mark);
      anchors_[value.anchor] = value;
    }
    if (open_.empty()) {
      set_root(std::move(value.config));
      return;
    }
    Container& parent = open_.back();
    Size& size = parent.value.size;
    size = {size.values + value.size.values, size.bytes + value.size.bytes,
            std::max(size.levels, value.size.levels + 1)};
    if (parent.awaits_key()) {
      check_key(parent.value.config, value.config, locate(mark));
      parent.key = Config::scalar(value.config.as_string(), locate(mark));
    } else if (const Config key = std::exchange(parent.key, {}); key.is_null()) {
      parent.items.push_back(std::move(value.config));
    } else {
      parent.value.config.set(key.as_string(), std::move(value.config), key.location());
    }
  }

  void set_root(Config config) {
    if (config.is_null()) {
      return;
    }
    if (!root_.is_null()) {
      throw ConfigError(config.location(), "a second YAML document starts here",
                        "keep one in a file");
    }
    root_ = std::move(config);
  }

  static void check_key(const Config& map, const Config& key, const Location& where) {
    if (key.type() != Config::Type::scalar) {
      throw ConfigError(where, "a key must be a plain name");
    }
    // The library writes all such bytes as U+FFFD, so two keys could come back as one.
    if (!is_all_characters(key.as_string())) {
      throw ConfigError(where, "this key is not text in UTF-8");
    }
    if (map.entries().size() == most_keys) {
      throw ConfigError(where, fmt::format("a map has more than {} keys", most_keys));
    }
    if (std::ranges::count(map.entries(), key.as_string(), &Config::Entry::key) > 0) {
      throw ConfigError(where, fmt::format("the key \"{}\" appears twice", key.as_string()),
                        "keep one");
    }
  }

  std::string source_;
  Config root_;
  std::vector<Container> open_;
  std::map<YAML::anchor_t, Value> anchors_;
  Size total_;
  int document_start_ = -1;
};

/// The parser's own message says nothing of the characters that an editor does not show.
std::string cure_for_spacing(std::string_view yaml) {
  if (yaml.find("\u00A0") != std::string_view::npos) {
    return "the file has non-breaking spaces; replace them with plain ones";
  }
  return yaml.find("\n\t") == std::string_view::npos ? "" : "indent with spaces, not tabs";
}

Config load_extending(const std::filesystem::path& file, const Location& named_at,
                      std::vector<std::filesystem::path> descendants, std::size_t& count) {
  if (count++ > most_extended) {
    throw ConfigError(named_at, fmt::format("a config extends more than {} files", most_extended));
  }
  std::string yaml;
  try {
    yaml = Input(file).read_all();
  } catch (const Error& error) {
    throw ConfigError(named_at, error.what());
  }
  const std::filesystem::path identity = std::filesystem::weakly_canonical(file);
  if (std::ranges::find(descendants, identity) != descendants.end()) {
    throw ConfigError(named_at, fmt::format("{} extends itself", file.string()));
  }
  descendants.push_back(identity);

  Config own = Config::parse(yaml, file);
  Config merged = Config::map({file});
  for (const Config& parent : own["extends"].as_list()) {
    merged.merge(load_extending(parent.as_path(), parent.location(), descendants, count));
  }
  own.erase("extends");
  if (!own.is_null()) {
    merged.merge(own);
  }
  return merged;
}

void emit_text(YAML::Emitter& out, const std::string& text) {
  // The library leaves these bare, and at the start of a line they begin or end a document.
  if (text.starts_with("---") || text.starts_with("...")) {
    out << YAML::DoubleQuoted;
  }
  out << text;
}

void emit(YAML::Emitter& out, const Config& value) {
  switch (value.type()) {
    case Config::Type::null:
      out << YAML::Null;
      break;
    case Config::Type::scalar:
      emit_text(out, value.as_string());
      break;
    case Config::Type::list: {
      const std::vector<Config> items = value.as_list();
      const bool flat = std::ranges::all_of(
          items, [](const Config& item) { return item.type() == Config::Type::scalar; });
      out << (flat ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
      for (const Config& item : items) {
        emit(out, item);
      }
      out << YAML::EndSeq;
      break;
    }
    case Config::Type::map:
      out << YAML::BeginMap;
      for (const Config::Entry& entry : value.entries()) {
        // With its quotes and escapes, a key without "?" may take up only 1,024 characters.
        if (constexpr std::size_t surely_short = 200; entry.key.size() > surely_short) {
          out << YAML::LongKey;
        }
        emit_text(out << YAML::Key, entry.key);
        out << YAML::Value;
        emit(out, entry.value);
      }
      out << YAML::EndMap;
      break;
  }
}

}  // namespace

Config Config::parse(std::string_view yaml, const std::string& source) {
  // YAML ends a line at a lone carriage return too, and the library does not.
  std::string lines(yaml);
  for (std::size_t at = 0; (at = lines.find('\r', at)) != std::string::npos; ++at) {
    lines[at] = lines.compare(at, 2, "\r\n") == 0 ? '\r' : '\n';
  }
  Builder builder(source);
  try {
    Config root = builder.build(lines);
    // So that what an empty file lacks is said of that file.
    root.location_ = root.is_null() ? Location{source} : root.location_;
    return root;
  } catch (const YAML::Exception& error) {
    throw ConfigError(builder.locate(error.mark), "this is not valid YAML: " + error.msg,
                      cure_for_spacing(lines));
  }
}

Config Config::load(const std::filesystem::path& file) {
  std::size_t count = 0;
  return load_extending(file, {}, {}, count);
}

std::string Config::to_yaml() const {
  YAML::Emitter out;
  emit(out, *this);
  return std::string(out.c_str()) + '\n';
}

}  // namespace rimando
