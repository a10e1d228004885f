#include "common/neural/training/checkpoint.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>
#include <concepts>
#include <sstream>

#include "rimando/log.hpp"
#include "rimando/stored_format.hpp"

namespace rimando::neural {
namespace {

namespace fs = std::filesystem;
using pretrained::StoredTensors;

constexpr int format_version = 1;

class Digest {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }
  [[nodiscard]] Hash value() const { return value_; }

 private:
  void add_one(std::string_view text) { value_ = mix(value_, hash(text)); }
  void add_one(double number) { value_ = mix(value_, std::bit_cast<Hash>(number)); }
  void add_one(std::integral auto number) { value_ = mix(value_, number); }
  void add_one(const Mention& mention) {
    add(mention.nodes, mention.head, fmt::underlying(mention.kind), mention.anchor, mention.score);
  }
  void add_one(const Entity& entity) { add(entity.mentions, entity.type); }
  void add_one(const Annotation& span) { add(span.nodes.begin, span.nodes.end, span.label); }
  void add_one(const Sentence& sentence) { add(sentence.nodes.end, sentence.starts_paragraph); }
  void add_one(const Node& node) {
    add(node.form, node.span.begin, node.span.end, node.empty, fmt::underlying(node.upos),
        node.head, node.lemma, node.xpos, node.features, node.relation);
  }
  void add_one(const Scheme& scheme) {
    add(scheme.name, scheme.entities, scheme.singletons, scheme.zeros, scheme.relative_pronouns,
        scheme.reflexives, scheme.demonyms, scheme.predicates, scheme.relative_clauses,
        scheme.appositions);
  }
  void add_one(const Example* example) {
    const Document& document = example->document;
    add(document.text, document.language, document.genre, document.scheme, document.nodes,
        document.sentences, document.mentions, example->gold.mentions, example->gold.entities);
    for (const std::string& layer : document.layers) {
      add(layer, document.annotations_of(layer));
    }
  }
  template <class Value>
  void add_one(const std::vector<Value>& values) {
    add(values.size());
    for (const Value& value : values) {
      add(value);
    }
  }

  Hash value_ = 0;
};

/// Of the tensors and the standing, since a file can be damaged and still well formed.
std::string checksum(const StoredTensors& content, std::string_view standing) {
  Hash value = hash(standing);
  for (const auto& [name, tensor] : content.tensors) {
    value = mix(mix(value, hash(name)), XXH3_64bits(tensor.bytes.data(), tensor.bytes.size()));
  }
  return fmt::to_string(value);
}

/// A run that is killed while it writes may leave a temporary file as large as a checkpoint.
void remove_leftovers(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::vector(fs::directory_iterator(folder, ignored), {})) {
    if (entry.path().extension() == ".tmp") {
      fs::remove(entry, ignored);
    }
  }
}

}  // namespace

Hash fingerprint(const TrainerOptions& options, const Training::Split& examples, std::uint64_t seed,
                 Hash identity) {
  Digest digest;
  digest.add(options.epochs, options.patience, options.rate, options.transformer_rate,
             options.warmup, options.transformer_warmup, options.weight_decay,
             options.transformer_weight_decay, options.clip, options.accumulate, examples.train);
  if (options.patience > 0) {
    digest.add(examples.dev);
  }
  return mix(mix(digest.value(), seed), identity);
}

CheckpointFile::CheckpointFile(const fs::path& folder, Hash fingerprint, std::string_view unit)
    : fingerprint_(fingerprint), unit_(unit) {
  if (folder.empty()) {
    return;
  }
  path_ = folder / "checkpoint.safetensors";
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    throw Error({folder}, "cannot make the folder for checkpoints: " + failure.message(),
                "free some space, or choose another folder for the run");
  }
  remove_leftovers(folder);
}

std::optional<Snapshot> CheckpointFile::read() const {
  if (std::error_code ignored; !fs::exists(path_, ignored)) {
    return std::nullopt;
  }
  const auto refuse = [&](std::string_view reason) {
    log::warning(fmt::format("{}: {}, so training starts afresh", path_.string(), reason));
    return std::nullopt;
  };
  Snapshot checkpoint;
  try {
    checkpoint.content = pretrained::map_tensors(path_);
  } catch (const Error& error) {
    log::debug(error.what());
    return refuse("this checkpoint is damaged");
  }
  auto& metadata = checkpoint.content.metadata;
  // The first checkpoints do not state it.
  int format = 1;
  std::istringstream(metadata["format"]) >> format;
  check_stored_format(path_, "checkpoint", format, format_version);
  if (metadata["checksum"] != checksum(checkpoint.content, metadata["standing"])) {
    return refuse("this checkpoint is damaged");
  }
  if (metadata["fingerprint"] != fmt::to_string(fingerprint_)) {
    return refuse("this checkpoint was made with other options, data or seed");
  }
  Standing& standing = checkpoint.standing;
  std::istringstream(metadata["standing"]) >> standing.epochs >> standing.best_epoch >>
      standing.best_score >> standing.finished;
  return checkpoint;
}

void CheckpointFile::write(Snapshot checkpoint) const {
  if (path_.empty()) {
    return;
  }
  const Standing& standing = checkpoint.standing;
  const std::string counters = fmt::format("{} {} {} {:d}", standing.epochs, standing.best_epoch,
                                           standing.best_score, standing.finished);
  checkpoint.content.metadata = {{"format", fmt::to_string(format_version)},
                                 {"fingerprint", fmt::to_string(fingerprint_)},
                                 {"standing", counters},
                                 {"checksum", checksum(checkpoint.content, counters)}};
  try {
    pretrained::write_safetensors(path_, checkpoint.content);
  } catch (const Error& error) {
    throw Error(fmt::format("cannot keep {} {}; a rerun resumes from the one before: {}", unit_,
                            standing.epochs, error.what()));
  }
}

}  // namespace rimando::neural
