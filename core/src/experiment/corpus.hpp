#pragma once

#include <set>
#include <string>
#include <vector>

#include "experiment/catalogue.hpp"
#include "run/plan.hpp"

namespace rimando {

/// One of `count` folds of a corpus, from 0, or all but that one.
struct Fold {
  std::size_t index = 0;
  std::size_t count = 1;
  bool left_out = false;
  bool by_folder = false;
};

/// Reads the `by` of folds: whether ids that start alike, up to a slash, stay together.
bool is_by_folder(const Config& by, Problems& problems);

/// The ids of each fold, dealt in their order. Too few for `count` is an error about `corpus`.
std::vector<std::set<std::string>> deal_folds(const std::vector<Document>& documents,
                                              std::size_t count, bool by_folder,
                                              const Config& corpus);

/// One item of `data.train`, `data.dev`, `data.test` or a stage's `train`: checked, not yet read.
struct CorpusChoice {
  Config name;
  Layers given;
  Scheme scheme;
  std::string language;
  std::string genre;
  /// Whether `data.folds` cuts it, if it is a test corpus.
  bool folded = true;
  Fold fold{};
};

/// `given` holds for the items that state none of their own.
std::vector<CorpusChoice> choose_corpora(const Config& list, const Layers& given,
                                         const Catalogue& catalogue, const Plan& plan);

/// Documents as they were read, each with the layers that stages may see.
struct Corpus {
  std::vector<Document> documents;
  std::vector<Layers> given;

  void add(Document document, Layers layers);
};

Corpus read_corpus(const std::vector<CorpusChoice>& choices, const Catalogue& catalogue);

/// The documents whose id is, or is not, among `ids`.
Corpus select(Corpus corpus, const std::set<std::string>& ids, bool among);

/// Takes out the sentences that `excluded` has too, whatever their spacing and punctuation, and
/// gives their number.
std::size_t remove_overlap(Corpus& corpus, const Corpus& excluded);

}  // namespace rimando
