#include "rimando/io.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <filesystem>
#include <iterator>

#include "formats.hpp"
#include "rimando/format.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using std::string_literals::operator""s;

std::string decoded(std::string bytes) { return Input("in", std::move(bytes)).read_all(); }

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += {big_endian ? high : low, big_endian ? low : high};
  }
  return bytes;
}

std::string gzipped(std::string_view text) {
  const Scratch scratch;
  write_file(scratch.path("a.gz"), text);
  return read_bytes(scratch.path("a.gz"));
}

TEST_CASE("Every encoding gives the same UTF-8, less its BOM") {
  const std::string text = "«È qui» – l’ho\r\n";
  CHECK(decoded(text) == text);
  CHECK(decoded("\xef\xbb\xbf" + text) == text);
  CHECK(decoded("\xab\xc8 qui\xbb \x96 l\x92ho\r\n") == text);
  for (const bool big_endian : {false, true}) {
    CHECK(decoded(utf16(u"\uFEFF«È qui» – l’ho\r\n", big_endian)) == text);
    CHECK(decoded(utf16(u"«È qui» – l’ho\r\n", big_endian)) == text);
    CHECK(decoded(utf16(u"\uFEFF😀", big_endian)) == "😀");
  }
  std::string line;
  // A NUL costs JSON lines one record, and not the file.
  CHECK(Input("in", "\xef\xbb\xbf{\"text\": \"a\"}\n{\"text\": \"\0\"}\n"s).read_line(line));
  CHECK(line == R"({"text": "a"})");
  CHECK(decoded("").empty());
  CHECK(decoded("\xef\xbb\xbf").empty());
  CHECK(decoded("Pap\xe0") == "Papà");
  CHECK_THROWS_WITH(decoded("\xff\xfeh\0i"s), ContainsSubstring("UTF-16LE text is damaged"));
}

TEST_CASE("A few odd bytes do not decide the encoding of the rest") {
  // C8 BB happens to be valid UTF-8.
  CHECK(decoded("\xab\xc8\xbb, perch\xe9 s\xec.") == "«È», perché sì.");
  CHECK(decoded("perché così s\xec.") == "perché così sì.");
  CHECK(decoded(std::string(200'000, 'a') + "\xe8 ") == std::string(200'000, 'a') + "è ");
}

TEST_CASE("Characters and line ends may straddle blocks") {
  for (std::size_t length = 65'530; length < 65'538; ++length) {
    const std::string line = std::string(length, 'a') + "😀";
    Input input("in", line + "\r\n\rb\nc");
    std::vector<std::string> lines;
    for (std::string next; input.read_line(next);) {
      lines.push_back(next);
    }
    CHECK((lines == std::vector<std::string>{line, "", "b", "c"}));
    CHECK(input.location().line == 4);
  }
}

TEST_CASE("Gzip is found by content, and must be whole") {
  const std::string text = std::string(300'000, 'a') + "è\n";
  const std::string packed = gzipped(text);
  CHECK(packed.size() < 1000);
  CHECK((decoded(packed) == text));
  CHECK(decoded(gzipped("uno ") + gzipped("due") + "\0\0"s) == "uno due");
  CHECK(decoded(gzipped("")).empty());
  CHECK_THROWS_WITH(decoded(packed.substr(0, packed.size() - 3)), ContainsSubstring("cut off"));
  std::string damaged = packed;
  damaged[damaged.size() - 6] ^= 1;
  CHECK_THROWS_WITH(decoded(damaged), ContainsSubstring("damaged"));
}

TEST_CASE("What is not text is refused by name") {
  CHECK_THAT(read_error("%PDF-1.7\n1 0 obj"), ContainsSubstring("in: this is a PDF"));
  CHECK_THAT(read_error("PK\x03\x04\x14\0\0\0"s), ContainsSubstring("zip"));
  CHECK_THAT(read_error("\x89PNG\r\n\x1a\n"), ContainsSubstring("PNG image"));
  CHECK_THAT(read_error(gzipped(std::string(257, 'a') + "ustar\0"s)),
             ContainsSubstring("tar archive"));
  CHECK_THAT(read_error("\177ELF\2\1\1\0\0\0\0\0\0\0"s), ContainsSubstring("binary file"));
  CHECK_THAT(read_error(std::string(99'999, 'a') + '\0'), ContainsSubstring("binary file"));

  const Scratch scratch;
  CHECK_THROWS_WITH(Input(scratch.path()), ContainsSubstring("folder"));
  CHECK_THROWS_WITH(Input(scratch.path("none")), ContainsSubstring("none: no such file"));
  CHECK_NOTHROW(check_document_size(max_document_bytes, {}));
  CHECK_THROWS_WITH(check_document_size(max_document_bytes + 1, {}), ContainsSubstring("512 MiB"));
}

TEST_CASE("A pipe is answered record by record") {
  const std::array<std::string, 2> records{"{\"text\": \"Ciao\"}\n",
                                           "#begin document (a)\na 0 0 Ciao -\n#end document\n"};
  for (const std::string& record : records) {
    const Scratch scratch;
    REQUIRE(mkfifo(scratch.path("pipe").c_str(), 0600) == 0);
    const int pipe = open(scratch.path("pipe").c_str(), O_RDWR);
    const auto send = [&] { REQUIRE(write(pipe, record.data(), record.size()) > 0); };
    send();
    // The second record is sent only in answer to the first, so a reader that waits would hang.
    Input input(scratch.path("pipe"));
    int count = 0;
    read_documents(input, {}, [&](const Document& /*document*/) {
      if (++count == 1) {
        send();
      } else {
        close(pipe);
      }
    });
    CHECK(count == 2);
  }
}

TEST_CASE("A file is replaced at commit, or not at all") {
  const Scratch scratch;
  const std::string file = scratch.write("out", "old");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  Output(file).write("abandoned");
  CHECK(read_bytes(file) == "old");
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 1);

  fs::create_symlink("out", scratch.path("link"));
  write_file(scratch.path("link"), "new");
  CHECK(fs::is_symlink(scratch.path("link")));
  CHECK(read_bytes(file) == "new");
  CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

  CHECK_THROWS_WITH(Output(scratch.path()), ContainsSubstring("folder"));
  CHECK_THROWS_WITH(Output(scratch.path("none/out")), ContainsSubstring("does not exist"));
}

TEST_CASE("FIFOs and devices are written in place") {
  const Scratch scratch;
  REQUIRE(mkfifo(scratch.path("pipe").c_str(), 0600) == 0);
  const int pipe = open(scratch.path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  write_file(scratch.path("pipe"), "ciao");
  std::string got(4, ' ');
  CHECK(read(pipe, got.data(), got.size()) == 4);
  close(pipe);
  CHECK(got == "ciao");
  // Only now is it known that a device will not be replaced.
  REQUIRE(fs::is_fifo(scratch.path("pipe")));
  if (fs::is_character_file("/dev/full")) {
    CHECK_THROWS_WITH(write_file("/dev/full", "ciao"), ContainsSubstring("the disk is full"));
  }
}

TEST_CASE("Prose stays text however it starts") {
  for (const char* prose :
       {"", "# Titolo\n\nAnna entrò.", "#documenti smarriti", "#begin documentario\nAnna",
        "{Nota} Anna entrò.", "{\"Ciao\", disse.}", "[1] Anna entrò.", "[{x}]", "1 gennaio 2020",
        "1\tAnna entrò.\n2\tLuca uscì.\n", "Roma 3 1 Lazio (1)", "// una nota\nAnna entrò.",
        "Il file inizia con\n#begin document (a)\n"}) {
    CAPTURE(prose);
    const Document document = read_one(prose);
    CHECK(document.format == "text");
    CHECK(document.id == "in");
    CHECK(document.nodes.empty());
    CHECK(write_all({document}, "text") == prose);
  }
}

}  // namespace
}  // namespace rimando::test
