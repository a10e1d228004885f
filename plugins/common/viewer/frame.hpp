#pragma once

#include <string>
#include <string_view>

#include "common/viewer/view.hpp"

/// The pieces of a page, for those who write one a document at a time.
namespace rimando::viewer {

/// Up to the body's first element.
std::string open_page(std::string_view title);
std::string close_page();

/// What `embed` gives goes between these.
inline constexpr std::string_view open_viewer =
    "<div class=\"viewer\"><noscript>The documents need JavaScript.</noscript>\n";
inline constexpr std::string_view close_viewer = "</div>\n";

/// An inert element, which the browser parses only when the document is shown.
std::string embed(const View& view);

}  // namespace rimando::viewer
