#include "votes.hpp"

namespace rimando::fast {
namespace {

bool is_referring_clitic(const Tree& tree, const Language& language, NodeId word) {
  if (tree[word].upos != Upos::pron) {
    return false;
  }
  const MentionProperties facts = language.describe(tree, make_mention({word, word + 1}, word));
  return facts.pronoun == PronounType::clitic && facts.referential;
}

/// A person's name of one word, with nothing around it that would make a longer mention.
bool is_bare_name(const Document& document, const Annotation& name) {
  const auto joins = [&](NodeId node) {
    const Upos tag = node < document.nodes.size() ? document.nodes[node].upos : Upos::none;
    return tag == Upos::det || tag == Upos::adj || tag == Upos::noun || tag == Upos::propn;
  };
  return name.label == "person" && name.nodes.size() == 1 && !joins(name.nodes.begin - 1) &&
         !joins(name.nodes.end);
}

}  // namespace

std::vector<Vote> vote_on_words(const Model& model, const Text& text) {
  const Document& document = text.document();
  std::vector<Vote> votes(text.words().size());
  const Language* language = classic::grammar_for(document, model.context);
  if (language == nullptr || document.has(layer::mentions)) {
    return votes;
  }
  const Tree tree(document);
  const auto for_zero = static_cast<float>(model.options.zero_vote);
  const auto for_clitic = static_cast<float>(model.options.clitic_vote);
  // The rules cannot tell whether a clitic stands for one of some classes.
  const bool votes_on_clitics = for_clitic > 0 && document.scheme.entities.empty();
  for (WordId word = 0; word < votes.size(); ++word) {
    if (votes_on_clitics && is_referring_clitic(tree, *language, text.words()[word].node)) {
      votes[word].word = for_clitic;
    }
    votes[word].zero = -for_zero;
  }
  if (model.options.cast && document.scheme.entities.empty()) {
    // The network often misses a name in a heading or an exclamation.
    constexpr float for_name = 12;
    for (const Annotation& name : document.annotations_of(layer::names)) {
      if (is_bare_name(document, name)) {
        votes[text.word_at(name.nodes.begin)].word = for_name;
      }
    }
  }
  if (for_zero > 0 && !document.has(layer::zeros)) {
    for (const ImplicitArgument& zero : classic::marked_zeros(tree, *language)) {
      votes[text.word_at(zero.node)].zero = for_zero;
    }
  }
  return votes;
}

}  // namespace rimando::fast
