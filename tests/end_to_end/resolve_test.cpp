#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <iterator>
#include <sstream>

#include "outputs.hpp"
#include "rimando/io.hpp"
#include "rimando/unicode.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string story =
    "Marta Bassi è la nuova sindaca. Ieri Luca l'ha incontrata in città e le ha parlato del suo "
    "progetto. Lei però non poteva ascoltarlo, perché era stanca.";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string narrowed(const std::string& text, bool utf16) {
  std::string bytes = utf16 ? "\xFF\xFE" : "";
  for (std::size_t offset = 0; offset < text.size();) {
    bytes += static_cast<char>(unicode::next_code_point(text, offset));
    bytes.append(utf16 ? 1 : 0, '\0');
  }
  return bytes;
}

TEST_CASE("resolve gives the JSON of the contract") {
  const Json document = resolve("Anna entrò. Sorrideva.");
  CHECK(document["text"] == "Anna entrò. Sorrideva.");
  CHECK(document["entities"].size() == 1);
  CHECK(document["entities"][0]["id"] == 0);
  CHECK(plain_mentions(document["entities"][0]) == Json::parse(R"([
      {"start": 0, "end": 4, "text": "Anna", "kind": "name"},
      {"start": 12, "end": 21, "text": "Sorrideva", "kind": "zero"}])"));
}

TEST_CASE("it-fast follows people, things, clitics and speakers") {
  CHECK(chains_of(resolve("Luca ha comprato una bicicletta. La usa ogni giorno.")) ==
        Chains{"Luca|usa", "una bicicletta|La"});
  CHECK(chains_of(resolve("Maria incontrò Paolo. «Io ti aspettavo», disse Maria.")) ==
        Chains{"Maria|Io|Maria", "Paolo|ti"});
  CHECK(chains_of(resolve("Marco conosceva il segreto. Quando vide Anna decise di dirglielo.")) ==
        Chains{"Marco|vide|decise", "il segreto|lo", "Anna|glie"});
  CHECK(chains_of(resolve("Paolo ha parlato con Chiara. È arrivata in ritardo.")) ==
        Chains{"Chiara|È"});
  CHECK(chains_of(resolve("Dante nacque a Firenze. Scrisse la Divina Commedia.")) ==
        Chains{"Dante|Scrisse"});
  CHECK(chains_of(resolve("Anna prese il quaderno di Luca. Lo aprì e glielo porse.")) ==
        Chains{"Anna|aprì|porse", "il quaderno di Luca|Lo|lo", "Luca|glie"});
  CHECK(chains_of(resolve("Mi chiamo Sara.")) == Chains{"chiamo|Sara"});
  CHECK(chains_of(resolve("Piove. Bisogna aspettare. Si dice che nevicherà.")).empty());
}

TEST_CASE("names that share a word stay apart, and an acronym joins its name") {
  for (const char* text : {"Mario Rossi vive a Roma. Anna Rossi vive a Milano.",
                           "Il signor Rossi dorme. La signora Rossi legge.",
                           "Luigi XIV regnò a lungo. Luigi XVI fu decapitato."}) {
    INFO(text);
    CHECK(chains_of(resolve(text)).empty());
  }
  CHECK(chains_of(resolve("Il Consiglio nazionale delle ricerche (CNR) tace.")) ==
        Chains{"Il Consiglio nazionale delle ricerche|CNR"});
}

TEST_CASE("CoNLL from raw text keeps the written words, so that it can be scored") {
  const Scratch scratch;
  const std::string text = scratch.write("a.txt", "Anna parla della casa. Voleva venderla.");
  for (const char* file : {"a.conll", "a.json"}) {
    REQUIRE(run_rimando({"resolve", text, "-o", scratch.path(file)}).status == 0);
  }
  CHECK_THAT(read_bytes(scratch.path("a.conll")), ContainsSubstring("\tdella\t"));
  const Outcome scored =
      run_rimando({"score", scratch.path("a.json"), scratch.path("a.conll"), "--json"});
  CHECK(Json::parse(scored.out)["conll"] == 100);
}

TEST_CASE("zeros that the input marks on verbs are the only ones, and score against empty nodes") {
  const Scratch scratch;
  const std::string key = scratch.write(
      "key.conll",
      "#begin document (d); part 000\nd 0 0 Anna - - - - - - - (0)\nd 0 1 entrò - - - - - - - -\n"
      "d 0 2 . - - - - - - - -\n\nd 0 0 Rideva - - - - - - - -\nd 0 1 . - - - - - - - -\n\n"
      "d 0 0 Cantava - - - - - - - -\nd 0 1 <EMPTY> - - - - - - - (0)\nd 0 2 . - - - - - - - "
      "-\n\n#end document\n");
  const std::string shifted = run_rimando({"convert", key, "--to", "conll", "--zeros", "verb"}).out;
  CHECK(chains_of(resolve(shifted)) == Chains{"Anna|Cantava"});
  const Outcome scored =
      run_rimando({"score", key, scratch.write("verb.conll", shifted), "--json"});
  CHECK(Json::parse(scored.out)["conll"] == 100);
}

TEST_CASE("singletons appear on request, and schemes change what a mention is") {
  const std::string text = "Anna vide il fiume. Sorrideva.";
  CHECK(chains_of(resolve(text)) == Chains{"Anna|Sorrideva"});
  CHECK(chains_of(resolve(text, {"--set", "singletons=true"})) ==
        Chains{"Anna|Sorrideva", "il fiume"});
  CHECK(chains_of(resolve("Anna vide il fiume. Poi arrivò Luca.", {"--set", "scheme=golem"})) ==
        Chains{"Anna", "Luca"});
  CHECK(chains_of(resolve("Anna entrò. Sorrideva.", {"--set", "scheme=meantime"})) ==
        Chains{"Anna"});
}

TEST_CASE("empty and one-word texts give an empty result") {
  for (const char* text : {"", "\n", "Anna"}) {
    CHECK(resolve(text)["entities"] == Json::array());
  }
}

TEST_CASE("text as people save it gives the chains of clean text") {
  const Chains clean = chains_of(resolve(story));
  REQUIRE(clean.size() >= 2);
  const std::string wrapped = replaced(
      replaced(replaced(story, "Ieri ", "Ieri\n"), "le ha ", "le ha\n"), "però ", "però\n");
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + story, wrapped, replaced(wrapped, "\n", "\r\n"), narrowed(story, true),
        narrowed(story, false), replaced(replaced(story, "à", "a\u0300"), "è", "e\u0300"),
        replaced(story, "'", "’"), replaced(story, " è ", " e' "),
        replaced(story, " ", "\u00A0")}) {
    INFO(bytes);
    CHECK(chains_of(resolve(bytes)) == clean);
  }
}

TEST_CASE("labelled text that lacks its header gets a warning, and a wiki's link does not") {
  const auto warning = [](std::string_view text) { return run_rimando({"resolve"}, text).err; };
  CHECK_THAT(warning("[Anna|a:person] entrò."), ContainsSubstring("#doc ID"));
  for (const char* plain : {"Vive a [[Roma|roma]].", "Anna | Luca [1]", "Anna entrò.", "Anna|"}) {
    CHECK_THAT(warning(plain), !ContainsSubstring("#doc"));
  }
}

TEST_CASE("an emoji counts as one code point") {
  const Json document = resolve("😀😀 Anna entrò. Sorrideva.");
  CHECK(chains_of(document) == Chains{"Anna|Sorrideva"});
  CHECK(document["entities"][0]["mentions"][0]["start"] == 3);
}

TEST_CASE("a corpus's own words and zero positions come back as they were") {
  const Outcome outcome = run_rimando({"resolve", "--to", "conll"},
                                      "#begin document (d); part 000\n"
                                      "d 0 0 Anna (7)\nd 0 1 vide -\nd 0 2 Luca -\nd 0 3 . -\n\n"
                                      "d 0 0 Voleva -\nd 0 1 <EMPTY> -\nd 0 2 salutarlo -\n"
                                      "d 0 3 <EMPTY> (7)\nd 0 4 . -\n\n#end document\n");
  std::vector<std::string> words;
  std::istringstream lines(outcome.out);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    const std::vector<std::string> row{std::istream_iterator<std::string>(fields), {}};
    if (!row.empty() && row[0] == "d") {
      words.push_back(row[3] + row.back());
    }
  }
  CHECK(words == std::vector<std::string>{"Anna(0)", "vide-", "Luca(1)", ".-", "Voleva-",
                                          "<EMPTY>(0)", "salutarlo-", "<EMPTY>(1)", ".-"});
}

TEST_CASE("one bad file is reported and the rest are resolved, in order") {
  const Scratch scratch;
  const Outcome outcome = run_rimando(
      {"resolve", scratch.write("a.txt", story), scratch.write("b.pdf", "%PDF-1.7\n\x01\x02"),
       scratch.path("absent.txt"), scratch.write("c.txt", story), "-o", scratch.path("out.json")});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsSubstring("b.pdf") && ContainsSubstring("absent.txt"));
  std::vector<std::string> ids;
  std::istringstream lines(read_bytes(scratch.path("out.json")));
  for (std::string line; std::getline(lines, line);) {
    ids.push_back(Json::parse(line)["id"]);
  }
  CHECK(ids == std::vector{scratch.path("a.txt"), scratch.path("c.txt")});
}

TEST_CASE("resolve never replaces its input, nor an earlier result with nothing") {
  const Scratch scratch;
  const std::string file = scratch.write("a.txt", story);
  CHECK(run_rimando({"resolve", file, "-o", file}).status == 2);
  CHECK(run_rimando({"convert", file, "--to", "json", "-o", file}).status == 2);
  CHECK(run_rimando({"resolve", scratch.path("absent.txt"), "-o", file}).status == 1);
  CHECK(read_bytes(file) == story);
}

TEST_CASE("the number of threads does not change the result") {
  const std::string corpus = source_path("configs/corpora/sample-it/test/news.txt");
  const Outcome one = run_rimando({"resolve", corpus, "--threads", "1"});
  REQUIRE(one.status == 0);
  CHECK(run_rimando({"resolve", corpus, "--threads", "5"}).out == one.out);
}

TEST_CASE("wrong settings are refused before anything is read") {
  const auto refusal = [](const std::string& setting) {
    const Outcome outcome = run_rimando({"resolve", "--set", setting}, story);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    return outcome.err;
  };
  CHECK_THAT(refusal("singleton=true"), ContainsSubstring("did you mean \"singletons\""));
  CHECK_THAT(refusal("scheme=golen"), ContainsSubstring("did you mean \"golem\""));
  CHECK_THAT(refusal("pipeline.encoder=pairwise"), ContainsSubstring("has no weights"));
  CHECK_THAT(refusal("pipeline.encoder.hidden=3"), ContainsSubstring("trained with another value"));
  CHECK_THAT(refusal("pipeline.preprocess.parser=null"),
             ContainsSubstring("needs the layer \"dependencies\", which nobody gives"));
}

TEST_CASE("a whole novel resolves, and its hero is one entity from first to last") {
  const Outcome outcome = run_rimando({"resolve", data_path("it/text/collodi-pinocchio.txt")});
  REQUIRE(outcome.status == 0);
  std::size_t all = 0;
  std::size_t most = 0;
  const Json document = Json::parse(outcome.out);
  for (const Json& entity : document["entities"]) {
    const std::size_t named = std::ranges::count_if(
        entity["mentions"], [](const Json& mention) { return mention["text"] == "Pinocchio"; });
    all += named;
    most = std::max(most, named);
  }
  CHECK(all > 300);
  CHECK(most * 100 >= all * 95);
}

}  // namespace
}  // namespace rimando::test
