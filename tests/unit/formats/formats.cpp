#include "formats.hpp"

#include <catch2/catch_test_macros.hpp>
#include <utility>

#include "rimando/format.hpp"
#include "rimando/registry.hpp"

namespace rimando::test {

std::vector<Document> read_all(std::string_view bytes, std::string_view format) {
  Input input("in", std::string(bytes));
  std::vector<Document> documents;
  read_documents(input, format,
                 [&](Document document) { documents.push_back(std::move(document)); });
  return documents;
}

Document read_one(std::string_view bytes, std::string_view format) {
  std::vector<Document> documents = read_all(bytes, format);
  REQUIRE(documents.size() == 1);
  return std::move(documents.front());
}

std::string convert(std::string_view bytes, std::string_view format) {
  return write_all(read_all(bytes), format);
}

std::string read_error(std::string_view bytes, std::string_view format) {
  try {
    read_all(bytes, format);
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

std::string chain_forms(const Document& document) {
  std::string shown;
  std::string_view gap;
  for (const Entity& entity : document.entities) {
    for (const MentionId mention : entity.mentions) {
      for (const NodeId node : document.mentions[mention].nodes) {
        shown += std::exchange(gap, " ");
        shown += document.nodes[node].empty ? "∅" : document.nodes[node].form;
      }
      gap = ", ";
    }
    gap = "; ";
  }
  return shown;
}

std::string tabs(std::string_view lines) {
  std::string result;
  bool comment = false;
  for (const char byte : lines) {
    if (result.empty() || result.ends_with('\n')) {
      comment = byte == '#';
    }
    result += byte == ' ' && !comment ? '\t' : byte;
  }
  return result;
}

}  // namespace rimando::test
