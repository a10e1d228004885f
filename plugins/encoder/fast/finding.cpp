#include "finding.hpp"

#include <cmath>
#include <numeric>

#include "votes.hpp"

namespace rimando::fast {
namespace {

/// One window's share of the work.
struct Task {
  const Window* window = nullptr;
  bool has_empty_enclitics = false;
  /// For all the words of the text.
  std::span<const Vote> votes;
  std::vector<Placed> placed;
  Tensor vectors;
};

/// The log-odds that both hold.
float both(float left, float right) {
  return -std::log(std::exp(-left) + std::exp(-right) + std::exp(-left - right) + 1e-12F);
}

bool is_end_to_end(const Task& task) { return !task.window->text->document().has(layer::mentions); }

/// An empty node of the input is a mention as it stands.
void mention_empty_nodes(Document& document, const Context& context) {
  document.mentions.clear();
  for (NodeId node = 0; node < document.nodes.size(); ++node) {
    if (document.nodes[node].empty) {
      document.mentions.push_back(make_mention({node, node + 1}, node));
    }
  }
  classic::complete_mentions(document, context);
}

void search(const Model& model, const Page& page, std::span<Task> tasks) {
  Noise none;
  const auto threshold = static_cast<float>(model.options.threshold);
  const std::vector<float> words = neural::to_floats(model.reader.score_words(page, none).marked);
  PageSites spans(tasks.size());
  std::vector<std::vector<Finding>> findings(tasks.size());
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    const Window& window = *tasks[index].window;
    const Document& document = window.text->document();
    const bool wants_zeros = !document.has(layer::zeros) && !document.scheme.zeros.empty();
    for (WordId word = window.begin; word < window.end && is_end_to_end(tasks[index]); ++word) {
      if (words[2 * page.row(index, word)] + tasks[index].votes[word].word > threshold) {
        model.reader.add_spans_from(window, word, spans[index]);
      }
      if (const float zero = words[2 * page.row(index, word) + 1] + tasks[index].votes[word].zero;
          wants_zeros && zero > threshold) {
        findings[index].push_back({{word, word, 1}, zero});
      }
    }
  }

  const std::vector<float> ends = neural::to_floats(model.reader.score_spans(page, spans, none));
  auto end = ends.begin();
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    const Text& text = *tasks[index].window->text;
    for (const Site& span : spans[index]) {
      const float vote = span.first == span.last ? tasks[index].votes[span.first].word : 0;
      const float score = both(words[2 * page.row(index, span.first)] + vote, *end++ + vote);
      if (score > threshold && !(tasks[index].has_empty_enclitics && is_enclitic(text, span))) {
        findings[index].push_back({span, score});
      }
    }
    add_findings(text, std::move(findings[index]), tasks[index].placed);
  }
}

/// Waits for the device three times, however many windows there are.
void read_page(const Model& model, std::span<Task> tasks, std::span<const Tensor> pieces) {
  Noise none;
  std::vector<const Window*> windows(tasks.size());
  std::ranges::transform(tasks, windows.begin(), &Task::window);
  const Page page =
      model.reader.read(std::move(windows), model.standardiser(at::cat(pieces)), none);
  if (std::ranges::any_of(tasks, is_end_to_end)) {
    search(model, page, tasks);
  }
  PageSites sites;
  Indices counts;
  for (const Task& task : tasks) {
    std::ranges::transform(task.placed, std::back_inserter(sites.emplace_back()), &Placed::site);
    counts.push_back(std::ssize(task.placed));
  }
  std::vector<Tensor> vectors =
      neural::on_host(model.reader.describe(page, sites, none)).split_with_sizes(counts);
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    tasks[index].vectors = std::move(vectors[index]);
  }
}

/// The segments of all the windows go through the transformer together.
void read_together(const Model& model, std::span<Task> tasks, const Workers& workers) {
  std::vector<const neural::Segment*> segments;
  for (const Task& task : tasks) {
    for (const neural::Segment& segment : task.window->segments) {
      segments.push_back(&segment);
    }
  }
  const std::vector<Tensor> pieces = model.backbone.read(segments, workers);
  model.device.predict(costly_options, [&] { read_page(model, tasks, pieces); });
}

void read_windows(const Model& model, std::span<Task> tasks, const Workers& workers) {
  if (model.device.is_cpu()) {
    workers.for_each(tasks.size(), [&](std::size_t index) {
      read_together(model, tasks.subspan(index, 1), workers);
    });
    return;
  }
  while (!tasks.empty()) {
    std::size_t count = 0;
    for (std::size_t segments = 0;
         count < tasks.size() && segments < model.backbone.appetite(workers); ++count) {
      segments += tasks[count].window->segments.size();
    }
    read_together(model, tasks.first(count), workers);
    tasks = tasks.subspan(count);
  }
}

void collect(std::span<Task> tasks, Document& document, Found& found) {
  std::vector<Placed> placed;
  std::vector<Tensor> vectors;
  for (Task& task : tasks) {
    std::ranges::move(task.placed, std::back_inserter(placed));
    vectors.push_back(std::move(task.vectors));
  }
  Indices order(placed.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, precedes,
                           [&](std::int64_t row) -> const Mention& { return placed[row].mention; });
  document.mentions.clear();
  for (const std::int64_t row : order) {
    found.sites.push_back(placed[row].site);
    document.mentions.push_back(std::move(placed[row].mention));
  }
  found.vectors = select_rows(at::cat(vectors), order);
}

}  // namespace

std::vector<Found> find_mentions(const Model& model, std::span<Document> documents,
                                 const Workers& workers) {
  std::vector<Found> found(documents.size());
  std::vector<std::vector<Vote>> votes(documents.size());
  workers.for_each(documents.size(), [&](std::size_t index) {
    found[index].text = model.read(documents[index]);
    votes[index] = vote_on_words(model, *found[index].text);
    if (!documents[index].has(layer::mentions)) {
      mention_empty_nodes(documents[index], model.context);
    }
  });

  std::vector<Task> tasks;
  std::vector<std::size_t> first_tasks;
  for (std::size_t index = 0; index < found.size(); ++index) {
    const Text& text = *found[index].text;
    first_tasks.push_back(tasks.size());
    const bool has_empty_enclitics = marks_enclitics_with_empty_nodes(text);
    for (const Window& window : text.windows()) {
      tasks.push_back({&window, has_empty_enclitics, votes[index]});
    }
    const std::vector<Site> sites = text.words().empty() ? std::vector<Site>() : sites_of(text);
    for (MentionId id = 0; id < sites.size(); ++id) {
      tasks[first_tasks.back() + text.words()[sites[id].first].window].placed.push_back(
          {sites[id], text.document().mentions[id]});
    }
  }
  read_windows(model, tasks, workers);

  workers.for_each(documents.size(), [&](std::size_t index) {
    const std::span own =
        std::span(tasks).subspan(first_tasks[index], found[index].text->windows().size());
    if (!own.empty()) {
      model.device.predict(costly_options, [&] { collect(own, documents[index], found[index]); });
    }
    if (!documents[index].has(layer::mentions)) {
      classic::complete_mentions(documents[index], model.context);
    }
  });
  return found;
}

}  // namespace rimando::fast
