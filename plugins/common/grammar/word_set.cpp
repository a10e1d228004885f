#include "common/grammar/word_set.hpp"

#include <algorithm>
#include <bit>

#include "rimando/hash.hpp"

namespace rimando::grammar {
namespace {

std::string_view key_of(std::string_view entry) { return entry.substr(0, entry.find('=')); }

std::size_t slot_of(std::string_view word) { return mix(0, hash(word)); }

}  // namespace

void WordSet::index() const {
  const auto words = static_cast<std::size_t>(std::ranges::count(text_, ' ')) + 1;
  slots_.resize(std::bit_ceil(words * 3));
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t begin = text_.find_first_not_of(' '); begin != std::string_view::npos;) {
    const std::size_t end = text_.find(' ', begin);
    const std::string_view entry = text_.substr(begin, end - begin);
    std::size_t slot = slot_of(key_of(entry)) & mask;
    while (!slots_[slot].empty()) {
      slot = (slot + 1) & mask;
    }
    slots_[slot] = entry;
    begin = text_.find_first_not_of(' ', end);
  }
  indexed_.store(true, std::memory_order_release);
}

std::string_view WordSet::find(std::string_view word) const {
  if (!indexed_.load(std::memory_order_acquire)) {
    std::call_once(once_, [this] { index(); });
  }
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = slot_of(word) & mask;
  for (; !slots_[slot].empty(); slot = (slot + 1) & mask) {
    const std::string_view entry = slots_[slot];
    if ((entry.size() == word.size() ||
         (entry.size() > word.size() && entry[word.size()] == '=')) &&
        entry.starts_with(word)) {
      return entry;
    }
  }
  return {};
}

std::string_view WordSet::value(std::string_view word) const {
  const std::string_view entry = find(word);
  return entry.size() > word.size() ? entry.substr(word.size() + 1) : std::string_view{};
}

}  // namespace rimando::grammar
