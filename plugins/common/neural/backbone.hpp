#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "common/neural/device.hpp"
#include "common/neural/parameters.hpp"
#include "common/neural/segments.hpp"
#include "rimando/workers.hpp"

namespace rimando::neural {

/// A pretrained transformer as an encoder uses it: it cuts a document and gives a vector a piece.
class Backbone {
 public:
  /// The layers to read, counted from 1, of a transformer that has `count`.
  using DefaultLayers = std::function<std::vector<int>(int count)>;

  /// Fetches and maps the transformer, and adds what `tuning` trains to `parameters`. With the
  /// folder that `save` wrote, it takes the very transformer that was trained with.
  Backbone(const BackboneOptions& options, const DefaultLayers& default_layers,
           const Device& device, Parameters& parameters, const std::filesystem::path& saved = {});
  Backbone(const Backbone&) = delete;
  Backbone& operator=(const Backbone&) = delete;
  ~Backbone();

  /// Pins the transformer. Its trained tensors are among the `Parameters`.
  void save(const std::filesystem::path& folder) const;
  /// Throws `ConfigError` when the folder that `save` wrote pins another transformer.
  void require_same(const std::filesystem::path& saved) const;
  /// Differs between any two transformers.
  [[nodiscard]] Hash identity() const;
  [[nodiscard]] std::int64_t width() const;

  [[nodiscard]] Segments cut(const Document& document, Spelling spelling) const;

  /// For prediction: [own pieces, width] for each segment, in float32 on the device. The segments
  /// may come from several documents. On the CPU each is read alone by one worker, so its result
  /// depends on nothing else; on a GPU they are batched. The caller bounds memory by asking for a
  /// few at a time: `appetite` tells how many.
  [[nodiscard]] std::vector<Tensor> read(std::span<const Segment* const> segments,
                                         const Workers& workers) const;
  [[nodiscard]] std::size_t appetite(const Workers& workers) const;
  /// What `read` does on a GPU, on any device.
  [[nodiscard]] std::vector<Tensor> read_batched(std::span<const Segment* const> segments) const;

  /// Before training: fills the disk cache with the outputs of the frozen layers, showing progress.
  /// From then on, `read` takes from the cache what it has.
  void prepare(std::span<const Segment* const> segments, const Workers& workers);
  /// For one training step, inside `Device::learn`: [own pieces of them all, width], with
  /// gradients for what is tuned.
  [[nodiscard]] Tensor learn(std::span<const Segment> segments, Noise& noise) const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rimando::neural
