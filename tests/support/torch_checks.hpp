#pragma once

#include <catch2/catch_test_macros.hpp>

#include "common/neural/tensor.hpp"

// LibTorch has a CHECK of its own, which aborts, and replaces Catch2's when it is included later.
#undef CHECK
#define CHECK(...) \
  INTERNAL_CATCH_TEST("CHECK", Catch::ResultDisposition::ContinueOnFailure, __VA_ARGS__)
