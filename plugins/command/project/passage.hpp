#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/refiner.hpp"

namespace rimando::project {

/// One sentence on its way into the other language.
struct Passage {
  /// Its place among the sentences of the source document.
  std::uint32_t sentence = 0;
  Location source{};
  bool starts_paragraph = false;
  std::string speaker{};
  /// First the source's text, then the translation, and at last that with its words and tags.
  Document document{};
  std::vector<CarriedMention> mentions{};
  /// Of each mention.
  std::vector<std::uint32_t> entities{};
  /// Why it was dropped; empty while it lasts.
  std::string_view fate{};
};

/// A source document as passages.
struct Story {
  std::string id{};
  std::string genre{};
  /// With no mentions.
  std::vector<Entity> entities{};
  std::vector<Passage> passages{};
};

using Counts = std::map<std::string, std::size_t, std::less<>>;

struct Size {
  std::size_t documents = 0;
  std::size_t sentences = 0;
  std::size_t words = 0;
  std::size_t mentions = 0;
  std::size_t entities = 0;
  /// Entities with more than one mention.
  std::size_t chains = 0;
  std::size_t zeros = 0;

  void add(const Document& document);
};

/// What became of one corpus. Each sentence and each mention is kept, or lost to one cause.
struct Account {
  Size source{};
  Size result{};
  Counts lost_sentences{};
  Counts lost_mentions{};
  Counts revisions{};
};

}  // namespace rimando::project
