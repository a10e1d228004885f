#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formats.hpp"

// The formats that mark mentions in a text of their own: json, brackets and terminal.
namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("JSON is the documented line, in code points") {
  CHECK(convert("#doc a.txt\n[Anna|a|name] entrò. [Sorrideva|a|zero].", "json") ==
        R"({"id": "a.txt", "text": "Anna entrò. Sorrideva.", "entities": [{"id": 0, "mentions": [)"
        R"({"start": 0, "end": 4, "text": "Anna", "kind": "name"}, )"
        R"({"start": 12, "end": 21, "text": "Sorrideva", "kind": "zero"}]}]})"
        "\n");

  std::string emoji;
  for (int count = 0; count < 100; ++count) {
    emoji += "😀è";
  }
  const std::string line = convert("#doc a\n" + emoji + "[😀]", "json");
  CHECK_THAT(line, ContainsSubstring(R"("start": 200, "end": 201, "text": "😀")"));
  CHECK(convert(line, "json") == line);
}

TEST_CASE("In JSON an empty node is a zero on its verb") {
  CHECK_THAT(convert(tabs("0.1 _ _ _ _ _ _ _ 2:nsubj Entity=(e1)\n1 Non _ _ _ _ 2 _ _ _\n"
                          "2 so _ _ _ _ 0 _ _ _\n"),
                     "json"),
             ContainsSubstring(R"({"start": 4, "end": 6, "text": "so", "kind": "zero"})"));
}

TEST_CASE("JSON gives back parts, verb groups, shared spans and unknown keys") {
  const std::string line =
      R"({"id": "a", "text": "Ha detto di farlo bene", "entities": [{"id": 0, "mentions": [)"
      R"({"start": 3, "end": 8, "text": "detto", "kind": "zero", )"
      R"("verb_group": {"start": 0, "end": 8}, "p": 0.5}], "note": null}, {"id": 1, "mentions": [)"
      R"({"start": 3, "end": 8, "text": "detto", "kind": "pronoun"}, )"
      R"({"start": 12, "end": 22, "text": "farlo bene", )"
      R"("parts": [{"start": 12, "end": 15}, {"start": 18, "end": 22}]}], )"
      R"("split_antecedents": [0]}], "meta": {"z":1,"a":[2]}})"
      "\n";
  const Document document = read_one(line);
  CHECK(chain_forms(document) == "detto; detto, far bene");
  CHECK_FALSE(document.has(layer::words));
  CHECK(write_all({document}, "json") == line);
  CHECK(chain_forms(read_one(convert(line, "conllu"))) == "detto, far bene; ∅");
  CHECK(chain_forms(read_one(convert(line, "conll"))) == "detto; far");
}

TEST_CASE("JSON may be lines, an array, pretty-printed or pasted") {
  for (const char* file :
       {"{\"text\": \"a}\"}\n\n{\"id\": 7, \"text\": \"b\"}",
        R"([{"text": "a}"}, {"id": 7, "text": "b"}])",
        "[\n {\n  \"text\": \"a}\"\n },\n {\"id\": \"7\",\n\"text\": \"b\"}\n]\n",
        "```json\n{\"text\": \"a}\"}\n// next\n{\"id\": 7, \"text\": \"b\"}\n```"}) {
    CAPTURE(file);
    const std::vector<Document> documents = read_all(file);
    REQUIRE(documents.size() == 2);
    CHECK(documents[0].text == "a}");
    CHECK(documents[1].id == "7");
    CHECK(documents[1].layers.empty());
  }
}

TEST_CASE("Damaged JSON gets its line and its cause") {
  const auto fails = [](const std::string& record, const std::string& start) {
    CHECK_THAT(read_error("{\"text\": \"\"}\n" + record), StartsWith(start));
  };
  const auto with = [](const std::string& mention) {
    return R"({"text": "è lì", "entities": [{"mentions": [)" + mention + "]}]}";
  };
  fails(R"({"text": "a",})", "in:2:14: invalid JSON");
  fails(R"({"text": "a)", "in:2: a JSON string is not closed");
  fails(R"({"text": "a")", "in:2:1: this JSON object is never closed");
  fails(R"({"body": "a"})", "in:2: the object needs the key \"text\"");
  fails("Anna", "in:2:1: expected a JSON object");
  fails("{\"a\":" + std::string(999, '['), "in:2: the JSON is nested");
  fails(with(R"({"start": 3, "end": 6})"), R"(in:2: a mention's "end" is "6")");
  fails(with(R"({"start": 2, "end": 2})"), "in:2: the mention at 2 does not end");
  fails(with(R"({"start": 1, "end": 2})"), "in:2: the mention at 1 holds only white space");
  fails(with(R"({"start": 0, "end": 2, "text": "è"})"), "in:2: the mention at 0 has the text");
  fails(with(R"({"start": 0, "end": 1, "kind": "verb"})"), "in:2: \"verb\" is no kind");
}

TEST_CASE("Brackets nest, cut words and escape") {
  const std::string file = R"(#doc uno
#genre fiction
[Anna|anna] entrò. [Sorrideva|anna|zero] a[l padre di [Luca|luca]|padre].

\#1 \[a\|b\\\] Voleva dir[glie|luca][lo||pronoun].

#doc due
[Il sig. Neri] dorme.
)";
  const std::vector<Document> documents = read_all(file + "\n \n");
  REQUIRE(documents.size() == 2);
  CHECK(documents[0].genre == "fiction");
  CHECK(documents[0].text ==
        "Anna entrò. Sorrideva al padre di Luca.\n\n#1 [a|b\\] Voleva dirglielo.");
  CHECK(chain_forms(documents[0]) == "Anna, Sorrideva; l padre di Luca; Luca, glie; lo");
  CHECK(documents[0].sentences.size() == 3);
  CHECK_FALSE(documents[0].has(layer::words));
  CHECK(documents[1].sentences.size() == 1);
  CHECK(write_all(documents, "brackets") == file);
  CHECK(chain_forms(read_one("[a|x] [b|x]", "brackets")) == "a, b");
}

TEST_CASE("A slip in brackets gets its line and column") {
  const auto fails = [](const std::string& text, const std::string& start) {
    CHECK_THAT(read_error("#doc a\n" + text), StartsWith(start));
  };
  fails("È [lui e [lei|b]\naltro", "in:2:3: this bracket is never closed");
  fails("È lui|a]", "in:2:6: this | is in no mention");
  fails("[lui|a e [lei|b]", "in:2:6: \"a e [lei\" is no entity label");
  fails("[lui|a|nome]", "in:2:8: \"nome\" is no kind");
  fails("[rise|zero]", "in:2:7: this dropped subject has no entity");
  fails("a [|x|zero]", "in:2:3: this mention has no text");
  fails("a\\b", "in:2:2: a backslash");
  fails("a\n#genre news", "in:3:1: \"#genre\" must come");
  fails("[lui|a:]", "in:2:8: \"\" is no type");
  fails("[lui|a:un uomo|pronoun]", "in:2:8: \"un uomo\" is no type");
  fails("[Lodi|a:place] [lui|a:person]", "in:2:23: \"a\" already has the type \"place\"");
}

TEST_CASE("Any mention in brackets may type its entity, and the first is written with it") {
  const Document document =
      read_one("#doc a\n[Corse|a|zero] da [un amico|:person], [Anna|a:person], con [un ombrello].");
  REQUIRE(document.entities.size() == 3);
  CHECK(document.entities[0].type == "person");
  CHECK(document.entities[1].type == "person");
  CHECK(document.entities[2].type.empty());
  CHECK(write_all({document}, "brackets") ==
        "#doc a\n[Corse|a:person|zero] da [un amico|:person], [Anna|a], con [un ombrello].\n");
}

TEST_CASE("The terminal shows numbered chains with or without colour") {
  const std::string file =
      "#doc a\n[[Suo|a|pronoun] padre|p] chiamò [Anna|a|name]. [Corse|a|zero].";
  CHECK(convert(file, "{use: terminal, colour: never}") ==
        "── a ──\n[[Suo]₂ padre]₁ chiamò [Anna]₂. [∅ Corse]₂.\n\n"
        "   1  Suo padre (1 mention)\n   2  Anna (3 mentions)\n");
  CHECK_THAT(convert(file, "{use: terminal, colour: never, entities: 1}"),
             ContainsSubstring("\n\n   2  Anna (3 mentions)\n      and 1 more\n"));
  // The outer colour comes back after the inner mention.
  CHECK_THAT(convert(file, "{use: terminal, colour: always}"),
             ContainsSubstring("\x1b[38;5;33m[\x1b[38;5;166m[Suo]₂\x1b[38;5;33m padre]₁\x1b[0m"));
}

TEST_CASE("No control character of a text reaches the terminal") {
  const std::string shown = convert(R"({"id": "\u001b[H", "text": "a\u001b[2J\u009b\u202e\r\nb", )"
                                    R"("entities": [{"mentions": [{"start": 0, "end": 7}]}]})",
                                    "{use: terminal, colour: never}");
  CHECK_THAT(shown, ContainsSubstring("[a\uFFFD[2J\uFFFD\uFFFD]₁\nb"));
  CHECK_THAT(shown, !ContainsSubstring("\x1b") && !ContainsSubstring("\u009b"));
}

}  // namespace
}  // namespace rimando::test
