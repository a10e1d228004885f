#pragma once

#include <memory>
#include <string_view>

#include "common/formats/document_files.hpp"
#include "rimando/format.hpp"

/// brat's stand-off: NAME.txt, with its annotations in NAME.ann. A mention's residue is its label.
namespace rimando::formats::brat {

inline constexpr std::string_view name = "brat";
/// For a mention whose entity has no type.
inline constexpr std::string_view plain_label = "Mention";

/// A stream has no place for two files, so there these lines come before a document's annotations.
inline constexpr std::string_view document_mark = "#document\t";
inline constexpr std::string_view text_mark = "#text\t";

void read(Input& input, const DocumentSink& sink);
std::unique_ptr<Writer> make_writer(const DestinationOptions& destination);

}  // namespace rimando::formats::brat
