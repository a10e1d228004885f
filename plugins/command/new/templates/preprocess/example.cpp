#include <rimando/stage.hpp>
#include <rimando/unicode.hpp>

namespace {

/// Adds a layer, which a later stage or a feature can declare that it needs.
class Example final : public rimando::Preprocessor {
 public:
  struct Options {
    int letters = 10;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Marks long words").needs(rimando::layer::words).gives("long-words");
    schema.option("letters", &Options::letters, "The least length").at_least(1);
  }

  explicit Example(Options options) : letters_(options.letters) {}

  void process(rimando::Document& document, const rimando::Workers& /*workers*/) const override {
    std::vector<rimando::Annotation>& marks = document.annotations["long-words"];
    for (rimando::NodeId word = 0; word < document.nodes.size(); ++word) {
      if (rimando::unicode::count_code_points(document.nodes[word].form) >= letters_) {
        marks.push_back({.nodes = {word, word + 1}, .label = "long"});
      }
    }
  }

 private:
  std::size_t letters_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
