#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rimando/abi.hpp"
#include "rimando/export.hpp"
#include "rimando/schema.hpp"

namespace rimando {

class Language;
class Registry;

/// The base of every kind. A kind is an interface with a `static constexpr std::string_view kind`.
class RIMANDO_API Plugin {
 public:
  Plugin() = default;
  Plugin(const Plugin&) = delete;
  Plugin& operator=(const Plugin&) = delete;
  virtual ~Plugin();
};

/// What a plugin is made with: the way to other plugins. Cheap to copy and to keep.
class Context {
 public:
  explicit Context(const Registry& registry, std::shared_ptr<const Language> language = nullptr)
      : registry_(&registry), language_(std::move(language)) {}

  [[nodiscard]] const Registry& registry() const { return *registry_; }
  [[nodiscard]] bool has_language() const { return language_ != nullptr; }
  /// The pipeline's language. Throws `ConfigError` when it names none.
  [[nodiscard]] const Language& language() const;

  /// Checks the choice's options, loads its library and makes it.
  template <class Kind>
  [[nodiscard]] std::unique_ptr<Kind> create(const Choice& choice) const {
    return downcast<Kind>(create(Kind::kind, choice));
  }
  [[nodiscard]] std::unique_ptr<Plugin> create(std::string_view kind, const Choice& choice) const;

  template <class Kind>
  static std::unique_ptr<Kind> downcast(std::unique_ptr<Plugin> plugin) {
    if (dynamic_cast<Kind*>(plugin.get()) == nullptr) {
      throw Error("a plugin does not implement the interface of its kind");
    }
    return std::unique_ptr<Kind>(static_cast<Kind*>(plugin.release()));
  }

 private:
  const Registry* registry_;
  std::shared_ptr<const Language> language_;
};

struct NoOptions {};

/// Collects what one shared library offers.
class Library {
 public:
  using Factory = std::function<std::unique_ptr<Plugin>(const Config&, const Context&)>;
  struct Entry {
    PluginInfo info;
    Factory factory;
  };

  /// `T` has `Options` (or `NoOptions`), `static void declare(Schema<Options>&)`, and a constructor
  /// from `(Options, const Context&)`, `(Options)` or nothing.
  template <class T>
  void add(std::string_view name) {
    using Options = T::Options;
    auto schema = std::make_shared<Schema<Options>>();
    T::declare(*schema);
    add(T::kind, name, schema->info(),
        [schema]([[maybe_unused]] const Config& values,
                 [[maybe_unused]] const Context& context) -> std::unique_ptr<Plugin> {
          if constexpr (std::constructible_from<T, Options, const Context&>) {
            return std::make_unique<T>(schema->read(values), context);
          } else if constexpr (std::constructible_from<T, Options>) {
            return std::make_unique<T>(schema->read(values));
          } else {
            return std::make_unique<T>();
          }
        });
  }
  void add(std::string_view kind, std::string_view name, PluginInfo info, Factory factory);

  /// A name that stands for several plugins wherever an option takes a list of them.
  void add_set(std::string_view kind, std::string_view name, std::string_view summary,
               std::vector<std::string> members);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace rimando

/// Defines a library's entry point: `RIMANDO_LIBRARY(library) { library.add<Mine>("mine"); }`
#define RIMANDO_LIBRARY(library)                                                         \
  namespace {                                                                            \
  struct RimandoEntryPoint {                                                             \
    static void add_plugins(::rimando::Library&);                                        \
  };                                                                                     \
  }                                                                                      \
  extern "C" RIMANDO_API const ::rimando::LibraryDescriptor rimando_library_descriptor = \
      ::rimando::describe_library(&RimandoEntryPoint::add_plugins);                      \
  void RimandoEntryPoint::add_plugins(::rimando::Library&(library))
