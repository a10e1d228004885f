#include "options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/formats/strings.hpp"
#include "rimando/command.hpp"
#include "rimando/corpora.hpp"
#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"
#include "rimando/translator.hpp"
#include "rimando/unicode.hpp"

namespace rimando::project {
namespace {

const std::map<std::string, CarriedMention, std::less<>>& traits() {
  static const std::map<std::string, CarriedMention, std::less<>> known{
      {"subject", {.role = Role::subject}},        {"object", {.role = Role::object}},
      {"dative", {.role = Role::indirect_object}}, {"possessor", {.role = Role::possessor}},
      {"first", {.person = Person::first}},        {"second", {.person = Person::second}},
      {"third", {.person = Person::third}},        {"singular", {.number = Number::singular}},
      {"plural", {.number = Number::plural}},      {"masculine", {.gender = Gender::masculine}},
      {"feminine", {.gender = Gender::feminine}}};
  return known;
}

void add_pronoun(const Config& entry, Options& options) {
  formats::Fields words;
  formats::split_at_spaces(entry.as_string(), words);
  if (words.empty()) {
    throw ConfigError(entry.location(), "a pronoun has no form",
                      "write one as in \"she subject third singular feminine\"");
  }
  CarriedMention pronoun{.kind = MentionKind::pronoun};
  for (const std::string_view word : std::span(words).subspan(1)) {
    const auto trait = traits().find(word);
    if (trait == traits().end()) {
      std::vector<std::string> names;
      for (const auto& [name, meaning] : traits()) {
        names.push_back(name);
      }
      throw ConfigError(entry.location(), "a pronoun cannot be " + formats::quote(word),
                        suggest(word, names));
    }
    // Each trait leaves the others at their first enumerator.
    pronoun.role = std::max(pronoun.role, trait->second.role);
    pronoun.person = std::max(pronoun.person, trait->second.person);
    pronoun.number = std::max(pronoun.number, trait->second.number);
    pronoun.gender = std::max(pronoun.gender, trait->second.gender);
  }
  options.pronoun_table[unicode::lowercase(words.front())] = pronoun;
}

void add_correction(const Config& entry, Options& options) {
  std::string_view right = entry.as_string();
  const std::string_view wrong = formats::trim(formats::take(right, '='));
  if (wrong.empty() || entry.as_string().find('=') == std::string::npos) {
    throw ConfigError(entry.location(), formats::quote(entry.as_string()) + " is no correction",
                      "write WRONG=RIGHT");
  }
  options.correction_table[std::string(wrong)] = formats::trim(right);
}

void check_rules(const Options& options, const Context& context) {
  const auto language = context.create<Language>(options.language);
  const auto* refiner = dynamic_cast<const Refiner*>(language.get());
  const auto rules = refiner == nullptr ? std::vector<std::string>() : refiner->refinement_rules();
  for (const Config& rule : options.config["without"].as_list()) {
    if (refiner != nullptr && std::ranges::count(rules, rule.as_string()) == 0) {
      throw ConfigError(rule.location(),
                        "the language has no rule " + formats::quote(rule.as_string()),
                        suggest(rule.as_string(), rules));
    }
  }
}

void check_together(const Config& given, const Options& options, Problems& problems) {
  if (options.corpus.empty()) {
    problems.add(given.location(), "there is no \"corpus\" to project",
                 "name files, folders or corpora of the catalogue");
  }
  std::set<std::string> outputs;
  for (const DataName& corpus : options.corpus) {
    if (!outputs.insert(output_name(corpus, options)).second) {
      problems.add(corpus.config.location(),
                   "two corpora would be written to " + output_name(corpus, options),
                   "project them into different folders");
    }
  }
  if (!options.key.empty() && options.key.size() != options.corpus.size()) {
    problems.add(given["key"].location(), R"("key" and "corpus" differ in length)",
                 "name one key for each corpus");
  }
  if (options.shortest > options.longest) {
    problems.add(given["shortest"].location(), R"("shortest" is above "longest")");
  }
}

}  // namespace

void declare_options(Schema<Options>& schema) {
  schema.option("corpus", &Options::corpus, "The annotated corpora; each gives one file");
  schema.option("catalogue", &Options::catalogue, "Files to lay over the corpus catalogue");
  schema.option("shortest", &Options::shortest, "The fewest words of a selected sentence")
      .at_least(1);
  schema.option("longest", &Options::longest, "The most").at_least(1);
  schema.option("only_with_mentions", &Options::only_with_mentions,
                "Whether a sentence needs a mention to be selected");
  schema.option("translator", &Options::translator, "What translates them")
      .of_kind(Translator::kind);
  schema.option("batch", &Options::batch, "Sentences that are translated at once").at_least(1);
  schema
      .option("patience", &Options::patience,
              "Sentences that may fail in a row before the translator is tested, and given up")
      .at_least(1);
  schema.option("pronouns", &Options::pronouns,
                "The source's pronouns, as in `she subject third singular feminine`");
  schema.option("corrections", &Options::corrections,
                "Words that the translator always gets wrong, as `WRONG=RIGHT`");
  schema.option("language", &Options::language, "The target language").of_kind(Language::kind);
  schema
      .option("tagger", &Options::tagger,
              "The pipeline that cuts, tags and parses the result; refinement needs one")
      .type = "name or folder";
  schema.option("refine", &Options::refine, "Whether the language mends the translation");
  schema.option("without", &Options::without, "Rules of the language to leave out");
  schema.option("only_complete", &Options::only_complete,
                "Whether a sentence that lost a mention is dropped");
  schema.option("singletons", &Options::singletons, "Whether an entity may have one mention");
  schema
      .option("format", &Options::format,
              "The first keeps the text and trees; the second, speakers and names")
      .one_of({"conllu", "conll"});
  schema.option("key", &Options::key,
                "For each corpus, an annotated translation to compare the result with");
}

Options read_options(const Config& given, const Context& context) {
  if (!given["use"].is_null()) {
    throw ConfigError(given["use"].location(), "a projection has no option \"use\"",
                      R"(choose with "translator" and "language")");
  }
  Config choice = given;
  choice.set("use", Config::scalar(command_name, given.location()));
  Config resolved = context.registry().resolve(Command::kind, choice);
  resolved.erase("use");

  Schema<Options> schema;
  declare_options(schema);
  Options options = schema.read(resolved);
  options.config = resolved;

  Problems problems;
  check_together(given, options, problems);
  for (const Config& entry : resolved["pronouns"].as_list()) {
    problems.attempt([&] { add_pronoun(entry, options); });
  }
  for (const Config& entry : resolved["corrections"].as_list()) {
    problems.attempt([&] { add_correction(entry, options); });
  }
  if (!options.tagger.empty()) {
    problems.attempt([&] { find_pipeline(resolved["tagger"]); });
  }
  problems.attempt([&] { check_rules(options, context); });
  try {
    std::ignore = context.create<Translator>(options.translator);
  } catch (const ConfigError& error) {
    problems.add(given["translator"].location(), error.what());
  }
  problems.throw_if_any();
  for (const auto* names : {&options.corpus, &options.key}) {
    for (const DataName& name : *names) {
      problems.attempt([&] { check_corpus(name.config, resolved["catalogue"]); });
    }
  }
  problems.throw_if_any();
  return options;
}

std::string output_name(const DataName& corpus, const Options& options) {
  std::string name = corpus.config.as_string();
  if (std::filesystem::exists(corpus.config.as_path())) {
    name = std::filesystem::canonical(corpus.config.as_path()).filename();
    name = name.substr(0, name.find('.', 1));
  }
  std::ranges::replace(name, '/', '-');
  return name + '.' + options.format;
}

}  // namespace rimando::project
