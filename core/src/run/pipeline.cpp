#include "rimando/pipeline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "resolution/resolution.hpp"
#include "rimando/io.hpp"
#include "run/chain.hpp"
#include "run/loading.hpp"

namespace rimando {

Config trained_config(std::string_view name_or_folder, const std::vector<std::string>& settings) {
  Config config =
      Config::load(find_pipeline(Config::scalar(std::string(name_or_folder))) / "pipeline.yaml");
  for (const std::string& setting : settings) {
    config.assign(setting);
  }
  return config;
}

Plan trained_plan(const Config& config) {
  Problems problems;
  Plan plan = make_plan(config, {}, problems);
  problems.throw_if_any();
  check_layers(plan, config["keep"].is_null() ? Layers() : plan.keep, problems);
  for (const Step& step : plan.steps) {
    if (step.needs_training()) {
      problems.add(
          step.location,
          fmt::format("the {} \"{}\" has no weights", step.plugin->kind, step.plugin->name),
          "train it with \"rimando experiment\", or name a pipeline that has it in \"model\"");
    }
  }
  problems.throw_if_any();
  return plan;
}

Pipeline Pipeline::load(std::string_view name_or_folder, const std::vector<std::string>& settings) {
  return Pipeline(
      std::make_shared<StageChain>(trained_plan(trained_config(name_or_folder, settings))));
}

Pipeline::Pipeline(std::shared_ptr<const StageChain> chain) : chain_(std::move(chain)) {}

Document Pipeline::resolve(std::string text) const {
  Input input("text", std::move(text));
  Document document{.text = input.read_all()};
  resolve({&document, 1}, Workers(1));
  return document;
}

Document Pipeline::analyse(Document input) const {
  const Plan& plan = chain_->plan();
  input.scheme = plan.scheme.value_or(Scheme());
  return std::move(analyse_inputs(*chain_, {&input, 1}, Workers(1)).front());
}

const Encoder* Pipeline::encoder() const {
  for (const std::unique_ptr<Stage>& stage : chain_->stages()) {
    if (const auto* found = dynamic_cast<const Encoder*>(stage.get())) {
      return found;
    }
  }
  return nullptr;
}

void Pipeline::resolve(std::span<Document> batch, const Workers& workers) const {
  const Plan& plan = chain_->plan();
  for (Document& input : batch) {
    input.scheme = plan.scheme.value_or(Scheme());
  }
  std::vector<Document> working = analyse_inputs(*chain_, batch, workers);
  workers.for_each(working.size(),
                   [&](std::size_t index) { conclude(*chain_, working[index], workers); });

  for (std::size_t index = 0; index < batch.size(); ++index) {
    Document& input = batch[index];
    const bool has_own_words = input.has(layer::words);
    const bool keeps_words = has_own_words && plan.keep.contains(layer::words);
    if (keeps_words && plan.gives(layer::entities)) {
      project_prediction(working[index], input);
    } else if (keeps_words && std::ranges::equal(input.nodes, working[index].nodes, {}, &Node::span,
                                                 &Node::span)) {
      // A pipeline that only analyses words fills in their columns.
      copy_layers(working[index], working[index].layers, input);
      input.layers.merge(working[index].layers);
    } else {
      if (!has_own_words) {
        working[index].format = std::move(input.format);
        working[index].residue = std::move(input.residue);
      }
      input = std::move(working[index]);
    }
    chain_->finish(input);
  }
}

}  // namespace rimando
