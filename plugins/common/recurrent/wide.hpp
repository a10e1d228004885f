#pragma once

// For __GLIBC__.
#include <cstdint>

/// Compiles a function for wider registers too. Sums keep their order, so the results are the same.
/// Clang leaves some inline functions of such clones undefined.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define RIMANDO_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define RIMANDO_WIDE
#endif
