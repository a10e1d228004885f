#include "experiment/catalogue.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "io/projects.hpp"
#include "rimando/shipped.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

void add_files(const fs::path& path, const fs::path& only, std::vector<CorpusFile>& files) {
  // A folder of stand-off files is read as one.
  if (!fs::is_directory(path) || !io::project_files(path).empty()) {
    files.push_back({path, only});
    return;
  }
  std::vector<fs::path> inside(fs::directory_iterator{path}, fs::directory_iterator{});
  std::ranges::sort(inside);
  for (const fs::path& item : inside) {
    if (!item.filename().string().starts_with('.')) {
      add_files(item, only, files);
    }
  }
}

/// Keeps the files from `first` on whose names fit a pattern such as "*_gold_conll".
void keep_matching(std::vector<CorpusFile>& files, std::size_t first, const Config& pattern,
                   const fs::path& folder) {
  const auto others = std::ranges::remove_if(
      files.begin() + static_cast<std::ptrdiff_t>(first), files.end(), [&](const CorpusFile& file) {
        return fnmatch(pattern.as_string().c_str(), file.path.filename().c_str(), 0) != 0;
      });
  files.erase(others.begin(), others.end());
  if (files.size() == first) {
    throw Error({folder}, fmt::format("no file here is named \"{}\"", pattern.as_string()),
                fmt::format("put the corpus's files there, or change \"match\" at {}",
                            to_string(pattern.location())));
  }
}

/// The folders of CoNLL-2012 hold each text several times: with gold and with automatic annotation,
/// and without its words.
void keep_one_version(std::vector<CorpusFile>& files, const fs::path& folder) {
  const auto ends_with = [](std::string_view ending) {
    return [ending](const CorpusFile& file) { return file.path.native().ends_with(ending); };
  };
  for (const std::string_view ending : {"_gold_conll", "_auto_conll"}) {
    if (std::ranges::any_of(files, ends_with(ending))) {
      std::erase_if(files, std::not_fn(ends_with(ending)));
      return;
    }
  }
  if (fs::is_directory(folder) && std::ranges::any_of(files, ends_with("_gold_skel"))) {
    throw Error({folder}, "this folder has skeleton files, which lack the words of OntoNotes",
                "make the *_conll files with the shared task's script skeleton2conll.sh");
  }
}

std::string text_of(const Config& value) { return value.is_null() ? "unknown" : value.as_string(); }

fs::path locate(const Config& name, const Config& corpus, const Config& file) {
  if (!corpus["bundled"].is_null() && corpus["bundled"].as_bool()) {
    return file.as_path();
  }
  const char* variable = std::getenv("RIMANDO_DATA");
  const std::string root = variable == nullptr ? "" : variable;
  fs::path path = fs::path(root) / file.as_string();
  if (root.empty() || !fs::exists(path)) {
    throw Error(
        name.location(),
        fmt::format("the corpus \"{}\" is missing: {}", name.as_string(),
                    root.empty() ? "RIMANDO_DATA is not set" : "there is no " + path.string()),
        fmt::format("get it from {} (licence: {}), and put it at $RIMANDO_DATA/{}",
                    text_of(corpus["source"]), text_of(corpus["licence"]), file.as_string()));
  }
  return path;
}

}  // namespace

Catalogue::Catalogue(const Config& additions)
    : config_(Config::load(fs::canonical(shared_files_folder() / "configs") / "corpora.yaml")) {
  for (const Config& file : additions.as_list()) {
    config_.merge(Config::load(file.as_path()));
  }
  Problems problems;
  config_.check_keys({"schemes", "corpora"}, "a catalogue", problems);
  for (const Config::Entry& corpus : config_["corpora"].entries()) {
    corpus.value.check_keys(
        {"about", "source", "licence", "language", "genre", "scheme", "bundled", "files"},
        fmt::format("the corpus \"{}\"", corpus.key), problems);
  }
  problems.throw_if_any();
}

const Config& Catalogue::entry(const Config& name) const {
  static const Config none;
  const std::string& text = name.as_string();
  const std::vector<std::string> known = names();
  return std::ranges::find(known, text) == known.end()
             ? none
             : config_["corpora"][text.substr(0, text.find('/'))];
}

std::vector<std::string> Catalogue::names() const {
  std::vector<std::string> known;
  for (const Config::Entry& corpus : config_["corpora"].entries()) {
    known.push_back(corpus.key);
    if (corpus.value["files"].type() == Config::Type::map) {
      for (const Config::Entry& part : corpus.value["files"].entries()) {
        known.push_back(corpus.key + "/" + part.key);
      }
    }
  }
  return known;
}

std::vector<CorpusFile> Catalogue::files(const Config& name) const {
  const std::string& text = name.as_string();
  const Config& corpus = entry(name);
  std::vector<CorpusFile> found;
  if (corpus.is_null()) {
    if (!fs::exists(name.as_path())) {
      throw ConfigError(name.location(),
                        fmt::format("\"{}\" is neither a file nor a corpus of the catalogue", text),
                        suggest(text, names()));
    }
    add_files(name.as_path(), {}, found);
    keep_one_version(found, name.as_path());
    return found;
  }
  const auto add_part = [&](const Config& part) {
    for (const Config& item : part.as_list()) {
      const Config file = spelled_out(item);
      Problems problems;
      file.check_keys({"use", "only", "match"}, "a corpus's file", problems);
      problems.throw_if_any();
      const fs::path path = locate(name, corpus, file["use"]);
      const std::size_t first = found.size();
      add_files(path, file["only"].is_null() ? "" : locate(name, corpus, file["only"]), found);
      if (!file["match"].is_null()) {
        keep_matching(found, first, file["match"], path);
      }
    }
  };
  const Config& parts = corpus["files"];
  if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
    add_part(parts[text.substr(slash + 1)]);
  } else if (parts.type() == Config::Type::map) {
    for (const Config::Entry& part : parts.entries()) {
      add_part(part.value);
    }
  } else {
    add_part(parts);
  }
  return found;
}

}  // namespace rimando
