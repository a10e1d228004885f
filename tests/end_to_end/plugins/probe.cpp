#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rimando/log.hpp"
#include "rimando/stage.hpp"

namespace {

/// Logs what a stage can see, and fails on request.
class Probe final : public rimando::Preprocessor {
 public:
  struct Options {
    std::string fail_on = "never";
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Logs what a stage can see");
    schema.option("fail_on", &Options::fail_on, "Throws on a text that holds this");
  }

  explicit Probe(Options options) : options_(std::move(options)) {}

  void process(rimando::Document& document, const rimando::Workers& /*workers*/) const override {
    if (document.text.find(options_.fail_on) != std::string::npos) {
      throw rimando::Error("the probe was told to fail");
    }
    const auto annotated = std::ranges::count_if(document.nodes, [](const rimando::Node& node) {
      return !node.lemma.empty() || !node.residue.empty();
    });
    rimando::log::info(fmt::format("layers [{}] nodes {} annotated {} mentions {} gold {}",
                                   fmt::join(document.layers, " "), document.nodes.size(),
                                   annotated, document.mentions.size() + document.entities.size(),
                                   document.gold ? document.gold->mentions.size() : 0));
  }

 private:
  Options options_;
};

}  // namespace

RIMANDO_LIBRARY(library) {
  library.add<Probe>("probe");
  library.add<Probe>("gold-probe");
}
