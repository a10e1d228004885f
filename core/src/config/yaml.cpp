// The only file that sees yaml-cpp.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "rimando/config.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

// Aliases can make a few lines stand for billions of values, or for a cycle.
constexpr std::size_t most_values = 200'000;
constexpr std::size_t deepest_nesting = 64;

class Converter {
 public:
  explicit Converter(std::string source) : source_(std::move(source)) {}

  [[nodiscard]] Location locate(const YAML::Mark& mark) const {
    if (mark.is_null() || source_.starts_with("--")) {
      return {source_};
    }
    return {source_, static_cast<std::size_t>(mark.line) + 1,
            static_cast<std::size_t>(mark.column) + 1};
  }

  Config convert(const YAML::Node& node, std::size_t depth = 0) {
    const Location where = locate(node.Mark());
    if (++values_ > most_values || depth > deepest_nesting) {
      throw ConfigError(where, fmt::format("more than {} values or {} levels, aliases included",
                                           most_values, deepest_nesting));
    }
    if (node.IsScalar()) {
      return Config::scalar(node.Scalar(), where);
    }
    if (node.IsSequence()) {
      std::vector<Config> items;
      for (const YAML::Node& item : node) {
        items.push_back(convert(item, depth + 1));
      }
      return Config::list(std::move(items), where);
    }
    return node.IsMap() ? convert_map(node, depth) : Config();
  }

 private:
  Config convert_map(const YAML::Node& node, std::size_t depth) {
    Config map = Config::map(locate(node.Mark()));
    std::set<std::string> seen;
    for (const auto& pair : node) {
      const Location where = locate(pair.first.Mark());
      if (!pair.first.IsScalar()) {
        throw ConfigError(where, "a key must be a plain name");
      }
      const std::string& key = pair.first.Scalar();
      if (!seen.insert(key).second) {
        throw ConfigError(where, fmt::format("the key \"{}\" appears twice", key), "keep one");
      }
      map.set(key, convert(pair.second, depth + 1), where);
    }
    return map;
  }

  std::string source_;
  std::size_t values_ = 0;
};

/// The parser's own message says nothing of the characters that an editor does not show.
std::string cure_for_spacing(std::string_view yaml) {
  if (yaml.find("\u00A0") != std::string_view::npos) {
    return "the file has non-breaking spaces; replace them with plain ones";
  }
  return yaml.find("\n\t") == std::string_view::npos ? "" : "indent with spaces, not tabs";
}

Config load_extending(const std::filesystem::path& file, const Location& named_at,
                      std::vector<std::filesystem::path> descendants) {
  std::string yaml;
  try {
    yaml = Input(file).read_all();
  } catch (const Error& error) {
    throw ConfigError(named_at, error.what());
  }
  if (yaml.find('\n') == std::string::npos) {
    std::ranges::replace(yaml, '\r', '\n');
  }
  const std::filesystem::path identity = std::filesystem::weakly_canonical(file);
  if (std::ranges::find(descendants, identity) != descendants.end()) {
    throw ConfigError(named_at, fmt::format("{} extends itself", file.string()));
  }
  descendants.push_back(identity);

  Config own = Config::parse(yaml, file);
  Config merged = Config::map({file});
  for (const Config& parent : own["extends"].as_list()) {
    merged.merge(load_extending(parent.as_path(), parent.location(), descendants));
  }
  own.erase("extends");
  if (!own.is_null()) {
    merged.merge(own);
  }
  return merged;
}

void emit(YAML::Emitter& out, const Config& value) {
  switch (value.type()) {
    case Config::Type::null:
      out << YAML::Null;
      break;
    case Config::Type::scalar:
      out << value.as_string();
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
        out << YAML::Key << entry.key << YAML::Value;
        emit(out, entry.value);
      }
      out << YAML::EndMap;
      break;
  }
}

}  // namespace

Config Config::parse(std::string_view yaml, const std::string& source) {
  Converter converter(source);
  try {
    std::vector<YAML::Node> documents = YAML::LoadAll(std::string(yaml));
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1) {
      throw ConfigError(converter.locate(documents[1].Mark()), "a second YAML document starts here",
                        "keep one in a file");
    }
    return documents.empty() ? Config() : converter.convert(documents.front());
  } catch (const YAML::Exception& error) {
    throw ConfigError(converter.locate(error.mark), "this is not valid YAML: " + error.msg,
                      cure_for_spacing(yaml));
  }
}

Config Config::load(const std::filesystem::path& file) { return load_extending(file, {}, {}); }

std::string Config::to_yaml() const {
  YAML::Emitter out;
  emit(out, *this);
  return std::string(out.c_str()) + '\n';
}

}  // namespace rimando
