#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>

#include "rimando/export.hpp"

namespace rimando {

/// Thrown into work whose `Workers` were interrupted.
class RIMANDO_API Interrupted : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override;
};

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

  /// From any thread: every task that has not begun throws `Interrupted`, from now on.
  void interrupt() { interrupted_ = true; }
  /// For a task that takes long.
  void throw_if_interrupted() const;

 private:
  class Pool;
  std::unique_ptr<Pool> pool_;
  std::atomic<bool> interrupted_ = false;
};

}  // namespace rimando
