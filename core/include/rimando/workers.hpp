#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace rimando {

/// The runner's threads, lent to stages.
class Workers {
 public:
  /// Counts the calling thread; 0 means one a core.
  explicit Workers(std::size_t threads = 1);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  [[nodiscard]] std::size_t size() const;

  /// Calls `task(0)` … `task(count - 1)` in any order and waits. Calls may nest. If tasks throw,
  /// the exception of the lowest index is rethrown.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) const;

 private:
  class Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace rimando
