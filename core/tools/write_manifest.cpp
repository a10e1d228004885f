// Run by the build after it links each plugin library.
#include <span>

#include "host/manifest.hpp"
#include "rimando/log.hpp"

int main(int argc, char** argv) {
  try {
    for (const char* library : std::span(argv, argc).subspan(1)) {
      rimando::write_manifest(std::filesystem::absolute(library));
    }
    return 0;
  } catch (const std::exception& error) {
    rimando::log::error(error.what());
    return 1;
  }
}
