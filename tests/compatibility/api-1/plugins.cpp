// A whole resolver, of one plugin of each main kind, as an author wrote it against the first API.
// When this stops compiling or working, mend the API and not this file.
#include <algorithm>
#include <cctype>
#include <map>
#include <rimando/binary.hpp>
#include <rimando/command.hpp>
#include <rimando/executor.hpp>
#include <rimando/feature.hpp>
#include <rimando/format.hpp>
#include <rimando/log.hpp>
#include <rimando/scorer.hpp>
#include <rimando/stage.hpp>
#include <sstream>

namespace {

using rimando::Document;
using rimando::MentionId;
using rimando::NodeId;
using rimando::Schema;
using rimando::Workers;
namespace layer = rimando::layer;

/// One sentence, cut at spaces.
void add_words(Document& document) {
  const std::string& text = document.text;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find(' ', begin), text.size());
    document.nodes.push_back(
        {.form = text.substr(begin, end - begin),
         .span = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)}});
    begin = end + 1;
  }
  document.sentences.push_back({.nodes = {0, static_cast<NodeId>(document.nodes.size())}});
  document.add_layer(layer::words);
}

/// Each word's entity, from 1; 0 for none.
std::vector<std::size_t> labels_of(const Document& document,
                                   const std::vector<rimando::Mention>& mentions,
                                   const std::vector<rimando::Entity>& entities) {
  std::vector<std::size_t> labels(document.nodes.size());
  for (std::size_t entity = 0; entity < entities.size(); ++entity) {
    for (const MentionId mention : entities[entity].mentions) {
      labels.at(mentions[mention].nodes.front()) = entity + 1;
    }
  }
  return labels;
}

std::vector<std::size_t> labels_of(const Document& document) {
  return labels_of(document, document.mentions, document.entities);
}

class SlashWriter final : public rimando::Writer {
 public:
  std::string write(const Document& document) override {
    std::string line = "%";
    const std::vector<std::size_t> labels = labels_of(document);
    for (NodeId word = 0; word < labels.size(); ++word) {
      line += ' ' + document.nodes[word].form;
      line += labels[word] > 0 ? '/' + std::to_string(labels[word]) : "";
    }
    return line + '\n';
  }
};

/// A document a line: "% Ada/1 thinks she/1 won".
class Slashes final : public rimando::Format {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) { schema.summary("Words with their entities"); }

  [[nodiscard]] int recognise(std::string_view opening) const override {
    return opening.starts_with("% ") ? 100 : 0;
  }

  void read(rimando::Input& input, const rimando::DocumentSink& sink) const override {
    for (std::string line; input.read_line(line);) {
      if (!line.starts_with("% ")) {
        throw rimando::Error(input.location(), "expected a per cent sign", "add one");
      }
      Document document{.id = std::to_string(input.location().line),
                        .source = input.location(),
                        .format = "slashes"};
      std::istringstream words(line.substr(2));
      NodeId node = 0;
      for (std::string word; words >> word; ++node) {
        const std::size_t slash = word.find('/');
        document.text += (node == 0 ? "" : " ") + word.substr(0, slash);
        if (slash != std::string::npos) {
          const std::size_t label = std::stoul(word.substr(slash + 1));
          document.entities.resize(std::max(document.entities.size(), label));
          document.entities.at(label - 1).mentions.push_back(
              static_cast<MentionId>(document.mentions.size()));
          document.mentions.push_back(rimando::make_mention({node, node + 1}));
        }
      }
      add_words(document);
      document.add_layer(layer::mentions);
      document.add_layer(layer::entities);
      sink(std::move(document));
    }
  }

  [[nodiscard]] std::unique_ptr<rimando::Writer> writer() const override {
    return std::make_unique<SlashWriter>();
  }
};

class Toy final : public rimando::Language {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) { schema.summary("Names in -a are feminine"); }

  [[nodiscard]] std::string_view code() const override { return "toy"; }

  [[nodiscard]] rimando::MentionProperties describe(
      const rimando::Tree& tree, const rimando::Mention& mention) const override {
    const std::string& word = tree.document().nodes[mention.nodes.front()].form;
    const bool is_pronoun = word == "she" || word == "he";
    const bool is_feminine = word == "she" || word.ends_with('a');
    return {.kind = is_pronoun ? rimando::MentionKind::pronoun : rimando::MentionKind::name,
            .pronoun = is_pronoun ? rimando::PronounType::personal : rimando::PronounType::none,
            .gender = is_feminine ? rimando::Gender::feminine : rimando::Gender::masculine,
            .head = word};
  }
};

class Spaces final : public rimando::Preprocessor {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) {
    schema.summary("Cuts at spaces").gives(layer::words);
  }

  void process(Document& document, const Workers& /*workers*/) const override {
    add_words(document);
  }
};

class Capitals final : public rimando::MentionFactory {
 public:
  struct Options {
    std::vector<std::string> pronouns;
  };
  static void declare(Schema<Options>& schema) {
    schema.summary("Capitals and pronouns").needs(layer::words).gives(layer::mentions);
    schema.option("pronouns", &Options::pronouns, "Further words to take");
  }

  Capitals(Options options, rimando::Context context)
      : options_(std::move(options)), context_(std::move(context)) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    for (NodeId word = 0; word < document.nodes.size(); ++word) {
      const std::string& form = document.nodes[word].form;
      if (std::isupper(static_cast<unsigned char>(form.front())) != 0 ||
          std::ranges::count(options_.pronouns, form) > 0) {
        document.mentions.push_back(rimando::make_mention({word, word + 1}));
      }
    }
    rimando::complete_mentions(document, context_.language());
  }

 private:
  Options options_;
  rimando::Context context_;
};

class Genders final : public rimando::Feature {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) { schema.summary("Whether the genders agree"); }

  void describe_pair(const rimando::Discourse& discourse, const rimando::MentionPair& pair,
                     rimando::FeatureVector& out) const override {
    out.add("same", discourse[pair.antecedent].gender == discourse[pair.anaphor].gender);
  }
};

class Votes final : public rimando::Learner {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) { schema.summary("Each sample has one vote"); }

  void train(std::span<const rimando::Sample> samples, std::uint64_t /*seed*/) override {
    for (const rimando::Sample& sample : samples) {
      for (const auto& item : sample.features.items()) {
        votes_[item.key] += sample.positive ? item.value : -item.value;
      }
    }
  }

  [[nodiscard]] float log_odds(const rimando::FeatureVector& features) const override {
    float sum = 0;
    for (const auto& item : features.items()) {
      sum += votes_.contains(item.key) ? votes_.at(item.key) : 0;
    }
    return sum;
  }

  void save(const std::filesystem::path& folder) const override {
    rimando::BinaryWriter writer("votes", 1);
    writer.write<std::uint64_t>(votes_.size());
    for (const auto& [key, votes] : votes_) {
      writer.write(key);
      writer.write(votes);
    }
    writer.save(folder / "votes.bin");
  }

  void load(const std::filesystem::path& folder) override {
    rimando::BinaryReader reader(folder / "votes.bin", "votes", 1);
    for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
      const auto key = reader.read<rimando::Hash>();
      votes_[key] = reader.read<float>();
    }
  }

 private:
  std::map<rimando::Hash, float> votes_;
};

class AllPairs final : public rimando::Encoder {
 public:
  struct Options {
    rimando::Choice feature = rimando::choose("same-gender");
    rimando::Choice learner = rimando::choose("votes");
  };
  static void declare(Schema<Options>& schema) {
    schema.summary("Classifies all pairs").version(1).trainable();
    schema.needs(layer::mentions).gives(layer::links);
    schema.option("feature", &Options::feature, "What describes a pair")
        .of_kind(rimando::Feature::kind)
        .affects(rimando::Affects::training);
    schema.option("learner", &Options::learner, "What classifies it")
        .of_kind(rimando::Learner::kind)
        .affects(rimando::Affects::training);
  }

  AllPairs(const Options& options, const rimando::Context& context)
      : context_(context),
        feature_(context.create<rimando::Feature>(options.feature)),
        learner_(context.create<rimando::Learner>(options.learner)) {}

  void train(rimando::Training& training) override {
    std::vector<rimando::Sample> samples;
    for (const auto& [document, gold] : training.examples()) {
      const std::vector<std::size_t> labels = labels_of(document, gold.mentions, gold.entities);
      for_each_pair(document, [&](MentionId earlier, MentionId later, const auto& features) {
        samples.push_back({features, labels[document.mentions[earlier].head] ==
                                         labels[document.mentions[later].head]});
      });
    }
    learner_->train(samples, training.seed());
  }
  void save(const std::filesystem::path& folder) const override { learner_->save(folder); }
  void load(const std::filesystem::path& folder) override { learner_->load(folder); }

  void process(Document& document, const Workers& /*workers*/) const override {
    rimando::Links links{.scale = rimando::Links::Scale::pairwise};
    links.candidates.resize(document.mentions.size());
    for_each_pair(document, [&](MentionId earlier, MentionId later, const auto& features) {
      links.candidates[later].push_back({earlier, learner_->log_odds(features)});
    });
    document.links = std::move(links);
  }

 private:
  template <class Visit>
  void for_each_pair(const Document& document, const Visit& visit) const {
    const rimando::Discourse discourse(document, context_.language());
    for (MentionId later = 0; later < discourse.size(); ++later) {
      for (MentionId earlier = 0; earlier < later; ++earlier) {
        rimando::FeatureVector features;
        feature_->describe_pair(discourse, {.antecedent = earlier, .anaphor = later}, features);
        visit(earlier, later, features);
      }
    }
  }

  rimando::Context context_;
  std::unique_ptr<rimando::Feature> feature_;
  std::unique_ptr<rimando::Learner> learner_;
};

class FirstLink final : public rimando::Decoder {
 public:
  struct Options {
    double threshold = 0;
  };
  static void declare(Schema<Options>& schema) {
    schema.summary("Follows the first good link").needs(layer::links).gives(layer::entities);
    schema.option("threshold", &Options::threshold, "What a link must exceed").at_least(-1000);
  }

  explicit FirstLink(Options options) : options_(options) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    std::vector<std::size_t> entity_of;
    for (const auto& links : document.links.candidates) {
      const auto link = std::ranges::find_if(
          links, [&](const auto& candidate) { return candidate.score > options_.threshold; });
      const std::size_t entity =
          link == links.end() ? document.entities.size() : entity_of[link->antecedent];
      document.entities.resize(std::max(document.entities.size(), entity + 1));
      document.entities[entity].mentions.push_back(static_cast<MentionId>(entity_of.size()));
      entity_of.push_back(entity);
    }
  }

 private:
  Options options_;
};

class SameLabels final : public rimando::Scorer {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) { schema.summary("Documents that are all right"); }

  [[nodiscard]] rimando::Tally count(const Document& key, const Document& response) const override {
    return {labels_of(key) == labels_of(response) ? 1.0 : 0.0, 1};
  }
  [[nodiscard]] std::vector<rimando::Figure> summarise(const rimando::Tally& total) const override {
    return {{.name = "right", .f1 = total.empty() ? 0 : 100 * total[0] / total[1]}};
  }
};

class Announcer final : public rimando::Executor {
 public:
  struct Options {
    int jobs = 1;
  };
  static void declare(Schema<Options>& schema) {
    schema.summary("Counts the jobs, and has them run here");
    schema.option("jobs", &Options::jobs, "How many at once").affects(rimando::Affects::nothing);
  }

  Announcer(Options options, const rimando::Context& context)
      : local_(context.create<Executor>(
            rimando::choose("{use: local, jobs: " + std::to_string(options.jobs) + "}"))) {}

  [[nodiscard]] std::size_t width() const override { return local_->width(); }
  [[nodiscard]] std::size_t threads() const override { return 1; }
  void run(std::span<const rimando::Job> jobs, const std::filesystem::path& folder,
           const Ended& ended) const override {
    rimando::log::info("announcing " + std::to_string(jobs.size()) + " jobs");
    local_->run(jobs, folder, ended);
  }
  void await_earlier(const std::filesystem::path& folder) const override {
    local_->await_earlier(folder);
  }
  [[nodiscard]] bool cancel(const std::filesystem::path& folder) const override {
    return local_->cancel(folder);
  }

 private:
  std::unique_ptr<Executor> local_;
};

class Census final : public rimando::Command {
 public:
  using Options = rimando::NoOptions;
  static void declare(Schema<Options>& schema) { schema.summary("Count the mentions of a file"); }

  [[nodiscard]] rimando::Usage usage() const override {
    return {.operands = "FILE",
            .fewest_operands = 1,
            .most_operands = 1,
            .flags = {{"from", "FORMAT", "The file's format"}}};
  }

  [[nodiscard]] int run(const rimando::Arguments& arguments) const override {
    for (const Document& document :
         rimando::read_documents(arguments.operands.front(), arguments.value("from"))) {
      rimando::print(std::to_string(document.mentions.size()) + '\n');
    }
    return 0;
  }
};

}  // namespace

RIMANDO_LIBRARY(library) {
  library.add<Slashes>("slashes");
  library.add<Toy>("toy");
  library.add<Spaces>("spaces");
  library.add<Capitals>("capitals");
  library.add<Genders>("same-gender");
  library.add<Votes>("votes");
  library.add<AllPairs>("all-pairs");
  library.add<FirstLink>("first-link");
  library.add<SameLabels>("same-labels");
  library.add<Announcer>("announcer");
  library.add<Census>("census");
}
