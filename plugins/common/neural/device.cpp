#include "common/neural/device.hpp"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/autocast_mode.h>
#include <c10/core/DeviceGuard.h>
#include <c10/core/GradMode.h>
#include <dlfcn.h>
#include <fmt/format.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <charconv>
#include <mutex>
#include <new>
#include <optional>
#include <string>

#include "rimando/error.hpp"

namespace rimando::neural {
namespace {

/// LibTorch's thread count, for OpenMP and MKL, on the calling thread. Setting it also rebuilds a
/// shared pool and drops caches, so it is set only when it changes, and only a nested scope puts it
/// back: a worker that predicts again and again pays once.
class ThreadCount {
 public:
  // Asking runs this thread's lazy start, which would otherwise come later and adopt whatever
  // count another thread set last.
  explicit ThreadCount(int count) : outer_(at::get_num_threads()) {
    set(count);
    ++depth_;
  }
  ThreadCount(const ThreadCount&) = delete;
  ThreadCount& operator=(const ThreadCount&) = delete;
  ~ThreadCount() {
    if (--depth_ > 0) {
      set(outer_);
    }
  }

 private:
  static void set(int count) {
    if (at::get_num_threads() != count) {
      at::set_num_threads(count);
    }
  }

  static inline thread_local int depth_ = 0;
  int outer_;
};

/// Its cache of cast weights stays off: they go stale at an update, and one that was cast without
/// gradients would pass none back.
class Autocast {
 public:
  Autocast(c10::DeviceType device, bool bf16)
      : device_(device),
        enabled_(at::autocast::is_autocast_enabled(device)),
        cached_(at::autocast::is_autocast_cache_enabled()),
        type_(at::autocast::get_autocast_dtype(device)) {
    set(bf16, false, at::kBFloat16);
  }
  Autocast(const Autocast&) = delete;
  Autocast& operator=(const Autocast&) = delete;
  ~Autocast() { set(enabled_, cached_, type_); }

 private:
  void set(bool enabled, bool cached, at::ScalarType type) const {
    at::autocast::set_autocast_enabled(device_, enabled);
    at::autocast::set_autocast_cache_enabled(cached);
    at::autocast::set_autocast_dtype(device_, type);
  }

  c10::DeviceType device_;
  bool enabled_;
  bool cached_;
  at::ScalarType type_;
};

/// glibc hands large blocks back to the kernel at once, and each layer would fault them in again.
void keep_freed_memory() {
#ifdef __GLIBC__
  static std::once_flag once;
  std::call_once(once, [] {
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 128 * megabyte);
    mallopt(M_TOP_PAD, 16 * megabyte);
  });
#endif
}

/// Native bf16 came with compute capability 8. LibTorch tells it only through CUDA's headers, so
/// this asks the driver.
bool has_bf16(int gpu) {
  void* const driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (driver == nullptr) {
    return false;
  }
  const auto start = reinterpret_cast<int (*)(unsigned)>(dlsym(driver, "cuInit"));
  const auto find = reinterpret_cast<int (*)(int*, int)>(dlsym(driver, "cuDeviceGet"));
  const auto ask = reinterpret_cast<int (*)(int*, int, int)>(dlsym(driver, "cuDeviceGetAttribute"));
  constexpr int capability_major = 75;
  int handle = 0;
  int major = 0;
  return start != nullptr && find != nullptr && ask != nullptr && start(0) == 0 &&
         find(&handle, gpu) == 0 && ask(&major, capability_major, handle) == 0 && major >= 8;
}

bool cpu_has_bf16() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx512bf16");
#else
  return false;
#endif
}

std::optional<std::size_t> gpu_named(std::string_view name) {
  if (name == "cpu") {
    return std::nullopt;
  }
  if (name == "auto") {
    return at::getNumGPUs() > 0 ? std::optional<std::size_t>(0) : std::nullopt;
  }
  if (name == "cuda") {
    return 0;
  }
  if (constexpr std::string_view prefix = "cuda:"; name.starts_with(prefix)) {
    std::size_t number = 0;
    const char* const end = std::to_address(name.end());
    const auto [stop, failure] = std::from_chars(name.data() + prefix.size(), end, number);
    if (failure == std::errc() && stop == end) {
      return number;
    }
  }
  throw ConfigError({}, fmt::format("\"{}\" is not a device", name),
                    "write auto, cpu, cuda or cuda:N");
}

void require_gpu(std::size_t gpu, std::string_view name) {
  const std::size_t count = at::getNumGPUs();
  if (gpu < count) {
    return;
  }
  const std::string cause = fmt::format("there is no GPU for the device \"{}\"", name);
  if (!at::detail::getCUDAHooks().isBuilt()) {
    throw Error({}, cause + ": this LibTorch was built without CUDA",
                "set \"device\" to cpu, or build with a CUDA LibTorch");
  }
  throw Error({}, fmt::format("{}: this LibTorch has CUDA, and finds {} GPUs", cause, count),
              count == 0 ? "check nvidia-smi and CUDA_VISIBLE_DEVICES, or set \"device\" to cpu"
                         : fmt::format("GPUs count from 0, so the last one is cuda:{}", count - 1));
}

[[noreturn]] void fail_for_memory(std::string_view owner, std::string_view costly_options) {
  throw Error({}, fmt::format("{} ran out of memory", owner),
              fmt::format("lower {}", costly_options));
}

void run(const Device& device, std::string_view costly_options, std::size_t threads, bool gradients,
         const std::function<void()>& work) {
  try {
    const ThreadCount thread_count(std::max(1, static_cast<int>(threads)));
    const c10::DeviceGuard current(device.where());
    // Not inference mode, whose tensors could not enter a training step.
    const c10::AutoGradMode grad_mode(gradients);
    const Autocast autocast(device.where().type(), device.is_bf16());
    work();
  } catch (const std::bad_alloc&) {
    fail_for_memory("the computer", costly_options);
  } catch (const c10::Error& error) {
    // Only the GPU's allocator has a type for it; the CPU's, cuBLAS and the driver have words.
    const std::string_view message = error.what_without_backtrace();
    const auto says = [&](std::string_view words) {
      return message.find(words) != std::string_view::npos;
    };
    if (says("DefaultCPUAllocator")) {
      fail_for_memory("the computer", costly_options);
    }
    if (dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr || says("out of memory") ||
        says("ALLOC_FAILED")) {
      fail_for_memory(device.is_cpu() ? "the computer" : "the GPU", costly_options);
    }
    throw Error(fmt::format("LibTorch failed: {}", message));
  }
}

}  // namespace

Device::Device(const DeviceOptions& options)
    : bf16_(options.precision == "bf16"), int8_(options.precision == "int8") {
  if (const auto gpu = gpu_named(int8_ && options.device == "auto" ? "cpu" : options.device)) {
    if (int8_) {
      throw ConfigError({}, "the precision \"int8\" is for the CPU, and the device is a GPU",
                        "write \"precision: fastest\", which suits either");
    }
    require_gpu(*gpu, options.device);
    where_ = c10::Device(c10::kCUDA, static_cast<c10::DeviceIndex>(*gpu));
    bf16_ = bf16_ || (options.precision != "float32" && has_bf16(static_cast<int>(*gpu)));
    // Pinned host memory may be asked for before any tensor has reached the GPU.
    at::globalContext().lazyInitDevice(c10::kCUDA);
    // Left alone, cuDNN rounds float32 to 10 bits.
    at::globalContext().setAllowTF32CuDNN(false);
  } else if (options.precision == "fastest") {
    bf16_ = cpu_has_bf16();
    int8_ = true;
  }
  keep_freed_memory();
}

void Device::predict(std::string_view costly_options, const std::function<void()>& work) const {
  run(*this, costly_options, 1, false, work);
}

void Device::learn(std::string_view costly_options, std::size_t threads,
                   const std::function<void()>& work) const {
  run(*this, costly_options, threads, true, work);
}

void Device::in_float32(const std::function<void()>& work) const {
  const Autocast autocast(where_.type(), false);
  work();
}

}  // namespace rimando::neural
