#include <memory>
#include <rimando/format.hpp>
#include <string>

namespace {

class ExampleWriter final : public rimando::Writer {
 public:
  /// The text, and then one line for each entity.
  std::string write(const rimando::Document& document) override {
    std::string page = document.text + "\n";
    for (const rimando::Entity& entity : document.entities) {
      page += "*";
      for (const rimando::MentionId mention : entity.mentions) {
        page += " [";
        page += document.slice(rimando::extent(document, document.mentions[mention]));
        page += "]";
      }
      page += "\n";
    }
    return page;
  }
};

class Example final : public rimando::Format {
 public:
  using Options = rimando::NoOptions;

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("A text, and a list of its chains");
  }

  /// To read as well, give up to 100 for an opening that is yours, and hand each document to
  /// `sink`.
  [[nodiscard]] int recognise(std::string_view /*opening*/) const override { return 0; }

  void read(rimando::Input& input, const rimando::DocumentSink& /*sink*/) const override {
    throw rimando::ConfigError(input.location(), "the format example is only written");
  }

  [[nodiscard]] std::unique_ptr<rimando::Writer> writer() const override {
    return std::make_unique<ExampleWriter>();
  }
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
