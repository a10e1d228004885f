#pragma once

#include <string>

#include "codes.hpp"
#include "common/neural/parameters.hpp"

namespace rimando::fast {

using neural::Noise;
using neural::Parameters;
using neural::Tensor;

/// Takes [rows, inputs]. In bf16 on the CPU it pads the rows to one of a few counts: oneDNN builds
/// a kernel for each shape, which would take longer than the product.
struct Linear {
  Tensor weight;
  Tensor bias;

  [[nodiscard]] Tensor operator()(const Tensor& input) const;
  [[nodiscard]] Linear on_host() const { return {neural::on_host(weight), neural::on_host(bias)}; }
};

/// May overwrite `values`.
Tensor gelu(Tensor values);

/// Drawn so that at a `gain` of 1 it keeps the variance of its input.
Linear make_linear(Parameters& parameters, const std::string& name, std::int64_t inputs,
                   std::int64_t outputs, double gain = 0.7);

Tensor select_rows(const Tensor& table, const Indices& rows);
/// [bags, width]
Tensor sum_rows(const Tensor& table, const Bags& bags);
Tensor mean_rows(const Tensor& table, const Bags& bags);
/// Lays the runs of `values` that begin at `starts` one under another: [runs, longest run or 1],
/// filled up with a score that is as good as impossible.
Tensor pad_runs(const Tensor& values, const Indices& starts);

/// Scores two vectors together with some `Codes`. Each side is projected once, not once a pair.
class PairScorer {
 public:
  /// What `score` uses.
  struct Weights {
    /// [inputs, outputs], unlike a `Linear`'s.
    Tensor product;
    Tensor product_bias;
    Tensor codes;
    Tensor output;
    Tensor output_bias;
  };

  PairScorer(Parameters& parameters, const std::string& name, std::int64_t inputs,
             std::int64_t hidden, std::int64_t outputs);

  [[nodiscard]] Tensor left(const Tensor& vectors) const { return left_(vectors); }
  [[nodiscard]] Tensor right(const Tensor& vectors) const { return right_(vectors); }
  /// A row of each side for each pair gives [pairs, outputs], in float32.
  [[nodiscard]] Tensor score(const Tensor& left, const Tensor& right, const Bags& codes,
                             Noise& noise, double dropout) const;

  [[nodiscard]] PairScorer on_host() const;
  [[nodiscard]] Weights weights() const;

 private:
  Linear left_;
  Linear right_;
  Linear product_;
  Tensor codes_;
  Linear output_;
};

/// One direction of an LSTM.
class Recurrence {
 public:
  Recurrence(Parameters& parameters, const std::string& name, std::int64_t inputs,
             std::int64_t hidden);

  /// Reads each run of rows on its own, and gives a row for each.
  [[nodiscard]] Tensor read(const Tensor& rows, const Indices& starts, bool backwards,
                            bool learning) const;

 private:
  std::int64_t inputs_;
  std::int64_t hidden_;
  /// All four tensors in one, as cuDNN wants them.
  Tensor weights_;
};

}  // namespace rimando::fast
