#include "common/neural/backbone.hpp"

#include <ATen/Version.h>
#include <ATen/ops/empty.h>
#include <c10/core/impl/LocalDispatchKeySet.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <numeric>
#include <optional>
#include <tuple>
#include <utility>

#include "common/neural/transformer/network.hpp"
#include "common/neural/transformer/source.hpp"
#include "rimando/cache.hpp"
#include "rimando/error.hpp"
#include "rimando/log.hpp"

namespace rimando::neural {
namespace {

using SegmentList = std::span<const Segment* const>;

constexpr std::string_view costly_options = R"("batch_pieces", "segment" or "layers")";
/// Raise it with any change to what the frozen layers give.
constexpr Hash cache_version = 2;

/// The layers to read, sorted. Checks the options against the model before its weights are fetched.
std::vector<int> checked_layers(const BackboneOptions& options,
                                const Backbone::DefaultLayers& default_layers,
                                const Architecture& architecture, const std::string& name) {
  const int most = architecture.positions - architecture.first_position;
  if (options.segment > most) {
    throw ConfigError(
        {}, fmt::format("\"segment\" is {}, and {} has {} positions", options.segment, name, most),
        fmt::format("lower it to {}", most));
  }
  std::vector<int> layers =
      options.layers.empty() ? default_layers(architecture.layers) : options.layers;
  std::ranges::sort(layers);
  if (layers.empty() || layers.front() < 1 || layers.back() > architecture.layers) {
    throw ConfigError(
        {}, fmt::format("\"layers\" names a layer that {} lacks", name),
        fmt::format("choose among its layers, which are 1 to {}", architecture.layers));
  }
  return layers;
}

Extent extent_for(const BackboneOptions& options, int layers) {
  if (options.tuning == "frozen") {
    return {.layers = layers, .frozen_layers = layers};
  }
  if (options.tuning == "full") {
    return {.layers = layers, .tunes_embeddings = true};
  }
  return {.layers = layers,
          .frozen_layers = std::max(0, layers - options.tuned_layers),
          .adapter_rank = options.tuning == "adapters" ? options.adapter_rank : 0};
}

/// Segments that run together, and their places in the caller's list.
struct Bundle {
  std::vector<const Segment*> segments;
  std::vector<std::size_t> places;

  void scatter(const std::vector<Tensor>& own, std::vector<Tensor>& all) const {
    for (std::size_t index = 0; index < places.size(); ++index) {
      all[places[index]] = own[index];
    }
  }
};

/// Longest first, each of at most `pieces` with its padding, or else of one segment.
std::vector<Bundle> make_bundles(SegmentList segments, std::size_t pieces) {
  std::vector<std::size_t> order(segments.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t place) { return segments[place]->ids.size(); });
  std::vector<Bundle> bundles;
  std::size_t room = 0;
  for (const std::size_t place : order) {
    if (room == 0) {
      bundles.emplace_back();
      room = std::max<std::size_t>(1, pieces / segments[place]->ids.size());
    }
    bundles.back().segments.push_back(segments[place]);
    bundles.back().places.push_back(place);
    --room;
  }
  return bundles;
}

std::string_view key_of(const Segment& segment) {
  return {reinterpret_cast<const char*>(segment.ids.data()), std::span(segment.ids).size_bytes()};
}

Tensor joined(const std::vector<Tensor>& parts) {
  // The CPU's autocast refuses to join float16.
  const c10::impl::ExcludeDispatchKeyGuard no_autocast(c10::autocast_dispatch_keyset);
  return parts.size() == 1 ? parts.front() : at::cat(parts);
}

}  // namespace

/// The network runs in two halves. The frozen one gives each segment a record, which is what the
/// cache keeps: [ids, width] for the states that enter the tuned layers, if there are any, and
/// beside them [ids, width] for the share of the average that those states do not tell. A record is
/// float16 even when it never reaches the disk, so that a hit changes no result.
class Backbone::Parts {
 public:
  Parts(const BackboneOptions& options, const DefaultLayers& default_layers, const Device& device,
        Parameters& parameters, const std::filesystem::path& saved)
      : options_(options),
        device_(device),
        source_(options, saved),
        architecture_(read_architecture(source_.files())),
        layers_(checked_layers(options, default_layers, architecture_, source_.files().name())),
        extent_(extent_for(options, layers_.back())),
        subwords_(source_.files()) {
    if (std::cmp_greater(subwords_.size(), architecture_.vocabulary)) {
      throw Error({.file = source_.files().name()},
                  fmt::format("the tokenizer has {} ids, and the embedding table only {}",
                              subwords_.size(), architecture_.vocabulary),
                  "use the tokenizer that the model was trained with");
    }
    extent_.frozen_type = device.is_bf16() ? at::kBFloat16 : at::kFloat;
    if (device.is_int8()) {
      extent_.int8_name = fmt::format("{:016x}", source_.identity());
    }
    const Checkpoint checkpoint(source_.files());
    device.predict(R"("layers" or "tuned_layers")",
                   [&] { network_.emplace(architecture_, checkpoint, extent_, parameters); });
    if (options.cache == "always") {
      open_cache();
    }
  }

 private:
  friend Backbone;

  void open_cache() {
    if (options_.cache == "never" || extent_.frozen_layers == 0) {
      return;
    }
    // Other kernels round otherwise, so the device and LibTorch's build count too.
    Hash setup = mix(mix(cache_version, source_.identity()), hash(at::show_config()));
    setup = mix(mix(setup, device_.is_cpu() ? 0 : 1), device_.arithmetic());
    if (device_.is_int8()) {
      setup = mix(setup, int8::Layer::version);
    }
    setup = mix(setup, extent_.frozen_layers);
    for (const int layer : layers_) {
      setup = mix(setup, layer);
    }
    cache_.emplace();
    shelf_ = fmt::format("{}/{:016x}", Cache::frozen, setup);
  }

  [[nodiscard]] Attention usual_attention() const {
    return device_.is_cpu() ? Attention::separate : Attention::padded;
  }
  [[nodiscard]] bool tunes() const { return extent_.frozen_layers < extent_.layers; }
  [[nodiscard]] bool records_average() const {
    return !tunes() || layers_.front() < extent_.frozen_layers;
  }

  void for_bundles(SegmentList segments, Attention attention, const Workers& workers,
                   const std::function<void(const Bundle&)>& work) const {
    const bool batched = attention == Attention::padded;
    const std::vector<Bundle> bundles = make_bundles(segments, batched ? options_.batch_pieces : 0);
    const auto run = [&](std::size_t index) {
      device_.predict(costly_options, [&] { work(bundles[index]); });
    };
    if (!batched) {
      workers.for_each(bundles.size(), run);
      return;
    }
    for (std::size_t index = 0; index < bundles.size(); ++index) {
      run(index);
    }
  }

  void add_share(Tensor& average, int layer, const Tensor& states) const {
    const auto times = static_cast<double>(std::ranges::count(layers_, layer));
    if (times > 0) {
      const double share = times / static_cast<double>(layers_.size());
      average = average.defined() ? average.add(states, share) : states.mul(share);
    }
  }

  [[nodiscard]] std::vector<Tensor> compute_records(SegmentList segments,
                                                    Attention attention) const {
    const SegmentBatch batch(segments, attention, device_.where());
    Noise none;
    Tensor states = network_->embed(batch, none);
    Tensor average;
    for (int layer = 1; layer <= extent_.frozen_layers; ++layer) {
      states = network_->run_layer(layer, states, batch, none);
      if (!tunes() || layer < extent_.frozen_layers) {
        add_share(average, layer, states);
      }
    }
    Tensor records = tunes() ? states : average;
    if (tunes() && records_average()) {
      records = at::cat({states, average}, 1);
    }
    return records.to(at::kHalf).split_with_sizes(batch.lengths);
  }

  /// Undefined when the cache lacks it.
  [[nodiscard]] Tensor cached_record(const Segment& segment) const {
    const std::int64_t columns = architecture_.width * (tunes() && records_average() ? 2 : 1);
    const Tensor host = at::empty({std::ssize(segment.ids), columns},
                                  at::TensorOptions(at::kHalf).pinned_memory(!device_.is_cpu()));
    const std::optional<std::string> bytes = cache_->load(shelf_, key_of(segment));
    if (!bytes || bytes->size() != host.nbytes()) {
      return {};
    }
    std::memcpy(host.data_ptr(), bytes->data(), bytes->size());
    return host.to(device_.where(), at::kHalf, /*non_blocking=*/true);
  }

  /// Puts the cached records in place, and tells which must be computed.
  [[nodiscard]] Bundle look_up(SegmentList segments, std::vector<Tensor>& records) const {
    Bundle missing;
    for (std::size_t place = 0; place < segments.size() && !extent_.tunes_embeddings; ++place) {
      records[place] = cache_ ? cached_record(*segments[place]) : Tensor();
      if (!records[place].defined()) {
        missing.segments.push_back(segments[place]);
        missing.places.push_back(place);
      }
    }
    return missing;
  }

  /// They are undefined when nothing is frozen. Storing waits for the device, once.
  [[nodiscard]] std::vector<Tensor> records_of(SegmentList segments, Attention attention,
                                               bool store) const {
    std::vector<Tensor> records(segments.size());
    const Bundle missing = look_up(segments, records);
    if (missing.segments.empty()) {
      return records;
    }
    const std::vector<Tensor> computed = compute_records(missing.segments, attention);
    missing.scatter(computed, records);
    if (cache_ && store) {
      const Tensor host = joined(computed).to(at::kCPU);
      std::size_t offset = 0;
      for (std::size_t index = 0; index < computed.size(); ++index) {
        const std::size_t size = computed[index].nbytes();
        cache_->store(shelf_, key_of(*missing.segments[index]),
                      {static_cast<const char*>(host.data_ptr()) + offset, size});
        offset += size;
      }
    }
    return records;
  }

  /// The tuned half: the average of the layers, as [ids of them all, width].
  [[nodiscard]] Tensor finish(const std::vector<Tensor>& records, SegmentList segments,
                              Attention attention, Noise& noise) const {
    if (!tunes()) {
      return joined(records).to(at::kFloat);
    }
    const SegmentBatch batch(segments, attention, device_.where());
    Tensor states;
    Tensor average;
    if (extent_.tunes_embeddings) {
      states = network_->embed(batch, noise);
    } else {
      const std::vector<Tensor> halves = joined(records).split(architecture_.width, 1);
      states = halves.front().to(at::kFloat);
      average = records_average() ? halves.back().to(at::kFloat) : Tensor();
      add_share(average, extent_.frozen_layers, states);
    }
    for (int layer = extent_.frozen_layers + 1; layer <= extent_.layers; ++layer) {
      states = network_->run_layer(layer, states, batch, noise);
      add_share(average, layer, states);
    }
    return average;
  }

  [[nodiscard]] std::vector<Tensor> read(SegmentList segments, Attention attention,
                                         const Workers& workers) const {
    std::vector<Tensor> results(segments.size());
    for_bundles(segments, attention, workers, [&](const Bundle& bundle) {
      Noise none;
      const auto records = records_of(bundle.segments, attention, options_.cache == "always");
      const Tensor average = finish(records, bundle.segments, attention, none);
      std::vector<Tensor> own;
      std::int64_t row = 0;
      for (const Segment* segment : bundle.segments) {
        own.push_back(average.narrow(0, row + segment->lead, segment->pieces.size()));
        row += std::ssize(segment->ids);
      }
      bundle.scatter(own, results);
    });
    return results;
  }

  BackboneOptions options_;
  Device device_;
  Source source_;
  Architecture architecture_;
  std::vector<int> layers_;
  Extent extent_;
  pretrained::Subwords subwords_;
  std::optional<Network> network_;
  std::optional<Cache> cache_;
  /// Stands for all but the ids that the outputs depend on.
  std::string shelf_;
  /// Training without a cache runs the frozen half at every step, a segment to a thread.
  std::unique_ptr<Workers> trainers_ = std::make_unique<Workers>();
};

Backbone::Backbone(const BackboneOptions& options, const DefaultLayers& default_layers,
                   const Device& device, Parameters& parameters, const std::filesystem::path& saved)
    : parts_(std::make_unique<Parts>(options, default_layers, device, parameters, saved)) {}

Backbone::~Backbone() = default;

void Backbone::save(const std::filesystem::path& folder) const { parts_->source_.save(folder); }

void Backbone::require_same(const std::filesystem::path& saved) const {
  if (const Source pinned(parts_->options_, saved); pinned.identity() != identity()) {
    throw ConfigError({.file = saved.string()},
                      fmt::format("these weights were trained over another transformer, {} {}",
                                  pinned.files().name(), pinned.files().commit()),
                      R"(name that one in "transformer" and "revision")");
  }
}

Hash Backbone::identity() const { return parts_->source_.identity(); }
std::int64_t Backbone::width() const { return parts_->architecture_.width; }

Segments Backbone::cut(const Document& document, Spelling spelling) const {
  return cut_segments(document, parts_->subwords_, spelling, parts_->options_.segment,
                      parts_->options_.context);
}

std::vector<Tensor> Backbone::read(SegmentList segments, const Workers& workers) const {
  return parts_->read(segments, parts_->usual_attention(), workers);
}

std::vector<Tensor> Backbone::read_batched(SegmentList segments) const {
  return parts_->read(segments, Attention::padded, Workers());
}

std::size_t Backbone::appetite(const Workers& workers) const {
  const BackboneOptions& options = parts_->options_;
  // Enough that workers seldom wait for the last of them, or that lengths can be sorted.
  return parts_->device_.is_cpu()
             ? 8 * workers.size()
             : 2 * static_cast<std::size_t>(std::max(1, options.batch_pieces / options.segment));
}

void Backbone::prepare(SegmentList segments, const Workers& workers) {
  parts_->open_cache();
  if (!parts_->cache_) {
    parts_->trainers_ = std::make_unique<Workers>(workers.size());
    return;
  }
  const Attention attention = parts_->usual_attention();
  // Runs that start together would otherwise each compute the same segments.
  const Cache::Workspace turn(*parts_->cache_, parts_->shelf_);
  turn.discard();
  log::Progress progress("encoding", segments.size());
  parts_->for_bundles(segments, attention, workers, [&](const Bundle& bundle) {
    std::ignore = parts_->records_of(bundle.segments, attention, true);
    progress.advance(bundle.segments.size());
  });
}

Tensor Backbone::learn(std::span<const Segment> segments, Noise& noise) const {
  const at::Device device = parts_->device_.where();
  if (segments.empty()) {
    return at::zeros({0, width()}, at::TensorOptions(at::kFloat).device(device));
  }
  std::vector<const Segment*> list;
  Indices own_rows;
  std::int64_t row = 0;
  for (const Segment& segment : segments) {
    list.push_back(&segment);
    for (std::uint32_t piece = 0; piece < segment.pieces.size(); ++piece) {
      own_rows.push_back(row + segment.lead + piece);
    }
    row += std::ssize(segment.ids);
  }
  const Attention attention = parts_->usual_attention();
  std::vector<Tensor> records(list.size());
  // Hits stay out of `predict`, where the count of threads would change for nothing.
  const Bundle missing = parts_->look_up(list, records);
  std::vector<Tensor> computed(missing.segments.size());
  parts_->for_bundles(missing.segments, attention, *parts_->trainers_, [&](const Bundle& bundle) {
    bundle.scatter(parts_->records_of(bundle.segments, attention, true), computed);
  });
  missing.scatter(computed, records);
  return parts_->finish(records, list, attention, noise)
      .index_select(0, to_tensor(own_rows, device));
}

}  // namespace rimando::neural
