#pragma once

#include <string_view>

#include "rimando/format.hpp"

/// Mentions marked in the text itself: "[Anna|anna] entrò. [Sorrideva|anna|zero]."
namespace rimando::formats::brackets {

inline constexpr std::string_view name = "brackets";
inline constexpr std::string_view document_mark = "#doc";
inline constexpr std::string_view genre_mark = "#genre";

/// What labels and types are made of.
bool is_label_character(char byte);

/// Whether the line is the mark, alone or with a value after it.
bool has_mark(std::string_view line, std::string_view mark);

void read(Input& input, const DocumentSink& sink);

}  // namespace rimando::formats::brackets
