#pragma once

#include <cstdint>
#include <string_view>

#include "rimando/plugin.hpp"

namespace rimando {

/// A second base class for a language that can tell its own words from those of others.
class RIMANDO_API Recogniser {
 public:
  enum class Origin : std::uint8_t { unclear, own, foreign };

  Recogniser() = default;
  Recogniser(const Recogniser&) = delete;
  Recogniser& operator=(const Recogniser&) = delete;
  virtual ~Recogniser();

  /// For a normalised word of lower-case or caseless letters, with the apostrophe that follows it.
  [[nodiscard]] virtual Origin origin_of(std::string_view word) const = 0;

  /// False when in doubt, as for a text that is short, mixed or mostly names. It reads a few
  /// thousand bytes at most.
  [[nodiscard]] bool is_plainly_foreign(std::string_view text) const;
};

}  // namespace rimando
