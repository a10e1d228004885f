#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rimando/language.hpp"

namespace rimando {

/// A mention in a translated sentence, with what is known of it from the source and from its chain.
struct CarriedMention {
  /// With no width where the translator left its words out; absent when it is lost.
  std::optional<ByteRange> span{};
  /// `zero` on a verb whose subject is dropped, `pronoun` for one of the source's, else `unknown`.
  MentionKind kind = MentionKind::unknown;
  /// Of a pronoun whose form shows it.
  Role role = Role::other;
  Gender gender = Gender::unknown;
  Number number = Number::unknown;
  Person person = Person::unknown;
};

/// A change to a sentence's text, to one of its mentions, or to both. Offsets are those of the text
/// before any change, and the other mentions follow their words.
struct Revision {
  struct Move {
    std::size_t mention = 0;
    MentionKind kind = MentionKind::unknown;
    /// By default the first word of the replacement. A range with no width gives the mention up.
    std::optional<ByteRange> to{};
  };

  std::string rule{};
  ByteRange range{};
  std::string replacement{};
  std::optional<Move> move{};
};

/// A second base class for a language that can mend what is translated into it.
class RIMANDO_API Refiner {
 public:
  Refiner() = default;
  Refiner(const Refiner&) = delete;
  Refiner& operator=(const Refiner&) = delete;
  virtual ~Refiner();

  /// The names that its revisions bear, by which a config leaves some out.
  [[nodiscard]] virtual std::vector<std::string> refinement_rules() const = 0;
  /// For one tagged and parsed sentence. Of two revisions that touch the same bytes or mention, the
  /// first is made. A changed sentence is analysed and offered again, a few times at most.
  [[nodiscard]] virtual std::vector<Revision> refine(
      const Tree& sentence, std::span<const CarriedMention> mentions) const = 0;
};

}  // namespace rimando
