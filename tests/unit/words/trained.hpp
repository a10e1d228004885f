#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/stage.hpp"

namespace rimando::test {

/// An Italian preprocessor that was trained, saved and loaded again. Data names are paths.
std::unique_ptr<Preprocessor> trained(std::string_view yaml, std::vector<Document> treebank);

std::vector<std::string> split(std::string_view text, char separator);

/// A document of sentences whose tokens are separated by spaces. A token is "~x" when no space
/// precedes it, "del=di+il" when it holds several words, and "_" for an empty node.
Document words_document(const std::vector<std::string>& sentences);

}  // namespace rimando::test
