#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/formats/losses.hpp"
#include "rimando/format.hpp"
#include "rimando/zeros.hpp"

namespace rimando::formats {

struct ColumnOptions {
  std::string zeros = "keep";
};

/// Declares the option `zeros`.
void declare_column_options(Schema<ColumnOptions>& schema);

/// What the writers of one word a line share: words for bare text, and the marking of zeros.
class ColumnWriter : public Writer {
 public:
  ColumnWriter(std::string_view format, const ColumnOptions& options);

  std::string write(const Document& document) final;
  std::string finish() final;

 protected:
  /// Whether `adapt` has work to do when no marking was asked for.
  [[nodiscard]] virtual bool needs_adapting(const Document& document) const;
  virtual void adapt(Document& document) const;
  virtual std::string write_words(const Document& document) = 0;

  Losses& losses() { return losses_; }

 private:
  std::optional<ZeroMarking> marking_;
  Losses losses_;
};

/// Whether the entities are those that `format` read, and so have ids and residues that it knows.
bool has_own_entities(const Document& document, std::string_view format);

/// A word as its corpus or its text has it, since stages see a normalised form.
std::string_view written_form(const Document& document, NodeId id);

/// Whether a pipeline split its tokens. A treebank's own words stay, so that both files have the
/// same ones.
bool has_own_contractions(const Document& document);

/// For formats with no multiword tokens, in which "di" + "la" would lose the "della" of the text.
Document with_contractions_whole(Document document);

}  // namespace rimando::formats
