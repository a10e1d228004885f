#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "rimando/document.hpp"

namespace rimando::formats {

/// One end of a mention in a coreference column.
struct BracketEnd {
  std::string_view entity{};
  NodeId node = 0;
  std::size_t line = 0;
  /// Its place among the items of its cell.
  std::uint32_t rank = 0;
  /// "[1/2]" in a discontinuous mention.
  std::uint32_t part = 1;
  std::uint32_t parts = 1;
};

/// Pairs the brackets of a document into its mentions and entities.
class ChainBuilder {
 public:
  explicit ChainBuilder(Document& document) : document_(&document), where_{document.source.file} {}

  MentionId open(const BracketEnd& bracket);
  MentionId close(const BracketEnd& bracket);

  [[nodiscard]] std::optional<std::uint32_t> find_entity(std::string_view id) const;
  [[nodiscard]] std::uint32_t entity_of(MentionId mention) const { return entity_of_[mention]; }

  /// Throws `Error` when a mention is still open. Each mention's residue then holds the ranks of
  /// its brackets, which is the first field that `brackets_in_order` expects.
  void check_closed() const;

 private:
  struct OpenPart {
    MentionId mention;
    NodeId begin;
    std::size_t line;
    std::uint32_t rank;
    std::uint32_t part;
    std::uint32_t parts;
  };
  struct Pending {
    std::vector<OpenPart> open;
    /// The latest part of each discontinuous mention that has more to come.
    std::vector<OpenPart> unfinished;
  };

  [[noreturn]] void fail(std::size_t line, const std::string& cause, const std::string& fix) const;

  void count(const BracketEnd& opening);
  void forget_closed_before(NodeId node);

  Document* document_;
  Location where_;
  /// The latest bracket's node, the mentions that lie on it, and those of them that end there.
  NodeId node_ = 0;
  std::size_t overlap_ = 0;
  std::size_t closed_ = 0;
  std::unordered_map<std::string, std::uint32_t> entities_;
  std::vector<Pending> pending_;
  std::vector<std::uint32_t> entity_of_;
};

}  // namespace rimando::formats
