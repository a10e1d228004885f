#include <algorithm>
#include <map>

#include "common/treebank/conventions.hpp"
#include "common/treebank/passages.hpp"
#include "common/treebank/schedule.hpp"
#include "features.hpp"
#include "recasing.hpp"
#include "rimando/stage.hpp"
#include "rimando/unicode.hpp"
#include "variation.hpp"

namespace rimando::tagger {
namespace {

using recurrent::Matrix;
using recurrent::Network;
using treebank::Passage;
using treebank::Sample;

constexpr std::string_view file_name = "tagger.bin";
constexpr std::string_view layout = "rimando-tagger";
constexpr std::uint32_t layout_version = 1;
constexpr std::size_t hidden_width = 96;
/// The share of sentences that an epoch retells in another tense.
constexpr float retold_share = 0.25F;

bool is_tagged(const Sample& sample) {
  return std::ranges::none_of(sample.words,
                              [](const Node& word) { return word.upos == Upos::none; });
}

bool is_own_lemma(Upos upos) {
  return upos == Upos::propn || upos == Upos::punct || upos == Upos::sym || upos == Upos::x ||
         upos == Upos::num;
}

/// Lexicons list auxiliaries as verbs; the treebanks tell which they are.
void add_auxiliaries(std::vector<Entry>& listed, const std::vector<Entry>& seen, TagSet& tags) {
  std::map<std::string_view, std::size_t> counts;
  std::size_t total = 0;
  for (const Entry& entry : seen) {
    if (tags[entry.tag].upos == Upos::aux) {
      ++counts[entry.lemma];
      ++total;
    }
  }
  std::erase_if(counts, [&](const auto& count) { return 500 * count.second < total; });
  std::vector<Entry> auxiliaries;
  for (const Entry& entry : listed) {
    if (tags[entry.tag].upos == Upos::verb && counts.contains(entry.lemma)) {
      const std::string features = tags[entry.tag].features;
      auxiliaries.emplace_back(entry.key, entry.lemma, tags.add(Upos::aux, features));
    }
  }
  listed.insert(listed.end(), auxiliaries.begin(), auxiliaries.end());
}

class Tagger final : public Preprocessor {
 public:
  struct Options : treebank::Options {
    std::vector<DataName> lexicons{};
    std::vector<std::string> labels{};
    std::vector<std::string> variants{};
    std::vector<std::string> tenses{};
    std::vector<std::string> ignored_features{"ExtPos", "Typo"};
    bool restore_case = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Parts of speech, morphology and lemmas, from a small LSTM and a dictionary")
        .trainable()
        .needs(layer::words)
        .gives(layer::tags)
        .gives(layer::morphology)
        .gives(layer::lemmas);
    treebank::declare_options(schema);
    schema
        .option<std::vector<DataName>>(
            "doubtful", &Options::doubtful,
            "Training treebanks of which only the parts of speech are reliable")
        .affects(Affects::training);
    schema.option("lexicons", &Options::lexicons, "Word lists and tables of paradigms to build in")
        .affects(Affects::training);
    schema
        .option("labels", &Options::labels,
                "Rules from the lexicons' labels to tags, such as \"NCF* NOUN Gender=Fem\"")
        .affects(Affects::training);
    schema
        .option("variants", &Options::variants,
                "Rules for forms that the lexicons leave out, such as \"part -o +a part.fem\"")
        .affects(Affects::training);
    schema.option("tenses", &Options::tenses, "Values of Tense to retell training sentences in")
        .affects(Affects::training);
    schema
        .option("ignored_features", &Options::ignored_features,
                "Features not to learn, by name or as Name=Value")
        .affects(Affects::training);
    schema.option("restore_case", &Options::restore_case,
                  "In a text without capitals, give them to names and to the starts of sentences");
  }

  explicit Tagger(Options options) : options_(std::move(options)) {}

  void process(Document& document, const Workers& workers) const override {
    if (tags_.size() == 0) {
      throw Error("the tagger has been neither trained nor loaded");
    }
    tag(document, workers);
    if (options_.restore_case && lacks_capitals(document)) {
      restore_capitals(document, dictionary_, tags_);
      tag(document, workers);
    }
  }

  void train(Training& training) override {
    LexiconReader reader(options_.labels, options_.variants);
    std::vector<Sample> samples =
        treebank::read_samples(training, options_, is_tagged, "parts of speech");
    for (Sample& sample : samples) {
      for (Node& word : sample.words) {
        treebank::remove_features(word, options_.ignored_features);
      }
    }
    treebank::harmonise_function_words(samples);

    tags_ = {};
    std::vector<Entry> listed;
    for (const DataName& lexicon : options_.lexicons) {
      for (const std::filesystem::path& file : training.files(lexicon)) {
        reader.read(file, tags_, listed);
      }
    }
    std::vector<std::vector<Entry>> truth;
    std::vector<Entry> seen;
    for (const Sample& sample : samples) {
      truth.push_back(entries_of(sample));
      if (!sample.generated && !sample.doubtful) {
        seen.insert(seen.end(), truth.back().begin(), truth.back().end());
      }
    }
    add_auxiliaries(listed, seen, tags_);
    const Variation variation(options_.tenses, listed, seen, tags_);
    if (seen.empty()) {
      throw Error("every treebank of the tagger is listed as doubtful");
    }
    std::vector<std::size_t> counts(tags_.size());
    for (const Entry& entry : seen) {
      ++counts[entry.tag];
    }
    tags_.close(counts);
    dictionary_ = Dictionary(listed, seen, tags_);
    fit(samples, truth, variation, training);
  }

  void save(const std::filesystem::path& folder) const override {
    BinaryWriter writer(layout, layout_version);
    tags_.save(writer);
    dictionary_.save(writer);
    network_.save(writer);
    scorer_.save(writer);
    writer.save(folder / file_name);
  }

  void load(const std::filesystem::path& folder) override {
    BinaryReader reader(folder / file_name, layout, layout_version);
    tags_ = TagSet(reader);
    dictionary_ = Dictionary(reader, tags_);
    network_ = Network(reader);
    scorer_ = {reader, network_.shape().output, recurrent::padded(tags_.width())};
  }

 private:
  std::vector<Entry> entries_of(const Sample& sample) {
    std::vector<Entry> entries;
    for (const Node& word : sample.words) {
      const std::string key = treebank::key_of(word.form);
      const bool plain = word.lemma.empty() || is_own_lemma(word.upos);
      entries.emplace_back(key, plain ? key : unicode::lowercase(word.lemma),
                           tags_.add(word.upos, word.features));
    }
    return entries;
  }

  void fit(const std::vector<Sample>& samples, const std::vector<std::vector<Entry>>& truth,
           const Variation& variation, Training& training) {
    Random random(training.seed());
    scorer_ = {hidden_width, recurrent::padded(tags_.width()), random};
    // The tags of each sample as it was last told.
    std::vector<std::vector<TagId>> told(samples.size());
    const auto tell = [&](std::size_t index, Hash source, Random& draws) {
      const std::vector<treebank::Word>& nodes = samples[index].words;
      const bool retold = variation.tenses() > 0 && draws.uniform() < retold_share;
      const std::size_t tense = retold ? draws.below(variation.tenses()) : 0;
      std::vector<Word> words;
      told[index].clear();
      for (std::size_t place = 0; place < nodes.size(); ++place) {
        const bool opens = place == 0 || treebank::may_precede_sentence(nodes[place - 1].form);
        Word& word = words.emplace_back(nodes[place].form, opens, nodes[place].joined, dictionary_);
        Entry entry = truth[index][place];
        if (retold && variation.retell(entry, tense, draws)) {
          word.key = entry.key;
          word.readings = dictionary_.find(word.key);
        }
        // Stands in for `Capitals`, which knows many names and is seldom wrong.
        word.opening =
            word.opening && draws.uniform() >= (nodes[place].upos == Upos::propn ? 0.5F : 0.01F);
        told[index].push_back(entry.tag);
      }
      return describe(words, tags_, source);
    };
    Matrix scores;
    const auto correct = [&](std::span<const std::size_t> batch, const Network::Trace& trace,
                             recurrent::View gradient, float rate) {
      scorer_.forward(trace.output(), scores);
      for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
        const std::vector<TagId>& tags = told[batch[sequence]];
        for (std::size_t place = 0; place < tags.size(); ++place) {
          tags_.differentiate(tags[place], !samples[batch[sequence]].doubtful,
                              scores[trace.packing.row(sequence, place)]);
        }
      }
      scorer_.backward(trace.output(), scores.view(), gradient);
      scorer_.update(rate);
    };
    network_ = treebank::train_network("Training the tagger", samples, options_, hidden_width,
                                       {tell, correct}, random, training.workers());
    scorer_.freeze();
  }

  void tag(Document& document, const Workers& workers) const {
    const Capitals capitals(document);
    const std::vector<bool> joined = treebank::joined_words(document);
    treebank::for_each_batch(
        treebank::passages_of(document), workers,
        [&](std::span<const Passage> batch) { tag_batch(batch, capitals, joined, document); });
  }

  void tag_batch(std::span<const Passage> batch, const Capitals& capitals,
                 const std::vector<bool>& joined, Document& document) const {
    thread_local Network::Trace trace;
    thread_local Matrix scores;
    std::vector<std::vector<Word>> words;
    std::vector<recurrent::Sequence> sequences;
    for (const Passage& passage : batch) {
      words.emplace_back().reserve(passage.size());
      bool opens = true;
      for (const NodeId node : passage) {
        const std::string& form = document.nodes[node].form;
        Word& word = words.back().emplace_back(form, opens, joined[node], dictionary_);
        word.opening = word.opening && !capitals.is_usually_capitalised(word.key);
        opens = treebank::may_precede_sentence(form);
      }
      sequences.push_back(describe(words.back(), tags_, treebank::exemplary_source));
    }
    network_.forward(sequences, trace);
    scorer_.forward(trace.output(), scores);
    for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
      for (std::size_t place = 0; place < batch[sequence].size(); ++place) {
        const Word& word = words[sequence][place];
        const Reading reading = choose(word, scores[trace.packing.row(sequence, place)]);
        Node& node = document.nodes[batch[sequence][place]];
        node.upos = tags_[reading.tag].upos;
        node.features = tags_[reading.tag].features;
        const bool as_written = is_own_lemma(node.upos) || word.casing == treebank::Casing::number;
        node.lemma = as_written ? node.form : dictionary_.lemma(word.key, reading);
      }
    }
  }

  /// The network picks the part of speech, and then among the word's readings if it has any such.
  [[nodiscard]] Reading choose(const Word& word, std::span<const float> scores) const {
    constexpr float rare_lemma_penalty = 3;
    const Upos upos = tags_.best_upos(scores);
    const Reading* best = nullptr;
    float best_score = 0;
    for (const Reading& reading : word.readings) {
      if (tags_[reading.tag].upos != upos) {
        continue;
      }
      const bool rare = reading.evidence == Evidence::rare_lemma && reading.attested == 0;
      const float score = tags_.rate(reading.tag, scores) - (rare ? rare_lemma_penalty : 0);
      if (best == nullptr || score > best_score) {
        best = &reading;
        best_score = score;
      }
    }
    if (best != nullptr) {
      return *best;
    }
    return dictionary_.guess(word.key, std::ranges::max(tags_.open_tags(upos), {}, [&](TagId tag) {
                               return tags_.rate(tag, scores);
                             }));
  }

  Options options_;
  TagSet tags_;
  Dictionary dictionary_;
  Network network_;
  recurrent::Linear scorer_;
};

}  // namespace
}  // namespace rimando::tagger

RIMANDO_LIBRARY(library) { library.add<rimando::tagger::Tagger>("tagger"); }
