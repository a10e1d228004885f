#include "run/chain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rimando/io.hpp"
#include "rimando/language.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

Context make_context(const Config& language) {
  Context plain(Registry::standard());
  return language.is_null() ? plain
                            : Context(Registry::standard(), plain.create<Language>({language}));
}

/// A stage that needs a layer which it also gives builds on what is there, so it is neither left
/// out nor undone.
bool refines(const Step& step) {
  return std::ranges::any_of(step.plugin->needs,
                             [&](const std::string& name) { return step.gives(name); });
}

/// A stage has nothing to add when the input gave all its layers. Given words are still cut into
/// our own, unless another given layer lies on them.
bool is_superfluous(const Step& step, const Layers& given) {
  if (step.plugin->kind == MentionFactory::kind && given.contains(layer::given_mentions)) {
    return true;
  }
  if (step.gives(layer::words)) {
    return std::ranges::any_of(given, [](const std::string& name) {
      return name != layer::words && name != layer::zeros && name != layer::speakers;
    });
  }
  return !step.plugin->gives.empty() && !refines(step) &&
         std::ranges::all_of(step.plugin->gives,
                             [&](const std::string& name) { return given.contains(name); });
}

bool would_overwrite(const Step& step, const Layers& given) {
  return !step.gives(layer::words) && !refines(step) &&
         std::ranges::any_of(given, [&](const std::string& name) { return step.gives(name); });
}

void require_layers(const Step& step, const Document& document) {
  for (const auto& [name, plugin] : step.needs) {
    if (!document.has(name)) {
      throw Error(
          document.source,
          fmt::format("\"{}\" lacks the layer \"{}\", which the {} \"{}\" needs", document.id, name,
                      plugin == step.plugin ? "stage" : plugin->kind, plugin->name),
          "add a stage that gives it");
    }
  }
}

/// The options of a plugin without weights that name a file. A stored pipeline keeps a copy of
/// each, under the option's name.
std::vector<std::string> file_options(const Step& step) {
  std::vector<std::string> names;
  for (const OptionInfo& option : step.plugin->options) {
    const Config& value = step.options[option.name];
    if (!step.plugin->trainable && option.type == "path" && value.type() == Config::Type::scalar &&
        std::filesystem::is_regular_file(value.as_path())) {
      names.push_back(option.name);
    }
  }
  return names;
}

std::string copy_name(const Step& step, const std::string& option) {
  return option + step.options[option].as_path().extension().string();
}

/// What a stored pipeline says of a stage, in place of its own options.
Config stored_options(const Step& step) {
  Config options = Config::parse(step.plugin->trainable ? "{model: .}" : "{}");
  for (const std::string& name : file_options(step)) {
    options.set(name, Config::scalar(stage_folder(*step.plugin) / copy_name(step, name)));
  }
  return options;
}

void add_copies(const Step& step, std::vector<StageToStore>& stages) {
  if (!file_options(step).empty()) {
    stages.push_back({step.plugin, stored_options(step), [step](const std::filesystem::path& own) {
                        for (const std::string& name : file_options(step)) {
                          write_file(own / copy_name(step, name),
                                     read_bytes(step.options[name].as_path()));
                        }
                      }});
  }
}

}  // namespace

StageChain::StageChain(Plan plan, Loading loading)
    : plan_(std::move(plan)), context_(make_context(plan_.language)), stages_(plan_.steps.size()) {
  for (std::size_t step = 0; loading == Loading::at_once && step < stages_.size(); ++step) {
    stage(step);
  }
}

Stage& StageChain::stage(std::size_t step) {
  if (const Step& own = plan_.steps[step]; !stages_[step]) {
    stages_[step] = Context::downcast<Stage>(context_.create(own.plugin->kind, {own.options}));
    if (own.stored) {
      verify(*own.stored);
      stages_[step]->load(own.stored->folder);
    }
  }
  return *stages_[step];
}

Batch::Batch(std::span<const Document> originals, std::span<const Layers> kept)
    : inputs(originals) {
  for (const Document& input : inputs) {
    documents.push_back(working_copy(input, kept[documents.size()]));
    given.push_back(documents.back().layers);
  }
}

void StageChain::run(Batch& batch, std::size_t steps, const Workers& workers) const {
  for (Document& document : batch.documents) {
    if (document.language.empty() && context_.has_language()) {
      document.language = context_.language().code();
    }
  }
  log::Progress progress("analysing", steps - batch.steps_done);
  for (; batch.steps_done < steps; ++batch.steps_done) {
    workers.throw_if_interrupted();
    if (plan_.steps[batch.steps_done].reads_gold()) {
      for (std::size_t item = 0; item < batch.inputs.size(); ++item) {
        Document& document = batch.documents[item];
        document.gold = std::make_shared<Coreference>(project_gold(batch.inputs[item], document));
      }
    }
    run_step(batch.steps_done, batch.documents, batch.given, workers);
    for (Document& document : batch.documents) {
      document.gold.reset();
    }
    progress.advance();
  }
}

void StageChain::run_step(std::size_t index, std::span<Document> batch,
                          std::span<const Layers> given, const Workers& workers) const {
  const Step& step = plan_.steps[index];
  std::vector<std::size_t> places;
  std::vector<Document> wanted;
  for (std::size_t place = 0; place < batch.size(); ++place) {
    if (!is_superfluous(step, given[place])) {
      require_layers(step, batch[place]);
      places.push_back(place);
      wanted.push_back(would_overwrite(step, given[place]) ? batch[place]
                                                           : std::move(batch[place]));
    }
  }
  try {
    stages_[index]->process_batch(wanted, workers);
  } catch (...) {
    blame(*step.plugin);
  }
  for (std::size_t item = 0; item < wanted.size(); ++item) {
    const std::size_t place = places[item];
    if (would_overwrite(step, given[place])) {
      copy_layers(batch[place], given[place], wanted[item]);
    }
    batch[place] = std::move(wanted[item]);
    batch[place].layers.insert(step.plugin->gives.begin(), step.plugin->gives.end());
  }
}

void StageChain::finish(Document& document) const {
  if (!document.has(layer::entities)) {
    return;
  }
  const bool singletons = plan_.singletons.value_or(document.scheme.singletons);
  for (Entity& entity : document.entities) {
    if (entity.mentions.size() == 1 &&
        (!singletons || document.mentions[entity.mentions.front()].score <= 0)) {
      entity.mentions.clear();
    }
  }
  tidy_entities(document);
  document.layers.erase(std::string(layer::links));
}

void StageChain::store(const std::filesystem::path& folder, const Config& schemes,
                       const Config& scheme) const {
  Config config;
  std::vector<StageToStore> stages;
  if (!plan_.language.is_null()) {
    const Step language{.plugin = &Registry::standard().get(Language::kind, plan_.language),
                        .options = plan_.language};
    Config choice = plan_.language;
    choice.merge(stored_options(language));
    config.set("language", choice);
    add_copies(language, stages);
  }
  config.set("pipeline", pipeline_config(plan_, stored_options));
  config.set("scheme", scheme);
  if (plan_.singletons) {
    config.set("singletons", Config::scalar(fmt::to_string(*plan_.singletons)));
  }
  if (plan_.keep != Plan().keep) {
    config.set("keep", Config::parse(fmt::format("[{}]", fmt::join(plan_.keep, ", "))));
  }
  if (plan_.rewrite_confidence != Plan().rewrite_confidence) {
    config.set("rewrite_confidence", Config::scalar(fmt::to_string(plan_.rewrite_confidence)));
  }
  config.set("schemes", schemes);

  for (std::size_t index = 0; index < stages_.size(); ++index) {
    const Step& step = plan_.steps[index];
    if (step.plugin->trainable) {
      stages.push_back(
          {step.plugin, step.options,
           [&, index](const std::filesystem::path& weights) { stages_[index]->save(weights); }});
    } else {
      add_copies(step, stages);
    }
  }
  store_pipeline(folder, config, stages);
}

}  // namespace rimando
