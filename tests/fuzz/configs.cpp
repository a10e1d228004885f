// YAML, and the files that are written in it.
#include <algorithm>
#include <cctype>
#include <utility>

#include "fuzz/sample.hpp"
#include "fuzz/target.hpp"
#include "resolution/known_entities.hpp"
#include "rimando/experiment.hpp"
#include "rimando/language.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "support/italian.hpp"

namespace rimando::fuzz {
namespace {

/// Whether YAML may spell a path out of its folder: plainly, by escapes, zipped or in UTF-16.
bool may_lead_outside(std::string_view yaml) {
  char previous = ' ';
  return std::ranges::any_of(yaml, [&](char byte) {
    const char before = std::exchange(previous, byte);
    return byte == '\\' || byte == '\0' || byte == '\x1f' || (byte == '.' && before == '.') ||
           (byte == '/' && std::isalnum(static_cast<unsigned char>(before)) == 0);
  });
}

bool try_yaml(const Case& input) {
  const std::string name = input.folder / "config.yaml";
  Config config;
  if (!is_accepted(input, [&] { config = Config::parse(input.bytes, name); })) {
    return false;
  }
  // A trained pipeline's YAML is written from its config.
  Config::parse(config.to_yaml());
  is_accepted(input, [&] { Config(config).merge(config); });
  is_accepted(input, [&] { Config(config).compose(config); });
  return true;
}

/// Checking loads no plugin, and so neither fetches nor runs anything.
bool try_config(const Case& input) {
  if (may_lead_outside(input.bytes)) {
    return false;
  }
  const auto file = put_file(input, "config.yaml", unpack(input));
  try {
    check_experiment(Config::load(file));
    return true;
  } catch (const Error&) {
    // What a config lacks has no place in it, so these need not name a file.
    return false;
  }
}

/// The manifest of a pipeline whose one stage opens nothing but its weights.
bool try_manifest(const Case& input) {
  const std::string_view manifest = unpack(input);
  if (may_lead_outside(manifest)) {
    return false;
  }
  put_file(input, "manifest.yaml", manifest);
  put_file(input, "pipeline.yaml",
           "pipeline: {preprocess: [{use: genders, model: .}]}\n"
           "keep: [words, tags]");
  return is_accepted(input, [&] { Pipeline::load(input.folder.string()); });
}

Config file_choice(const Case& input, const char* plugin, const char* option) {
  Config choice = spelled_out(Config::scalar(plugin));
  choice.set(option, Config::scalar(put_file(input, "table.yaml", input.bytes)));
  return choice;
}

bool try_known_entities(const Case& input) {
  const Config file = Config::scalar(put_file(input, "known.yaml", input.bytes));
  KnownEntities known;
  if (!is_accepted(input, [&] { known = KnownEntities(file); })) {
    return false;
  }
  Document document = sample();
  known.mark(document);
  return true;
}

bool try_language_table(const Case& input) {
  std::shared_ptr<const Language> language;
  if (!is_accepted(input, [&] {
        language =
            Context(Registry::standard()).create<Language>({file_choice(input, "table", "file")});
      })) {
    return false;
  }
  const Context context(Registry::standard(), language);
  Document document = sample();
  document.mentions.clear();
  context.create<MentionFactory>(choose("dependency-rules"))->process(document, Workers(1));
  context.create<Encoder>(choose("sieves"))->process(document, Workers(1));
  return true;
}

bool try_tag_table(const Case& input) {
  std::unique_ptr<Preprocessor> stage;
  if (!is_accepted(input, [&] {
        stage =
            test::italian().create<Preprocessor>({file_choice(input, "universal-tags", "table")});
      })) {
    return false;
  }
  Document document = sample();
  stage->process(document, Workers(1));
  return true;
}

}  // namespace

void add_configs(Targets& targets) {
  targets["yaml"] = try_yaml;
  targets["config"] = try_config;
  targets["manifest"] = try_manifest;
  targets["known-entities"] = try_known_entities;
  targets["language-table"] = try_language_table;
  targets["tag-table"] = try_tag_table;
}

}  // namespace rimando::fuzz
