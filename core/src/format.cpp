#include "rimando/format.hpp"

#include <utility>

#include "io/binary_files.hpp"
#include "io/projects.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

std::unique_ptr<Format> make_format(std::string_view name) {
  return Context(Registry::standard()).create<Format>({Config::scalar(std::string(name))});
}

std::unique_ptr<Format> detect_format(Input& input) {
  // An empty one stands for a text that nobody has annotated yet.
  if (input.location().file.ends_with(".ann")) {
    return make_format("brat");
  }
  const std::string_view opening = input.peek();
  std::unique_ptr<Format> best;
  int best_likeness = 0;
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (plugin.kind != Format::kind || !plugin.members.empty()) {
      continue;
    }
    auto format = make_format(plugin.name);
    if (const int likeness = format->recognise(opening); likeness > best_likeness) {
      best = std::move(format);
      best_likeness = likeness;
    }
  }
  if (!best) {
    throw Error(input.location(), "no installed format recognises this file",
                "list the formats with: rimando plugins");
  }
  return best;
}

}  // namespace

Writer::~Writer() = default;

std::string Writer::write_failure(const Document& /*record*/) { return {}; }

std::string Writer::finish() { return {}; }

Format::~Format() = default;

void read_documents(Input& input, std::string_view format, const DocumentSink& sink) {
  (format.empty() ? detect_format(input) : make_format(format))
      ->read(input, [&](Document document) {
        // `Input` lets what looks like JSON through, so that a NUL costs it only one record.
        io::refuse_binary_text(document.text, false, input.location().file);
        sink(std::move(document));
      });
}

std::vector<Document> read_documents(const std::filesystem::path& file, std::string_view format) {
  std::vector<Document> documents;
  io::read_path(file, format, [&](Document document) { documents.push_back(std::move(document)); });
  return documents;
}

}  // namespace rimando
