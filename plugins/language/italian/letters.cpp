#include "letters.hpp"

#include <algorithm>
#include <utility>

namespace rimando::italian {

std::string fold_case(std::string_view text) {
  std::string folded(text);
  char previous = 0;
  for (char& letter : folded) {
    previous = std::exchange(letter, fold_case(previous, letter));
  }
  return folded;
}

std::string with_ending(std::string_view word, std::size_t count, std::string_view ending) {
  return std::string(word.substr(0, word.size() - std::min(count, word.size()))).append(ending);
}

}  // namespace rimando::italian
