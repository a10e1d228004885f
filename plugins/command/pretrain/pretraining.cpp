#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "common/neural/backend.hpp"
#include "folder.hpp"
#include "rimando/cache.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"
#include "text.hpp"
#include "training.hpp"

namespace rimando::pretrain {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

/// Differs with the options, the inputs' content and the precision, but not with the device, the
/// threads or the inputs' places, so that a run may move.
std::string fingerprint_of(const Options& options, const Blueprint& blueprint, const PieceRow& row,
                           const neural::Device& device) {
  Config settings = options.config;
  for (const char* key : {"text", "catalogue", "start", "revision", "tokenizer", "generator",
                          "device", "precision"}) {
    settings.erase(key);
  }
  std::vector<std::string> parts{settings.to_yaml(), device.is_bf16() ? "bf16" : "float32"};
  for (const TextSource& source : row.sources()) {
    parts.push_back(source.hash);
  }
  for (const Blueprint::Borrowed& model : blueprint.borrowed()) {
    parts.push_back(fmt::format("{} {}", model.key, model.source->identity()));
  }
  return digest(parts);
}

Json to_json(const Score& score) { return {{"loss", score.loss}, {"accuracy", score.accuracy}}; }

Json to_json(const Report& report, const Options& options) {
  const Figures& figures = report.figures;
  Json json{{"step", report.step}};
  if (report.step > 0) {
    json["training_loss"] = figures.training_loss;
  }
  if (options.held_out > 0) {
    json["masked"] = to_json(figures.masked);
    json["masked_baseline"] = to_json(figures.masked_baseline);
    if (options.detects_replacements()) {
      json["replaced"] = to_json(figures.replaced);
      json["replaced_baseline"] = to_json(figures.replaced_baseline);
    }
  }
  return json;
}

Json make_record(const std::string& fingerprint, const Job& job, const PieceRow& row,
                 const Result& result) {
  const Blueprint& blueprint = *job.blueprint;
  Json record{{"fingerprint", fingerprint},
              {"objective", job.options->objective},
              {"parameters", result.parameters},
              {"steps", blueprint.steps()},
              {"operations", blueprint.steps() * blueprint.operations_per_step()},
              {"training_pieces", job.examples->training_pieces()},
              {"held_out_pieces", job.examples->held_out_pieces()}};
  for (const Blueprint::Borrowed& model : blueprint.borrowed()) {
    const pretrained::ModelFiles& files = model.source->files();
    record[model.key] = {{"name", files.name()},
                         {"commit", files.commit()},
                         {"hash", fmt::format("{:016x}", model.source->identity())}};
  }
  for (const TextSource& source : row.sources()) {
    record["text"].push_back({{"name", source.name},
                              {"hash", source.hash},
                              {"documents", source.documents},
                              {"words", source.words},
                              {"pieces", source.pieces}});
  }
  for (const Report& report : result.reports) {
    record["reports"].push_back(to_json(report, *job.options));
  }
  return record;
}

/// Whether `out` is the result of this very run. Throws `Error` when it is another's.
bool is_done(const fs::path& out, const std::string& fingerprint) {
  if (!fs::exists(out / record_name)) {
    return false;
  }
  const Json record = Json::parse(read_bytes(out / record_name), nullptr, false);
  if (!record.is_object() || record.value("fingerprint", Json()) != Json(fingerprint) ||
      !fs::exists(out / "model.safetensors")) {
    throw Error({out}, "this holds a model from other options or text, so it is not replaced",
                "remove it, or choose another folder with --out");
  }
  return true;
}

class Backend final : public Pretraining {
 public:
  using Options = pretrain::Options;

  Backend(Options options, const Context& /*context*/) : options_(std::move(options)) {}

  [[nodiscard]] std::string run(const fs::path& out, std::size_t threads) const override {
    const neural::Device device(options_);
    const WorkFolder work(out);
    const Blueprint blueprint(options_, work.model());
    const int steps = blueprint.steps();
    const PieceRow row(options_, blueprint.subwords(), work.pieces());
    Examples examples(row.pieces(), blueprint.alphabet(), options_);
    const std::string fingerprint = fingerprint_of(options_, blueprint, row, device);
    if (is_done(out, fingerprint)) {
      return fmt::format("{}: this model is there already\n", out.string());
    }

    const double passes = 1.0 * steps * options_.accumulate * options_.batch *
                          (options_.segment - 2) / static_cast<double>(examples.training_pieces());
    const std::string length =
        fmt::format("{} steps, {:.4g} operations, {:.3g} passes over {} pieces", steps,
                    steps * blueprint.operations_per_step(), passes, examples.training_pieces());
    log::info(fmt::format("{}, with a vocabulary of {}", length, blueprint.alphabet().size));
    const Job job{.options = &options_,
                  .blueprint = &blueprint,
                  .examples = &examples,
                  .device = &device,
                  .threads = threads,
                  .checkpoints = work.path(),
                  .fingerprint = hash(fingerprint)};
    const Result result = train(job);

    const Json record = make_record(fingerprint, job, row, result);
    write_file(work.model() / record_name,
               record.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
    write_file(work.model() / "pretraining.yaml", options_.config.to_yaml());
    work.publish();
    const std::string held_out = describe(result.reports.back().figures, options_);
    return fmt::format("{}: {}\n{}{}", out.string(), length, held_out,
                       held_out.empty() ? "" : "\n");
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::pretrain

RIMANDO_BACKEND(rimando::pretrain::Backend);
