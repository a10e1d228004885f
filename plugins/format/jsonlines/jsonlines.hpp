#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "rimando/format.hpp"

/// The files of the Python resolvers: one document a line, with clusters of indices.
namespace rimando::formats::jsonlines {

inline constexpr std::string_view name = "jsonlines";

namespace dialect {
inline constexpr std::string_view e2e = "e2e";
inline constexpr std::string_view coref_hoi = "coref-hoi";
inline constexpr std::string_view wl_coref = "wl-coref";
}  // namespace dialect

/// The fields of a document's residue. Members are JSON text, with a comma before each.
namespace residue {
/// The dialect, and the number of words or pieces that indices count. The rest needs the same.
inline constexpr std::size_t indexing = 0;
inline constexpr std::size_t clusters_key = 1;
inline constexpr std::size_t unknown_members = 2;
/// Those that are derived from the clusters.
inline constexpr std::size_t cluster_members = 3;
}  // namespace residue

/// Whether an id is like "nw/wsj/00/wsj_0001", to which doc_key adds the number of the part.
bool is_ontonotes_name(std::string_view id);

/// Cuts words as a cased BERT does.
class WordPieces {
 public:
  /// From a vocab.txt. With no file, a word is its own piece.
  explicit WordPieces(const std::filesystem::path& vocabulary);

  /// At least one.
  [[nodiscard]] std::vector<std::string> cut(std::string_view word) const;

 private:
  void cut_run(std::string_view run, std::vector<std::string>& pieces) const;

  std::unordered_set<std::string> known_;
};

struct WriterOptions {
  std::string dialect{dialect::e2e};
  std::string zeros = "keep";
  std::filesystem::path vocabulary;
  int segment = 384;
};

/// Throws `Error`.
Document parse_document(std::string_view object, const Location& start);
std::unique_ptr<Writer> make_writer(const WriterOptions& options);

}  // namespace rimando::formats::jsonlines
