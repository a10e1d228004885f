#pragma once

#include <cstdint>
#include <vector>

#include "phrases.hpp"
#include "rimando/language.hpp"
#include "rimando/workers.hpp"

namespace rimando::dependency {

/// One possible mention, with the spans that it could have. The scheme's own span comes first.
struct Proposal {
  // Trained models store these by value.
  enum class Source : std::uint8_t {
    phrase,
    coordination,
    part,
    demonym,
    enclitic,
    zero,
    empty_node
  };

  Source source = Source::phrase;
  std::vector<Span> spans{};
  /// For a zero or an empty node.
  ImplicitArgument implicit{};
  NodeRange verb_group{};
  /// Of its first span.
  MentionProperties properties{};

  [[nodiscard]] Mention mention(std::size_t span) const;
};

/// All that the document's scheme could count as a mention. Without `zeros`, none is looked for.
std::vector<Proposal> propose(const Tree& tree, const Language& language, bool zeros,
                              const Workers& workers = Workers(1));

/// What rules alone can tell: it refers, and to a class of entity that the scheme marks.
bool passes_rules(const Proposal& proposal, const Scheme& scheme);

}  // namespace rimando::dependency
