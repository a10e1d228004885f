#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/neural/device.hpp"
#include "common/neural/parameters.hpp"
#include "rimando/workers.hpp"

namespace rimando::c2f {

using neural::Indices;
using neural::Linear;
using neural::Parameters;
using neural::Tensor;

/// Of the head's first weights.
inline constexpr double deviation = 0.02;
inline constexpr std::string_view costly_in_prediction = R"("batch_pieces", "stretch" or "reach")";

/// One forward pass: in training with dropout and all rows at once, and in prediction in chunks.
class Pass {
 public:
  using Rows = std::function<std::vector<Tensor>(std::int64_t begin, std::int64_t end)>;

  Pass(const neural::Device& device, neural::Noise& noise, double dropout)
      : device_(&device), noise_(&noise), dropout_(dropout) {}
  Pass(const neural::Device& device, const Workers& workers)
      : device_(&device), workers_(&workers) {}

  [[nodiscard]] const neural::Device& device() const { return *device_; }
  [[nodiscard]] bool learns() const { return noise_ != nullptr; }
  [[nodiscard]] Tensor drop(const Tensor& values) const { return drop(values, dropout_); }
  [[nodiscard]] Tensor drop(const Tensor& values, double rate) const {
    return learns() ? noise_->drop(values, rate) : values;
  }

  /// At prediction on the CPU, the workers share the tasks.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) const;
  /// Runs `rows` on chunks of a range that is not empty, and joins each of its results. The chunks
  /// do not depend on the workers, so neither does any sum.
  [[nodiscard]] std::vector<Tensor> by_rows(std::int64_t begin, std::int64_t end,
                                            std::int64_t chunk, const Rows& rows) const;
  /// The same for one function of one tensor's rows.
  [[nodiscard]] Tensor map(const Tensor& input,
                           const std::function<Tensor(const Tensor&)>& function) const;

 private:
  const neural::Device* device_;
  neural::Noise* noise_ = nullptr;
  double dropout_ = 0;
  const Workers* workers_ = nullptr;
};

/// The rows of `table` at `indices`, in their shape. Its gradient is summed in a fixed order, which
/// that of `Tensor::index` is not.
Tensor lookup(const Tensor& table, const Tensor& indices);
/// [groups, width]: sums of the table's rows at `members`, with `weights` if that is defined.
/// `offsets` tells where each group starts. The rows are never gathered.
Tensor sum_rows(const Tensor& table, const Tensor& members, const Tensor& offsets,
                const Tensor& weights = {});
/// A softmax among the values that have the same owner.
Tensor softmax_by(const Tensor& values, const Tensor& owners, std::int64_t owner_count);

inline constexpr std::int64_t bucket_count = 10;
/// 0 to 4 as they are, then one bucket for each of 5–7, 8–15, 16–31, 32–63 and the rest.
Tensor bucket(const Tensor& numbers);

/// What follows a scorer's first layer: ReLU, dropout and a sum. Overwrites `hidden`.
Tensor score_hidden(const Tensor& hidden, const Linear& output, const Pass& pass);

/// A scorer of [left; right; left∘right; features], whose first layer is split by block so that
/// only the product and the features are multiplied for each pair.
class PairNetwork {
 public:
  PairNetwork(Parameters& parameters, const std::string& name, std::int64_t width,
              std::int64_t feature_width, std::int64_t hidden);

  /// Each vector's share of the first layer. That of a right one is linear in it.
  [[nodiscard]] Tensor left_share(const Tensor& vectors) const { return left_(vectors); }
  [[nodiscard]] Tensor right_share(const Tensor& vectors) const {
    return at::linear(vectors, right_);
  }

  struct Side {
    Tensor vectors;
    Tensor shares;
  };
  /// [rows, K]: each row of `left` against the K rows of `right` that `chosen` names.
  [[nodiscard]] Tensor operator()(const Side& left, const Side& right, const Tensor& chosen,
                                  const Tensor& features, const Pass& pass) const;

 private:
  Linear left_;
  Tensor right_;
  Tensor product_;
  Tensor features_;
  Linear output_;
};

}  // namespace rimando::c2f
