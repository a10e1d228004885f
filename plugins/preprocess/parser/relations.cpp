#include "relations.hpp"

namespace rimando::parser {
namespace {

using Counts = std::map<std::string, double>;

double count_of(const Counts& counts, const std::string& relation) {
  const auto found = counts.find(relation);
  return found == counts.end() ? 0 : found->second;
}

/// Whether a file has far fewer of a subtype than its count of the plain relation leads one to
/// expect.
bool is_unmarked(const std::string& subtype, const std::string& plain, const Counts& file,
                 const Counts& all) {
  const double marked = count_of(all, subtype);
  const double expected = count_of(file, plain) * marked / (marked + count_of(all, plain));
  return expected >= 2 && count_of(file, subtype) < expected / 4;
}

}  // namespace

Relations::Relations(std::span<const treebank::Sample> samples) {
  Counts all{{"dep", 0}};
  std::map<std::size_t, Counts> files;
  for (const treebank::Sample& sample : samples) {
    for (const Node& word : sample.words) {
      if (!word.root) {
        ++all[word.relation];
        ++files[sample.file][word.relation];
      }
    }
  }
  for (const auto& [name, count] : all) {
    names_.push_back(name);
  }
  for (const auto& [file, counts] : files) {
    for (const auto& [relation, count] : counts) {
      for (std::size_t index = 0; index < names_.size(); ++index) {
        const std::string& name = names_[index];
        if (name == relation ||
            (name.starts_with(relation + ':') && is_unmarked(name, relation, counts, all))) {
          meanings_[file][relation].push_back(index);
        }
      }
    }
  }
}

}  // namespace rimando::parser
