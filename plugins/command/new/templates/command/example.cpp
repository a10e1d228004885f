#include <rimando/command.hpp>
#include <rimando/format.hpp>
#include <string>

namespace {

/// `rimando example FILE`.
class Example final : public rimando::Command {
 public:
  using Options = rimando::NoOptions;

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Count the entities of each document");
  }

  [[nodiscard]] rimando::Usage usage() const override {
    return {.operands = "FILE",
            .fewest_operands = 1,
            .most_operands = 1,
            .flags = {{"from", "FORMAT", "The file's format (default: detected)"}}};
  }

  [[nodiscard]] int run(const rimando::Arguments& arguments) const override {
    for (const rimando::Document& document :
         rimando::read_documents(arguments.operands.front(), arguments.value("from"))) {
      rimando::print(document.id + ": " + std::to_string(document.entities.size()) + " entities\n");
    }
    return 0;
  }
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
