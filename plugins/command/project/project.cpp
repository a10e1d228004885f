#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "assembly.hpp"
#include "comparison.hpp"
#include "refinement.hpp"
#include "report.hpp"
#include "rimando/command.hpp"
#include "rimando/corpora.hpp"
#include "rimando/file_lock.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "selection.hpp"
#include "translation.hpp"

namespace rimando::project {
namespace {

namespace fs = std::filesystem;

constexpr const char* journal_name = "translations.jsonl";

/// The translator with those of its options that may change a translation.
std::string identify_translator(const Options& options, const Registry& registry) {
  Config choice = spelled_out(options.translator.config);
  const PluginInfo& plugin = registry.get(Translator::kind, choice);
  for (const OptionInfo& option : plugin.options) {
    if (option.effect == Affects::nothing) {
      choice.erase(option.name);
    }
  }
  return fmt::format("{} {}", choice.to_line(), plugin.version);
}

bool is_same_file(const fs::path& left, const fs::path& right) {
  std::error_code absent;
  return fs::equivalent(left, right, absent);
}

void refuse_to_replace(const std::vector<DataName>& inputs, const fs::path& result) {
  for (const DataName& input : inputs) {
    const fs::path path = input.config.as_path();
    if (is_same_file(path, result) || is_same_file(path, result.parent_path())) {
      throw ConfigError(input.config.location(),
                        fmt::format("the result would {} this corpus",
                                    is_same_file(path, result) ? "replace" : "be written into"),
                        "name another folder with --out");
    }
  }
}

void prepare_folder(const fs::path& folder, const Options& options) {
  if (fs::exists(folder / "config.yaml") &&
      Config::load(folder / "config.yaml")["translator"].is_null()) {
    throw ConfigError({folder}, "this folder holds another kind of run", "name another with --out");
  }
  for (const DataName& corpus : options.corpus) {
    for (const std::vector<DataName>* inputs : {&options.corpus, &options.key}) {
      refuse_to_replace(*inputs, folder / output_name(corpus, options));
    }
  }
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    throw Error({folder}, "cannot make this folder: " + failure.message());
  }
}

class Projection {
 public:
  Projection(const Options& options, const Context& context, const Workers& workers,
             const fs::path& folder)
      : options_(&options),
        folder_(folder),
        translator_(context.create<Translator>(options.translator)),
        refinement_(options, context, workers),
        journal_(folder / journal_name, identify_translator(options, context.registry())),
        format_(context.create<Format>(choose("{zeros: verb, use: " + options.format + "}"))) {}

  Outcome project(std::size_t index) {
    const DataName& corpus = options_->corpus[index];
    const Config& catalogue = options_->config["catalogue"];
    Outcome outcome{.corpus = corpus.config.as_string()};
    Comparison comparison;
    if (!options_->key.empty()) {
      stream_corpus(options_->key[index].config, catalogue,
                    [&](Document key) { comparison.add_key(std::move(key)); });
    }
    std::vector<Story> stories;
    stream_corpus(corpus.config, catalogue, [&](Document document) {
      stories.push_back(select_passages(std::move(document), *options_, outcome.account));
    });
    translate_passages(stories, *translator_, journal_, *options_);

    Output output(folder_ / output_name(corpus, *options_));
    const std::unique_ptr<Writer> writer = format_->writer();
    log::Progress progress("refining", stories.size());
    for (Story& waiting : stories) {
      Story story = std::move(waiting);
      refinement_.run(story, outcome.account.revisions);
      const Document document = assemble(story, refinement_.language(), *options_, outcome.account);
      comparison.add(story, document);
      if (!document.nodes.empty()) {
        outcome.account.result.add(document);
        output.write(writer->write(document));
      }
      progress.advance();
    }
    const Account& account = outcome.account;
    if (account.result.documents > 0 &&
        (account.result.mentions > 0 || account.source.mentions == 0)) {
      output.write(writer->finish());
      output.commit();
      outcome.file = output_name(corpus, *options_);
    }
    if (!options_->key.empty() && comparison.documents() == 0) {
      log::warning("the key has no document of this corpus; documents pair by id");
    } else if (!options_->key.empty()) {
      outcome.compared = comparison.documents();
      outcome.agreement = comparison.figures();
    }
    return outcome;
  }

 private:
  const Options* options_;
  fs::path folder_;
  std::unique_ptr<Translator> translator_;
  Refinement refinement_;
  Journal journal_;
  std::unique_ptr<Format> format_;
};

class Project final : public Command {
 public:
  using Options = project::Options;

  /// Its options are the keys of the config that it is given.
  static void declare(Schema<Options>& schema) {
    schema.summary("Translate an annotated corpus into another language, keeping its mentions");
    declare_options(schema);
  }

  Project(const Options& /*defaults*/, Context context) : context_(std::move(context)) {}

  [[nodiscard]] Usage usage() const override {
    return {.operands = "CONFIG",
            .fewest_operands = 1,
            .most_operands = 1,
            .flags = {{"out", "DIR", "The corpus's folder (default: runs/ and the config's name)"},
                      set_flag,
                      threads_flag}};
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    const Options options = read_options(arguments.config(), context_);
    const Workers workers(arguments.threads());
    const fs::path folder = arguments.out_folder();
    prepare_folder(folder, options);
    const FileLock lock(folder / "lock", FileLock::IfTaken::give_up);
    if (!lock.is_held()) {
      throw Error({folder}, "another projection is writing to this folder",
                  "wait for its end, or name another folder with --out");
    }

    Projection projection(options, context_, workers, folder);
    if (!is_same_file(arguments.operands.front(), folder / "config.yaml")) {
      write_file(folder / "config.yaml", options.config.to_yaml());
    }
    std::vector<Outcome> outcomes;
    outcomes.reserve(options.corpus.size());
    for (std::size_t index = 0; index < options.corpus.size(); ++index) {
      outcomes.push_back(projection.project(index));
    }
    write_file(folder / "report.json", json_report(outcomes));
    write_file(folder / "report.txt", text_report(outcomes));
    print(text_report(outcomes));
    for (const Outcome& outcome : outcomes) {
      if (outcome.file.empty()) {
        throw Error({},
                    fmt::format("no {} of {} survived, so no corpus was written",
                                outcome.account.result.documents > 0 ? "mention" : "sentence",
                                outcome.corpus),
                    "see the causes in " + (folder / "report.txt").string());
      }
    }
    log::info("the corpus is in " + folder.string());
    return 0;
  }

  [[nodiscard]] std::optional<Config> check(const Config& config) const override {
    const bool is_ours = config["pipeline"].is_null() &&
                         !(config["corpus"].is_null() && config["translator"].is_null());
    return is_ours ? std::optional(read_options(config, context_).config) : std::nullopt;
  }

 private:
  Context context_;
};

}  // namespace
}  // namespace rimando::project

RIMANDO_LIBRARY(library) { library.add<rimando::project::Project>(rimando::project::command_name); }
