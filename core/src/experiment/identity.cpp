#include "experiment/identity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "document/serial.hpp"
#include "host/loader.hpp"
#include "io/projects.hpp"
#include "rimando/format.hpp"
#include "rimando/language.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

using Texts = std::vector<std::string>;

enum class Purpose : std::uint8_t { training, prediction };

/// A document with no id of its own takes its path for one, and folds and shares go by id. So
/// where the files lie counts too, in the form that it has in a portable config.
std::string files_key(const Design& design, const Config& name) {
  const bool is_path = design.catalogue.entry(name).is_null();
  Texts texts{is_path ? anchored(name.as_path()).string() : name.as_string()};
  for (const CorpusFile& file : design.catalogue.files(name)) {
    // A project file only names the files that hold the text.
    const std::filesystem::path content =
        io::is_project_file(file.path) ? anchored(file.path).parent_path() : file.path;
    texts.insert(texts.end(),
                 {is_path ? file.path.lexically_relative(name.as_path()) : file.path.filename(),
                  digest_of_files(content), file.only.empty() ? "" : digest_of_files(file.only)});
  }
  return digest(texts);
}

/// For the code that every result passes through: the core, and the readers of corpora.
const std::string& host_key() {
  static const std::string key = [] {
    Texts texts{digest_of_files(core_library())};
    for (const PluginInfo& plugin : Registry::standard().plugins()) {
      if (plugin.kind == Format::kind) {
        texts.push_back(digest_of_files(plugin.library));
      }
    }
    return digest(texts);
  }();
  return key;
}

bool matters(const OptionInfo& option, const Config& options, Purpose purpose) {
  if (purpose == Purpose::prediction) {
    // The weights stand for the data that went into them.
    return option.effect != Affects::nothing && option.type != "data";
  }
  return option.effect != Affects::nothing &&
         (!option.after_training ||
          (!option.unless.empty() && options[option.unless].as_number() != 0));
}

/// The library's digest keeps a plugin's author, who may not raise its version at every edit, from
/// seeing stale results.
Trial::Version version_of(const PluginInfo& plugin) {
  return {plugin.kind + "/" + plugin.name, plugin.version, digest_of_files(plugin.library)};
}

std::string documents_key(const Design& design, const CorpusChoice& corpus) {
  const Fold& fold = corpus.fold;
  return fmt::format("{} {} {} {} {}", files_key(design, corpus.name), fold.index, fold.count,
                     fold.left_out, fold.by_folder);
}

std::string plugin_key(const Design& design, std::string_view kind, const Config& choice,
                       Purpose purpose);

std::string value_key(const Design& design, const OptionInfo& option, const Config& value,
                      Purpose purpose) {
  if (option.type == "plugin") {
    return plugin_key(design, option.plugin_kind, value, purpose);
  }
  if (option.type == "data") {
    return files_key(design, value);
  }
  const std::string& text = value.as_string();
  const bool is_path =
      option.type == "path" || (option.type == "name or folder" && text.starts_with('/'));
  return is_path ? digest({anchored(text), digest_of_files(text)}) : text;
}

std::string plugin_key(const Design& design, std::string_view kind, const Config& choice,
                       Purpose purpose) {
  if (choice.is_null()) {
    return {};
  }
  const PluginInfo& plugin = Registry::standard().get(kind, choice);
  const Config options = Registry::standard().resolve(kind, choice);
  const Trial::Version version = version_of(plugin);
  Texts texts{host_key(), version.plugin, std::to_string(version.version), version.digest};
  for (const OptionInfo& option : plugin.options) {
    if (matters(option, options, purpose)) {
      Texts values{option.name};
      for (const Config& value : options[option.name].as_list()) {
        values.push_back(value_key(design, option, value, purpose));
      }
      texts.push_back(digest(values));
    }
  }
  return digest(texts);
}

std::string stage_key(const Design& design, const Step& step, Purpose purpose) {
  return digest({plugin_key(design, Language::kind, design.plan.language, purpose),
                 plugin_key(design, step.plugin->kind, step.options, purpose)});
}

/// Stands for the ids that a part holds out, which only reading the corpora would tell.
std::string held_out_key(const Design& design, std::size_t part) {
  if (part >= design.folds) {
    return {};
  }
  Texts texts{fmt::format("{} {} {}", part, design.folds, design.folds_by_folder)};
  for (const CorpusChoice& corpus : design.test) {
    // Listing a corpus again, with other layers given, deals no further document.
    if (std::string files = documents_key(design, corpus);
        corpus.folded && std::ranges::count(texts, files) == 0) {
      texts.push_back(std::move(files));
    }
  }
  return digest(texts);
}

void add_versions(std::string_view kind, const Config& choice,
                  std::vector<Trial::Version>& versions) {
  const PluginInfo& plugin = Registry::standard().get(kind, choice);
  if (Trial::Version version = version_of(plugin);
      std::ranges::count(versions, version.plugin, &Trial::Version::plugin) == 0) {
    versions.push_back(std::move(version));
  }
  const Config options = Registry::standard().resolve(kind, choice);
  for (const OptionInfo& option : plugin.options) {
    if (option.type == "plugin") {
      for (const Config& inner : options[option.name].as_list()) {
        add_versions(option.plugin_kind, inner, versions);
      }
    }
  }
}

}  // namespace

std::string output_key(const Design& design, std::size_t step, const std::string& weights) {
  const Step& own = design.plan.steps[step];
  return digest({stage_key(design, own, Purpose::prediction),
                 own.stored ? own.stored->files.to_line() : weights});
}

std::string weights_key(const Design& design, std::size_t step, std::size_t part,
                        std::span<const std::string> earlier) {
  const Step& own = design.plan.steps[step];
  Texts texts{stage_key(design, own, Purpose::training),
              fmt::format("{} {}", design.seed, design.share_of(own)),
              corpora_key(design, design.training_corpora(own)),
              corpora_key(design, design.dev),
              corpora_key(design, design.excluded),
              held_out_key(design, part)};
  texts.insert(texts.end(), earlier.begin(), earlier.end());
  return digest(texts);
}

std::string corpora_key(const Design& design, const std::vector<CorpusChoice>& corpora) {
  Texts texts;
  for (const CorpusChoice& corpus : corpora) {
    texts.push_back(documents_key(design, corpus));
    texts.push_back(to_bytes({.language = corpus.language,
                              .genre = corpus.genre,
                              .scheme = corpus.scheme,
                              .layers = corpus.given}));
  }
  return digest(texts);
}

std::string testing_key(const Design& design, std::size_t part) {
  const Plan& plan = design.plan;
  Texts texts{corpora_key(design, design.test), held_out_key(design, part),
              plan.scheme ? to_bytes({.scheme = *plan.scheme}) : "",
              plan.singletons ? fmt::to_string(*plan.singletons) : ""};
  for (const CorpusChoice& corpus : design.test) {
    texts.push_back(std::to_string(design.folds_of(corpus)));
  }
  for (const Config& scorer : design.scorers) {
    // A scorer's options affect neither training nor prediction, and `align` counts when stated.
    texts.push_back(spelled_out(scorer).to_line());
    texts.push_back(plugin_key(design, Scorer::kind, scorer, Purpose::prediction));
  }
  return digest(texts);
}

std::vector<Trial::Version> plugin_versions(const Design& design) {
  std::vector<Trial::Version> versions;
  if (!design.plan.language.is_null()) {
    add_versions(Language::kind, design.plan.language, versions);
  }
  for (const Step& step : design.plan.steps) {
    add_versions(step.plugin->kind, step.options, versions);
  }
  for (const Config& scorer : design.scorers) {
    add_versions(Scorer::kind, scorer, versions);
  }
  return versions;
}

}  // namespace rimando
