#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/node.hpp"
#include "rimando/plugin.hpp"

namespace rimando {

/// One line of text with spans that may nest, coincide or cross.
struct MarkedText {
  std::string text{};
  /// A translation has as many as its source, in the same order. One with no width says where its
  /// words would have stood, and an absent one is lost without trace.
  std::vector<std::optional<ByteRange>> marks{};

  bool operator==(const MarkedText&) const = default;
};

/// A whole batch has failed.
class RIMANDO_API TranslationError : public Error {
 public:
  enum class Cause : std::uint8_t { missing, hung, died, mangled };

  TranslationError(Cause cause, const std::string& message, const std::string& fix = {});
  ~TranslationError() override;

  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// Translates sentences and carries their marks along, for `rimando project`.
class RIMANDO_API Translator : public Plugin {
 public:
  static constexpr std::string_view kind = "translator";
  ~Translator() override;

  /// One result a sentence, which must not depend on its neighbours; nothing for one that came back
  /// mangled. Throws `TranslationError`, after which the caller may try smaller batches.
  [[nodiscard]] virtual std::vector<std::optional<MarkedText>> translate(
      std::span<const MarkedText> sentences) const = 0;
};

}  // namespace rimando
