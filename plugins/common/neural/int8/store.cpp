#include "common/neural/int8/store.hpp"

#include <fmt/format.h>

#include "rimando/log.hpp"

namespace rimando::neural::int8 {

Store::Store(const Architecture& architecture, std::string name)
    : architecture_(architecture), name_(std::move(name)) {
  try {
    cache_.emplace();
  } catch (const ConfigError&) {
    throw;
  } catch (const Error& error) {
    give_up(error);
  }
}

Layer Store::layer(int index, const std::function<std::string()>& quantise) {
  const std::string shelf = fmt::format("{}/int8", Cache::weights);
  // The size tells the kernels' layouts apart, where several machines share a cache.
  const std::size_t size = Layer::size_in_bytes(architecture_);
  const std::string key = fmt::format("{} {} {} {}", Layer::version, name_, index, size);
  std::optional<std::string> bytes = cache_ ? cache_->load(shelf, key) : std::nullopt;
  if (!bytes || bytes->size() != size) {
    bytes = quantise();
    try {
      if (cache_) {
        cache_->store(shelf, key, *bytes);
      }
    } catch (const Error& error) {
      give_up(error);
    }
  }
  return {architecture_, std::move(*bytes)};
}

void Store::give_up(const Error& error) {
  log::warning(fmt::format("the int8 weights are made anew at each start: {}", error.what()));
  cache_.reset();
}

}  // namespace rimando::neural::int8
