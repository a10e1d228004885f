#include "common/grammar/generic.hpp"

#include "common/grammar/table_grammar.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

class Generic final : public grammar::UniversalGrammar {
 public:
  struct Options {
    std::string code = "und";
    bool pro_drop = false;
    bool properties = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Any language, from the tags, features and relations of Universal Dependencies");
    schema.option("code", &Options::code, "The language in BCP 47; und stands for any");
    schema.option("pro_drop", &Options::pro_drop,
                  "A verb that shows person and has no subject has dropped it");
    grammar::declare_properties(schema);
  }

  explicit Generic(Options options)
      : UniversalGrammar(options.properties), options_(std::move(options)) {}

  [[nodiscard]] std::string_view code() const override { return options_.code; }

  [[nodiscard]] MentionProperties describe(const Tree& tree,
                                           const Mention& mention) const override {
    MentionProperties own = UniversalGrammar::describe(tree, mention);
    grammar::agree_with_partner(tree, mention.head == no_node ? head(tree, mention) : mention.head,
                                own);
    return own;
  }

  [[nodiscard]] std::vector<ImplicitArgument> dropped_subjects(const Tree& tree) const override {
    return options_.pro_drop ? grammar::verbs_without_subject(tree)
                             : std::vector<ImplicitArgument>();
  }

 private:
  Options options_;
};

class Table final : public grammar::TableGrammar {
 public:
  struct Options {
    std::filesystem::path file{};
    bool properties = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Any language, from a YAML file of its pronouns, agreement, clitics and more");
    schema.option("file", &Options::file, "The language's table").at_least(1);
    grammar::declare_properties(schema);
  }

  explicit Table(const Options& options)
      : TableGrammar(Config::parse(Input(options.file).read_all(), options.file),
                     options.properties) {}
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) {
  library.add<rimando::Generic>("generic");
  library.add<rimando::Table>("table");
}
