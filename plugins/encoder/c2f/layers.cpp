#include "layers.hpp"

#include <ATen/ops/embedding_bag.h>

#include <algorithm>
#include <mutex>

namespace rimando::c2f {

void Pass::for_each(std::size_t count, const std::function<void(std::size_t)>& task) const {
  if (learns() || !device_->is_cpu()) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index);
    }
    return;
  }
  workers_->for_each(count, [&](std::size_t index) {
    device_->predict(costly_in_prediction, [&] { task(index); });
  });
}

std::vector<Tensor> Pass::by_rows(std::int64_t begin, std::int64_t end, std::int64_t chunk,
                                  const Rows& rows) const {
  const std::int64_t size = device_->is_cpu() ? chunk : 16 * chunk;
  if (learns() || end - begin <= size) {
    return rows(begin, end);
  }
  // Copied at once: small results that lay among a chunk's large temporaries would keep the heap
  // from reusing their room.
  std::vector<Tensor> joined;
  std::once_flag allocated;
  for_each((end - begin + size - 1) / size, [&](std::size_t index) {
    const std::int64_t first = static_cast<std::int64_t>(index) * size;
    const std::vector<Tensor> parts = rows(begin + first, std::min(begin + first + size, end));
    std::call_once(allocated, [&] {
      for (const Tensor& part : parts) {
        std::vector<std::int64_t> shape = part.sizes().vec();
        shape.front() = end - begin;
        joined.push_back(part.new_empty(shape));
      }
    });
    for (std::size_t result = 0; result < parts.size(); ++result) {
      joined[result].slice(0, first, first + size).copy_(parts[result]);
    }
  });
  return joined;
}

Tensor Pass::map(const Tensor& input, const std::function<Tensor(const Tensor&)>& function) const {
  return by_rows(0, input.size(0), 256,
                 [&](std::int64_t begin, std::int64_t end) {
                   return std::vector{function(input.slice(0, begin, end))};
                 })
      .front();
}

Tensor lookup(const Tensor& table, const Tensor& indices) {
  Indices shape = indices.sizes().vec();
  std::ranges::copy(table.sizes().slice(1), std::back_inserter(shape));
  return table.index_select(0, indices.flatten()).view(shape);
}

Tensor sum_rows(const Tensor& table, const Tensor& members, const Tensor& offsets,
                const Tensor& weights) {
  return std::get<0>(at::embedding_bag(table.to(at::kFloat), members, offsets,
                                       /*scale_grad_by_freq=*/false, /*mode=*/0, /*sparse=*/false,
                                       weights.defined() ? std::optional(weights) : std::nullopt));
}

Tensor softmax_by(const Tensor& values, const Tensor& owners, std::int64_t owner_count) {
  const Tensor none = values.new_zeros({owner_count});
  const Tensor peaks =
      none.scatter_reduce(0, owners, values.detach(), "amax", /*include_self=*/false);
  const Tensor powers = values.sub(lookup(peaks, owners)).exp();
  return powers.div(lookup(none.index_add(0, owners, powers), owners));
}

Tensor bucket(const Tensor& numbers) {
  Tensor buckets = numbers.clamp(0, 5);
  for (const int bound : {8, 16, 32, 64}) {
    buckets.add_(numbers.ge(bound));
  }
  return buckets;
}

Tensor score_hidden(const Tensor& hidden, const Linear& output, const Pass& pass) {
  return output(pass.drop(hidden.relu_())).squeeze(-1).to(at::kFloat);
}

PairNetwork::PairNetwork(Parameters& parameters, const std::string& name, std::int64_t width,
                         std::int64_t feature_width, std::int64_t hidden)
    : left_(parameters.linear(name + ".left", width, hidden, deviation)),
      right_(parameters.normal(name + ".right", {hidden, width}, deviation)),
      product_(parameters.normal(name + ".product", {hidden, width}, deviation)),
      features_(parameters.normal(name + ".features", {hidden, feature_width}, deviation)),
      output_(parameters.linear(name + ".output", hidden, 1, deviation)) {}

Tensor PairNetwork::operator()(const Side& left, const Side& right, const Tensor& chosen,
                               const Tensor& features, const Pass& pass) const {
  const Tensor products = lookup(right.vectors, chosen).mul(left.vectors.unsqueeze(1));
  // [rows * K, hidden]
  const Tensor hidden = lookup(right.shares, chosen)
                            .add(left.shares.unsqueeze(1))
                            .flatten(0, 1)
                            .addmm(products.flatten(0, 1), product_.t())
                            .addmm(pass.drop(features.flatten(0, 1)), features_.t());
  return score_hidden(hidden, output_, pass).view(chosen.sizes());
}

}  // namespace rimando::c2f
