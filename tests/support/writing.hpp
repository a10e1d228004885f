#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rimando/format.hpp"
#include "rimando/registry.hpp"

namespace rimando::test {

/// The bytes of a whole file. `format` is YAML, so it may carry options.
inline std::string write_all(const std::vector<Document>& documents, std::string_view format) {
  const auto plugin = make_plugin<Format>(format);
  const auto writer = plugin->writer();
  std::string bytes;
  for (const Document& document : documents) {
    bytes += writer->write(document);
  }
  return bytes + writer->finish();
}

}  // namespace rimando::test
