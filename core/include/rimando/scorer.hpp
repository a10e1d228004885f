#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/plugin.hpp"

namespace rimando {

/// Percentages. A mean such as `conll` has only `f1`.
struct Figure {
  std::string name{};
  std::optional<double> recall{};
  std::optional<double> precision{};
  double f1 = 0;
};

/// Numerators and denominators in the scorer's own order. They add up over documents, so that
/// documents can be pooled and resampled.
using Tally = std::vector<double>;

class RIMANDO_API Scorer : public Plugin {
 public:
  static constexpr std::string_view kind = "scorer";
  ~Scorer() override;

  /// Throws `Error` where the two stop lining up.
  [[nodiscard]] virtual Tally count(const Document& key, const Document& response) const = 0;
  /// An empty tally stands for no documents.
  [[nodiscard]] virtual std::vector<Figure> summarise(const Tally& total) const = 0;
};

/// Pairs documents by id, and sums over them. A single document on each side pairs whatever its id.
/// Throws `Error` for a document that has no partner.
std::vector<Figure> score(const Scorer& scorer, std::span<const Document> key,
                          std::span<const Document> response);
/// The same for two files of any format, which are read side by side.
std::vector<Figure> score_files(const Scorer& scorer, const std::filesystem::path& key,
                                const std::filesystem::path& response);

/// One JSON object on one line, unrounded.
std::string to_json(const std::vector<Figure>& figures);
/// A table for people.
std::string to_table(const std::vector<Figure>& figures);

}  // namespace rimando
