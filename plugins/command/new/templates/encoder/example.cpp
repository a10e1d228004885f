#include <rimando/discourse.hpp>
#include <rimando/stage.hpp>
#include <utility>

namespace {

/// One that learns also declares `trainable()`, and overrides `train`, `save` and `load`.
class Example final : public rimando::Encoder {
 public:
  struct Options {
    int window = 30;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Links equal heads, and pronouns to what agrees with them");
    schema.needs(rimando::layer::mentions)
        .needs(rimando::layer::dependencies)
        .gives(rimando::layer::links);
    schema.option("window", &Options::window, "Earlier mentions to look at").at_least(1);
  }

  Example(Options options, rimando::Context context)
      : window_(options.window), context_(std::move(context)) {}

  void process(rimando::Document& document, const rimando::Workers& /*workers*/) const override {
    const rimando::Discourse discourse(document, context_.language());
    rimando::Links links{.scale = rimando::Links::Scale::pairwise};
    links.candidates.resize(discourse.size());
    for (rimando::MentionId anaphor = 0; anaphor < discourse.size(); ++anaphor) {
      for (rimando::MentionId back = 1; back <= window_ && back <= anaphor; ++back) {
        const bool fits = may_corefer(discourse[anaphor - back], discourse[anaphor]);
        links.candidates[anaphor].push_back(
            {anaphor - back, fits ? 1 / static_cast<float>(back) : -1});
      }
    }
    document.links = std::move(links);
  }

 private:
  static bool may_corefer(const rimando::MentionFacts& earlier,
                          const rimando::MentionFacts& later) {
    if (later.pronoun == rimando::PronounType::none) {
      return earlier.head_key == later.head_key;
    }
    return rimando::agree(earlier.gender, later.gender) &&
           rimando::agree(earlier.number, later.number) &&
           rimando::agree(earlier.person, later.person);
  }

  rimando::MentionId window_;
  rimando::Context context_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
