#include "host/loader.hpp"

#define BOOST_DLL_USE_STD_FS
#include <dlfcn.h>
#include <fmt/format.h>

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <map>
#include <mutex>

#include "rimando/log.hpp"
#include "rimando/shipped.hpp"
#include "rimando/workers.hpp"

namespace rimando {
namespace {

constexpr const char* entry_point = "rimando_library_descriptor";

struct Loaded {
  std::recursive_mutex mutex;
  std::map<std::filesystem::path, Library> libraries;
};

Loaded& loaded() {
  static Loaded all;
  return all;
}

void shake_hands(const LibraryDescriptor& theirs, const std::filesystem::path& file) {
  const std::string cure = "rebuild the plugin against this Rimando, with the same compiler";
  if (theirs.abi_version != abi_version || theirs.size != sizeof(LibraryDescriptor)) {
    throw Error({file},
                fmt::format("this plugin was built for ABI {}, and the program has ABI {}",
                            theirs.abi_version, abi_version),
                cure);
  }
  if (std::string_view(theirs.standard_library) != standard_library) {
    throw Error({file},
                fmt::format("this plugin was built for the ABI of {}, and the program has {}",
                            theirs.standard_library, standard_library),
                cure);
  }
}

Library open(const std::filesystem::path& file) {
  log::debug("loading " + file.string());
  boost::dll::shared_library library;
  try {
    // Eager binding reports a missing symbol here instead of in the middle of a run.
    library.load(file, static_cast<boost::dll::load_mode::type>(RTLD_NOW | RTLD_NODELETE));
  } catch (const std::system_error& error) {
    const std::string_view cause = error.what();
    const bool misses_library = cause.find("cannot open shared object") != std::string_view::npos;
    throw Error({file}, fmt::format("this plugin cannot be loaded: {}", cause),
                misses_library
                    ? "install that library, and link the plugin with an RPATH that leads to it"
                    : "rebuild it, or take its folder out of RIMANDO_PLUGIN_PATH");
  }
  if (!library.has(entry_point)) {
    throw Error({file}, "this library is no Rimando plugin: it has no entry point",
                "define one with RIMANDO_LIBRARY");
  }
  const auto& descriptor = library.get<const LibraryDescriptor>(entry_point);
  shake_hands(descriptor, file);
  Library offered;
  try {
    descriptor.register_plugins(offered);
  } catch (const Error& error) {
    throw Error({file}, fmt::format("this library fails to declare its plugins: {}", error.what()));
  } catch (...) {
    blame_library(file, "this library fails to declare its plugins");
  }
  return offered;
}

/// A stage may fail in a plugin that it uses, such as a feature or the language.
std::string other_suspects(const std::filesystem::path& file) {
  const std::filesystem::path shipped = core_library().parent_path() / "rimando";
  const std::scoped_lock lock(loaded().mutex);
  std::string suspects;
  for (const auto& [other, library] : loaded().libraries) {
    if (other != file && other.parent_path() != shipped) {
      suspects += fmt::format("{}{}", suspects.empty() ? "; the fault may also lie in " : " or ",
                              other.string());
    }
  }
  return suspects;
}

}  // namespace

const Library& load_library(const std::filesystem::path& file) {
  const std::scoped_lock lock(loaded().mutex);
  auto& libraries = loaded().libraries;
  const auto found = libraries.find(file);
  return found != libraries.end() ? found->second
                                  : libraries.emplace(file, open(file)).first->second;
}

void blame_library(const std::filesystem::path& file, const std::string& failure) {
  std::string cause = "it threw something that is no std::exception";
  try {
    throw;
  } catch (const Error&) {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    cause = error.what();
  } catch (...) {  // NOLINT(bugprone-empty-catch): the cause above stands
  }
  throw Error({file}, fmt::format("{}: {}", failure, cause),
              "correct the plugin, or tell its author" + other_suspects(file));
}

std::filesystem::path core_library() {
  return std::filesystem::canonical(boost::dll::this_line_location());
}

std::filesystem::path installation_folder() { return core_library().parent_path().parent_path(); }

std::filesystem::path shared_files_folder() { return installation_folder() / "share" / "rimando"; }

}  // namespace rimando
