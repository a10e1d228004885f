#pragma once

#include <string>
#include <vector>

#include "rimando/format.hpp"
#include "rimando/pipeline.hpp"

namespace rimando {

/// Resolves the documents of `files` ("-" is standard input) and hands them to `sink` in order,
/// each batch as soon as the input pauses. A file or document that fails is logged, the rest go
/// on, and the number of failures is returned. An empty `format` is detected for each file.
/// `failed` gets each record that fails, in its place in the order and with its `error`.
std::size_t resolve_files(const Pipeline& pipeline, const std::vector<std::string>& files,
                          const std::string& format, const Workers& workers,
                          const DocumentSink& sink, const DocumentSink& failed = {});

}  // namespace rimando
