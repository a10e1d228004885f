// WordPiece after BERT's own splitting at punctuation (Devlin et al. 2019).

#include <unicode/uchar.h>

#include <cctype>

#include "common/formats/strings.hpp"
#include "jsonlines.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats::jsonlines {
namespace {

constexpr const char* unknown_piece = "[UNK]";
constexpr std::size_t longest_word = 100;

bool stands_alone(UChar32 character) {
  return u_ispunct(character) != 0 || (character < 0x80 && std::ispunct(character) != 0) ||
         u_hasBinaryProperty(character, UCHAR_UNIFIED_IDEOGRAPH) != 0;
}

}  // namespace

WordPieces::WordPieces(const std::filesystem::path& vocabulary) {
  if (vocabulary.empty()) {
    return;
  }
  Input input(vocabulary);
  for (std::string line; input.read_line(line);) {
    known_.emplace(trim(line));
  }
  if (!known_.contains(unknown_piece)) {
    throw Error({vocabulary}, "this is no vocabulary of word pieces: no line is [UNK]",
                "name the model's vocab.txt");
  }
}

void WordPieces::cut_run(std::string_view run, std::vector<std::string>& pieces) const {
  const std::size_t before = pieces.size();
  const bool is_too_long = unicode::count_code_points(run) > longest_word;
  while (!run.empty()) {
    const std::string prefix = pieces.size() > before ? "##" : "";
    std::string piece = prefix + std::string(is_too_long ? "" : run);
    while (piece.size() > prefix.size() && !known_.contains(piece)) {
      piece.pop_back();
    }
    if (piece.size() == prefix.size()) {
      pieces.resize(before);
      pieces.emplace_back(unknown_piece);
      return;
    }
    run.remove_prefix(piece.size() - prefix.size());
    pieces.push_back(std::move(piece));
  }
}

std::vector<std::string> WordPieces::cut(std::string_view word) const {
  if (known_.empty()) {
    return {std::string(word)};
  }
  std::vector<std::string> pieces;
  std::string run;
  for (std::size_t end = 0; end < word.size();) {
    const std::size_t begin = end;
    const auto character = static_cast<UChar32>(unicode::next_code_point(word, end));
    const bool is_blank = u_isUWhiteSpace(character) != 0;
    if (is_blank || stands_alone(character)) {
      cut_run(run, pieces);
      run.clear();
      cut_run(is_blank ? "" : word.substr(begin, end - begin), pieces);
    } else if ((U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_CF_MASK)) == 0) {
      run += word.substr(begin, end - begin);
    }
  }
  cut_run(run, pieces);
  return pieces.empty() ? std::vector<std::string>{unknown_piece} : pieces;
}

}  // namespace rimando::formats::jsonlines
