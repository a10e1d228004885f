#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "common/analysis/analysis.hpp"
#include "common/viewer/page.hpp"
#include "rimando/command.hpp"
#include "rimando/format.hpp"

namespace rimando::analysis {
namespace {

namespace fs = std::filesystem;

template <std::string (*write)(const tables::Table&)>
std::string write_tables(const Analysis& analysis, const std::string& /*key*/) {
  std::string text;
  for (const tables::Table& table : analysis.tables()) {
    text += (text.empty() ? "" : "\n") + write(table);
  }
  return text;
}

std::string write_json(const Analysis& analysis, const std::string& /*key*/) {
  return analysis.to_json().dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

std::string write_page(const Analysis& analysis, const std::string& key) {
  viewer::Page page{.title = "Error analysis", .sections = {{.title = key}}};
  std::ranges::move(analysis.tables(), std::back_inserter(page.sections.front().errors));
  page.sections.front().documents = analysis.views();
  return viewer::render(page);
}

struct Form {
  std::string_view name;
  std::string_view extension;
  std::string (*write)(const Analysis&, const std::string& key);
};

constexpr std::array forms{Form{"terminal", ".txt", write_tables<tables::to_terminal>},
                           Form{"markdown", ".md", write_tables<tables::to_markdown>},
                           Form{"latex", ".tex", write_tables<tables::to_latex>},
                           Form{"html", ".html", write_page}, Form{"json", ".json", write_json}};

fs::path unzipped(fs::path file) {
  return file.extension() == ".gz" ? file.replace_extension() : file;
}

const Form& chosen_form(const Arguments& arguments) {
  if (!arguments.has("to") && !arguments.has("json")) {
    const std::string extension = unzipped(arguments.value("output")).extension();
    const auto* const form = std::ranges::find(forms, extension, &Form::extension);
    return form == forms.end() ? forms.front() : *form;
  }
  const std::string name = arguments.value("to", "json");
  const auto* const form = std::ranges::find(forms, name, &Form::name);
  if (form == forms.end()) {
    throw ConfigError({"--to"}, fmt::format("the analysis cannot be written as \"{}\"", name),
                      "write terminal, markdown, latex, html or json");
  }
  if (arguments.has("json") && name != "json") {
    throw ConfigError({}, fmt::format("--json and --to {} ask for different things", name),
                      "give one of them");
  }
  return *form;
}

/// Ever longer names for a file: with no extension, then with it, then with each folder above it.
std::vector<std::string> names_for(const fs::path& file) {
  if (file == "-") {
    return {"stdin"};
  }
  std::vector<std::string> names{unzipped(file).stem()};
  fs::path tail = file.filename();
  for (fs::path rest = file.parent_path(); rest.has_relative_path(); rest = rest.parent_path()) {
    names.push_back(tail);
    tail = rest.filename() / tail;
  }
  names.push_back(tail);
  return names;
}

/// The shortest name of each file that is no other file's. One that is given again is numbered.
std::vector<std::string> system_names(std::span<const std::string> files) {
  std::vector<std::vector<std::string>> candidates(files.size());
  std::ranges::transform(files, candidates.begin(), names_for);
  std::vector<std::string> names;
  for (const std::vector<std::string>& own : candidates) {
    const auto unshared = std::ranges::find_if(own, [&](const std::string& name) {
      return std::ranges::none_of(candidates, [&](const std::vector<std::string>& other) {
        return other != own && std::ranges::count(other, name) > 0;
      });
    });
    const std::string& plain = unshared == own.end() ? own.back() : *unshared;
    std::string name = plain;
    for (int copy = 2; std::ranges::count(names, name) > 0; ++copy) {
      name = fmt::format("{} ({})", plain, copy);
    }
    names.push_back(name);
  }
  return names;
}

class Analyse final : public Command {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Show where responses go wrong, and what fixing each cause would gain");
  }

  [[nodiscard]] Usage usage() const override {
    std::vector<Flag> flags{
        {"to", "FORM", "terminal (default), markdown, latex, html (with the documents) or json"},
        {"json", "", "The same as --to json: unrounded figures, as one object"},
        {"output,o", "PATH", "Write to this file; .md, .tex, .html and .json choose the form"},
        {"tagger", "NAME|DIR", "Tags a key that has no tags (default: shipped, by language)"}};
    std::ranges::copy(scorer_flags(), std::back_inserter(flags));
    flags.push_back(threads_flag);
    return {.operands = "KEY RESPONSE...", .fewest_operands = 2, .flags = flags};
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    const std::vector<std::string>& files = arguments.operands;
    const Form& form = chosen_form(arguments);
    if (std::ranges::count(files, "-") > 1) {
      throw ConfigError("only one of the files can be standard input");
    }
    arguments.refuse_to_overwrite_input();
    analysis::Options options{.scorer = chosen_scorer(arguments)};
    if (arguments.has("tagger")) {
      options.tagger = Config::scalar(arguments.value("tagger"), {"--tagger"});
    }
    const Workers workers(arguments.threads());
    Output output(arguments.value("output", "-"));

    const std::vector<Document> key = read_documents(files.front());
    if (std::ranges::all_of(key, [](const Document& one) { return one.mentions.empty(); })) {
      throw Error({files.front()}, "the key has no mentions",
                  "name the annotated file first, and the responses after it");
    }
    Analysis analysis(key, options, workers);
    const std::span responses = std::span(files).subspan(1);
    const std::vector<std::string> names = system_names(responses);
    for (std::size_t index = 0; index < responses.size(); ++index) {
      try {
        analysis.add(names[index], in_key_order(key, read_documents(responses[index])), false);
      } catch (const Error& error) {
        // A document that a response lacks is reported at its place in the key.
        if (std::string_view(error.what()).starts_with(responses[index])) {
          throw;
        }
        throw Error({responses[index]}, error.what());
      }
    }
    output.write(form.write(analysis, fs::path(files.front()).filename()));
    output.commit();
    return 0;
  }
};

}  // namespace
}  // namespace rimando::analysis

RIMANDO_LIBRARY(library) { library.add<rimando::analysis::Analyse>("analyse"); }
