#include "resolution/resolution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "discourse/facts.hpp"
#include "resolution/confidence.hpp"
#include "resolution/known_mentions.hpp"
#include "resolution/rewriting.hpp"
#include "resolution/steering.hpp"

namespace rimando {
namespace {

/// Without a language, or tags for it to read, the facts are only where each mention lies.
std::vector<MentionFacts> facts_of(const Tree& tree, const Language* language,
                                   const Workers& workers) {
  const Document& document = tree.document();
  if (language != nullptr && language->gives_properties() && document.has(layer::tags)) {
    return gather_facts(tree, *language, workers);
  }
  std::vector<MentionFacts> all;
  for (const Mention& mention : document.mentions) {
    MentionFacts& facts = all.emplace_back();
    facts.word = visible_word(document, mention);
    facts.span = {mention.nodes.front(), mention.nodes.back() + 1};
    apply_known(document, facts);
  }
  return all;
}

/// Its own list comes first, and so wins where both name the same words.
void mark_known(const Plan& plan, const Document& input, Document& document) {
  KnownEntities own;
  try {
    std::ranges::for_each(input.known, [&](const KnownEntity& entity) { own.add(entity); });
  } catch (const Error& error) {
    throw Error(fmt::format("in the known entities of \"{}\": {}", input.id, error.what()));
  }
  document.known.clear();
  document.annotations.erase(std::string(layer::known));
  own.mark(document);
  plan.known.mark(document);
}

void take_given_mentions(const Document& input, Document& document, const Language* language) {
  document.mentions = project_gold(input, document).mentions;
  if (language != nullptr && document.has(layer::dependencies)) {
    complete_mentions(document, *language);
  }
  document.add_layer(layer::mentions);
}

std::size_t steps_before(const Plan& plan, std::initializer_list<std::string_view> kinds) {
  const auto first = std::ranges::find_if(plan.steps, [&](const Step& step) {
    return std::ranges::count(kinds, step.plugin->kind) > 0;
  });
  return first - plan.steps.begin();
}

}  // namespace

std::vector<Document> analyse_inputs(const StageChain& chain, std::span<const Document> inputs,
                                     const Workers& workers) {
  const Plan& plan = chain.plan();
  Batch batch(inputs, std::vector(inputs.size(), plan.keep));
  const auto has_known = [&](const Document& input) {
    return !plan.known.empty() || !input.known.empty();
  };
  const auto gives_mentions = [](const Document& input) {
    return input.has(layer::given_mentions);
  };
  if (std::ranges::none_of(inputs, has_known) && std::ranges::none_of(inputs, gives_mentions)) {
    chain.run(batch, plan.steps.size(), workers);
    return std::move(batch.documents);
  }

  const auto after = [&](std::size_t steps, const auto& change) {
    chain.run(batch, steps, workers);
    workers.for_each(inputs.size(),
                     [&](std::size_t index) { change(inputs[index], batch.documents[index]); });
  };
  const auto mark = [&](const Document& input, Document& own) { mark_known(plan, input, own); };
  const auto steer = [&](auto how) {
    return [&chain, &workers, how](const Document& /*input*/, Document& own) {
      if (!own.known.empty()) {
        how(own, facts_of(Tree(own), chain.language(), workers));
      }
    };
  };
  const std::size_t preprocessors =
      steps_before(plan, {MentionFactory::kind, Encoder::kind, Decoder::kind});
  for (std::size_t step = 0; step < preprocessors; ++step) {
    // The parser then reads the corrected tags.
    if (plan.steps[step].gives(layer::tags)) {
      after(step + 1, mark);
    }
  }
  after(preprocessors, mark);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (gives_mentions(inputs[index])) {
      take_given_mentions(inputs[index], batch.documents[index], chain.language());
      batch.given[index].emplace(layer::given_mentions);
    }
  }
  after(steps_before(plan, {Decoder::kind}), steer(drop_contrary_links));
  after(plan.steps.size(), steer(regroup_known));
  return std::move(batch.documents);
}

void conclude(const StageChain& chain, Document& document, const Workers& workers) {
  if (!document.has(layer::entities)) {
    return;
  }
  rate_links(document);
  chain.finish(document);

  const Tree tree(document);
  const std::vector<MentionFacts> facts = facts_of(tree, chain.language(), workers);
  for (MentionId id = 0; id < facts.size(); ++id) {
    Mention& mention = document.mentions[id];
    mention.head = mention.head == no_node ? facts[id].word : mention.head;
    mention.gender = facts[id].gender;
    mention.number = facts[id].number;
    mention.confidence = facts[id].known == nullptr ? mention.confidence : 1;
  }
  const auto* rewriter = dynamic_cast<const Rewriter*>(chain.language());
  std::vector<Naming> namings = name_entities(tree, facts, rewriter);
  document.edits =
      rewrite_anaphors(tree, facts, namings, rewriter, chain.plan().rewrite_confidence);
  document.add_layer(edits_layer);
  for (std::size_t index = 0; index < namings.size(); ++index) {
    const Referent& referent = namings[index].referent;
    Entity& entity = document.entities[index];
    entity.name = referent.is_proper ? referent.words : referent.phrase();
    if (entity.type.empty() && referent.semantic_class != SemanticClass::unknown) {
      entity.type = to_string(referent.semantic_class);
    }
  }
}

}  // namespace rimando
