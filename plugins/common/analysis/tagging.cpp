#include "common/analysis/tagging.hpp"

#include <fmt/format.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <optional>

#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"
#include "rimando/stage.hpp"
#include "rimando/unicode.hpp"

namespace rimando::analysis {
namespace {

/// A trained pipeline, known from its YAML alone.
struct Tagger {
  std::string name;
  std::filesystem::path folder;
  std::shared_ptr<const Language> language;
  bool gives_tags = false;
  /// They leave only the stages that give words, tags and trees.
  std::vector<std::string> settings{"pipeline.mentions=null", "pipeline.encoder=null",
                                    "pipeline.decoder=null", "keep=[words, zeros]"};

  explicit Tagger(const Config& choice) : name(choice.as_string()), folder(find_pipeline(choice)) {
    const Config config = Config::load(folder / "pipeline.yaml");
    if (!config["language"].is_null()) {
      language = Context(Registry::standard()).create<Language>({config["language"]});
    }
    std::vector<std::string> trailing;
    for (const Config& stage : config["pipeline"]["preprocess"].as_list()) {
      const PluginInfo& plugin = Registry::standard().get(Preprocessor::kind, stage);
      const auto gives = [&](std::string_view wanted) {
        return std::ranges::find(plugin.gives, wanted) != plugin.gives.end();
      };
      gives_tags = gives_tags || gives(layer::tags);
      trailing.push_back(fmt::format("pipeline.preprocess.{}=null", plugin.name));
      if (gives(layer::tags) || gives(layer::dependencies)) {
        trailing.clear();
      }
    }
    settings.insert(settings.end(), trailing.begin(), trailing.end());
  }

  /// "it" covers "it-CH".
  [[nodiscard]] bool knows(std::string_view code) const {
    return language && language->code() == code.substr(0, code.find('-'));
  }
};

/// The openings of the documents in Latin-1, the only form in which ICU tells languages apart.
/// Empty when they are in another script.
std::string latin_sample(std::span<const Document> key) {
  constexpr std::size_t most_bytes = 8000;
  constexpr std::size_t from_each = 2000;
  std::string sample;
  std::size_t lost = 0;
  for (auto document = key.begin(); document != key.end() && sample.size() < most_bytes;
       ++document) {
    for (std::size_t offset = 0; offset < std::min(document->text.size(), from_each);) {
      const char32_t letter = unicode::next_code_point(document->text, offset);
      lost += letter > 0xFF ? 1 : 0;
      sample += letter > 0xFF ? ' ' : static_cast<char>(letter);
    }
    sample += ' ';
  }
  return 4 * lost > sample.size() ? std::string() : sample;
}

/// The first that a document states, else a guess from the text. Empty when there is no telling.
std::string language_of(std::span<const Document> key) {
  for (const Document& document : key) {
    if (!document.language.empty()) {
      return document.language;
    }
  }
  constexpr std::int32_t least_confidence = 25;
  const std::string sample = latin_sample(key);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                 &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, U_FAILURE(status) != 0 ? 0 : count)) {
    if (std::string_view(ucsdet_getName(match, &status)).starts_with("ISO-8859-") &&
        ucsdet_getConfidence(match, &status) >= least_confidence) {
      return ucsdet_getLanguage(match, &status);
    }
  }
  return {};
}

std::optional<Tagger> choose_tagger(std::span<const Document> key, const Config& choice) {
  if (!choice.is_null()) {
    Tagger named(choice);
    if (!named.gives_tags) {
      throw ConfigError(choice.location(),
                        fmt::format("the pipeline \"{}\" has no tagger", named.name),
                        "name one with a stage that gives the layer \"tags\"");
    }
    return named;
  }
  const std::string language = language_of(key);
  for (const std::string& name : shipped_pipelines()) {
    if (Tagger shipped(Config::scalar(name)); shipped.gives_tags && shipped.knows(language)) {
      return shipped;
    }
  }
  return std::nullopt;
}

bool says_enough(const Document& document) {
  const auto is_tagged = [](const Node& node) { return node.upos != Upos::none; };
  const auto is_unexplained = [&](const Mention& mention) {
    return is_empty_node(document, mention) &&
           stated_role(document, mention) == MentionKind::unknown;
  };
  return document.mentions.empty() ||
         (document.has(layer::dependencies) && std::ranges::any_of(document.nodes, is_tagged) &&
          std::ranges::none_of(document.mentions, is_unexplained));
}

/// With no mentions, which a pipeline would take for zeros that are given.
Document bare_copy(const Document& document) {
  Document copy = document;
  copy.mentions.clear();
  copy.entities.clear();
  copy.layers.erase(std::string(layer::entities));
  copy.layers.erase(std::string(layer::dependencies));
  copy.add_layer(layer::zeros);
  for (Node& node : copy.nodes) {
    node.form = unicode::normalise(node.form);
  }
  return copy;
}

}  // namespace

Tagging tag(std::span<const Document> key, const Config& tagger, const Workers& workers) {
  const std::optional<Tagger> chosen = choose_tagger(key, tagger);
  Tagging tagging;
  std::vector<std::size_t> places;
  std::vector<Document> batch;
  for (const Document& document : key) {
    if (chosen && !says_enough(document) &&
        (!tagger.is_null() || document.language.empty() || chosen->knows(document.language))) {
      places.push_back(tagging.readings.size());
      batch.push_back(bare_copy(document));
    }
    tagging.readings.emplace_back(document);
  }
  if (!batch.empty()) {
    tagging.tagger = chosen->name;
    Pipeline::load(chosen->folder.string(), chosen->settings).resolve(batch, workers);
    for (std::size_t index = 0; index < batch.size(); ++index) {
      tagging.readings[places[index]] = Reading(std::move(batch[index]), chosen->language);
    }
  }
  return tagging;
}

}  // namespace rimando::analysis
