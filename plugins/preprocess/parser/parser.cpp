#include <algorithm>
#include <unordered_map>

#include "common/treebank/passages.hpp"
#include "common/treebank/schedule.hpp"
#include "features.hpp"
#include "projective.hpp"
#include "relations.hpp"
#include "rimando/stage.hpp"
#include "tree_scorer.hpp"

namespace rimando::parser {
namespace {

using recurrent::Network;
using treebank::Passage;
using treebank::Sample;

constexpr std::string_view file_name = "parser.bin";
constexpr std::string_view layout = "rimando-parser";
constexpr std::uint32_t layout_version = 1;

bool is_parsed(const Sample& sample) {
  return std::ranges::count(sample.words, true, &Node::root) == 1 &&
         std::ranges::all_of(sample.words, [](const Node& word) {
           return word.root ||
                  (word.head != no_node && !word.relation.empty() && word.relation != "root");
         });
}

void join_last_word(Document& document) {
  const auto last = static_cast<NodeId>(document.nodes.size() - 1);
  std::vector<MultiwordToken>& tokens = document.multiword_tokens;
  if (tokens.empty() || tokens.back().words.end != last) {
    tokens.push_back({.words = {last - 1, last}, .span = document.nodes[last - 1].span});
  }
  tokens.back().words.end = last + 1;
  tokens.back().span.end = document.nodes[last].span.end;
  tokens.back().form = document.slice(tokens.back().span);
}

Document bare_document(std::span<const Sample> samples) {
  Document document;
  document.add_layer(layer::words);
  for (const Sample& sample : samples) {
    const auto first = static_cast<NodeId>(document.nodes.size());
    for (const treebank::Word& word : sample.words) {
      const auto id = static_cast<NodeId>(document.nodes.size());
      const auto begin = static_cast<std::uint32_t>(document.text.size());
      document.text += word.form + ' ';
      document.nodes.push_back(
          {.form = word.form,
           .span = {begin, static_cast<std::uint32_t>(begin + word.form.size())},
           .sentence = static_cast<std::uint32_t>(document.sentences.size()),
           .origin = {id, id + 1}});
      if (word.joined && id > first) {
        join_last_word(document);
      }
    }
    document.sentences.push_back({.nodes = {first, static_cast<NodeId>(document.nodes.size())}});
  }
  return document;
}

/// Replaces the treebanks' tags with the earlier stages', whose conventions the parser will meet.
void retag(std::span<Sample> samples, Training& training) {
  constexpr std::size_t sentences_each = 50;
  std::vector<Document> documents;
  std::vector<std::vector<Node*>> words;
  for (std::size_t first = 0; first < samples.size(); first += sentences_each) {
    const auto group = samples.subspan(first, std::min(sentences_each, samples.size() - first));
    documents.push_back(bare_document(group));
    words.emplace_back();
    for (Sample& sample : group) {
      for (Node& word : sample.words) {
        words.back().push_back(&word);
      }
    }
  }
  training.run_earlier_stages(documents);
  for (std::size_t index = 0; index < documents.size(); ++index) {
    for (const Node& node : documents[index].nodes) {
      // A word that a stage cut or joined keeps the treebank's tags.
      Node* word = node.origin.size() == 1 ? words[index].at(node.origin.begin) : nullptr;
      if (word != nullptr && word->form == node.form && node.upos != Upos::none) {
        word->upos = node.upos;
        word->lemma = node.lemma;
        word->features = node.features;
      }
    }
  }
}

class Parser final : public Preprocessor {
 public:
  struct Options : treebank::Options {
    Options() : treebank::Options{.epochs = 20, .embedding = 96, .state = 96, .layers = 2} {}

    std::vector<std::string> merged_relations{};
    std::vector<DataName> verb_tables{};
    std::string verb_class = "aux";
    double confusion = 0.1;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Dependency trees, from a small LSTM that rates every arc")
        .trainable()
        .needs(layer::words)
        .needs(layer::tags)
        .needs(layer::morphology)
        .needs(layer::lemmas)
        .gives(layer::dependencies);
    treebank::declare_options(schema);
    schema
        .option("merged_relations", &Options::merged_relations,
                "Relations whose subtypes are not told apart")
        .affects(Affects::training);
    schema
        .option("verb_tables", &Options::verb_tables,
                "Tables with a heading line and a verb's lemma first in each row")
        .affects(Affects::training);
    schema
        .option("verb_class", &Options::verb_class,
                "The column of those tables that says how a verb behaves")
        .affects(Affects::training);
    schema
        .option("confusion", &Options::confusion,
                "How often a training word takes the tags of another with its spelling, since a "
                "tagger errs less on its own training data than on new text")
        .at_least(0)
        .at_most(1)
        .affects(Affects::training);
  }

  explicit Parser(Options options) : options_(std::move(options)) {}

  void process(Document& document, const Workers& workers) const override {
    if (relations_.empty()) {
      throw Error("the parser has been neither trained nor loaded");
    }
    const std::vector<bool> joined = treebank::joined_words(document);
    treebank::for_each_batch(
        treebank::passages_of(document), workers,
        [&](std::span<const Passage> batch) { parse_batch(batch, joined, document); });
    for (const Sentence& sentence : document.sentences) {
      join_passages(sentence.nodes, document);
    }
  }

  void train(Training& training) override {
    features_ = {};
    for (const DataName& name : options_.verb_tables) {
      for (const std::filesystem::path& table : training.files(name)) {
        features_.read_verb_classes(table, options_.verb_class);
      }
    }
    std::vector<Sample> samples = treebank::read_samples(training, options_, is_parsed, "a tree");
    for (Sample& sample : samples) {
      for (Node& word : sample.words) {
        if (std::ranges::count(options_.merged_relations, word.base_relation()) > 0) {
          word.relation.resize(word.base_relation().size());
        }
      }
    }
    retag(samples, training);
    fit(samples, training);
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, layout_version);
    writer.write_strings(relations_);
    features_.save(writer);
    network_.save(writer);
    scorer_.save(writer);
    writer.save(folder / file_name);
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / file_name, layout, layout_version);
    relations_ = reader.read_strings();
    features_ = Features(reader);
    network_ = Network(reader);
    reader.require(!relations_.empty() && network_.shape().output == TreeScorer::input_width,
                   "the parser's shape");
    scorer_ = TreeScorer(reader, relations_.size());
  }

 private:
  void fit(const std::vector<Sample>& samples, Training& training) {
    const Relations relations(samples);
    relations_ = relations.names();
    std::unordered_map<std::string, std::vector<const Node*>> namesakes;
    for (const Sample& sample : samples) {
      for (const Node& word : sample.words) {
        namesakes[word.form].push_back(&word);
      }
    }
    const auto describe = [&](std::size_t index, Hash source, Random& draws) {
      std::vector<Word> words;
      for (const treebank::Word& word : samples[index].words) {
        const Node* analysis = &word;
        if (draws.uniform() < options_.confusion) {
          const auto& others = namesakes.at(word.form);
          analysis = others[draws.below(others.size())];
        }
        words.push_back({word.form, word.joined, analysis});
      }
      return features_.describe(words, source);
    };
    TreeScorer::Trace trace;
    const auto correct = [&](std::span<const std::size_t> batch, const Encoded& encoded,
                             recurrent::View gradient, float rate) {
      TreeScorer::Truth truth;
      truth.relations.resize(gradient.rows);
      for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
        const Sample& sample = samples[batch[sequence]];
        auto& heads = truth.heads.emplace_back();
        for (const Node& word : sample.words) {
          if (!word.root) {
            truth.relations[encoded.packing.row(sequence, heads.size())] =
                relations.meanings(sample.file, word.relation);
          }
          heads.push_back(word.root ? heads.size() : word.head);
        }
      }
      scorer_.learn(encoded, truth, gradient, rate, trace);
    };
    Random random(training.seed());
    scorer_ = TreeScorer(relations_.size(), random);
    network_ =
        treebank::train_network("Training the parser", samples, options_, TreeScorer::input_width,
                                {describe, correct}, random, training.workers());
    scorer_.freeze();
  }

  void parse_batch(std::span<const Passage> batch, const std::vector<bool>& joined,
                   Document& document) const {
    thread_local Encoded encoded;
    thread_local TreeScorer::Trace trace;
    thread_local ProjectiveDecoder decoder;
    std::vector<recurrent::Sequence> sequences(batch.size());
    std::vector<Word> words;
    for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
      words.clear();
      for (const NodeId node : batch[sequence]) {
        words.push_back({document.nodes[node].form, joined[node], &document.nodes[node]});
      }
      sequences[sequence] = features_.describe(words, treebank::exemplary_source);
    }
    network_.forward(sequences, encoded);
    scorer_.begin(encoded, trace);
    std::vector<std::vector<std::size_t>> heads;
    heads.reserve(batch.size());
    for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
      heads.push_back(
          decoder.decode(TreeScorer::rate_arcs(encoded, sequence, batch[sequence].size(), trace)));
    }
    const recurrent::View scores = scorer_.rate_relations(encoded, heads, trace);
    for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
      const Passage& passage = batch[sequence];
      for (std::size_t place = 0; place < passage.size(); ++place) {
        const std::span own = scores[encoded.packing.row(sequence, place)];
        Node& word = document.nodes[passage[place]];
        word.root = heads[sequence][place] == place;
        word.head = word.root ? no_node : passage[heads[sequence][place]];
        word.relation =
            word.root ? "root" : relations_[std::ranges::max_element(own) - own.begin()];
      }
    }
  }

  /// A sentence that was cut has a root for each passage; the first takes the others.
  static void join_passages(NodeRange sentence, Document& document) {
    NodeId root = no_node;
    for (NodeId node = sentence.begin; node < sentence.end; ++node) {
      Node& word = document.nodes[node];
      if (word.empty || !word.root) {
        continue;
      }
      if (root == no_node) {
        root = node;
      } else {
        word.root = false;
        word.head = root;
        word.relation = "parataxis";
      }
    }
  }

  Options options_;
  std::vector<std::string> relations_;
  Features features_;
  Network network_;
  TreeScorer scorer_;
};

}  // namespace
}  // namespace rimando::parser

RIMANDO_LIBRARY(library) { library.add<rimando::parser::Parser>("parser"); }
