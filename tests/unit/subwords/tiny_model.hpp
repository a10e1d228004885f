#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/pretrained/subwords.hpp"
#include "support/environment.hpp"

namespace rimando::test {

/// Contents by name.
using Files = std::map<std::string, std::string>;

inline std::unique_ptr<pretrained::Subwords> load(const Files& files) {
  const Scratch folder;
  for (const auto& [name, content] : files) {
    folder.write(name, content);
  }
  return std::make_unique<pretrained::Subwords>(*pretrained::ModelFiles::open(folder.path(), ""));
}

inline std::vector<std::string> split(std::string_view text, char separator = ' ') {
  std::vector<std::string> parts;
  while (!text.empty()) {
    parts.emplace_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

inline std::string repeat(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t count = 0; count < times; ++count) {
    result += text;
  }
  return result;
}

/// A tokenizer's files, and its pieces by id.
struct TinyModel {
  Files files{};
  std::vector<std::string> pieces{};
};

inline TinyModel tiny_word_piece(const std::string& pieces,
                                 const std::string& config = R"({"do_lower_case": false})") {
  TinyModel model{{{"tokenizer_config.json", config}}, split("[PAD] [UNK] [CLS] [SEP] " + pieces)};
  for (const std::string& piece : model.pieces) {
    model.files["vocab.txt"] += piece + '\n';
  }
  return model;
}

/// Pieces are written "text:score". `more` is further members of the file, each with its comma.
inline TinyModel tiny_unigram(const std::string& pieces, const std::string& more = "") {
  TinyModel model;
  std::string list;
  for (const std::string& item : split("<s>:0 <pad>:0 </s>:0 <unk>:0 " + pieces)) {
    const std::vector<std::string> fields = split(item, ':');
    model.pieces.push_back(fields[0]);
    list += (list.empty() ? "[\"" : ", [\"") + fields[0] + "\", " + fields[1] + "]";
  }
  model.files["tokenizer.json"] = R"({
    "added_tokens": [{"id": 2, "content": "</s>", "special": true}],
    "pre_tokenizer": {"type": "Metaspace", "replacement": "▁"},)" +
                                  more + R"("model": {"unk_id": 3, "vocab": [)" + list + "]}}";
  return model;
}

/// Merges are written "left+right", and add their results to the letters.
inline TinyModel tiny_byte_pairs(const std::string& letters, const std::string& merges) {
  TinyModel model{{}, split("<s> <pad> </s> <unk> " + letters)};
  std::string rules;
  for (const std::string& merge : split(merges)) {
    const std::vector<std::string> sides = split(merge, '+');
    model.pieces.push_back(sides[0] + sides[1]);
    rules += (rules.empty() ? "\"" : ", \"") + sides[0] + ' ' + sides[1] + '"';
  }
  std::string ids;
  for (std::size_t id = 0; id < model.pieces.size(); ++id) {
    ids += (id == 0 ? "\"" : ", \"") + model.pieces[id] + "\": " + std::to_string(id);
  }
  model.files["tokenizer.json"] = R"({
    "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false},
    "post_processor": {"type": "RobertaProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2]},
    "model": {"vocab": {)" + ids + R"(}, "merges": [)" +
                                  rules + "]}}";
  return model;
}

}  // namespace rimando::test
