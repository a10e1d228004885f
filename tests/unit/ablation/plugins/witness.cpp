#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>

#include "rimando/io.hpp"
#include "rimando/stage.hpp"

namespace {

/// An encoder that notes all its work in the file $WITNESS_DIARY, and fails on request.
class Witness final : public rimando::Encoder {
 public:
  struct Options {
    std::string trouble = "none";
    double bias = 0;
    int reach = 1;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Links a mention to an earlier one, by a score that depends on its training");
    schema.trainable().needs(rimando::layer::mentions).gives(rimando::layer::links);
    schema.option("trouble", &Options::trouble, "What goes wrong in training")
        .one_of({"none", "error", "crash", "kill-the-grid-once", "change-the-corpus"});
    schema.option("bias", &Options::bias, "Added to every link").only_after_training();
    schema.option("reach", &Options::reach, "How many mentions back a link goes");
  }

  explicit Witness(Options options) : options_(std::move(options)) {}

  void train(rimando::Training& training) override {
    std::vector<std::string> ids;
    for (const rimando::Example& example : training.examples()) {
      ids.push_back(example.document.id);
    }
    note(fmt::format("train seed {} on {}", training.seed(), fmt::join(ids, " ")));
    if (options_.trouble == "error") {
      throw rimando::Error("the witness <b>was told</b> to fail");
    }
    if (options_.trouble == "crash") {
      std::raise(SIGKILL);
    }
    if (options_.trouble == "kill-the-grid-once") {
      kill_the_grid_once(training.checkpoints());
    }
    if (const char* corpus = std::getenv("WITNESS_CORPUS");
        corpus != nullptr && options_.trouble == "change-the-corpus") {
      std::ofstream(corpus, std::ios::app) << '\n';
    }
    weight_ = static_cast<double>(training.seed() + ids.size());
  }

  void save(const std::filesystem::path& folder) const override {
    rimando::write_file(folder / "weight", fmt::to_string(weight_));
  }
  void load(const std::filesystem::path& folder) override {
    weight_ = std::stod(rimando::read_bytes(folder / "weight"));
  }

  void process(rimando::Document& document, const rimando::Workers& /*workers*/) const override {
    note("predict " + document.id);
    document.links.candidates.resize(document.mentions.size());
    for (rimando::MentionId mention = options_.reach; mention < document.mentions.size();
         ++mention) {
      const double score = weight_ - 2 * mention + options_.bias;
      document.links.candidates[mention] = {{mention - options_.reach, static_cast<float>(score)}};
    }
  }

 private:
  static void note(const std::string& line) {
    if (const char* diary = std::getenv("WITNESS_DIARY")) {
      std::ofstream(diary, std::ios::app) << line + '\n';
    }
  }

  static void kill_the_grid_once(const std::filesystem::path& checkpoints) {
    if (std::filesystem::exists(checkpoints / "half")) {
      note("resume");
      return;
    }
    std::filesystem::create_directories(checkpoints);
    rimando::write_file(checkpoints / "half", "");
    ::kill(::getppid(), SIGKILL);
    std::raise(SIGKILL);
  }

  Options options_;
  double weight_ = 0;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Witness>("witness"); }
