#include "onednn.hpp"

#include <oneapi/dnnl/dnnl.h>

#include "rimando/export.hpp"

// NOLINTBEGIN(*-identifier-naming): OpenMP's, whose header not every compiler has.
extern "C" int omp_get_max_threads();
extern "C" void omp_set_num_threads(int count);
// NOLINTEND(*-identifier-naming)

namespace rimando::neural::int8 {
namespace {

/// The runner owns the threads. LibTorch may share this OpenMP, so its count is put back.
template <class Product>
bool on_one_thread(const Product& product) {
  const int outer = omp_get_max_threads();
  omp_set_num_threads(1);
  const dnnl_status_t status = product();
  omp_set_num_threads(outer);
  return status == dnnl_success;
}

dnnl_dim_t dim(std::size_t size) { return static_cast<dnnl_dim_t>(size); }

// Not `matmul` primitives, of which oneDNN would compile and keep one for each length of segment.

bool multiply_bytes(Block<const std::uint8_t> left, Block<const std::int8_t> right,
                    Block<std::int32_t> product) {
  return on_one_thread([&] {
    constexpr std::int32_t no_offset = 0;
    return dnnl_gemm_u8s8s32('N', 'T', 'F', dim(product.rows), dim(product.columns),
                             dim(left.columns), 1, left.data, dim(left.stride), 0, right.data,
                             dim(right.stride), 0, 0, product.data, dim(product.stride),
                             &no_offset);
  });
}

bool multiply_floats(float scale, Block<const float> left, Block<const float> right,
                     bool transposed, Block<float> product) {
  return on_one_thread([&] {
    return dnnl_sgemm('N', transposed ? 'T' : 'N', dim(product.rows), dim(product.columns),
                      dim(left.columns), scale, left.data, dim(left.stride), right.data,
                      dim(right.stride), 0, product.data, dim(product.stride));
  });
}

}  // namespace

extern "C" RIMANDO_API const Onednn rimando_onednn{multiply_bytes, multiply_floats};

}  // namespace rimando::neural::int8
