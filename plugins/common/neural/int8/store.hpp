#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/neural/int8/layer.hpp"
#include "rimando/cache.hpp"

namespace rimando::neural::int8 {

/// Keeps a transformer's quantised layers in the cache. Where that cannot be written, it warns
/// once and goes on without.
class Store {
 public:
  /// `name` differs between any two checkpoints.
  Store(const Architecture& architecture, std::string name);

  /// `quantise` gives the layer's bytes, and is called only if the cache lacks them.
  [[nodiscard]] Layer layer(int index, const std::function<std::string()>& quantise);

 private:
  void give_up(const Error& error);

  Architecture architecture_;
  std::string name_;
  std::optional<Cache> cache_;
};

}  // namespace rimando::neural::int8
