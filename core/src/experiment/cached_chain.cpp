#include "experiment/cached_chain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <ctime>
#include <fstream>
#include <optional>
#include <random>

#include "cache/hashing.hpp"
#include "document/serial.hpp"
#include "experiment/identity.hpp"
#include "rimando/binary.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;
using Cost = CachedChain::Cost;

constexpr std::string_view weights_layout = "rimando cached weights";

double clock_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// An entry ends in its cost.
std::string with_cost(std::string bytes, const Cost& cost) {
  for (const double& figure : {cost.seconds, cost.peak_megabytes}) {
    bytes.append(reinterpret_cast<const char*>(&figure), sizeof figure);
  }
  return bytes;
}

Cost take_cost(std::string& bytes) {
  Cost cost;
  for (double* figure : {&cost.peak_megabytes, &cost.seconds}) {
    const std::size_t start = bytes.size() - sizeof *figure;
    std::memcpy(figure, &bytes.at(start), sizeof *figure);
    bytes.resize(start);
  }
  return cost;
}

std::string pack(const fs::path& folder) {
  const std::vector<fs::path> files = files_under(folder);
  BinaryWriter writer(weights_layout, 1);
  writer.write<std::uint64_t>(files.size());
  for (const fs::path& file : files) {
    writer.write_string(file.lexically_relative(folder).string());
    writer.write_string(read_bytes(file));
  }
  return writer.bytes();
}

void unpack(std::string packed, const fs::path& folder) {
  BinaryReader reader("the cache", std::move(packed), weights_layout, 1);
  for (auto left = reader.read<std::uint64_t>(); left > 0; --left) {
    const fs::path name = reader.read_string();
    reader.require(name.is_relative() && std::ranges::count(name, "..") == 0, "a file's name");
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, reader.read_string());
  }
}

/// The documents at `places`, ready for the batch's next step. `inputs` holds what they refer to.
Batch part_of(const Batch& batch, const std::vector<std::size_t>& places,
              std::vector<std::string>& documents, bool reads_gold, std::vector<Document>& inputs) {
  Batch part;
  part.steps_done = batch.steps_done;
  for (const std::size_t place : places) {
    part.documents.push_back({.source = batch.documents[place].source});
    from_bytes(std::move(documents[place]), part.documents.back());
    part.given.push_back(batch.given[place]);
    if (reads_gold && !batch.inputs.empty()) {
      inputs.push_back(batch.inputs[place]);
    }
  }
  part.inputs = inputs;
  return part;
}

}  // namespace

double peak_megabytes() {
  // `getrusage` would count the process that started this one too.
  std::ifstream status("/proc/self/status");
  double kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") {
      status >> kilobytes;
    }
  }
  return kilobytes * 1024 / 1e6;
}

CachedChain::CachedChain(const Design& design, std::size_t part, Ids held_out, const Cache& cache,
                         const Workers& workers)
    : design_(&design),
      part_(part),
      cache_(&cache),
      workers_(&workers),
      steps_(design.plan.steps.size()),
      chain_(design.plan, StageChain::Loading::on_demand),
      teacher_(
          design, std::move(held_out),
          [this](Batch& batch, std::size_t steps) {
            const double start = clock_seconds();
            run(batch, steps);
            seconds_in_earlier_stages_ += clock_seconds() - start;
          },
          workers) {}

CachedChain::~CachedChain() {
  for (const State& state : steps_) {
    if (state.unpacked) {
      state.unpacked->discard();
    }
  }
}

void CachedChain::train(std::size_t steps) {
  while (keys_.size() < steps) {
    const std::size_t step = keys_.size();
    State& state = steps_[step];
    if (design_->plan.steps[step].needs_training()) {
      find_or_learn(step);
    }
    keys_.push_back(output_key(*design_, step, xxh128(state.packed_weights)));
    if (state.training.computed) {
      state.packed_weights = {};
    }
  }
}

void CachedChain::find_or_learn(std::size_t step) {
  State& state = steps_[step];
  const std::string key = weights_key(*design_, step, part_, keys_);
  // Whoever is learning the same weights holds it, and leaves them in the cache.
  const Cache::Workspace workspace(*cache_, key);
  if (std::optional<std::string> entry = cache_->load(Cache::weights, key)) {
    state.training = take_cost(*entry);
    state.packed_weights = std::move(*entry);
  } else {
    Stage& stage = chain_.stage(step);
    seconds_in_earlier_stages_ = 0;
    const double start = clock_seconds();
    teacher_.train(stage, step, workspace.folder() / "checkpoints");
    state.training = {clock_seconds() - start - seconds_in_earlier_stages_, peak_megabytes(), true};
    const fs::path saved = workspace.folder() / "saved";
    fs::remove_all(saved);
    fs::create_directories(saved);
    stage.save(saved);
    state.packed_weights = pack(saved);
    cache_->store(Cache::weights, key, with_cost(state.packed_weights, state.training));
  }
  workspace.discard();
}

void CachedChain::load(std::size_t step) {
  Stage& stage = chain_.stage(step);
  if (State& state = steps_[step]; !state.packed_weights.empty()) {
    std::random_device entropy;
    state.unpacked =
        std::make_unique<Cache::Workspace>(*cache_, fmt::format("{} {}", entropy(), entropy()));
    unpack(std::exchange(state.packed_weights, {}), state.unpacked->folder());
    stage.load(state.unpacked->folder());
  }
}

std::vector<Cost> CachedChain::run(Batch& batch, std::size_t steps) {
  return run_steps(batch, steps, false);
}

std::vector<Cost> CachedChain::time(Batch& batch, std::size_t steps) {
  return run_steps(batch, steps, true);
}

std::vector<Cost> CachedChain::run_steps(Batch& batch, std::size_t steps, bool timed) {
  // With no step to take, this only names the documents' language.
  chain_.run(batch, batch.steps_done, *workers_);
  std::vector<std::string> documents(batch.documents.size());
  std::ranges::transform(batch.documents, documents.begin(), to_bytes);
  std::vector<Cost> costs(steps);
  for (; batch.steps_done < steps; ++batch.steps_done) {
    costs[batch.steps_done] = run_step(batch, documents, timed);
  }
  for (std::size_t place = 0; place < documents.size(); ++place) {
    from_bytes(std::move(documents[place]), batch.documents[place]);
  }
  return costs;
}

Cost CachedChain::run_step(const Batch& batch, std::vector<std::string>& documents, bool timed) {
  const std::size_t step = batch.steps_done;
  const bool reads_gold = design_->plan.steps[step].reads_gold();
  Cost total;
  std::vector<std::string> keys;
  std::vector<std::size_t> missing;
  double missing_bytes = 0;
  for (std::size_t place = 0; place < documents.size(); ++place) {
    keys.push_back(
        digest({keys_[step], xxh128(documents[place]), timed ? "timed" : "",
                digest({batch.given[place].begin(), batch.given[place].end()}),
                reads_gold && !batch.inputs.empty() ? to_bytes(batch.inputs[place]) : ""}));
    if (std::optional<std::string> entry = cache_->load(Cache::documents, keys.back())) {
      total = total + take_cost(*entry);
      documents[place] = std::move(*entry);
    } else {
      missing.push_back(place);
      missing_bytes += static_cast<double>(batch.documents[place].text.size() + 1);
    }
  }
  if (missing.empty()) {
    return total;
  }

  load(step);
  std::vector<Document> inputs;
  Batch part = part_of(batch, missing, documents, reads_gold, inputs);
  const auto now = timed ? processor_seconds : clock_seconds;
  const double start = now();
  if (timed) {
    const Cache::Pause pause;
    chain_.run(part, step + 1, Workers(1));
  } else {
    chain_.run(part, step + 1, *workers_);
  }
  const double seconds = now() - start;
  const double peak = peak_megabytes();
  for (std::size_t item = 0; item < missing.size(); ++item) {
    const std::size_t place = missing[item];
    const auto bytes = static_cast<double>(batch.documents[place].text.size() + 1);
    const Cost cost{seconds * bytes / missing_bytes, peak, true};
    total = total + cost;
    documents[place] = to_bytes(part.documents[item]);
    cache_->store(Cache::documents, keys[place], with_cost(documents[place], cost));
  }
  return total;
}

}  // namespace rimando
