#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "rimando/command.hpp"
#include "rimando/config.hpp"

namespace rimando::cli {

bool has_option(std::string_view format, std::string_view option);
/// For output to a file: a format can only ask whether standard output is a terminal.
void default_to_no_colour(Config& format);

/// Spares the files that a stand-off project is made of, as well as those that are named.
void refuse_to_overwrite_input(const Arguments& arguments);

/// The format that keeps one document in a file with this extension; empty when there is none.
std::string_view one_document_format(const std::filesystem::path& file);

/// A format with the option `folder` writes its own files there, unless the name is that of one
/// file, which one that has the option `file` is told. Gives where the writer's bytes then go.
std::string direct_output(Config& format, const std::string& path);

}  // namespace rimando::cli
