#include "trained.hpp"

#include <algorithm>

#include "rimando/language.hpp"
#include "rimando/registry.hpp"
#include "support/environment.hpp"
#include "support/training.hpp"

namespace rimando::test {
namespace {

void add_token(Document& document, std::string token) {
  const bool empty = token == "_";
  if (token.starts_with('~')) {
    token.erase(0, 1);
  } else if (!document.text.empty() && !empty) {
    document.text += ' ';
  }
  const std::vector<std::string> sides = split(token, '=');
  ByteRange span{.begin = static_cast<std::uint32_t>(document.text.size())};
  document.text += empty ? "" : sides.front();
  span.end = static_cast<std::uint32_t>(document.text.size());
  const auto first = static_cast<NodeId>(document.nodes.size());
  NodeId next = first;
  for (const std::string& form : split(sides.back(), '+')) {
    document.nodes.push_back({.form = form,
                              .span = span,
                              .sentence = static_cast<std::uint32_t>(document.sentences.size()),
                              .empty = empty,
                              .origin = {next, next + 1}});
    ++next;
  }
  if (sides.size() > 1) {
    document.multiword_tokens.push_back({{first, next}, span, sides.front()});
  }
}

}  // namespace

std::unique_ptr<Preprocessor> trained(std::string_view yaml, std::vector<Document> treebank) {
  const Context context(Registry::standard(), make_plugin<Language>("italian"));
  const auto learner = context.create<Preprocessor>(choose(yaml));
  test::TreebankTraining training(std::move(treebank));
  learner->train(training);
  const Scratch folder;
  learner->save(folder.path());
  auto loaded = context.create<Preprocessor>(choose(yaml));
  loaded->load(folder.path());
  return loaded;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find(separator, begin), text.size());
    parts.emplace_back(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return parts;
}

Document words_document(const std::vector<std::string>& sentences) {
  Document document;
  document.add_layer(layer::words);
  for (const std::string& sentence : sentences) {
    const auto first = static_cast<NodeId>(document.nodes.size());
    for (const std::string& token : split(sentence, ' ')) {
      add_token(document, token);
    }
    document.sentences.push_back({{first, static_cast<NodeId>(document.nodes.size())}});
  }
  return document;
}

}  // namespace rimando::test
