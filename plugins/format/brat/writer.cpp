#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <set>
#include <utility>

#include "brat.hpp"
#include "common/formats/backslashes.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/nested_spans.hpp"
#include "common/formats/stand_off.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"
#include "rimando/log.hpp"

namespace rimando::formats::brat {
namespace {

namespace fs = std::filesystem;

/// Without it, brat marks every annotation as an error.
constexpr std::string_view configuration = R"([entities]
{}

[relations]
Coreference	Arg1:<ENTITY>, Arg2:<ENTITY>
SplitAntecedent	Arg1:<ENTITY>, Arg2:<ENTITY>
<OVERLAP>	Arg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>

[events]

[attributes]
Kind	Arg:<ENTITY>, Value:name|nominal|pronoun|zero|other
Gender	Arg:<ENTITY>, Value:masculine|feminine|neuter
Number	Arg:<ENTITY>, Value:singular|dual|plural
)";

std::string as_label(std::string_view type) {
  std::string label = without_spaces(type.empty() ? plain_label : type, '_');
  std::ranges::replace_if(
      label, [](unsigned char byte) { return std::ispunct(byte) != 0 && byte != '-'; }, '_');
  return label;
}

/// An annotation takes one line, so a span has a fragment for each line of the text.
std::vector<ByteRange> fragments_of(const Document& document, const Mention& mention) {
  std::vector<ByteRange> fragments;
  for (const ByteRange part : shown_parts(document, mention)) {
    for (std::string_view rest = document.slice(part); !rest.empty();) {
      const std::size_t length = std::min(rest.find_first_of("\r\n"), rest.size());
      if (const std::string_view line = trim(rest.substr(0, length)); !line.empty()) {
        const auto begin = static_cast<std::uint32_t>(line.data() - document.text.data());
        fragments.push_back({begin, begin + static_cast<std::uint32_t>(line.size())});
      }
      rest.remove_prefix(std::min(length + 1, rest.size()));
    }
  }
  return fragments;
}

/// The lines of one .ann file.
class Annotations {
 public:
  Annotations(const Document& document, std::set<std::string>& labels, Losses& losses)
      : document_(&document), offsets_(document.text), labels_(&labels), losses_(&losses) {}

  std::string write() {
    std::vector<std::size_t> first_spans;
    for (const Entity& entity : document_->entities) {
      const std::size_t first = span_count_ + 1;
      for (const MentionId mention : entity.mentions) {
        if (add_span(document_->mentions[mention], entity) && span_count_ > first) {
          add_relation("Coreference", span_count_, span_count_ - 1);
        }
      }
      first_spans.push_back(span_count_ >= first ? first : 0);
    }
    for (std::size_t plural = 0; plural < first_spans.size(); ++plural) {
      for (const std::uint32_t member : document_->entities[plural].split_antecedents) {
        if (first_spans[plural] > 0 && first_spans[member] > 0 && member != plural) {
          add_relation("SplitAntecedent", first_spans[plural], first_spans[member]);
        } else {
          losses_->add(*document_, "split antecedents left out");
        }
      }
    }
    return spans_ + attributes_ + relations_;
  }

 private:
  bool add_span(const Mention& mention, const Entity& entity) {
    const std::vector<ByteRange> fragments = fragments_of(*document_, mention);
    if (fragments.empty()) {
      losses_->add(*document_, "mentions left out because their sentence has no word");
      return false;
    }
    const bool is_own = document_->format == name && !mention.residue.empty();
    const std::string label = is_own ? mention.residue : as_label(entity.type);
    labels_->insert(label);
    spans_ += fmt::format("T{}\t{}", ++span_count_, label);
    char separator = ' ';
    for (const ByteRange fragment : fragments) {
      spans_ += fmt::format("{}{} {}", std::exchange(separator, ';'),
                            offsets_.from_byte(fragment.begin), offsets_.from_byte(fragment.end));
    }
    spans_ += '\t' + joined_text(document_->text, fragments) + '\n';
    add_attribute("Kind", shown_kind(*document_, mention));
    add_attribute("Gender", mention.gender);
    add_attribute("Number", mention.number);
    return true;
  }

  template <class Value>
  void add_attribute(std::string_view label, Value value) {
    if (value != Value::unknown) {
      attributes_ +=
          fmt::format("A{}\t{} T{} {}\n", ++attribute_count_, label, span_count_, to_string(value));
    }
  }

  void add_relation(std::string_view label, std::size_t anaphor, std::size_t antecedent) {
    relations_ +=
        fmt::format("R{}\t{} Arg1:T{} Arg2:T{}\n", ++relation_count_, label, anaphor, antecedent);
  }

  const Document* document_;
  TextOffsets offsets_;
  std::set<std::string>* labels_;
  Losses* losses_;
  std::string spans_;
  std::string attributes_;
  std::string relations_;
  std::size_t span_count_ = 0;
  std::size_t attribute_count_ = 0;
  std::size_t relation_count_ = 0;
};

std::string stream_header(const Document& document) {
  std::string lines = std::string(document_mark) + with_backslashes(document.id) + '\n';
  for (std::string_view rest = document.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    lines += std::string(text_mark) + with_backslashes(line) + '\n';
    rest.remove_prefix(line.size());
  }
  return lines;
}

class BratWriter final : public Writer {
 public:
  explicit BratWriter(DestinationOptions destination) : destination_(std::move(destination)) {
    if (!destination_.folder.empty()) {
      folder_.emplace(destination_.folder);
    }
  }

  std::string write(const Document& document) override {
    check_room(destination_, ++count_);
    add_lost_details(document, {.kind = true, .gender_and_number = true, .entity_type = true},
                     losses_);
    std::string annotations = Annotations(document, labels_, losses_).write();
    if (folder_) {
      const std::string stem = folder_->new_stem(document.id);
      folder_->write(stem + ".txt", document.text);
      folder_->write(stem + ".ann", annotations);
      return {};
    }
    if (destination_.file.empty()) {
      return stream_header(document) + annotations;
    }
    put_text_beside(document.text);
    return annotations;
  }

  std::string finish() override {
    if (folder_) {
      folder_->write("annotation.conf", fmt::format(configuration, fmt::join(labels_, "\n")));
      folder_->commit();
    }
    if (text_) {
      text_->commit();
    }
    losses_.report();
    return {};
  }

 private:
  /// A file that is there may be the user's only copy of a text, so it is never replaced.
  void put_text_beside(const std::string& text) {
    const fs::path file = without_extension(destination_.file).string() + ".txt";
    if (!fs::exists(file)) {
      text_.emplace(file).write(text);
    } else if (Input(file).read_all() != text) {
      throw Error({file}, "brat needs the document's text here, and this file holds another",
                  "remove it, or give another name in -o");
    } else if (read_bytes(file) != text) {
      log::warning(file.string() + ": save this as UTF-8 with no BOM before you open it in brat");
    }
  }

  DestinationOptions destination_;
  std::optional<DocumentFolder> folder_;
  std::optional<Output> text_;
  std::set<std::string> labels_{std::string(plain_label)};
  std::size_t count_ = 0;
  Losses losses_{name};
};

}  // namespace

std::unique_ptr<Writer> make_writer(const DestinationOptions& destination) {
  return std::make_unique<BratWriter>(destination);
}

}  // namespace rimando::formats::brat
