#pragma once

#include <functional>
#include <span>
#include <string>

#include "rimando/stream.hpp"

namespace rimando {

/// All are called on the caller's thread, in the order of the input.
struct StreamEvents {
  DocumentSink resolved;
  DocumentSink failed;
  /// After each file's documents; `error` is empty unless it could not be read to its end.
  std::function<void(const std::string& error)> file_ended = [](const std::string&) {};
  /// After all that was resolved together.
  std::function<void()> paused = [] {};
};

/// `resolve_files`, for a caller that keeps the files apart.
std::size_t stream_files(const Pipeline& pipeline, std::span<const std::string> files,
                         const std::string& format, const Workers& workers,
                         const StreamEvents& events);

}  // namespace rimando
