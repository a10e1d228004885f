#pragma once

#include <c10/core/Device.h>

#include <cstddef>
#include <functional>
#include <string_view>

#include "common/neural/options.hpp"

namespace rimando::neural {

/// Where tensors live, and in what precision their products run.
class Device {
 public:
  /// Throws `ConfigError` for a name that is no device, and `Error` for a GPU that is not there.
  explicit Device(const DeviceOptions& options);

  [[nodiscard]] c10::Device where() const { return where_; }
  [[nodiscard]] bool is_cpu() const { return where_.is_cpu(); }
  [[nodiscard]] bool is_bf16() const { return bf16_; }
  /// Whether a transformer's frozen layers run in int8.
  [[nodiscard]] bool is_int8() const { return int8_; }
  /// Differs between any two precisions.
  [[nodiscard]] unsigned arithmetic() const { return (bf16_ ? 1U : 0U) + (int8_ ? 2U : 0U); }

  /// Runs a forward pass that keeps no gradients, on the calling thread alone, so that its result
  /// is the same for any number of workers. Sets autocast, and turns LibTorch's exceptions into
  /// `Error`s; running out of memory says to lower `costly_options`. Calls may nest.
  void predict(std::string_view costly_options, const std::function<void()>& work) const;
  /// The same with gradients, on `threads` threads.
  void learn(std::string_view costly_options, std::size_t threads,
             const std::function<void()>& work) const;
  /// Inside either of them, runs `work` with autocast off: for backward passes and updates.
  void in_float32(const std::function<void()>& work) const;

 private:
  c10::Device where_{c10::kCPU};
  bool bf16_ = false;
  bool int8_ = false;
};

}  // namespace rimando::neural
