#pragma once

#include <string_view>

/// The files of the folder `assets`, which the build embeds.
namespace rimando::viewer::assets {

extern const std::string_view style;
extern const std::string_view controls;
extern const std::string_view script;

}  // namespace rimando::viewer::assets
