#include <algorithm>
#include <memory>
#include <utility>

#include "common/formats/nested_spans.hpp"
#include "common/formats/stand_off.hpp"
#include "common/viewer/frame.hpp"
#include "rimando/format.hpp"

namespace rimando::formats {
namespace {

class HtmlWriter final : public Writer {
 public:
  std::string write(const Document& document) override {
    return opening() + viewer::embed({.id = document.id,
                                      .text = document.text,
                                      .sides = {{.name = "Chains", .marks = marks_of(document)}}});
  }

  std::string finish() override {
    losses_.report();
    return opening().append(viewer::close_viewer) + "</main>\n" + viewer::close_page();
  }

 private:
  /// Empty after the first time.
  std::string opening() {
    return std::exchange(opened_, true) ? ""
                                        : viewer::open_page("Coreference chains")
                                              .append("<main>")
                                              .append(viewer::open_viewer);
  }

  std::vector<viewer::Mark> marks_of(const Document& document) {
    std::vector<viewer::Mark> marks;
    for (std::uint32_t entity = 0; entity < document.entities.size(); ++entity) {
      for (const MentionId id : document.entities[entity].mentions) {
        const Mention& mention = document.mentions[id];
        std::vector<ByteRange> parts = shown_parts(document, mention);
        if (parts.empty()) {
          losses_.add(document, "mentions left out because their sentence has no word");
        } else {
          marks.push_back({std::move(parts), entity, shown_kind(document, mention)});
        }
      }
    }
    std::ranges::stable_sort(marks, {}, [](const viewer::Mark& mark) {
      return std::pair(mark.parts.front().begin, ~mark.parts.back().end);
    });
    losses_.add_split_antecedents(document);
    return marks;
  }

  bool opened_ = false;
  Losses losses_{"html"};
};

class Html final : public Format {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("One self-contained page that shows the chains in a browser; write only");
  }

  [[nodiscard]] int recognise(std::string_view /*opening*/) const override { return 0; }

  void read(Input& input, const DocumentSink& /*sink*/) const override {
    throw ConfigError(input.location(), "the format \"html\" is only written, not read",
                      "save the page's text as plain text, and give that");
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<HtmlWriter>();
  }
};

}  // namespace
}  // namespace rimando::formats

RIMANDO_LIBRARY(library) { library.add<rimando::formats::Html>("html"); }
