#include <fmt/format.h>

#include "commands.hpp"
#include "output.hpp"
#include "rimando/format.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "rimando/zeros.hpp"

namespace rimando::cli {
namespace {

int run(const Arguments& arguments) {
  if (!arguments.has("to")) {
    throw ConfigError({}, "convert needs the format to write", "add --to json, for instance");
  }
  Config choice = spelled_out(Config::parse(arguments.value("to"), "--to"));
  const std::string format = plugin_name(choice);
  const std::string zeros = arguments.value("zeros");
  std::optional<ZeroMarking> marking = parse_zero_marking(zeros);
  if (arguments.has("zeros") && !marking) {
    throw ConfigError({}, fmt::format("--zeros cannot be \"{}\"", zeros),
                      "write verb, token or node");
  }
  refuse_to_overwrite_input(arguments);
  const std::string path = direct_output(choice, arguments.value("output", "-"));

  // A writer that has a marking of its own would undo a conversion made here.
  if (marking && has_option(format, "zeros")) {
    choice.set("zeros", Config::scalar(zeros));
    marking.reset();
  }
  if (path != "-") {
    default_to_no_colour(choice);
  }
  const auto target = Context(Registry::standard()).create<Format>({choice});
  const auto writer = target->writer();

  const std::string& source = arguments.operands.front();
  std::optional<Input> input;
  if (source == "-" || !std::filesystem::is_directory(source)) {
    input.emplace(source);
  }
  Output output(path);
  std::size_t lost = 0;
  const auto convert = [&](Document document) {
    if (marking) {
      presume_shifted_zeros(document);
      lost += convert_zeros(document, *marking);
    }
    output.write(writer->write(document));
  };
  if (input) {
    read_documents(*input, arguments.value("from"), convert);
  } else {
    for (Document& document : read_documents(source, arguments.value("from"))) {
      convert(std::move(document));
    }
  }
  output.write(writer->finish());
  output.commit();
  if (lost > 0) {
    log::warning(fmt::format("zeros left out because they have no mention or no verb: {}", lost));
  }
  return 0;
}

}  // namespace

Action convert_command() {
  return {
      .name = "convert",
      .summary = "Write a file in another format",
      .usage = {.operands = "FILE | -",
                .fewest_operands = 1,
                .most_operands = 1,
                .flags = {{"from", "FORMAT", "The file's format, if its content should not decide"},
                          {"to", "FORMAT",
                           "conll, conllu, json or another that \"rimando plugins\" lists"},
                          {"output,o", "PATH", "Write here; a name that ends in .gz is compressed"},
                          {"zeros", "HOW",
                           "Mark dropped subjects on the verb, or as a token or a node"}}},
      .run = run};
}

}  // namespace rimando::cli
