#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/cache.hpp"
#include "rimando/corpora.hpp"
#include "rimando/log.hpp"
#include "rimando/unicode.hpp"

namespace rimando::pretrain {
namespace {

/// A tokenizer takes many bytes for each one of its input.
constexpr std::size_t most_passage_bytes = 1 << 16;

/// Up to the line's end, or else the last space that fits, or else the last whole letter.
std::size_t passage_size(std::string_view text) {
  const std::string_view opening = text.substr(0, most_passage_bytes);
  if (const std::size_t end = opening.find_first_of("\r\n"); end != std::string_view::npos) {
    return end + 1;
  }
  if (opening.size() == text.size()) {
    return text.size();
  }
  if (const std::size_t space = opening.rfind(' '); space != std::string_view::npos) {
    return space + 1;
  }
  std::size_t size = 0;
  while (size < opening.size()) {
    unicode::next_code_point(text, size);
  }
  return size;
}

/// One space before each word, as in running text, and no other.
std::string respaced(std::string_view text) {
  std::string result;
  bool starts_word = true;
  for (const char byte : text) {
    const bool is_space = static_cast<unsigned char>(byte) <= ' ';
    if (!is_space) {
      result.append(starts_word ? 1 : 0, ' ').push_back(byte);
    }
    starts_word = is_space;
  }
  return result;
}

void append_document(std::string_view text, const pretrained::Subwords& subwords, Output& output,
                     TextSource& source) {
  const std::int64_t before = source.pieces;
  const auto append = [&](const std::vector<PieceId>& ids) {
    output.write({reinterpret_cast<const char*>(ids.data()), std::span(ids).size_bytes()});
    source.pieces += std::ssize(ids);
  };
  for_each_passage(text, [&](std::string_view passage) {
    const std::vector<pretrained::Piece> pieces = subwords.encode(passage);
    std::vector<PieceId> ids(pieces.size());
    std::ranges::transform(pieces, ids.begin(), &pretrained::Piece::id);
    append(ids);
    source.words += std::ranges::count(passage, ' ');
    source.hash = digest({source.hash, std::string(passage)});
  });
  if (source.pieces > before) {
    append({subwords.special().end});
    source.hash = digest({source.hash});
    ++source.documents;
  }
}

}  // namespace

void for_each_passage(std::string_view text, const std::function<void(std::string_view)>& use) {
  while (!text.empty()) {
    const std::size_t size = passage_size(text);
    if (const std::string passage = respaced(unicode::normalise(text.substr(0, size)));
        !passage.empty()) {
      use(passage);
    }
    text.remove_prefix(size);
  }
}

PieceRow::PieceRow(const Options& options, const pretrained::Subwords& subwords,
                   const std::filesystem::path& file) {
  Output output(file);
  for (const DataName& name : options.text) {
    TextSource& source = sources_.emplace_back(TextSource{.name = name.config.as_string()});
    stream_corpus(name.config, options.config["catalogue"], [&](const Document& document) {
      append_document(document.text, subwords, output, source);
    });
    if (source.pieces == 0) {
      throw Error(name.config.location(), fmt::format("\"{}\" holds no text", source.name),
                  "remove it from \"text\"");
    }
  }
  output.commit();
  file_ = std::make_unique<pretrained::MappedFile>(file);

  const auto unknown = std::ranges::count(pieces(), subwords.special().unknown);
  if (unknown * 20 > std::ssize(pieces())) {
    log::warning(fmt::format("the vocabulary does not suit the text: {}% of the pieces are unknown",
                             100 * unknown / std::ssize(pieces())));
  }
}

std::span<const PieceId> PieceRow::pieces() const {
  const std::string_view bytes = file_->bytes();
  return {reinterpret_cast<const PieceId*>(bytes.data()), bytes.size() / sizeof(PieceId)};
}

}  // namespace rimando::pretrain
