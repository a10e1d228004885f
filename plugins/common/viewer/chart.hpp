#pragma once

#include <string>

#include "common/viewer/drawing.hpp"
#include "common/viewer/page.hpp"

namespace rimando::viewer {

/// A `figure` element of the class "chart", whose SVG needs no style sheet.
std::string to_html(const Chart& chart, Palette& palette);

}  // namespace rimando::viewer
