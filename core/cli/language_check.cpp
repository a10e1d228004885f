#include "language_check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "rimando/log.hpp"
#include "rimando/recogniser.hpp"
#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"

namespace rimando::cli {
namespace {

/// Null for a pipeline that has none.
Config language_of(const std::string& pipeline, const std::vector<std::string>& settings = {}) {
  Config config = Config::load(find_pipeline(Config::scalar(pipeline)) / "pipeline.yaml");
  for (const std::string& setting : settings) {
    config.assign(setting);
  }
  return config["language"].is_null() ? Config() : spelled_out(config["language"]);
}

/// A language plugin bears its language's name.
std::string name_of(const Config& language) {
  std::string name = language["use"].as_string();
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name;
}

std::string advice(const std::string& own_language) {
  std::vector<std::string> others;
  for (const std::string& pipeline : shipped_pipelines()) {
    if (const Config language = language_of(pipeline);
        !language.is_null() && name_of(language) != own_language) {
      others.push_back(fmt::format("{} ({})", pipeline, name_of(language)));
    }
  }
  return others.empty() ? "choose a pipeline for its language with --pipeline"
                        : fmt::format(
                              "for other languages, --pipeline takes {}, or a folder "
                              "that you trained",
                              fmt::join(others, ", "));
}

}  // namespace

LanguageCheck::LanguageCheck(const std::string& pipeline,
                             const std::vector<std::string>& settings) {
  if (const Config language = language_of(pipeline, settings); !language.is_null()) {
    name_ = name_of(language);
    language_ = Context(Registry::standard()).create<Language>({language});
  }
}

void LanguageCheck::check(const Document& document) {
  const auto* recogniser = dynamic_cast<const Recogniser*>(language_.get());
  if (recogniser != nullptr && recogniser->is_plainly_foreign(document.text) && foreign_++ == 0) {
    const std::string subject = document.id == document.source.file
                                    ? "the text"
                                    : fmt::format("document \"{}\"", document.id);
    log::warning(fmt::format("{}: {} does not look {}; {}", to_string(document.source), subject,
                             name_, advice(name_)));
  }
}

void LanguageCheck::finish() const {
  if (foreign_ > 1) {
    log::warning(fmt::format("{} documents in all do not look {}", foreign_, name_));
  }
}

}  // namespace rimando::cli
