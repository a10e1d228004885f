#pragma once

#include "rimando/workers.hpp"

namespace rimando::python {

/// While it lives, Ctrl-C interrupts the workers, and reaches Python's own handler too. Python runs
/// no handler until a call returns. Only the main thread may make one.
class InterruptOnSignal {
 public:
  explicit InterruptOnSignal(Workers& workers);
  InterruptOnSignal(const InterruptOnSignal&) = delete;
  InterruptOnSignal& operator=(const InterruptOnSignal&) = delete;
  ~InterruptOnSignal();

 private:
  bool installed_ = false;
};

}  // namespace rimando::python
