// benchmark-peak THREADS prints the billions of operations a second that this processor reaches in
// products of a transformer's size, one to each thread: in oneDNN's float32, in its int8, and in
// the int8 kernel that Rimando takes here.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string>

#include "common/neural/int8/product.hpp"
#include "rimando/workers.hpp"

namespace {

using namespace rimando;
namespace int8 = neural::int8;

constexpr std::size_t rows = 252;
constexpr std::size_t depth = 1024;
constexpr std::size_t columns = 4096;

/// The best of several tries of `multiply(thread)` on all threads at once.
double peak(const Workers& workers, const std::function<void(std::size_t)>& multiply) {
  constexpr std::size_t products = 5;
  double best = 0;
  for (int attempt = 0; attempt < 6; ++attempt) {
    const auto start = std::chrono::steady_clock::now();
    workers.for_each(workers.size(), [&](std::size_t thread) {
      for (std::size_t product = 0; product < products; ++product) {
        multiply(thread);
      }
    });
    const std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - start;
    const std::size_t operations = 2 * rows * depth * columns * products * workers.size();
    best = std::max(best, static_cast<double>(operations) / spent.count());
  }
  return best;
}

void print_peaks(const Workers& workers) {
  const std::vector<float> left(rows * depth, 1);
  const std::vector<float> right(columns * depth, 1);
  std::vector reals(workers.size(), std::vector<float>(rows * columns));
  const double in_float32 = peak(workers, [&](std::size_t thread) {
    int8::multiply(1, {left.data(), rows, depth, depth}, {right.data(), columns, depth, depth},
                   true, {reals[thread].data(), rows, columns, columns});
  });

  const auto in_int8 = [&](int8::Kernel kernel) {
    const int8::Matrix::Shape shape{depth, columns, kernel};
    std::string bytes;
    int8::Matrix::append(shape, right, std::vector<float>(columns), bytes);
    const int8::Matrix matrix(shape, bytes.data());
    int8::Inputs inputs;
    inputs.reset(rows, depth);
    std::vector<std::vector<std::int32_t>> sums(workers.size());
    return peak(workers, [&](std::size_t thread) { matrix.multiply(inputs, sums[thread]); });
  };
  fmt::print("{:.0f} {:.0f} {:.0f}\n", in_float32, in_int8(int8::Kernel::onednn),
             in_int8(int8::kernel_for(depth, columns)));
}

}  // namespace

int main(int count, char** arguments) try {
  print_peaks(Workers(count > 1 ? std::stoul(arguments[1]) : 0));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
