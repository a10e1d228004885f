#include "host/loader.hpp"

#define BOOST_DLL_USE_STD_FS
#include <dlfcn.h>
#include <fmt/format.h>

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <map>
#include <mutex>

#include "rimando/log.hpp"

namespace rimando {
namespace {

constexpr const char* entry_point = "rimando_library_descriptor";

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
    throw Error({file}, fmt::format("this plugin cannot be loaded: {}", error.what()),
                "rebuild it, or take its folder out of RIMANDO_PLUGIN_PATH");
  }
  if (!library.has(entry_point)) {
    throw Error({file}, "this library is no Rimando plugin: it has no entry point",
                "define one with RIMANDO_LIBRARY");
  }
  const auto& descriptor = library.get<const LibraryDescriptor>(entry_point);
  shake_hands(descriptor, file);
  Library offered;
  descriptor.register_plugins(offered);
  return offered;
}

}  // namespace

const Library& load_library(const std::filesystem::path& file) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, Library> loaded;
  const std::scoped_lock lock(mutex);
  const auto found = loaded.find(file);
  return found != loaded.end() ? found->second : loaded.emplace(file, open(file)).first->second;
}

std::filesystem::path core_library() {
  return std::filesystem::canonical(boost::dll::this_line_location());
}

std::filesystem::path shared_files_folder() {
  return core_library().parent_path().parent_path() / "share" / "rimando";
}

}  // namespace rimando
