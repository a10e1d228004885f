// The formats, and the decoding, gzip and tar below them.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "fuzz/target.hpp"
#include "io/gzip.hpp"
#include "io/tar.hpp"
#include "rimando/constituents.hpp"
#include "rimando/hash.hpp"
#include "rimando/tree.hpp"
#include "support/writing.hpp"

namespace rimando::fuzz {
namespace {

constexpr std::array readable{"brackets", "brat",      "conll", "conllu", "csv",    "gap",
                              "json",     "jsonlines", "mmax2", "ua",     "webanno"};
constexpr std::array variants{
    "{use: conll, zeros: verb}",          "{use: conll, zeros: token}",
    "{use: conllu, zeros: verb}",         "{use: conllu, zeros: node}",
    "{use: json, edits: true}",           "{use: jsonlines, dialect: coref-hoi}",
    "{use: jsonlines, dialect: wl-coref}"};
constexpr std::array only_written{"html", "resolved", "terminal", "text"};

void check_words(const Document& document) {
  NodeId next = 0;
  for (std::size_t index = 0; index < document.sentences.size(); ++index) {
    const NodeRange nodes = document.sentences[index].nodes;
    expect(nodes.begin == next && nodes.end > next, "sentences tile the nodes");
    for (; next < nodes.end; ++next) {
      const Node& node = document.nodes.at(next);
      expect(node.sentence == index, "a node knows its sentence");
      expect(node.head == no_node || nodes.contains(node.head), "a head is in its sentence");
      expect(node.span.begin <= node.span.end && node.span.end <= document.text.size() &&
                 is_utf8(document.slice(node.span)),
             "a node spans whole characters of the text");
      expect(node.empty == (node.span.size() == 0), "only an empty node has no width");
    }
  }
  expect(next == document.nodes.size(), "every node is in a sentence");
}

void check_document(const Document& document) {
  expect(is_utf8(document.text), "the text is UTF-8");
  check_words(document);
  for (const auto& [layer, spans] : document.annotations) {
    for (const Annotation& span : spans) {
      expect(span.nodes.begin <= span.nodes.end && span.nodes.end <= document.nodes.size(),
             "an annotation lies on nodes");
    }
  }
  std::vector<int> uses(document.mentions.size());
  for (const Entity& entity : document.entities) {
    std::ranges::for_each(entity.mentions, [&](MentionId id) { ++uses.at(id); });
    for (const std::uint32_t member : entity.split_antecedents) {
      expect(member < document.entities.size() && &document.entities[member] != &entity,
             "a split antecedent is another entity");
    }
  }
  expect(std::ranges::all_of(uses, [](int count) { return count == 1; }),
         "the entities are a partition of the mentions");
  for (const Mention& mention : document.mentions) {
    const std::vector<NodeId>& nodes = mention.nodes;
    expect(!nodes.empty() && nodes.back() < document.nodes.size() &&
               std::ranges::adjacent_find(nodes, std::greater_equal()) == nodes.end(),
           "a mention has ascending nodes");
    expect(mention.head == no_node || std::ranges::binary_search(nodes, mention.head),
           "a mention holds its head");
  }
  if (document.has(layer::dependencies)) {
    project_phrases(Tree(document));
  }
}

std::vector<Document> read(const Case& input, std::string_view bytes, std::string_view format,
                           bool is_tolerant = false) {
  Input file(input.folder / "story", std::string(bytes));
  if (is_tolerant) {
    file.tolerate_bad_records();
  }
  std::vector<Document> documents;
  read_documents(file, format, [&](Document document) {
    if (!document.error.empty()) {
      make_plugin<Format>("json")->writer()->write_failure(document);
      return;
    }
    check_document(document);
    // Some formats pad a text with blanks, which would take all the time.
    if (document.text.size() < 20 * bytes.size()) {
      documents.push_back(std::move(document));
    }
  });
  return documents;
}

void write_and_read_back(const Case& input, const std::vector<Document>& documents,
                         const std::string& choice) {
  const std::string bytes = test::write_all(documents, choice);
  expect(is_utf8(bytes), choice + " writes UTF-8");
  const std::string format = plugin_name(Config::parse(choice));
  if (std::ranges::count(only_written, format) == 0) {
    try {
      read(input, bytes, format);
    } catch (const Error& error) {
      // Text that is mostly control characters is written as it is, and so is binary data.
      expect(std::string_view(error.what()).find("binary file") != std::string_view::npos,
             fmt::format("{} reads what it wrote: {}\n{}", choice, error.what(), bytes));
    }
  }
}

bool try_format(const Case& input, const std::string& format) {
  const bool has_folder = format == "brat" || format == "mmax2";
  const std::string_view bytes = has_folder ? unpack(input) : input.bytes;
  if (format.starts_with("json")) {
    is_accepted(input, [&] { read(input, bytes, format, true); });
  }
  std::vector<Document> documents;
  if (!is_accepted(input, [&] { documents = read(input, bytes, format); }) || documents.empty()) {
    return false;
  }
  std::vector<std::string> writers(readable.begin(), readable.end());
  writers.insert(writers.end(), variants.begin(), variants.end());
  writers.insert(writers.end(), only_written.begin(), only_written.end());
  if (!input.is_thorough) {
    writers = {documents.front().format, writers[hash(bytes) % writers.size()]};
  }
  for (const std::string& writer : writers) {
    write_and_read_back(input, documents, writer);
  }
  return true;
}

std::string with_line_feeds(std::string_view text) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); ++at) {
    at += text.substr(at).starts_with("\r\n") ? 1 : 0;
    lines += text[at] == '\r' ? '\n' : text[at];
  }
  return lines.empty() || lines.ends_with('\n') ? lines : lines + '\n';
}

/// A text is the same whether it is read whole, by lines, or from gzip.
bool try_bytes(const Case& input) {
  std::string bytes(input.bytes);
  if (hash(bytes) % 32 == 0 && !io::is_gzip(bytes)) {
    // So that a block of 64 KiB ends in the middle of the input.
    bytes.insert(0, 0x10000 - std::min<std::size_t>(bytes.size() / 2, 0x1000), 'a');
  }
  const std::string name = input.folder / "story";
  std::string text;
  if (!is_accepted(input, [&] { text = Input(name, bytes).read_all(); })) {
    return false;
  }
  expect(is_utf8(text) && text.find('\0') == std::string::npos, "the text is UTF-8 with no NUL");
  Input by_lines(name, bytes);
  std::string lines;
  for (std::string line; by_lines.read_line(line);) {
    lines += line + '\n';
  }
  expect(lines == with_line_feeds(text), "the lines add up to the text");
  expect(io::is_gzip(bytes) || Input(name, io::Deflater().pack(bytes, true)).read_all() == text,
         "gzip changes nothing");
  return true;
}

/// No mutation would get past a header's checksum, so each is set anew.
std::string with_checksums(std::string archive) {
  for (std::size_t start = 0; start + 512 <= archive.size(); start += 512) {
    if (archive.compare(start + 257, 5, "ustar") == 0) {
      archive.replace(start + 148, 8, 8, ' ');
      const std::string_view header = std::string_view(archive).substr(start, 512);
      const auto add = [](unsigned total, unsigned char byte) { return total + byte; };
      archive.replace(
          start + 148, 6,
          fmt::format("{:06o}", std::accumulate(header.begin(), header.end(), 0U, add)));
    }
  }
  return archive;
}

bool try_tar(const Case& input) {
  const auto file = put_file(input, "corpus.tar", with_checksums(std::string(input.bytes)));
  return is_accepted(input, [&] { io::read_tar(file, [](const auto&, const auto&) {}); });
}

}  // namespace

void add_formats(Targets& targets) {
  for (const std::string format : readable) {
    targets[format] = [format](const Case& input) { return try_format(input, format); };
  }
  targets["detection"] = [](const Case& input) { return try_format(input, ""); };
  targets["bytes"] = try_bytes;
  targets["tar"] = try_tar;
}

}  // namespace rimando::fuzz
