#include <fmt/format.h>
#include <unistd.h>

#include "arguments.hpp"
#include "commands.hpp"
#include "language_check.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "rimando/stream.hpp"

namespace rimando::cli {
namespace {

namespace fs = std::filesystem;

std::string default_format(const fs::path& destination, const Output& output) {
  if (output.is_terminal()) {
    return "terminal";
  }
  const fs::path unzipped = destination.extension() == ".gz" ? destination.stem() : destination;
  if (const std::string_view name = one_document_format(unzipped); !name.empty()) {
    Config choice = spelled_out(Config::scalar(std::string(name)));
    direct_output(choice, destination);
    return choice.to_yaml();
  }
  const std::string extension = unzipped.extension();
  const bool names_format = extension.size() > 1 &&
                            Registry::standard().find(Format::kind, extension.substr(1)) != nullptr;
  return names_format ? extension.substr(1) : "json";
}

std::unique_ptr<Format> output_format(const Arguments& arguments, Config choice) {
  if (arguments.has("zeros")) {
    choice.set("zeros", Config::scalar(arguments.value("zeros"), {"--zeros"}), {"--zeros"});
  }
  if (arguments.has("edits")) {
    choice.set("edits", Config::scalar("true", {"--edits"}), {"--edits"});
  }
  if (arguments.has("output")) {
    default_to_no_colour(choice);
  }
  return Context(Registry::standard()).create<Format>({choice});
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

int run(const Arguments& arguments) {
  const std::vector<std::string> files =
      arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands;
  const fs::path destination = arguments.value("output", "-");
  refuse_to_overwrite_input(arguments);
  if (arguments.has("from")) {
    static_cast<void>(Registry::standard().get(
        Format::kind, Config::scalar(arguments.value("from"), {"--from"})));
  }
  const Workers workers(arguments.threads());
  const auto format_or = [&](const std::string& fallback) {
    return spelled_out(Config::parse(arguments.value("to", fallback), "--to"));
  };
  Config stated = format_or("json");
  Output output(direct_output(stated, destination));
  const bool is_stated = arguments.has("to") || (arguments.has("edits") && output.is_terminal());
  const std::unique_ptr<Format> format =
      output_format(arguments, is_stated ? stated : format_or(default_format(destination, output)));
  const std::unique_ptr<Writer> writer = format->writer();
  const std::string pipeline_name = arguments.value("pipeline", "it-fast");
  const Pipeline pipeline = Pipeline::load(pipeline_name, settings_of(arguments));
  LanguageCheck language(pipeline_name, arguments.values("set"));
  if (arguments.operands.empty() && isatty(STDIN_FILENO) != 0) {
    log::info("type a text, and end it with Ctrl-D");
  }

  std::size_t written = 0;
  const std::size_t failures = resolve_files(
      pipeline, files, arguments.value("from"), workers,
      [&](const Document& document) {
        language.check(document);
        output.write(writer->write(document));
        ++written;
      },
      [&](const Document& record) { output.write(writer->write_failure(record)); });
  language.finish();
  // A run with nothing to show must not replace an earlier result.
  if (written > 0 || failures == 0) {
    output.write(writer->finish());
    output.commit();
  }
  if (failures > 0 && written > 0) {
    log::info(fmt::format("resolved {}, failed {}", written, failures));
  }
  return failures == 0 ? 0 : 1;
}

}  // namespace

Action resolve_command() {
  return {
      .name = "resolve",
      .summary = "Find the coreference chains of texts",
      .usage =
          {.operands = "[FILE... | -]",
           .flags = {{"pipeline", "NAME|DIR", "A shipped or trained pipeline (default: it-fast)"},
                     {"from", "FORMAT", "The input's format (default: detected)"},
                     {"to", "FORMAT", "The output's format (default: terminal on one, else json)"},
                     {"output,o", "PATH",
                      "Write to this file; an ending such as .conllu or .csv chooses the format"},
                     {"zeros", "HOW", "Mark dropped subjects in CoNLL as verb, token or node"},
                     {"known", "FILE",
                      "A YAML list of entities, which steers and names the chains"},
                     {"edits", "", "Add the resolved text and its edits to the JSON"},
                     {"confidence", "P", "Rewrite anaphors with links this sure (default: 0.5)"},
                     set_flag,
                     threads_flag}},
      .run = run};
}

}  // namespace rimando::cli
