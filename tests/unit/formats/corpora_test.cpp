#include <zlib.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <filesystem>

#include "formats.hpp"
#include "rimando/format.hpp"
#include "rimando/registry.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;

/// Through zlib's own reader, so that the expected bytes owe nothing to `Input`.
std::string unzipped(const fs::path& file) {
  gzFile stream = gzopen(file.c_str(), "rb");
  REQUIRE(stream != nullptr);
  std::string bytes;
  std::string block(std::size_t{1} << 16U, ' ');
  for (int count = 1; count > 0; bytes.append(block, 0, std::max(count, 0))) {
    count = gzread(stream, block.data(), static_cast<unsigned>(block.size()));
  }
  gzclose(stream);
  return bytes;
}

void check_written_back(const std::string& name, const std::string& bytes, const char* format) {
  CAPTURE(name);
  const auto plugin = make_plugin<Format>(format);
  const auto writer = plugin->writer();
  Input input(name, bytes);
  std::string written;
  read_documents(input, {}, [&](const Document& document) {
    REQUIRE(document.format == format);
    written += writer->write(document);
  });
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(bytes, written).in1 - bytes.begin());
  CHECK(written.substr(same, 200) == bytes.substr(same, 200));
}

TEST_CASE("Every CoNLL and CoNLL-U file of the corpora is written back to the byte") {
  std::size_t count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(data_path("."))) {
    const fs::path& file = entry.path();
    const std::string name = (file.extension() == ".gz" ? file.stem() : file.filename()).string();
    const bool scorer_case = name.starts_with("TC-");
    const fs::path folder = file.parent_path().filename();
    if (name.ends_with(".conllu") || (scorer_case && folder == "corefud")) {
      check_written_back(file, unzipped(file), "conllu");
      ++count;
    } else if (entry.is_regular_file() &&
               (name.ends_with("conll") || (scorer_case && folder == "conll"))) {
      check_written_back(file, unzipped(file), "conll");
      ++count;
    }
  }
  CHECK(count > 0);
}

TEST_CASE("So is every file in LitBank's archive") {
  const std::string archive = unzipped(data_path("en/litbank/conll.tar.gz"));
  std::size_t count = 0;
  // A tar archive pads each member with zeros.
  for (std::size_t start = archive.find("#begin"); start != std::string::npos; ++count) {
    const std::size_t end = archive.find("#end document\n", start) + 14;
    check_written_back("litbank", archive.substr(start, end - start), "conll");
    start = archive.find("#begin", end);
  }
  CHECK(count == 100);
}

TEST_CASE("GOLEMcoref's two editions agree, and their zeros survive a stay on the verb") {
  const std::vector<Document> tokens = read_documents(data_path("it/golemcoref/dev.conll"));
  const std::vector<Document> nodes = read_documents(data_path("it/golemcoref/dev.conllu"));
  const std::vector<Document> restored = read_all(
      convert(write_all(nodes, "{use: conllu, zeros: verb}"), "{use: conll, zeros: token}"));
  std::size_t mentions = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    CHECK(tokens[index].id == nodes.at(index).id);
    CHECK(chain_forms(tokens[index]) == chain_forms(nodes.at(index)));
    CHECK(chain_forms(tokens[index]) == chain_forms(restored.at(index)));
    mentions += tokens[index].mentions.size();
  }
  CHECK(mentions == 766);
}

}  // namespace
}  // namespace rimando::test
