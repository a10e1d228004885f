#pragma once

#include <string>

#include "common/neural/tensor.hpp"
#include "common/pretrained/stored_tensors.hpp"

namespace rimando::neural {

/// An embedding table, which need not be float32 until its rows are picked.
struct Table {
  /// [rows, width] in float32, or [rows, bytes of a row] as they lie in the file.
  Tensor values;
  at::ScalarType type = at::kFloat;

  /// [ids, width] in float32.
  [[nodiscard]] Tensor pick(const Tensor& ids) const;
};

/// A model's tensors by their names in the bare model, whatever head it was saved with.
class Checkpoint {
 public:
  explicit Checkpoint(const pretrained::ModelFiles& model);

  /// The same tensors by their full names, which is how those of a head are found.
  [[nodiscard]] Checkpoint with_heads() const;
  [[nodiscard]] bool has(const std::string& name) const {
    return stored_.tensors.contains(prefix_ + name);
  }

  /// In float32 on the CPU: the mapped bytes themselves where they are that, which must never be
  /// written. Throws `Error` for a tensor that is missing or misshapen.
  [[nodiscard]] Tensor tensor(const std::string& name, at::IntArrayRef shape) const;
  /// The same for a large table, of which only the rows that are picked are ever read.
  [[nodiscard]] Table table(const std::string& name, at::IntArrayRef shape) const;
  /// What has been read of the file stops counting as this process's memory, until it is read
  /// again.
  void drop_pages() const;

 private:
  [[nodiscard]] const pretrained::StoredTensor& find(const std::string& name,
                                                     at::IntArrayRef shape) const;

  pretrained::StoredTensors stored_;
  std::string prefix_;
};

}  // namespace rimando::neural
