#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "batch.hpp"
#include "commands.hpp"
#include "language_check.hpp"
#include "output.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "rimando/stream.hpp"

namespace rimando::cli {
namespace {

namespace fs = std::filesystem;

bool is_terminal(const fs::path& destination) {
  std::error_code absent;
  return (destination == "-" || fs::is_character_file(destination, absent)) &&
         Output(destination).is_terminal();
}

std::string format_by_ending(const fs::path& destination) {
  const fs::path unzipped = destination.extension() == ".gz" ? destination.stem() : destination;
  if (const std::string_view name = one_document_format(unzipped); !name.empty()) {
    return std::string(name);
  }
  const std::string extension = unzipped.extension();
  const bool names_format = extension.size() > 1 &&
                            Registry::standard().find(Format::kind, extension.substr(1)) != nullptr;
  return names_format ? extension.substr(1) : "json";
}

std::string default_format(const Arguments& arguments, const InputFiles& inputs) {
  const fs::path destination = arguments.value("output", "-");
  if (is_terminal(destination)) {
    return arguments.has("edits") ? "json" : "terminal";
  }
  return names_results_folder(arguments, inputs) ? "json" : format_by_ending(destination);
}

Config with_format_flags(const Arguments& arguments, Config choice) {
  if (arguments.has("zeros")) {
    choice.set("zeros", Config::scalar(arguments.value("zeros"), {"--zeros"}), {"--zeros"});
  }
  if (arguments.has("edits")) {
    choice.set("edits", Config::scalar("true", {"--edits"}), {"--edits"});
  }
  if (arguments.has("output")) {
    default_to_no_colour(choice);
  }
  return choice;
}

std::vector<std::string> settings_of(const Arguments& arguments) {
  std::vector<std::string> settings = arguments.values("set");
  if (arguments.has("known")) {
    if (!fs::exists(arguments.value("known"))) {
      throw ConfigError({"--known"}, "there is no file " + arguments.value("known"));
    }
    settings.push_back("known=" + Config::scalar(arguments.value("known")).to_yaml());
  }
  if (arguments.has("confidence")) {
    const double least =
        Config::scalar(arguments.value("confidence"), {"--confidence"}).as_number();
    if (least < 0 || least > 1) {
      throw ConfigError({"--confidence"}, "this must lie between 0 and 1");
    }
    settings.push_back("rewrite_confidence=" + arguments.value("confidence"));
  }
  return settings;
}

/// Writes all documents through one writer, and gives the number of failures.
std::size_t run_stream(const Arguments& arguments, const FileBatch& batch,
                       const fs::path& destination, LanguageCheck& language) {
  const Workers workers(arguments.threads());
  Output output(destination);
  const auto format = Context(Registry::standard()).create<Format>({batch.to});
  const std::unique_ptr<Writer> writer = format->writer();
  const Pipeline pipeline = Pipeline::load(batch.pipeline, batch.settings);
  if (arguments.operands.empty() && isatty(STDIN_FILENO) != 0) {
    log::info("type a text, and end it with Ctrl-D");
  }
  for (const FailedFile& folder : batch.inputs.unreadable_folders) {
    log::error(folder.error);
  }

  std::size_t written = 0;
  const std::size_t failures =
      batch.inputs.unreadable_folders.size() +
      resolve_files(
          pipeline, batch.inputs.paths, batch.from, workers,
          [&](const Document& document) {
            language.check(document);
            output.write(writer->write(document));
            ++written;
          },
          [&](const Document& record) { output.write(writer->write_failure(record)); });
  // A run with nothing to show must not replace an earlier result.
  if (written > 0 || failures == 0) {
    output.write(writer->finish());
    output.commit();
  }
  if (failures > 0 && written > 0) {
    log::info(fmt::format("resolved {}, failed {}", written, failures));
  }
  return failures;
}

int run(const Arguments& arguments) {
  refuse_to_overwrite_input(arguments);
  if (arguments.has("from")) {
    static_cast<void>(Registry::standard().get(
        Format::kind, Config::scalar(arguments.value("from"), {"--from"})));
  }
  FileBatch batch{.inputs = chosen_inputs(arguments),
                  .pipeline = arguments.value("pipeline", "it-fast"),
                  .settings = settings_of(arguments),
                  .from = arguments.value("from"),
                  .overwrite = arguments.has("overwrite")};
  const std::string to =
      arguments.has("to") ? arguments.value("to") : default_format(arguments, batch.inputs);
  batch.to = with_format_flags(arguments, spelled_out(Config::parse(to, "--to")));
  const fs::path destination = direct_output(batch.to, arguments.value("output", "-"));
  LanguageCheck language(batch.pipeline, arguments.values("set"));
  const std::size_t failures =
      place_results(arguments, destination, batch)
          ? run_or_cancel(arguments, batch, [&](const Document& one) { language.check(one); })
          : run_stream(arguments, batch, destination, language);
  language.finish();
  return failures == 0 ? 0 : 1;
}

}  // namespace

Action resolve_command() {
  Action action{
      .name = "resolve",
      .summary = "Find the coreference chains of texts",
      .usage =
          {.operands = "[FILE... | FOLDER | -]",
           .flags =
               {{"pipeline", "NAME|DIR", "A shipped or trained pipeline (default: it-fast)"},
                {"from", "FORMAT", "The input's format (default: detected)"},
                {"to", "FORMAT", "The output's format (default: terminal on one, else json)"},
                {"output,o", "PATH",
                 "A file, whose ending may choose the format, or FOLDER/ for one result a file"},
                {"zeros", "HOW", "Mark dropped subjects in CoNLL as verb, token or node"},
                {"known", "FILE", "A YAML list of entities, which steers and names the chains"},
                {"edits", "", "Add the resolved text and its edits to the JSON"},
                {"confidence", "P", "Rewrite anaphors with links this sure (default: 0.5)"},
                set_flag,
                threads_flag}},
      .run = run};
  std::ranges::copy(batch_flags(), std::back_inserter(action.usage.flags));
  return action;
}

}  // namespace rimando::cli
