// What a program can check of the open corpus, against docs/labelling.md and the corpus's card.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>
#include <sstream>

#include "rimando/format.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

const std::filesystem::path folder = source_path("configs/corpora/open-it");

std::vector<Document> open_corpus() {
  std::vector<Document> documents;
  for (const auto& file : std::filesystem::directory_iterator(folder / "texts")) {
    std::ranges::move(read_documents(file.path()), std::back_inserter(documents));
  }
  return documents;
}

void check_mentions(const Document& document) {
  std::set<std::pair<std::uint32_t, std::uint32_t>> spans;
  for (const Mention& mention : document.mentions) {
    const ByteRange bytes = extent(document, mention);
    const std::string_view text = document.slice(bytes);
    CAPTURE(text);
    CHECK(spans.emplace(bytes.begin, bytes.end).second);
    CHECK(text.find('\n') == std::string_view::npos);
    CHECK((mention.kind != MentionKind::zero || text.find(' ') == std::string_view::npos));
  }
}

TEST_CASE("the open corpus has its size and genres") {
  std::set<std::string> ids;
  std::set<std::string> genres;
  std::size_t words = 0;
  for (const Document& document : open_corpus()) {
    CHECK(ids.insert(document.id).second);
    genres.insert(document.genre);
    std::istringstream text(document.text);
    for (std::string word; text >> word;) {
      ++words;
    }
  }
  CHECK(ids.size() >= 260);
  CHECK(words >= 110'000);
  CHECK(genres == std::set<std::string>{"biography", "chat", "clinical", "email", "encyclopedia",
                                        "essay", "fiction", "interview", "legal", "news"});
}

TEST_CASE("the open corpus is labelled in the form that the guidelines ask") {
  const std::set<std::string> types{"", "person", "group", "animal", "organisation", "place"};
  std::vector<Document> documents = open_corpus();
  std::ranges::move(read_documents(folder / "second-labelling.txt"), std::back_inserter(documents));
  for (const Document& document : documents) {
    CAPTURE(document.id);
    check_mentions(document);
    for (const char* stray : {"  ", " ,", " ;", "|"}) {
      CHECK(document.text.find(stray) == std::string::npos);
    }
    for (const Entity& entity : document.entities) {
      CHECK(types.contains(entity.type));
    }
  }
}

TEST_CASE("the open corpus's second labelling is of the same texts") {
  const auto texts = [](const std::filesystem::path& file) {
    std::map<std::string, std::string> by_id;
    for (const Document& document : read_documents(file)) {
      by_id[document.id] = document.text;
    }
    return by_id;
  };
  const auto first = texts(folder / "texts/twice.txt");
  CHECK(first.size() == open_corpus().size() / 10);
  CHECK((first == texts(folder / "second-labelling.txt")));
}

}  // namespace
}  // namespace rimando::test
