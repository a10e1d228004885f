#include "word_set.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "rimando/error.hpp"

namespace rimando::tokenizer {
namespace {

// An arc holds its byte, two flags and, above them, its target.
constexpr std::uint32_t byte_mask = 0xffU;
constexpr std::uint32_t ends_word = 1U << 8U;
constexpr std::uint32_t ends_state = 1U << 9U;
constexpr std::uint32_t target_shift = 10;
constexpr std::size_t most_arcs = std::size_t{1} << (32U - target_shift);
/// Bounds the depth of the builder's recursion.
constexpr std::size_t longest_word = 100;

struct Builder {
  std::vector<std::uint32_t> arcs{ends_state};
  std::map<std::vector<std::uint32_t>, std::uint32_t> states;

  /// The state for what follows the first `depth` bytes, which the sorted words share.
  std::uint32_t add(std::span<const std::string> words, std::size_t depth) {
    std::vector<std::uint32_t> state;
    while (!words.empty()) {
      const char byte = words.front()[depth];
      const auto end = std::ranges::partition_point(
          words, [&](const std::string& word) { return word[depth] == byte; });
      const std::span group(words.begin(), end);
      const bool complete = group.front().size() == depth + 1;
      const std::uint32_t target = add(group.subspan(complete ? 1 : 0), depth + 1);
      state.push_back(static_cast<unsigned char>(byte) | (complete ? ends_word : 0U) |
                      (target << target_shift));
      words = words.subspan(group.size());
    }
    if (state.empty()) {
      return 0;
    }
    state.back() |= ends_state;
    const auto [entry, is_new] = states.try_emplace(state, static_cast<std::uint32_t>(arcs.size()));
    if (is_new) {
      arcs.insert(arcs.end(), state.begin(), state.end());
      if (arcs.size() >= most_arcs) {
        throw Error("the tokenizer's word lists are too large");
      }
    }
    return entry->second;
  }
};

}  // namespace

WordSet::WordSet(std::vector<std::string> words) {
  std::erase_if(words,
                [](const std::string& word) { return word.empty() || word.size() > longest_word; });
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  Builder builder;
  start_ = builder.add(words, 0);
  arcs_ = std::move(builder.arcs);
}

WordSet::WordSet(BinaryReader& reader)
    : arcs_(reader.read_vector<std::uint32_t>()), start_(reader.read<std::uint32_t>()) {
  const auto stays_inside = [&](std::uint32_t arc) { return arc >> target_shift < arcs_.size(); };
  reader.require(start_ < arcs_.size() && (arcs_.back() & ends_state) != 0 &&
                     std::ranges::all_of(arcs_, stays_inside),
                 "a word list");
}

bool WordSet::contains(std::string_view word) const {
  std::uint32_t state = start_;
  std::uint32_t arc = 0;
  for (const char byte : word) {
    if (state == 0) {
      return false;
    }
    for (arc = arcs_[state]; (arc & byte_mask) != static_cast<unsigned char>(byte);
         arc = arcs_[++state]) {
      if ((arc & ends_state) != 0) {
        return false;
      }
    }
    state = arc >> target_shift;
  }
  return (arc & ends_word) != 0;
}

void WordSet::write(BinaryWriter& writer) const {
  writer.write_vector(arcs_);
  writer.write(start_);
}

}  // namespace rimando::tokenizer
