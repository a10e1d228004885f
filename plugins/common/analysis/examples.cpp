#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "common/analysis/reports.hpp"
#include "rimando/rewriter.hpp"

namespace rimando::analysis {
namespace {

using tables::Cell;
using tables::Phrase;

/// Quotes the mentions of one document with a few words around them.
class Quoter {
 public:
  explicit Quoter(const KeyDocument& key) : key_(key) {}

  /// What a system made of an anaphor.
  [[nodiscard]] Cell quote(std::uint32_t index, Outcome outcome) const {
    const KeyMention& anaphor = key_.mentions[index];
    const Excerpt own = excerpt(anaphor);
    std::vector<Phrase> phrases;
    std::uint32_t from = own.context.begin;
    if (outcome.found() && outcome.antecedent != none) {
      const Excerpt earlier = excerpt(key_.mentions[outcome.antecedent]);
      phrases.push_back({text({earlier.context.begin, earlier.words.begin})});
      phrases.push_back(
          {.text = earlier.text, .bold = outcome.right(), .italic = !outcome.right()});
      if (earlier.words.end <= own.words.begin && earlier.context.end + 1 >= own.context.begin) {
        from = earlier.words.end;
      } else {
        phrases.push_back({text({earlier.words.end, earlier.context.end}) + " … "});
      }
    }
    phrases.push_back({text({from, own.words.begin})});
    phrases.push_back({.text = own.text, .underlined = true});
    phrases.push_back({text({own.words.end, own.context.end})});
    if (!outcome.right()) {
      phrases.push_back({" ("});
      phrases.push_back({.text = fault(outcome), .italic = true});
      phrases.push_back({fmt::format("; key: {})", name_of(anaphor.entity))});
    }
    std::erase_if(phrases, [](const Phrase& phrase) { return phrase.text.empty(); });
    return Cell(std::move(phrases));
  }

 private:
  struct Excerpt {
    /// A long mention is cut short.
    ByteRange words;
    ByteRange context;
    std::string text;
  };

  [[nodiscard]] std::string text(ByteRange range) const {
    std::string plain;
    for (const char byte : key_.document->slice(range)) {
      const bool blank = byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
      if (!blank || !plain.ends_with(' ')) {
        plain += blank ? ' ' : byte;
      }
    }
    return plain;
  }

  [[nodiscard]] Excerpt excerpt(const KeyMention& mention) const {
    constexpr std::size_t most_words = 6;
    constexpr NodeId reach = 4;
    const Document& document = key_.reading.document();
    const std::vector<NodeId> words = key_.reading.words_at({mention.parts.data(), 1}).nodes;
    Excerpt shown{mention.parts.front(), mention.parts.front(), {}};
    if (!words.empty()) {
      const NodeId first = words.front();
      const NodeId last = words[std::min(words.size(), most_words) - 1];
      const NodeId start = document.sentences[document.nodes[first].sentence].nodes.begin;
      const NodeId end = document.sentences[document.nodes[last].sentence].nodes.end;
      NodeId opening = first - std::min(reach, first - start);
      while (start < opening && opening < first && document.nodes[opening].upos == Upos::punct) {
        ++opening;
      }
      shown.words.end = std::min(shown.words.end, document.nodes[last].span.end);
      shown.context = {
          std::min(shown.words.begin, token_of(key_.reading.document(), opening).begin),
          std::max(shown.words.end,
                   token_of(key_.reading.document(), std::min(last + reach, end - 1)).end)};
    }
    shown.text = (mention.kind == MentionKind::zero ? "∅ " : "") + text(shown.words);
    return shown;
  }

  /// Its first name, else its first noun phrase, else its first mention.
  [[nodiscard]] std::string name_of(std::uint32_t entity) const {
    return excerpt(*std::ranges::min_element(key_.mentions, {},
                                             [&](const KeyMention& mention) {
                                               return std::tuple(
                                                   mention.entity != entity,
                                                   mention.kind != MentionKind::name,
                                                   mention.kind != MentionKind::nominal);
                                             }))
        .text;
  }

  [[nodiscard]] std::string fault(Outcome outcome) const {
    if (!outcome.found()) {
      return outcome.verdict == viewer::Verdict::wrong_span ? "wrong span" : "not found";
    }
    return outcome.antecedent == none ? "no antecedent"
                                      : name_of(key_.mentions[outcome.antecedent].entity);
  }

  const KeyDocument& key_;
};

Outcome outcome_at(const System& system, Place place) {
  return system.runs.front().judgements[place.document].outcomes[place.mention];
}

/// An anaphor that the first system gets right and one that it gets wrong, so as to favour none.
std::vector<Place> choose(const Figures& figures, const Group& group) {
  // The least is the best: systems differ, the antecedent is near, and it says who is meant.
  const auto drawbacks = [&](Place place) {
    const std::vector<KeyMention>& mentions = figures.key.documents[place.document].mentions;
    const KeyMention& anaphor = mentions[place.mention];
    const KeyMention& antecedent = mentions[anaphor.antecedent];
    const auto right = std::ranges::count_if(
        figures.systems, [&](const System& system) { return outcome_at(system, place).right(); });
    return std::tuple(
        -std::min<std::ptrdiff_t>(right, std::ssize(figures.systems) - right),
        anaphor.sentence > antecedent.sentence + 1,
        antecedent.kind != MentionKind::name && antecedent.kind != MentionKind::nominal);
  };
  std::vector<Place> chosen;
  for (const bool right : {true, false}) {
    std::vector<Place> candidates;
    std::ranges::copy_if(group.members, std::back_inserter(candidates), [&](Place place) {
      return figures.key.documents[place.document].mentions[place.mention].antecedent != none &&
             outcome_at(figures.systems.front(), place).right() == right;
    });
    if (!candidates.empty()) {
      chosen.push_back(std::ranges::min(candidates, {}, drawbacks));
    }
  }
  return chosen;
}

/// A row for each outcome, with the systems that share it.
void add_rows_by_outcome(const Figures& figures, const std::string& tag, Place place,
                         tables::Table& table) {
  const Quoter quoter(figures.key.documents[place.document]);
  std::vector<Outcome> outcomes;
  const std::size_t top = table.rows.size();
  for (const System& system : figures.systems) {
    const Outcome outcome = outcome_at(system, place);
    if (const auto seen = std::ranges::find(outcomes, outcome); seen != outcomes.end()) {
      table.rows[top + (seen - outcomes.begin())][1].phrases.front().text += ", " + system.name;
    } else {
      table.rows.push_back(
          {outcomes.empty() ? tag : "", system.name, quoter.quote(place.mention, outcome)});
      outcomes.push_back(outcome);
    }
  }
}

}  // namespace

tables::Table make_examples(const Figures& figures) {
  constexpr std::size_t most_tags = 3;
  const bool side_by_side = figures.systems.size() <= most_side_by_side;
  tables::Table table{.title = "Examples: what each system linked a mention to",
                      .columns = {{.heading = "Tag", .is_text = true}},
                      .notes = {"The mention is underlined, and the system's antecedent is bold "
                                "when right and italic when "
                                "wrong; ∅ is a dropped subject. After an error come the system's "
                                "choice and the key's entity."}};
  if (side_by_side) {
    for (const System& system : figures.systems) {
      table.columns.push_back({.heading = system.name, .is_text = true});
    }
  } else {
    table.columns.push_back({.heading = "Systems", .is_text = true});
    table.columns.push_back({.heading = "Link", .is_text = true});
  }
  const std::vector<Group>& tags = figures.groups.tags;
  for (const Group& group : std::span(tags).first(std::min(tags.size(), most_tags))) {
    for (const Place place : choose(figures, group)) {
      if (!side_by_side) {
        add_rows_by_outcome(figures, group.name, place, table);
        continue;
      }
      const Quoter quoter(figures.key.documents[place.document]);
      std::vector<Cell>& row = table.rows.emplace_back(1, group.name);
      for (const System& system : figures.systems) {
        row.push_back(quoter.quote(place.mention, outcome_at(system, place)));
      }
    }
  }
  return table;
}

}  // namespace rimando::analysis
