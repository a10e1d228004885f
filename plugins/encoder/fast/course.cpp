#include "course.hpp"

#include <ATen/ops/binary_cross_entropy_with_logits.h>

#include <numeric>
#include <set>

#include "common/classic/gold_match.hpp"
#include "types.hpp"

namespace rimando::fast {
namespace {

Tensor binary_loss(const Tensor& scores, const std::vector<float>& truth) {
  return at::binary_cross_entropy_with_logits(
      scores.flatten(), neural::to_tensor(truth, scores.device()), {}, {}, at::Reduction::Sum);
}

Tensor choice_loss(const Tensor& scores, const Indices& answers) {
  return scores.log_softmax(1)
      .gather(1, neural::to_tensor(answers, scores.device()).unsqueeze(1))
      .sum()
      .neg();
}

/// Now and then a recent rival in place of the right option. Entities hold wrong pronouns at
/// prediction, and a model that had never seen one would trust them all.
std::size_t slip(std::size_t right, std::size_t options, Random& random) {
  constexpr float rate = 0.1F;
  constexpr float share_of_nearest = 0.7F;
  constexpr std::size_t rivals = 4;
  if (options < 2 || random.uniform() >= rate) {
    return right;
  }
  const std::size_t rival =
      random.uniform() < share_of_nearest ? 0 : random.below(std::min(options - 1, rivals));
  return rival < right ? rival : rival + 1;
}

/// Turns mention ids into rows: first those of `own`, then the others, which it gives back.
Indices renumber(Questions& questions, std::span<const MentionId> own) {
  std::unordered_map<std::int64_t, std::int64_t> rows;
  for (const MentionId mention : own) {
    rows.emplace(mention, rows.size());
  }
  Indices earlier;
  for (Indices* ids : {&questions.anaphors, &questions.option_anaphors, &questions.pair_anaphors,
                       &questions.members.items, &questions.antecedents.items}) {
    for (std::int64_t& id : *ids) {
      const auto [row, is_new] = rows.try_emplace(id, rows.size());
      if (is_new) {
        earlier.push_back(id);
      }
      id = row->second;
    }
  }
  return earlier;
}

}  // namespace

Example with_mentions(const Example& example, const Context& context) {
  Example copy = example;
  if (!copy.document.has(layer::mentions)) {
    copy.document.mentions = copy.gold.mentions;
    classic::complete_mentions(copy.document, context);
  }
  return copy;
}

WindowCourse::WindowCourse(const Model& model, std::span<const Example> examples) : model_(&model) {
  std::set<std::string> with_singletons;
  for (const Example& example : examples) {
    if (example.document.scheme.singletons) {
      with_singletons.insert(example.document.scheme.name);
    }
  }
  for (const Example& example : examples) {
    const auto& [document, gold] = example;
    std::unique_ptr<Text> text = model.read(document);
    if (text->words().empty()) {
      continue;
    }
    Lesson& lesson = lessons_.emplace_back();
    if (const Language* language = classic::grammar_for(document, model.context)) {
      lesson.discourse.emplace(document, *language);
    }
    lesson.cues =
        gather_cues(*text, sites_of(*text), lesson.discourse ? &*lesson.discourse : nullptr);
    lesson.entities = classic::gold_entities(document, model.context, gold);
    lesson.types = types_of(example);
    lesson.is_partial =
        !document.scheme.singletons && with_singletons.contains(document.scheme.name);
    std::span<const MentionId> rest = lesson.cues.order;
    for (const Window& window : text->windows()) {
      const auto end = std::ranges::partition_point(
          rest, [&](MentionId id) { return lesson.cues.of_mention[id].site.first < window.end; });
      lesson.mentions.emplace_back(rest.begin(), end);
      rest = {end, rest.end()};
    }
    lesson.text = std::move(text);
  }
}

std::vector<const neural::Segment*> WindowCourse::segments() const {
  std::vector<const neural::Segment*> all;
  for (const Lesson& lesson : lessons_) {
    for (const Window& window : lesson.text->windows()) {
      for (const neural::Segment& segment : window.segments) {
        all.push_back(&segment);
      }
    }
  }
  return all;
}

std::size_t WindowCourse::plan_epoch(Random& random) {
  // With more, the vectors of a document's earlier windows would be staler.
  constexpr std::size_t documents_at_once = 8;
  std::vector<std::size_t> waiting(lessons_.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  random.shuffle(waiting);
  // A document has a ticket for each window left, so a long one is not left to finish alone.
  std::vector<std::size_t> tickets;
  std::vector<std::size_t> done(lessons_.size());
  std::size_t open = 0;
  steps_.clear();
  slips_ = Random(random.next());
  while (!waiting.empty() || !tickets.empty()) {
    for (; open < documents_at_once && !waiting.empty(); ++open, waiting.pop_back()) {
      tickets.insert(tickets.end(), lessons_[waiting.back()].mentions.size(), waiting.back());
    }
    std::swap(tickets[random.below(tickets.size())], tickets.back());
    const std::size_t lesson = tickets.back();
    tickets.pop_back();
    steps_.emplace_back(lesson, done[lesson]++);
    open -= done[lesson] == lessons_[lesson].mentions.size() ? 1 : 0;
  }
  return steps_.size();
}

Tensor WindowCourse::loss(std::size_t step, Noise& noise) {
  const auto [index, number] = steps_[step];
  Lesson& lesson = lessons_[index];
  const Window& window = lesson.text->windows()[number];
  const Page page = model_->reader.read(
      {&window}, model_->standardiser(model_->backbone.learn(window.segments, noise)), noise);
  if (number == 0) {
    lesson.memory.emplace(lesson.cues, model_->options.entities);
    lesson.vectors = page.words.new_zeros({std::ssize(lesson.entities), page.words.size(1)});
  }

  PageSites sites(1);
  Bags codes;
  for (const MentionId mention : lesson.mentions[number]) {
    sites[0].push_back(lesson.cues.of_mention[mention].site);
    describe_mention(lesson.cues.of_mention[mention], lesson.text->scheme(), Codes(codes));
  }
  Tensor total = lesson.text->document().has(layer::mentions)
                     ? page.words.sum().mul(0)
                     : finding_loss(lesson, lesson.mentions[number], page, noise);
  if (!sites[0].empty()) {
    const Tensor vectors =
        model_->linker.describe(model_->reader.describe(page, sites, noise), codes);
    if (const Tensor links = linking_loss(lesson, lesson.mentions[number], vectors, noise);
        links.defined()) {
      total = total.add(links);
    }
  }
  if (number + 1 == lesson.mentions.size()) {
    lesson.memory.reset();
    lesson.openers.clear();
    lesson.vectors.reset();
  }
  // Sums, so that a short window counts for little; this brings a usual one near 1.
  constexpr double usual_mentions = 64;
  return total.div(usual_mentions);
}

Tensor WindowCourse::finding_loss(const Lesson& lesson, std::span<const MentionId> mentions,
                                  const Page& page, Noise& noise) const {
  const Window& window = *page.windows.front();
  std::vector<float> words(2 * page.words.size(0));
  std::vector<float> types(lesson.types.empty() ? 0 : words.size() * type_count);
  PageSites spans(1);
  std::set<Site> marked;
  for (const MentionId mention : mentions) {
    const Site& site = lesson.cues.of_mention[mention].site;
    marked.insert(site);
    const std::int64_t cell = 2 * page.row(0, site.first) + (site.slot == 0 ? 0 : 1);
    if (std::exchange(words[cell], 1) == 0 && site.slot == 0) {
      model_->reader.add_spans_from(window, site.first, spans[0]);
    }
    if (!types.empty() && lesson.entities[mention] != classic::no_entity) {
      types[cell * type_count + lesson.types[lesson.entities[mention]]] = 1;
    }
  }
  std::vector<float> ends;
  for (const Site& span : spans[0]) {
    ends.push_back(marked.contains(span) ? 1 : 0);
  }
  const auto span_loss = [&] {
    return binary_loss(model_->reader.score_spans(page, spans, noise), ends);
  };
  if (lesson.is_partial) {
    return span_loss();
  }
  const Reader::WordScores scores = model_->reader.score_words(page, noise);
  Tensor word_loss = binary_loss(scores.marked, words);
  if (!types.empty()) {
    word_loss = word_loss.add(binary_loss(scores.by_type, types), 0.5);
  }
  return word_loss.add(span_loss());
}

Tensor WindowCourse::linking_loss(Lesson& lesson, std::span<const MentionId> mentions,
                                  const Tensor& vectors, Noise& noise) {
  const bool marks_everything = lesson.text->document().scheme.entities.empty();
  Questions questions;
  Indices taught;
  Indices answers;
  for (const MentionId anaphor : mentions) {
    const std::uint32_t entity = lesson.entities[anaphor];
    const bool is_marked = entity != classic::no_entity;
    const MentionId opener =
        is_marked ? lesson.openers.try_emplace(entity, anaphor).first->second : anaphor;
    MentionId antecedent = opener == anaphor ? no_mention : opener;
    if (is_marked || marks_everything) {
      lesson.memory->ask(anaphor, questions);
      const std::span options = std::span(questions.latest).subspan(questions.first_options.back());
      const auto right = std::ranges::find(options, antecedent, [&](MentionId latest) {
        return lesson.memory->chain_ids()[latest];
      });
      // One whose entity is out of reach is no example of starting another.
      if (antecedent == no_mention || right != options.end()) {
        taught.push_back(std::ssize(questions.anaphors) - 1);
        answers.push_back(antecedent == no_mention ? 0 : 1 + (right - options.begin()));
      }
      if (right != options.end() && !lesson.cues.of_mention[anaphor].is_anchor) {
        antecedent = options[slip(right - options.begin(), options.size(), slips_)];
      }
    }
    lesson.memory->place(anaphor, antecedent);
  }
  lesson.vectors.index_copy_(
      0, neural::to_tensor(Indices(mentions.begin(), mentions.end()), vectors.device()),
      vectors.detach());
  if (taught.empty() || questions.latest.empty()) {
    return {};
  }
  const Tensor earlier = select_rows(lesson.vectors, renumber(questions, mentions));
  const Linker::Table table = model_->linker.tabulate(at::cat({vectors, earlier}), noise);
  const Linker::Answers scores = model_->linker.answer(table, questions, noise);
  const auto loss_of = [&](const Tensor& by) {
    return choice_loss(select_rows(by, taught), answers);
  };
  return loss_of(scores.by_all)
      .add(loss_of(scores.by_pairs), 0.5)
      .add(loss_of(scores.by_anchors), 0.7);
}

}  // namespace rimando::fast
