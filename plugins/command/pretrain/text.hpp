#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/pretrained/mapped_file.hpp"
#include "common/pretrained/subwords.hpp"
#include "options.hpp"

namespace rimando::pretrain {

using pretrained::PieceId;

/// Hands over a document's text as the encoders spell it, a line or part of a long one at a time.
void for_each_passage(std::string_view text, const std::function<void(std::string_view)>& use);

/// One item of the option `text`.
struct TextSource {
  std::string name{};
  /// Of its text, whatever files and formats that lies in.
  std::string hash{};
  std::int64_t documents = 0;
  /// Between spaces.
  std::int64_t words = 0;
  std::int64_t pieces = 0;
};

/// All the text as one row of pieces, with the end piece after each document. The row is kept in a
/// file, so it need not fit in memory.
class PieceRow {
 public:
  /// Reads the text and writes `file`. Throws `Error`.
  PieceRow(const Options& options, const pretrained::Subwords& subwords,
           const std::filesystem::path& file);

  [[nodiscard]] std::span<const PieceId> pieces() const;
  [[nodiscard]] const std::vector<TextSource>& sources() const { return sources_; }

 private:
  std::vector<TextSource> sources_;
  std::unique_ptr<pretrained::MappedFile> file_;
};

}  // namespace rimando::pretrain
