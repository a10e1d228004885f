#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "rimando/binary.hpp"
#include "rimando/hash.hpp"

namespace rimando::names {

/// Trained models store these by value, as they do `Cue`.
enum class Label : std::uint8_t { person, organisation, place, other };
inline constexpr std::size_t label_count = 4;

/// A list that a word or a phrase can be on.
enum class Cue : std::uint8_t {
  // Whole names, in the order of `Label`.
  person,
  organisation,
  place,
  other,
  // Common nouns that tell what a name is, in the same order.
  person_noun,
  organisation_noun,
  place_noun,
  other_noun,
  /// A place that ICU knows, which may well be something else too.
  locale_place,
  first_name,
  title,
  masculine,
  feminine,
  company_form,
  /// Opens a name even in lower case: "via", "monte".
  prefix,
  /// Joins the parts of a person's name: "van".
  particle,
  /// Joins a common noun to the rest of its name: "di".
  link,
  /// Capitalised, yet no name by itself.
  not_name,
  speech_verb
};

constexpr Cue name_cue(Label label) { return static_cast<Cue>(label); }
constexpr Cue noun_cue(Label label) {
  return static_cast<Cue>(static_cast<std::size_t>(label) + label_count);
}

class Cues {
 public:
  Cues() = default;
  explicit Cues(std::uint32_t bits) : bits_(bits) {}

  template <class... Cue>
  [[nodiscard]] bool has(Cue... any) const {
    return (bits_ & (bit(any) | ...)) != 0;
  }
  [[nodiscard]] bool is_name() const {
    return has(Cue::person, Cue::organisation, Cue::place, Cue::other, Cue::locale_place);
  }
  [[nodiscard]] bool is_noun() const {
    return has(Cue::organisation_noun, Cue::place_noun, Cue::other_noun);
  }
  static constexpr std::uint32_t bit(Cue cue) { return 1U << static_cast<std::uint32_t>(cue); }

 private:
  std::uint32_t bits_ = 0;
};

/// Ignores case, and the spaces that a tokenizer puts at apostrophes and hyphens.
Hash phrase_key(std::string_view phrase);

class LexiconBuilder {
 public:
  void add(std::string_view phrase, Cue cue);
  /// Lines of a name, a tab, and M or F.
  void read_first_names(const std::filesystem::path& file);
  /// A YAML map from the names of lists to their phrases.
  void read_cues(const std::filesystem::path& file);

  [[nodiscard]] const std::map<Hash, std::uint32_t>& entries() const { return entries_; }

 private:
  std::map<Hash, std::uint32_t> entries_;
};

class Lexicon {
 public:
  Lexicon() = default;
  explicit Lexicon(const LexiconBuilder& builder);
  explicit Lexicon(BinaryReader& reader);

  [[nodiscard]] Cues find(Hash key) const;
  void write(BinaryWriter& writer) const;

 private:
  /// Ascending.
  std::vector<Hash> keys_;
  std::vector<std::uint32_t> cues_;
};

}  // namespace rimando::names
