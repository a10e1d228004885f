#include <catch2/catch_test_macros.hpp>
#include <set>

#include "analysis.hpp"

namespace rimando::test {
namespace {

std::vector<WordPiece> pieces(std::string_view token) {
  static const std::set<std::string, std::less<>> verbs{
      "dire",   "andare", "porre",  "portando", "porta",  "portate", "lascia",  "siedi",
      "pare",   "parlo",  "costo",  "capito",   "capire", "anima",   "alzare",  "alza",
      "regala", "fare",   "finire", "fini",     "finito", "finissi", "trovare", "dettagli"};
  return italian().language().split_token(
      token, [](std::string_view form) { return verbs.contains(form); });
}

std::string split(std::string_view token) {
  std::string text;
  for (const WordPiece& piece : pieces(token)) {
    text += (text.empty() ? "" : "+") + piece.form;
  }
  return text;
}

}  // namespace

TEST_CASE("an apostrophe that stands for an accent becomes one") {
  CHECK(italian().language().standard_spelling("e'") == "è");
  CHECK(italian().language().standard_spelling("E'") == "È");
  CHECK(italian().language().standard_spelling("perche'") == "perché");
  CHECK(italian().language().standard_spelling("PERCHE'") == "PERCHÉ");
  CHECK(italian().language().standard_spelling("citta'") == "città");
  CHECK(italian().language().standard_spelling("caffe'") == "caffè");
  CHECK(italian().language().standard_spelling("ne'") == "né");
  for (const char* word :
       {"po'", "Di'", "fa'", "va'", "da'", "mo'", "be'", "l'", "dell'", "'", ""}) {
    CHECK(italian().language().standard_spelling(word) == word);
  }
}

TEST_CASE("an accent that points the wrong way is turned") {
  CHECK(italian().language().standard_spelling("perchè") == "perché");
  CHECK(italian().language().standard_spelling("é") == "è");
  CHECK(italian().language().standard_spelling("piú") == "più");
  for (const char* word : {"è", "cioè", "perché", "José", "Bogotá"}) {
    CHECK(italian().language().standard_spelling(word) == word);
  }
}

TEST_CASE("abbreviations are told from the last words of sentences") {
  CHECK(italian().language().is_abbreviation("dott."));
  CHECK(italian().language().is_abbreviation("s.p.a."));
  CHECK_FALSE(italian().language().is_abbreviation("no."));
}

TEST_CASE("a fused preposition is two words that both span it") {
  CHECK(split("della") == "di+la");
  CHECK(split("Nell'") == "In+l'");
  CHECK(split("AL") == "A+IL");
  CHECK(split("coi") == "con+i");
  CHECK(pieces("del").at(1).span == ByteRange{0, 3});
}

TEST_CASE("enclitics come off their verb with spans of their own") {
  CHECK(split("dirglielo") == "dir+glie+lo");
  CHECK(pieces("dirglielo").at(1).span == ByteRange{3, 7});
  CHECK(pieces("dirglielo").at(2).span == ByteRange{7, 9});
  CHECK(split("Gliene") == "Glie+ne");
  CHECK(split("Dimmi") == "Dim+mi");
  CHECK(split("vattene") == "vat+te+ne");
  CHECK(split("andarsene") == "andar+se+ne");
  CHECK(split("porlo") == "por+lo");
  CHECK(split("fattosi") == "fatto+si");
  CHECK(split("trovatasi") == "trovata+si");
  CHECK(split("portandosela") == "portando+se+la");
  CHECK(split("portatelo") == "portate+lo");
  CHECK(split("lasciami") == "lascia+mi");
  CHECK(split("siediti") == "siedi+ti");
  CHECK(split("eccoli") == "ecco+li");
  CHECK(split("bloggarlo") == "bloggar+lo");
}

TEST_CASE("words that only end like a clitic stay whole") {
  for (const char* word : {"parlo", "Carlo", "Giancarlo", "costosi", "capitolo", "animale",
                           "alzati", "finiti", "finissimi", "dettagli", "collo", "lo", "", "la"}) {
    CAPTURE(word);
    CHECK(pieces(word).empty());
  }
}

}  // namespace rimando::test
