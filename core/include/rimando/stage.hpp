#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/plugin.hpp"
#include "rimando/workers.hpp"

namespace rimando {

/// A training document as the earlier stages left it, beside the truth.
struct Example {
  Document document{};
  /// The corpus's coreference, moved onto the nodes of `document`.
  Coreference gold{};
};

/// What a stage learns from. Each part is read or computed when first asked for.
class RIMANDO_API Training {
 public:
  struct Split {
    std::vector<const Example*> train;
    std::vector<const Example*> dev;
  };

  Training() = default;
  Training(const Training&) = delete;
  Training& operator=(const Training&) = delete;
  virtual ~Training();

  /// The training corpora as they were read, with all their annotation.
  [[nodiscard]] virtual const std::vector<Document>& annotated() = 0;
  /// The same documents after the earlier stages.
  [[nodiscard]] virtual const std::vector<Example>& examples() = 0;
  /// For early stopping and tuning: `data.dev`, or else a seeded tenth of the documents.
  [[nodiscard]] virtual Split split() = 0;
  /// Runs the earlier stages on documents of the caller's making, which keep the layers they have.
  virtual void run_earlier_stages(std::span<Document> documents) = 0;

  /// The files behind an option; throws an `Error` that says where to get missing ones.
  [[nodiscard]] virtual std::vector<std::filesystem::path> files(const DataName& name) const = 0;
  [[nodiscard]] virtual std::uint64_t seed() const = 0;
  /// A folder of this stage's own that outlasts a killed run. It may not exist yet.
  [[nodiscard]] virtual std::filesystem::path checkpoints() const = 0;
  [[nodiscard]] virtual const Workers& workers() const = 0;
};

/// One step of a pipeline. The runner marks the layers that it declares to give.
class RIMANDO_API Stage : public Plugin {
 public:
  ~Stage() override;

  /// Called from many threads at once. By default, `process` on each document in parallel.
  virtual void process_batch(std::span<Document> batch, const Workers& workers) const;
  virtual void process(Document& document, const Workers& workers) const;

  /// For stages declared `trainable`. `folder` is the stage's own, and exists.
  virtual void train(Training& training);
  virtual void save(const std::filesystem::path& folder) const;
  virtual void load(const std::filesystem::path& folder);
};

/// Adds layers. One that changes the nodes keeps each `Node::origin` and every empty node.
class RIMANDO_API Preprocessor : public Stage {
 public:
  static constexpr std::string_view kind = "preprocess";
  ~Preprocessor() override;
};

/// Fills `Document::mentions`.
class RIMANDO_API MentionFactory : public Stage {
 public:
  static constexpr std::string_view kind = "mentions";
  ~MentionFactory() override;
};

/// Fills `Document::links`. An end-to-end encoder replaces `Document::mentions` too.
class RIMANDO_API Encoder : public Stage {
 public:
  static constexpr std::string_view kind = "encoder";
  ~Encoder() override;
};

/// Fills `Document::entities` with a partition of the mentions, singletons included.
class RIMANDO_API Decoder : public Stage {
 public:
  static constexpr std::string_view kind = "decoder";
  ~Decoder() override;
};

}  // namespace rimando
