#include "common/treebank/treebank.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "common/treebank/conventions.hpp"
#include "common/treebank/grammar.hpp"
#include "common/treebank/passages.hpp"
#include "rimando/unicode.hpp"

namespace rimando::treebank {
namespace {

/// Each generated sentence is shown this often in an epoch; many seen seldom are not memorised.
constexpr float generated_weight = 0.25F;

std::set<std::filesystem::path> files_of(const Training& training,
                                         const std::vector<DataName>& names) {
  std::set<std::filesystem::path> files;
  for (const DataName& name : names) {
    for (const std::filesystem::path& file : training.files(name)) {
      files.insert(std::filesystem::weakly_canonical(file));
    }
  }
  return files;
}

std::vector<Word> words_of(const Document& document, NodeRange nodes,
                           const std::vector<bool>& joined) {
  std::vector<NodeId> places(nodes.size(), no_node);
  std::vector<Word> words;
  for (NodeId id = nodes.begin; id < nodes.end; ++id) {
    if (const Node& node = document.nodes[id]; !node.empty) {
      places[id - nodes.begin] = static_cast<NodeId>(words.size());
      words.push_back({{.form = unicode::normalise(node.form),
                        .root = node.root,
                        .upos = node.upos,
                        .head = node.head,
                        .lemma = unicode::normalise(node.lemma),
                        .features = node.features,
                        .relation = node.relation},
                       joined[id]});
    }
  }
  for (Node& word : words) {
    word.head = nodes.contains(word.head) ? places[word.head - nodes.begin] : no_node;
  }
  return words;
}

void upgrade_old_files(std::vector<Sample>& samples) {
  std::set<std::size_t> old_files;
  for (const Sample& sample : samples) {
    if (shows_version_1(sample)) {
      old_files.insert(sample.file);
    }
  }
  for (Sample& sample : samples) {
    if (old_files.contains(sample.file)) {
      upgrade(sample);
    }
  }
}

void add_generated(std::vector<Sample>& samples, const Grammar& grammar, double share,
                   Random random) {
  double wanted = 0;
  for (const Sample& sample : samples) {
    wanted += share * sample.weight * static_cast<double>(sample.words.size()) / generated_weight;
  }
  const std::size_t file = std::ranges::max_element(samples, {}, &Sample::file)->file + 1;
  while (wanted > 0) {
    samples.push_back({.words = grammar.generate(random),
                       .file = file,
                       .generated = true,
                       .weight = generated_weight});
    wanted -= static_cast<double>(samples.back().words.size());
  }
}

}  // namespace

recurrent::Shape Options::shape(std::size_t output) const {
  const auto width = [](std::size_t size) {
    return static_cast<std::uint32_t>(recurrent::padded(size));
  };
  return {width(embedding), width(state), static_cast<std::uint32_t>(layers), width(output)};
}

std::vector<Sample> read_samples(Training& training, const Options& options,
                                 bool (*usable)(const Sample&), std::string_view needed) {
  const auto conventions = files_of(training, options.conventions);
  const auto outliers = files_of(training, options.outliers);
  const auto doubtful = files_of(training, options.doubtful);
  std::map<std::filesystem::path, std::size_t> numbers;
  std::vector<Sample> samples;
  for (const Document& document : training.annotated()) {
    const auto file = std::filesystem::weakly_canonical(document.source.file);
    const std::vector<bool> joined = joined_words(document);
    for (const Sentence& sentence : document.sentences) {
      samples.push_back({.words = words_of(document, sentence.nodes, joined),
                         .file = numbers.emplace(file, numbers.size()).first->second,
                         .exemplary = conventions.empty() || conventions.contains(file),
                         .doubtful = doubtful.contains(file),
                         .weight = outliers.contains(file) ? 1.0F / 3 : 1.0F});
    }
  }
  upgrade_old_files(samples);
  std::erase_if(samples, [&](const Sample& sample) {
    return sample.words.empty() || sample.words.size() > 2 * longest_passage || !usable(sample);
  });
  if (samples.empty()) {
    throw Error({}, fmt::format("no training sentence has {}", needed),
                "train on a Universal Dependencies treebank");
  }
  if (const auto rules = files_of(training, options.grammar); !rules.empty()) {
    add_generated(samples, Grammar({rules.begin(), rules.end()}, samples), options.generated,
                  Random(training.seed()));
  }
  return samples;
}

}  // namespace rimando::treebank
