#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "common/formats/document_files.hpp"
#include "common/formats/losses.hpp"
#include "rimando/document.hpp"
#include "xml.hpp"

/// MMAX2. Between its files and a `Document`, a text is one element, `document`, that holds the
/// root of each file: `mmax_project`, `common_paths`, `words`, and a `level` around each
/// `markables`. That element is the document's residue. A node's is its place among the words, and
/// a mention's its place among the markables.
namespace rimando::formats::mmax2 {

inline constexpr std::string_view name = "mmax2";

/// The levels whose markables are spans with a label, and the layers that they are.
inline constexpr std::array span_levels{
    std::pair{std::string_view("enamex"), layer::names},
    std::pair{std::string_view("speaker"), layer::speakers},
    std::pair{std::string_view("semrole"), layer::semantic_roles}};

/// The ids of a text's words, which spans are made of. Their numbers mean nothing.
class WordIds {
 public:
  /// Throws `Error` for a word with no id, or with another's.
  WordIds(const Element& words, const std::string& file);

  /// The ascending runs of "word_1..word_3,word_7". Throws `Error` at `where`.
  [[nodiscard]] std::vector<NodeRange> parse(std::string_view span, const Location& where) const;
  [[nodiscard]] std::string print(std::span<const NodeRange> runs) const;
  [[nodiscard]] std::string print(NodeRange run) const { return print({&run, 1}); }

 private:
  std::vector<std::string> ids_;
  std::unordered_map<std::string, NodeId> places_;
};

/// The markables of a level; an element with no name when there is no such level.
const Element& find_level(const Element& text, std::string_view level);
/// "coref", or else the first level whose markables are in sets.
std::string_view coreference_level(const Element& text);
/// The attribute that puts a level's markables in sets; "coref_set" when none does.
std::string_view set_attribute(const Element& markables);

/// Adds the phrases of a bracketed tree over `words` to `phrases`, and the tags that it shows.
void read_tree(std::string_view tree, NodeRange words, const Location& where, Document& document,
               std::vector<Annotation>& phrases);
/// For each sentence; empty for one that has no phrase.
std::vector<std::string> write_trees(const Document& document);

/// Gathers the files of a project file.
Element read_folder(const Element& project);
/// `file` is for the messages about parts that have no file of their own.
Document to_document(const Element& text, const std::string& file);
Element to_levels(const Document& document, Losses& losses);

/// A folder of texts that appears whole at `commit`, or not at all.
class FolderWriter {
 public:
  /// Throws `Error` unless the folder is absent or empty.
  explicit FolderWriter(const std::filesystem::path& folder);

  void add(Element text);
  void commit();

 private:
  void write(const std::filesystem::path& file, const Element& root) const;

  DocumentFolder folder_;
  Element common_paths_{.name = "common_paths"};
  Element levels_{.name = "annotations"};
  std::set<std::string> listed_;
};

}  // namespace rimando::formats::mmax2
