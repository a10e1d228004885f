#include "rimando/stage.hpp"

namespace rimando {

Training::~Training() = default;
Stage::~Stage() = default;
Preprocessor::~Preprocessor() = default;
MentionFactory::~MentionFactory() = default;
Encoder::~Encoder() = default;
Decoder::~Decoder() = default;

void Stage::process_batch(std::span<Document> batch, const Workers& workers) const {
  workers.for_each(batch.size(), [&](std::size_t index) { process(batch[index], workers); });
}

void Stage::process(Document& /*document*/, const Workers& /*workers*/) const {
  throw Error("a stage must override process or process_batch");
}

void Stage::train(Training& /*training*/) {}
void Stage::save(const std::filesystem::path& /*folder*/) const {}
void Stage::load(const std::filesystem::path& /*folder*/) {}

}  // namespace rimando
