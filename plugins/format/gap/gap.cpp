#include <algorithm>
#include <utility>

#include "common/formats/provisional_nodes.hpp"
#include "common/formats/strings.hpp"
#include "common/gap/row.hpp"
#include "rimando/format.hpp"
#include "rimando/unicode.hpp"

namespace rimando::gap {
namespace {

/// The pronoun is one entity with each name that it refers to, and any other name is its own.
void add_coreference(const Question& question, Document& document) {
  formats::add_provisional_nodes(document,
                                 {question.pronoun, question.names[0], question.names[1]});
  const auto add = [&](ByteRange span, MentionKind kind, bool is_referent) {
    const NodeRange nodes = formats::nodes_within(document, span);
    if (nodes.empty()) {
      throw Error(document.source, "a pronoun or a name of this row is blank");
    }
    Mention mention = make_mention(nodes, no_node, kind);
    if (std::ranges::count(document.mentions, mention.nodes, &Mention::nodes) == 0) {
      Entity& entity = is_referent ? document.entities.front() : document.entities.emplace_back();
      entity.mentions.push_back(static_cast<MentionId>(document.mentions.size()));
      document.mentions.push_back(std::move(mention));
    }
  };
  add(question.pronoun, MentionKind::pronoun, false);
  add(question.names[0], MentionKind::name, question.answers[0]);
  add(question.names[1], MentionKind::name, question.answers[1]);
  document.add_layer(layer::mentions);
  document.add_layer(layer::entities);
  tidy_entities(document);
}

std::string plain(std::string_view line) {
  std::string letters = unicode::lowercase(formats::trim(line));
  std::erase(letters, ' ');
  return letters;
}

/// A row has a number or nothing where the header has "Pronoun-offset", whatever its text says.
bool is_row(std::string_view line) {
  formats::Fields fields;
  formats::split(line, '\t', fields);
  return fields.size() == column_count && (fields[3].empty() || formats::to_number(fields[3]));
}

/// Also as a spreadsheet may have saved it, so that the table is not taken for plain text.
bool is_header(std::string_view line) {
  if (line.size() > 2 * header.size() || is_row(line)) {
    return false;
  }
  const std::string letters = plain(line);
  const auto separators = std::ranges::count_if(
      line, [](char byte) { return byte == '\t' || byte == ',' || byte == ';'; });
  return letters.starts_with("id\ttext\tpronoun") ||
         (letters.find("pronoun-offset") != std::string::npos && separators > 5);
}

void check_header(std::string_view line, const Location& where) {
  if (plain(line) != plain(header)) {
    throw Error(where, "these are not GAP's columns",
                "give, parted by tabs and without quotes: " + formats::without_spaces(header, ' '));
  }
}

std::string as_field(std::string text) {
  std::ranges::replace_if(text, formats::is_space, ' ');
  return text;
}

class GapWriter final : public Writer {
 public:
  std::string write(const Document& document) override {
    std::string bytes = finish();
    const std::optional<Question> question = question_of(document);
    if (!question) {
      return bytes + as_field(document.id) + '\t' + as_field(document.text) +
             std::string(column_count - 2, '\t') + '\n';
    }
    formats::Fields fields;
    formats::split(document.residue, '\t', fields);
    const Answers answers = answer(*question, document);
    for (std::size_t name = 0; name < answers.size(); ++name) {
      fields[answer_columns.at(name)] = answers.at(name) ? "TRUE" : "FALSE";
    }
    for (const std::string_view field : fields) {
      bytes.append(field).push_back('\t');
    }
    bytes.back() = '\n';
    return bytes;
  }

  /// The header, if it is still to be written.
  std::string finish() override {
    return std::exchange(has_header_, true) ? "" : std::string(header) + '\n';
  }

 private:
  bool has_header_ = false;
};

class Gap final : public Format {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("GAP's table: a snippet a row, with a pronoun and two names it may refer to");
  }

  [[nodiscard]] int recognise(std::string_view opening) const override {
    return std::ranges::any_of(formats::opening_lines(opening), is_header) ? 100 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override {
    for (std::string line; input.read_line(line);) {
      if (formats::trim(line).empty()) {
        continue;
      }
      if (is_header(line)) {
        check_header(line, input.location());
        continue;
      }
      check_document_size(line.size(), input.location());
      const Row row = parse_row(line, input.location());
      Document document{.id = std::string(row.id),
                        .text = std::string(row.text),
                        .source = input.location(),
                        .format = std::string(format_name),
                        .residue = line};
      if (row.question) {
        add_coreference(*row.question, document);
      }
      sink(std::move(document));
    }
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<GapWriter>();
  }
};

}  // namespace
}  // namespace rimando::gap

RIMANDO_LIBRARY(library) { library.add<rimando::gap::Gap>("gap"); }
