#include "batch/recipe.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "batch/paths.hpp"
#include "rimando/cache.hpp"
#include "rimando/format.hpp"
#include "rimando/language.hpp"
#include "rimando/registry.hpp"
#include "rimando/release.hpp"
#include "rimando/stored_format.hpp"

namespace rimando::batch {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

/// As it will be read back: JSON holds only UTF-8.
std::string storable(const std::string& text) {
  return Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
}

void add_options(const PluginInfo& plugin, const Config& options, std::vector<std::string>& texts) {
  texts.push_back(plugin.kind + "/" + plugin.name);
  for (const OptionInfo& option : plugin.options) {
    // The weights stand for the data that went into them.
    if (option.effect == Affects::nothing || option.type == "data") {
      continue;
    }
    texts.push_back(option.name);
    for (const Config& value : options[option.name].as_list()) {
      if (option.type == "plugin") {
        add_options(Registry::standard().get(option.plugin_kind, value), spelled_out(value), texts);
      } else if (option.type == "path" && fs::exists(value.as_path())) {
        texts.push_back(digest_of_files(value.as_path()));
      } else {
        texts.push_back(value.to_line());
      }
    }
  }
}

std::string digest_of_known(const Config& known) {
  if (known.type() != Config::Type::scalar) {
    return known.to_line();
  }
  if (!fs::is_regular_file(known.as_path())) {
    throw ConfigError({known.as_path()}, "a batch must be able to read its known entities again",
                      "save them in a file");
  }
  return digest_of_files(known.as_path());
}

/// Of its options, its weights and the files that it names, but not of where it lies.
std::string digest_of_pipeline(Config config, const Plan& plan) {
  std::vector<std::string> texts;
  if (!plan.language.is_null()) {
    add_options(Registry::standard().get(Language::kind, plan.language), plan.language, texts);
  }
  for (const Step& step : plan.steps) {
    add_options(*step.plugin, step.options, texts);
    texts.push_back(step.stored ? step.stored->files.to_line() : "");
  }
  texts.push_back(digest_of_known(config["known"]));
  for (const char* key : {"language", "pipeline", "known"}) {
    config.erase(key);
  }
  for (const Config::Entry& entry : config.entries()) {
    texts.push_back(entry.key + ": " + entry.value.to_line());
  }
  return digest(texts);
}

}  // namespace

Recipe::Recipe(const FileBatch& batch, const Config& config, const Plan& plan)
    : release_(rimando::release()),
      input_(storable(fs::weakly_canonical(batch.inputs.base)
                          .lexically_relative(fs::weakly_canonical(plain_absolute(batch.folder))))),
      pipeline_(batch.pipeline),
      digest_(digest_of_pipeline(config, plan)),
      from_(batch.from),
      to_(storable(Registry::standard().resolve(Format::kind, batch.to).to_line())),
      ending_("." + plugin_name(batch.to)) {
  for (const std::string& setting : batch.settings) {
    pipeline_ += " --set " + setting;
  }
  pipeline_ = storable(pipeline_);
  if (ending_ == ".text" || ending_ == ".resolved") {
    ending_ = ".txt";
  }
}

std::optional<Recipe> Recipe::read(const fs::path& file) {
  if (!fs::exists(file)) {
    return std::nullopt;
  }
  try {
    const Json record = Json::parse(read_bytes(file));
    check_stored_format(file, "batch", record.at("format"), format_version);
    Recipe recipe;
    recipe.release_ = record.at("release");
    recipe.input_ = record.at("input");
    recipe.pipeline_ = record.at("pipeline");
    recipe.digest_ = record.at("digest");
    recipe.from_ = record.at("from");
    recipe.to_ = record.at("to");
    recipe.ending_ = record.at("ending");
    return recipe;
  } catch (const Json::exception&) {
    throw Error({file}, "this record of a batch is damaged", "name another folder in -o");
  }
}

void Recipe::write(const fs::path& file) const {
  const Json record{
      {"format", format_version}, {"release", release_}, {"input", input_}, {"pipeline", pipeline_},
      {"digest", digest_},        {"from", from_},       {"to", to_},       {"ending", ending_}};
  write_file(file, record.dump(2) + '\n');
}

std::string Recipe::difference_from(const Recipe& other) const {
  if (input_ != other.input_) {
    return fmt::format("another input folder, {} from here", input_);
  }
  if (digest_ != other.digest_) {
    return pipeline_ == other.pipeline_
               ? "the pipeline or the files that it names as they were before a change"
               : "another pipeline or other settings: " + pipeline_;
  }
  if (from_ != other.from_) {
    return from_.empty() ? "a run without --from" : "--from " + from_;
  }
  return to_ == other.to_ ? "" : "another output format: " + to_;
}

}  // namespace rimando::batch
