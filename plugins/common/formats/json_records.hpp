#pragma once

#include <functional>
#include <string_view>

#include "rimando/format.hpp"

namespace rimando::formats {

/// A comment or a Markdown fence, which JSON that was pasted from somewhere often has around it.
bool is_wrapping(std::string_view line);

/// Finds the objects of a stream, be they lines, pretty-printed or the items of an array, and hands
/// over what `parse` makes of each as soon as it is whole. Where the input tolerates bad records,
/// an `Error` becomes one, and the search goes on from the next line.
void read_json_records(Input& input,
                       const std::function<Document(std::string_view, const Location&)>& parse,
                       const DocumentSink& sink);

}  // namespace rimando::formats
