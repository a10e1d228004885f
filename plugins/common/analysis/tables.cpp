#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "common/analysis/grid.hpp"
#include "common/analysis/reports.hpp"

namespace rimando::analysis {
namespace {

using tables::Table;

/// A group under the name that it has in one table.
struct Line {
  std::string family;
  Group group;
};

void append(std::vector<Table>& all, const Grid& grid) {
  std::ranges::move(lay_out(grid), std::back_inserter(all));
}

/// A mean over seeds need not be whole.
std::string count_text(double count) {
  return fmt::format("{:.{}f}", count, count == std::round(count) ? 0 : 1);
}
std::string share_text(double part, std::size_t whole) {
  return fmt::format("{:.1f}", percentage(part, whole));
}

std::string full_name(const std::string& tag, const Key& key) {
  static const std::map<std::string, std::string> names{
      {"PRON", "Pronouns"},      {"PROPN", "Proper nouns"},
      {"VERB", "Verbs"},         {"NOUN", "Nouns"},
      {"DET", "Determiners"},    {"ADJ", "Adjectives"},
      {"ADV", "Adverbs"},        {"NUM", "Numerals"},
      {"ADP", "Adpositions"},    {"INTJ", "Interjections"},
      {"PUNCT", "Punctuation"},  {"SYM", "Symbols"},
      {"CCONJ", "Coordinators"}, {"SCONJ", "Subordinators"},
      {"PART", "Particles"},     {"X", "Other"},
      {"untagged", "Unknown"}};
  return tag == "VERB" && key.has_zeros ? "Dropped subjects" : names.at(tag);
}

std::string source_of_tags(const Key& key) {
  if (!key.tagger.empty()) {
    return key.has_tags
               ? fmt::format(
                     "The tags are the key's own; {} supplied what they leave open, such as "
                     "enclitics.",
                     key.tagger)
               : fmt::format("The key has no parts of speech: the tags are predicted by {}.",
                             key.tagger);
  }
  if (key.has_tags) {
    return "The tags are the key's own.";
  }
  return fmt::format(
      "The key has no parts of speech, and no tagger is at hand for its language: tags follow the "
      "kinds of mention that it states, if any.{}",
      key.has_zeros ? " An empty node of no stated role counts as a subject." : "");
}

Table distribution(const Figures& figures) {
  const Groups& groups = figures.groups;
  Table table{.title = "The key's single-token mentions by part of speech",
              .columns = {{.heading = "Part of speech", .is_text = true},
                          {.heading = "Tag", .is_text = true},
                          {"Mentions"},
                          {"% of single-token"},
                          {"% of all"}},
              .notes = {source_of_tags(figures.key)}};
  const std::size_t single = groups.mentions - groups.longer.members.size();
  for (const Group& group : groups.tags) {
    const auto size = static_cast<double>(group.members.size());
    table.rows.push_back({full_name(group.name, figures.key), group.name, count_text(size),
                          share_text(size, single), share_text(size, groups.mentions)});
  }
  const auto longer = static_cast<double>(groups.longer.members.size());
  table.rows.push_back(
      {"Longer mentions", "", count_text(longer), "", share_text(longer, groups.mentions)});
  return table;
}

/// The main parts of speech, with the types of pronoun under theirs and the rare ones pooled.
std::vector<Line> main_tags(const Groups& groups) {
  std::vector<Line> lines;
  Group rest{"other tags"};
  for (const Group& group : groups.tags) {
    if (group.name == "PRON") {
      lines.push_back({"", group});
      for (const Group& type : groups.pronouns) {
        lines.push_back({"PRON", type});
      }
    } else if (group.name == "PROPN" || group.name == "VERB" || group.name == "NOUN" ||
               group.name == "untagged") {
      lines.push_back({"", group});
    } else {
      rest.members.insert(rest.members.end(), group.members.begin(), group.members.end());
    }
  }
  lines.push_back({"", rest});
  lines.push_back({"", groups.longer});
  std::erase_if(lines, [](const Line& line) { return line.group.members.empty(); });
  return lines;
}

/// Completes a grid that has its title and headings.
Grid fill(Grid grid, const Figures& figures, const std::vector<Line>& lines,
          const std::function<std::string(Success, std::size_t)>& write) {
  for (const System& system : figures.systems) {
    grid.systems.push_back(system.name);
  }
  for (const auto& [family, group] : lines) {
    Grid::Category category{family, group.name, std::to_string(group.members.size())};
    for (const System& system : figures.systems) {
      category.cells.push_back(write(system.success(group), group.members.size()));
    }
    grid.categories.push_back(std::move(category));
  }
  return grid;
}

std::string linked_share(Success success, std::size_t size) {
  return share_text(success.linked, size);
}

std::vector<Table> by_part_of_speech(const Figures& figures) {
  const std::vector<Line> lines = main_tags(figures.groups);
  const std::string linked = "Linked: found, and rightly linked or rightly first of its chain.";
  const std::string tags = source_of_tags(figures.key) +
                           (figures.key.has_zeros ? " VERB stands for dropped subjects." : "");
  if (figures.systems.size() > most_side_by_side) {
    const auto found = [](Success success, std::size_t size) {
      return fmt::format("{} ({})", share_text(success.found, size),
                         count_text(static_cast<double>(size) - success.found));
    };
    std::vector<Table> all;
    append(all, fill({.title = "Mentions found, by part of speech: % (number not found)",
                      .heading = "Tag",
                      .size_heading = "Mentions",
                      .notes = {tags}},
                     figures, lines, found));
    append(all, fill({.title = "Mentions found and rightly linked, by part of speech: %",
                      .heading = "Tag",
                      .size_heading = "Mentions",
                      .notes = {linked}},
                     figures, lines, linked_share));
    return all;
  }
  Table table{.title = "Mentions found, not found and rightly linked, by part of speech",
              .columns = {{.heading = "Tag", .is_text = true}, {"Mentions"}},
              .notes = {tags, linked}};
  for (const System& system : figures.systems) {
    for (const char* heading : {"found (%)", "not found", "linked %"}) {
      table.columns.push_back({heading, system.name});
    }
  }
  for (const auto& [family, group] : lines) {
    const std::size_t size = group.members.size();
    std::vector<tables::Cell> row{Grid::Category{family, group.name}.label(), std::to_string(size)};
    for (const System& system : figures.systems) {
      const Success success = system.success(group);
      row.emplace_back(
          fmt::format("{} ({})", count_text(success.found), share_text(success.found, size)));
      row.emplace_back(count_text(static_cast<double>(size) - success.found));
      row.emplace_back(linked_share(success, size));
    }
    table.rows.push_back(std::move(row));
  }
  return {table};
}

Grid link_accuracy(const Figures& figures, const std::string& by, const std::string& heading,
                   const std::vector<Group>& groups) {
  std::vector<Line> lines;
  lines.reserve(groups.size() + 1);
  for (const Group& group : groups) {
    lines.push_back({"", group});
  }
  lines.push_back({"", figures.groups.anaphors});
  return fill({.title = fmt::format("Link accuracy by {}: % of anaphors", by),
               .heading = heading,
               .size_heading = "Anaphors"},
              figures, lines, linked_share);
}

std::string gain_text(Gain gain) {
  // Rounded first, so that a trace below zero does not read "-0.00".
  return fmt::format("{:+.2f} ({})", std::round(gain.points * 100) / 100 + 0.0,
                     count_text(gain.count));
}

Grid causes(const Figures& figures) {
  Grid grid{
      .title = "Errors by cause: CoNLL points that fixing it alone would gain (number of errors)",
      .heading = "Cause",
      .notes = {"Causes interact, so their gains do not add up to that of fixing all. Mentions "
                "that sit in another entity's chain count as a merge, and not as a split too."}};
  grid.categories.push_back({"CoNLL", "as given"});
  for (const std::string_view name : cause_names) {
    const std::size_t space = name.find(' ');
    grid.categories.push_back(
        {std::string(name.substr(0, space)), std::string(name.substr(space + 1))});
  }
  grid.categories.push_back({"all", "causes"});
  for (const System& system : figures.systems) {
    grid.systems.push_back(system.name);
    grid.categories.front().cells.push_back(fmt::format("{:.2f}", system.conll()));
    for (std::size_t cause = 0; cause < cause_names.size(); ++cause) {
      grid.categories[cause + 1].cells.push_back(gain_text(system.gain(cause)));
    }
    grid.categories.back().cells.push_back(gain_text(system.total_gain()));
  }
  return grid;
}

/// All the tables that hold the systems' figures.
std::vector<Table> comparisons(const Figures& figures) {
  const Groups& groups = figures.groups;
  std::vector<Table> all = by_part_of_speech(figures);
  if (!groups.anaphors.members.empty()) {
    append(all, link_accuracy(figures, "kind of mention", "Kind", groups.kinds));
    all.back().notes.emplace_back(
        "An anaphor is a mention of the key that is not the first of its entity. It is right when "
        "it is "
        "found, and the last of the key's mentions before it in the system's chain is of the same "
        "entity.");
    append(all, link_accuracy(figures, "distance in sentences to the nearest antecedent",
                              "Sentences", groups.distances));
  }
  if (groups.genres.size() > 1) {
    append(all, link_accuracy(figures, "genre", "Genre", groups.genres));
  }
  append(all, causes(figures));
  if (std::ranges::any_of(figures.systems,
                          [](const System& system) { return system.runs.size() > 1; })) {
    for (Table& table : all) {
      table.notes.emplace_back("Figures are means over each system's seeds.");
    }
  }
  return all;
}

}  // namespace

std::vector<Table> make_tables(const Figures& figures) {
  std::vector<Table> all{distribution(figures)};
  if (!figures.systems.empty()) {
    std::ranges::move(comparisons(figures), std::back_inserter(all));
    all.push_back(make_examples(figures));
  }
  std::erase_if(all, [](const Table& table) { return table.rows.empty(); });
  return all;
}

}  // namespace rimando::analysis
