#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/formats/document_files.hpp"
#include "common/formats/stand_off.hpp"
#include "rimando/format.hpp"

/// WebAnno TSV 3, as INCEpTION imports and exports it. A mention's residue holds the type and the
/// relation of its link in a chain.
namespace rimando::formats::webanno {

inline constexpr std::string_view name = "webanno";
inline constexpr std::string_view format_mark = "#FORMAT=WebAnno TSV ";
inline constexpr std::string_view text_mark = "#Text=";
/// The format has no id for a document, so a stream puts it in that of the first sentence.
inline constexpr std::string_view id_mark = "#Sentence.id=document:";

struct Layer {
  enum class Shape : std::uint8_t { span, chain, relation };

  Shape shape = Shape::span;
  std::string name{};
  std::vector<std::string> features{};
  /// Its first cell in `Unit::cells`. A layer without features has one all the same.
  std::size_t column = 0;
  std::size_t line = 0;
};

/// The row of a token, or of a part of one.
struct Unit {
  /// "1-3" or "1-3.1".
  std::string id{};
  ByteRange span{};
  /// The span of its whole token.
  ByteRange token{};
  /// Those after the token's text.
  std::string cells{};
  std::size_t line = 0;
};

/// The mentions and links of the layers that hold coreference. Warns of the other layers.
StandOff find_marks(const std::vector<Layer>& layers, const std::vector<Unit>& units,
                    const std::string& file);

void read(Input& input, const DocumentSink& sink);
std::unique_ptr<Writer> make_writer(const DestinationOptions& destination);

}  // namespace rimando::formats::webanno
