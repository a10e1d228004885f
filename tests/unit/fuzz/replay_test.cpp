#include <catch2/catch_test_macros.hpp>

#include "fuzz/target.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"
#include "support/environment.hpp"

namespace rimando::fuzz {
namespace {

namespace fs = std::filesystem;

TEST_CASE("No input that a fuzzer has found does harm any more") {
  log::set_level(log::Level::error);
  std::size_t count = 0;
  for (const auto& folder : fs::directory_iterator(test::source_path("tests/fuzz/findings"))) {
    for (const auto& finding : fs::directory_iterator(folder)) {
      INFO(finding.path());
      const test::Scratch scratch;
      const std::string bytes = read_bytes(finding);
      CHECK_NOTHROW(targets().at(folder.path().filename())(
          {bytes, fs::path(scratch.path()).parent_path(), true}));
      ++count;
    }
  }
  CHECK(count > 0);
}

}  // namespace
}  // namespace rimando::fuzz
