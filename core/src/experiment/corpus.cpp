#include "experiment/corpus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>
#include <unordered_set>

#include "config/schemes.hpp"
#include "io/tar.hpp"
#include "rimando/format.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

Fold read_fold(const Config& corpus, bool by_folder) {
  const bool left_out = !corpus["except_fold"].is_null();
  const Config& value = corpus[left_out ? "except_fold" : "only_fold"];
  if (value.is_null() && by_folder) {
    throw ConfigError(corpus["by"].location(), R"("by" needs "only_fold" or "except_fold")",
                      "for cross-validation, write it under data.folds");
  }
  if (value.is_null()) {
    return {};
  }
  if (left_out && !corpus["only_fold"].is_null()) {
    throw ConfigError(value.location(), R"(a corpus takes "only_fold" or "except_fold", not both)");
  }
  std::istringstream text(value.as_string());
  int number = 0;
  int count = 0;
  char slash = 0;
  if (!(text >> number >> slash >> count) || !text.eof() || slash != '/' || number < 1 ||
      number > count || count < 2) {
    throw ConfigError(value.location(), fmt::format("\"{}\" is no fold", value.as_string()),
                      "write 2/5 for the second of five");
  }
  return {static_cast<std::size_t>(number - 1), static_cast<std::size_t>(count), left_out,
          by_folder};
}

void keep_fold(const CorpusChoice& choice, std::vector<Document>& documents) {
  if (const Fold& fold = choice.fold; fold.count > 1) {
    const std::set<std::string> ids =
        deal_folds(documents, fold.count, fold.by_folder, choice.name)[fold.index];
    std::erase_if(documents,
                  [&](const Document& one) { return ids.contains(one.id) == fold.left_out; });
  }
}

CorpusChoice choose_corpus(const Config& item, const Layers& given, const Catalogue& catalogue,
                           const Plan& plan) {
  const Config own = spelled_out(item);
  Problems problems;
  own.check_keys({"use", "given", "scheme", "genre", "folds", "only_fold", "except_fold", "by"},
                 "a corpus", problems);
  const bool by_folder = is_by_folder(own["by"], problems);
  problems.throw_if_any();

  Config keys = catalogue.entry(own["use"]);
  for (const Config::Entry& entry : own.entries()) {
    keys.set(entry.key, entry.value);
  }
  const auto text = [&](const char* key) {
    return keys[key].is_null() ? std::string() : keys[key].as_string();
  };
  return {.name = own["use"],
          .given = own["given"].is_null() ? given : read_layers(own["given"]),
          .scheme = keys["scheme"].is_null() ? plan.scheme.value_or(Scheme())
                                             : find_scheme(plan.schemes, keys["scheme"]),
          .language = text("language"),
          .genre = text("genre"),
          .folded = own["folds"].is_null() || own["folds"].as_bool(),
          .fold = read_fold(own, by_folder)};
}

std::vector<Document> read_file_or_archive(const std::filesystem::path& file) {
  if (!io::is_tar(file)) {
    return read_documents(file);
  }
  std::vector<Document> documents;
  io::read_tar(file, [&](const std::string& name, std::string bytes) {
    if (!std::filesystem::path(name).filename().string().starts_with('.')) {
      Input input(file.string() + "/" + name, std::move(bytes));
      read_documents(input, {}, [&](Document one) { documents.push_back(std::move(one)); });
    }
  });
  return documents;
}

/// Corpora list their splits by id or by file name, so a line may add an extension to an id.
void keep_listed(std::vector<Document>& documents, const std::filesystem::path& list) {
  std::map<std::string, bool> listed;
  for (const Document& document : documents) {
    listed[document.id] = false;
  }
  Input input(list);
  for (std::string line; input.read_line(line);) {
    line.erase(line.find_last_not_of(" \t") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    if (line.empty()) {
      continue;
    }
    const auto found = listed.find(listed.contains(line) ? line : line.substr(0, line.rfind('.')));
    if (found == listed.end()) {
      throw Error(input.location(), fmt::format("the corpus has no document \"{}\"", line),
                  "list one document's id a line");
    }
    found->second = true;
  }
  std::erase_if(documents, [&](const Document& document) { return !listed[document.id]; });
  if (documents.empty()) {
    throw Error({list}, "this list names no document", "list one document's id a line");
  }
}

std::vector<Document> read_files(const std::vector<CorpusFile>& files) {
  std::vector<Document> documents;
  for (auto file = files.begin(); file != files.end();) {
    // One list may cover a whole folder.
    const std::filesystem::path& only = file->only;
    std::vector<Document> group;
    for (; file != files.end() && file->only == only; ++file) {
      std::ranges::move(read_file_or_archive(file->path), std::back_inserter(group));
    }
    if (!only.empty()) {
      keep_listed(group, only);
    }
    std::ranges::move(group, std::back_inserter(documents));
  }
  return documents;
}

/// A parsed document with no predicate has no column to show that it is annotated like the others.
void share_semantic_roles(std::vector<Document>& documents) {
  if (std::ranges::any_of(documents,
                          [](const Document& one) { return one.has(layer::semantic_roles); })) {
    for (Document& document : documents) {
      if (document.has(layer::constituents)) {
        document.add_layer(layer::semantic_roles);
      }
    }
  }
}

ByteRange bytes_of(const Document& document, const Sentence& sentence) {
  return {document.nodes[sentence.nodes.begin].span.begin,
          document.nodes[sentence.nodes.end - 1].span.end};
}

/// Treebanks that share a sentence differ in its quotation marks and accents, and now and then in a
/// word, so it is known by the letters that it starts with and by those that it ends with.
std::array<std::string, 2> fingerprints(const Document& document, const Sentence& sentence) {
  constexpr std::size_t length = 48;
  const std::string text = unicode::lowercase(document.slice(bytes_of(document, sentence)));
  std::string letters;
  std::ranges::copy_if(text, std::back_inserter(letters), [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
  });
  if (letters.size() * 2 <= text.size()) {
    return {text, text};
  }
  return {letters.substr(0, length),
          letters.substr(letters.size() - std::min(letters.size(), length))};
}

}  // namespace

bool is_by_folder(const Config& by, Problems& problems) {
  const std::string unit = by.is_null() ? "document" : by.as_string();
  if (unit != "document" && unit != "folder") {
    problems.add(by.location(), fmt::format("folds cannot be made by \"{}\"", unit),
                 suggest(unit, {"document", "folder"}));
  }
  return unit == "folder";
}

std::vector<std::set<std::string>> deal_folds(const std::vector<Document>& documents,
                                              std::size_t count, bool by_folder,
                                              const Config& corpus) {
  std::map<std::string, std::set<std::string>> groups;
  for (const Document& document : documents) {
    const std::size_t end = by_folder ? document.id.find('/') : std::string::npos;
    groups[document.id.substr(0, end)].insert(document.id);
  }
  if (groups.size() < count) {
    throw Error(corpus.location(), fmt::format("\"{}\" has {} parts, too few for {} folds",
                                               corpus.as_string(), groups.size(), count));
  }
  std::vector<std::set<std::string>> folds(count);
  for (std::size_t dealt = 0; auto& group : groups) {
    folds[dealt++ % count].merge(group.second);
  }
  return folds;
}

std::vector<CorpusChoice> choose_corpora(const Config& list, const Layers& given,
                                         const Catalogue& catalogue, const Plan& plan) {
  std::vector<CorpusChoice> choices;
  for (const Config& item : list.as_list()) {
    choices.push_back(choose_corpus(item, given, catalogue, plan));
  }
  return choices;
}

void Corpus::add(Document document, Layers layers) {
  documents.push_back(std::move(document));
  given.push_back(std::move(layers));
}

Corpus read_corpus(const std::vector<CorpusChoice>& choices, const Catalogue& catalogue) {
  Corpus corpus;
  for (const CorpusChoice& choice : choices) {
    std::vector<Document> documents = read_files(catalogue.files(choice.name));
    share_semantic_roles(documents);
    keep_fold(choice, documents);
    for (Document& document : documents) {
      document.scheme = choice.scheme;
      if (document.language.empty()) {
        document.language = choice.language;
      }
      // A genre that was only read off the id yields to one that is stated.
      if (document.genre.empty() ||
          (!choice.genre.empty() && document.id.starts_with(document.genre + '/'))) {
        document.genre = choice.genre;
      }
      corpus.add(std::move(document), choice.given);
    }
  }
  return corpus;
}

Corpus select(Corpus corpus, const std::set<std::string>& ids, bool among) {
  Corpus selected;
  for (std::size_t index = 0; index < corpus.documents.size(); ++index) {
    if (ids.contains(corpus.documents[index].id) == among) {
      selected.add(std::move(corpus.documents[index]), std::move(corpus.given[index]));
    }
  }
  return selected;
}

std::size_t remove_overlap(Corpus& corpus, const Corpus& excluded) {
  std::unordered_set<std::string> known;
  for (const Document& document : excluded.documents) {
    for (const Sentence& sentence : document.sentences) {
      std::ranges::move(fingerprints(document, sentence), std::inserter(known, known.end()));
    }
  }
  std::size_t removed = 0;
  for (Document& document : corpus.documents) {
    std::vector<bool> shared;
    for (const Sentence& sentence : document.sentences) {
      shared.push_back(
          std::ranges::any_of(fingerprints(document, sentence),
                              [&](const std::string& print) { return known.contains(print); }));
      if (shared.back()) {
        // Blanked in place, so that every other offset stays true.
        const ByteRange bytes = bytes_of(document, sentence);
        document.text.replace(bytes.begin, bytes.size(), bytes.size(), ' ');
        ++removed;
      }
    }
    remove_nodes(document, [&](const Node& node) { return shared[node.sentence]; });
  }
  return removed;
}

}  // namespace rimando
