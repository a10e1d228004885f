#include "common/classic/complete_mentions.hpp"

#include <algorithm>
#include <array>

namespace rimando::classic {

const Language* grammar_for(const Document& document, const Context& context) {
  const bool can_read =
      context.has_language() && document.has(layer::dependencies) &&
      (document.language == context.language().code() || context.language().code() == "und");
  return can_read ? &context.language() : nullptr;
}

std::vector<ImplicitArgument> marked_zeros(const Tree& tree, const Language& language) {
  constexpr std::array<std::string_view, 4> names{"finite", "coordinated", "imperative",
                                                  "non-finite"};
  const std::vector<std::string>& marked = tree.document().scheme.zeros;
  if (marked.empty()) {
    return {};
  }
  std::vector<ImplicitArgument> zeros = language.dropped_subjects(tree);
  std::erase_if(zeros, [&](const ImplicitArgument& zero) {
    return std::ranges::count(marked, names.at(static_cast<std::size_t>(zero.clause))) == 0;
  });
  return zeros;
}

void complete_mentions(Document& document, const Context& context) {
  if (const Language* language = grammar_for(document, context)) {
    rimando::complete_mentions(document, *language);
    return;
  }
  for (Mention& mention : document.mentions) {
    if (mention.head == no_node) {
      mention.head = mention.nodes.back();
    }
    if (mention.kind == MentionKind::unknown) {
      const bool is_empty = mention.nodes.size() == 1 && document.nodes[mention.head].empty;
      mention.kind = is_empty ? MentionKind::zero : MentionKind::other;
    }
  }
}

}  // namespace rimando::classic
