#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/formats/column_writer.hpp"
#include "rimando/format.hpp"

/// Universal Anaphora's "exploded" columns. Residues: a document has the names of its further
/// columns, a sentence its comments, a node its MISC and its further cells, and a mention its
/// MarkableID and its unknown attributes.
namespace rimando::formats::ua {

inline constexpr std::string_view name = "ua";

inline constexpr std::array<std::string_view, 11> known_columns{
    "ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC", "IDENTITY"};
inline constexpr std::string_view usual_further_columns =
    "BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM";

/// The layer of the markables that refer to nothing, labelled with all their attributes.
inline constexpr std::string_view non_referring = "non-referring";

/// Whether a node has a whole number for its id. `Min` counts these through the document.
inline bool is_numbered(const Node& node) { return !node.empty || node.form == placeholder; }

/// Makes mentions and entities of the cells of IDENTITY.
class IdentityReader {
 public:
  explicit IdentityReader(Document& document) : document_(&document) {}

  /// That of the document's last node.
  void read_cell(std::string_view cell, std::size_t line);
  /// `words` holds the numbered nodes. Throws `Error` when a markable is still open.
  void finish(const std::vector<NodeId>& words);

 private:
  struct Part {
    std::string attributes{};
    std::string id{};
    NodeRange nodes{};
    std::size_t line = 0;
  };

  void close(std::string_view id, std::size_t line);
  void add_part(const Part& part, const std::vector<NodeId>& words);
  void add_mention(const Part& part, std::string_view entity_id);
  void add_split_antecedents();

  Document* document_;
  std::vector<Part> parts_;
  std::vector<std::size_t> open_;
  std::unordered_map<std::string_view, MentionId> mentions_;
  std::unordered_map<std::string_view, std::uint32_t> entities_;
};

/// The cell of IDENTITY for each node.
std::vector<std::string> identity_cells(const Document& document, Losses& losses);

void read(Input& input, const DocumentSink& sink);
std::unique_ptr<Writer> make_writer(const ColumnOptions& options);

}  // namespace rimando::formats::ua
