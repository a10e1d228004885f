#include <common/grammar/table_grammar.hpp>
#include <embedded_table.hpp>

namespace {

/// example.yaml says most of it. Override a method of `TableGrammar` for what no table can say, and
/// also derive from `rimando::Rewriter` for resolved text.
class Example final : public rimando::grammar::TableGrammar {
 public:
  struct Options {
    bool properties = true;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("The language example, from its table");
    rimando::grammar::declare_properties(schema);
  }

  explicit Example(Options options) : TableGrammar(embedded_table(), options.properties) {}
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
