#include "lexicon.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include "common/treebank/spelling.hpp"
#include "common/treebank/table.hpp"

namespace rimando::tagger {
namespace {

using treebank::Fields;
using treebank::split;

bool matches(const std::string& pattern, const std::string& label) {
  return fnmatch(pattern.c_str(), label.c_str(), 0) == 0;
}

void add_features(std::string_view features, Node& word) {
  for (const std::string_view feature : split(features, "|")) {
    const std::size_t sign = feature.find('=');
    word.set_feature(feature.substr(0, sign), feature.substr(sign + 1));
  }
}

}  // namespace

LexiconReader::LexiconReader(const std::vector<std::string>& labels,
                             const std::vector<std::string>& variants) {
  for (const std::string& rule : labels) {
    const Fields fields = split(rule, " ");
    Node tag;
    bool valid = fields.size() > 1;
    for (std::size_t index = 1; index < fields.size(); ++index) {
      if (fields[index].find('=') != std::string_view::npos) {
        add_features(fields[index], tag);
      } else {
        tag.upos = parse_upos(fields[index]);
        valid = valid && tag.upos != Upos::none;
      }
    }
    if (!valid) {
      throw ConfigError({}, fmt::format("the tagger cannot read the label rule \"{}\"", rule),
                        R"(write a pattern, then a UPOS or features: "NCF* NOUN Gender=Fem")");
    }
    labels_.emplace_back(std::string(fields[0]), tag);
  }
  for (const std::string& rule : variants) {
    const Fields fields = split(rule, " ");
    if (fields.size() < 3 || fields.size() > 4 || fields[1][0] != '-' || fields[2][0] != '+') {
      throw ConfigError({}, fmt::format("the tagger cannot read the variant rule \"{}\"", rule),
                        R"(write a pattern, -ending, +ending and maybe a label: "ms -o +a fs")");
    }
    variants_.emplace_back(std::string(fields[0]), treebank::key_of(fields[1].substr(1)),
                           treebank::key_of(fields[2].substr(1)),
                           std::string(fields.size() == 4 ? fields[3] : ""));
  }
}

const std::vector<LexiconReader::Outcome>& LexiconReader::outcomes(std::string_view label,
                                                                   TagSet& tags) {
  if (const auto known = outcomes_.find(label); known != outcomes_.end()) {
    return known->second;
  }
  const std::string name(label);
  std::vector<Outcome>& result = outcomes_[name];
  const auto add = [&](const std::string& own_label, const VariantRule& variant) {
    Node word;
    for (const auto& [pattern, tag] : labels_) {
      if (matches(pattern, own_label)) {
        word.upos = tag.upos == Upos::none ? word.upos : tag.upos;
        add_features(tag.features, word);
      }
    }
    if (word.upos != Upos::none) {
      result.emplace_back(variant.removed, variant.added, tags.add(word.upos, word.features));
    }
  };
  add(name, {});
  for (const VariantRule& variant : variants_) {
    if (matches(variant.pattern, name)) {
      add(variant.label.empty() ? name : variant.label, variant);
    }
  }
  return result;
}

void LexiconReader::read(const std::filesystem::path& file, TagSet& tags,
                         std::vector<Entry>& entries) {
  const auto add = [&](std::string_view form, std::string_view lemma, std::string_view label) {
    const std::string key = treebank::key_of(form);
    for (const auto& [removed, added, tag] : outcomes(label, tags)) {
      if (key.size() > removed.size() && key.ends_with(removed)) {
        entries.emplace_back(key.substr(0, key.size() - removed.size()) + added, std::string(lemma),
                             tag);
      }
    }
  };
  std::vector<std::string> header;
  treebank::for_each_row(file, [&](const Fields& row, const Location& where) {
    if (where.line == 1 && row[0] == "lemma") {
      header.assign(row.begin(), row.end());
    } else if (row.size() == header.size()) {
      for (std::size_t column = 1; column < row.size(); ++column) {
        for (const std::string_view form : split(row[column], ",_")) {
          add(form, row[0], header[column]);
        }
      }
    } else if (header.empty() && (row.size() == 2 || row.size() == 3)) {
      add(row[0], row[row.size() - 2], row.back());
    } else {
      throw Error(where, fmt::format("this line of a lexicon has {} fields", row.size()),
                  R"(write "form lemma label", "form label", or a cell for each heading)");
    }
  });
}

}  // namespace rimando::tagger
