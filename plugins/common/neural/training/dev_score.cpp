#include "common/neural/training/dev_score.hpp"

#include <algorithm>

#include "rimando/scorer.hpp"
#include "rimando/zeros.hpp"

namespace rimando::neural {
namespace {

void drop_unwanted_singletons(Document& document) {
  for (Entity& entity : document.entities) {
    if (entity.mentions.size() == 1 &&
        (!document.scheme.singletons || document.mentions[entity.mentions.front()].score <= 0)) {
      entity.mentions.clear();
    }
  }
  tidy_entities(document);
}

bool has_shifted_zeros(const Document& document) {
  return std::ranges::any_of(document.mentions, [&](const Mention& mention) {
    return is_shifted_zero(document, mention);
  });
}

}  // namespace

double dev_score(const Encoder& encoder, std::span<const Example* const> examples,
                 const Context& context, const Workers& workers) {
  const auto decoder = context.create<Decoder>(choose("best-first"));
  const auto by_words = context.create<Scorer>(choose("{use: conll, zeros: position}"));
  // Only by text does a zero meet the same zero on another word of its verb group.
  const auto by_text = context.create<Scorer>(choose("{use: conll, align: text}"));

  std::vector<Document> responses;
  for (const Example* example : examples) {
    responses.push_back(example->document);
  }
  encoder.process_batch(responses, workers);
  decoder->process_batch(responses, workers);

  Tally total;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    Document& response = responses[index];
    response.add_layer(layer::mentions);
    response.add_layer(layer::entities);
    drop_unwanted_singletons(response);
    Document key = response;
    key.mentions = examples[index]->gold.mentions;
    key.entities = examples[index]->gold.entities;
    const bool shifted = has_shifted_zeros(key) || has_shifted_zeros(response);
    const Tally tally = (shifted ? by_text : by_words)->count(key, response);
    total.resize(tally.size());
    std::ranges::transform(tally, total, total.begin(), std::plus{});
  }
  const std::vector<Figure> figures = by_words->summarise(total);
  return std::ranges::find(figures, "conll", &Figure::name)->f1;
}

}  // namespace rimando::neural
