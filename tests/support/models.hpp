#pragma once

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/pretrained/model_files.hpp"
#include "rimando/error.hpp"
#include "support/environment.hpp"

/// What tests of pretrained models need from outside. Link rimando-common-pretrained.
namespace rimando::test {

/// Skips the test, visibly, or fails it when `$RIMANDO_REQUIRE_MODELS` is set.
inline void skip_unless_required(const std::string& reason) {
  const char* required = std::getenv("RIMANDO_REQUIRE_MODELS");
  if (required != nullptr && *required != '\0') {
    FAIL(reason);
  }
  SKIP(reason);
}

/// An interpreter that has torch, transformers and their companions.
inline std::string reference_python() {
  const char* python = std::getenv("RIMANDO_PYTHON");
  if (python == nullptr || *python == '\0') {
    skip_unless_required("needs the reference interpreter in $RIMANDO_PYTHON");
    return {};
  }
  return python;
}

/// Runs a script of tests/reference/, which must succeed, and gives its standard output.
inline std::string run_reference(std::string_view script, std::vector<std::string> arguments = {},
                                 std::string_view input = {}) {
  arguments.insert(arguments.begin(), (source_path("tests/reference") / script).string());
  const Outcome outcome =
      run_program(reference_python(), arguments, input,
                  {"OMP_NUM_THREADS=1", "PYTHONUTF8=1", "TOKENIZERS_PARALLELISM=false"});
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

/// A model from the hub or its cache.
inline std::unique_ptr<pretrained::ModelFiles> hub_model(const std::string& name) {
  try {
    return pretrained::ModelFiles::open(name, "");
  } catch (const Error& error) {
    skip_unless_required(std::string("needs ") + error.what());
    return nullptr;
  }
}

}  // namespace rimando::test
