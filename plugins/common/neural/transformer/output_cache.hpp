#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

#include "common/pretrained/subwords.hpp"
#include "rimando/hash.hpp"

namespace rimando::neural {

/// The outputs of frozen layers on disk: a file for each segment, named after its ids and ending
/// in a checksum. Any number of threads and processes may share it.
class OutputCache {
 public:
  using Ids = std::span<const pretrained::PieceId>;

  /// `setup` stands for all else that the outputs depend on. Throws `Error` when the environment
  /// names no place for a cache.
  explicit OutputCache(Hash setup);

  /// Fills `output` exactly. False for an entry that is missing or damaged.
  [[nodiscard]] bool load(Ids ids, std::span<std::byte> output) const;
  /// Whole or not at all. Throws `Error`.
  void store(Ids ids, std::span<const std::byte> output) const;

 private:
  [[nodiscard]] std::filesystem::path file_for(Ids ids) const;

  std::filesystem::path folder_;
};

}  // namespace rimando::neural
