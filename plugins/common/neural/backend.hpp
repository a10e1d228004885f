#pragma once

// A neural plugin is two libraries. The one that the host sees holds the declaration and no
// LibTorch. Its backend holds the work, and is loaded when that is to be done.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "rimando/stage.hpp"

namespace rimando::neural {

using MakePlugin = std::unique_ptr<Plugin> (*)(const void* options, const Context& context);

/// Plain data by which a front tells a backend of its own build from a stale one.
struct BackendDescriptor {
  std::uint32_t abi_version;
  std::size_t options_size;
  MakePlugin make;
};

/// Loads the backend of the plugin `name`. It first runs the program that `RIMANDO_NEURAL_SETUP`
/// names, if any, by which the launcher builds the backends. Throws `Error`.
MakePlugin load_backend(std::string_view name, std::size_t options_size);

/// What the backend of the plugin `name` makes from its options.
template <class Options>
std::unique_ptr<Plugin> make_in_backend(std::string_view name, const Options& options,
                                        const Context& context) {
  return load_backend(name, sizeof(Options))(&options, context);
}

/// `Options` has `static void declare(Schema<Options>&)`.
template <class Options>
void add_encoder(Library& library, const std::string& name) {
  auto schema = std::make_shared<Schema<Options>>();
  Options::declare(*schema);
  library.add(Encoder::kind, name, schema->info(),
              [=](const Config& values, const Context& context) -> std::unique_ptr<Plugin> {
                return make_in_backend(name, schema->read(values), context);
              });
}

template <class Stage>
std::unique_ptr<Plugin> make_stage(const void* options, const Context& context) {
  return std::make_unique<Stage>(*static_cast<const Stage::Options*>(options), context);
}

}  // namespace rimando::neural

/// Defines a backend's entry point. `Stage` is any `Plugin` with `Options`, and a constructor that
/// takes them and a `Context`.
#define RIMANDO_BACKEND(Stage)                                                          \
  extern "C" RIMANDO_API const ::rimando::neural::BackendDescriptor rimando_backend = { \
      ::rimando::abi_version, sizeof(Stage::Options), &::rimando::neural::make_stage<Stage>}
