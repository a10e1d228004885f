#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "outputs.hpp"

namespace rimando::test {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long texts run over several lines

/// `chains_of` checks that the offsets slice the text, which must come back as it was given.
Chains chains(const std::string& text, const std::vector<std::string>& arguments = {}) {
  const Json document = resolve(text, arguments);
  CHECK(document["text"] == text);
  return chains_of(document);
}

TEST_CASE("words that a PDF breaks at line and page ends are read whole") {
  CHECK(chains("Ieri Zelin-\nda ha comprato i docu-\nmenti, ma non riesce a trovar-\nli. Ferdi-\n"
               "nando la salu-\n\n12\n\n\fta. Zelinda gli sorride.") ==
        Chains{"Zelin- da|riesce|la|Zelinda", "i docu- menti|li", "Ferdi- nando|gli"});
  CHECK(resolve("Ferdi-\nnando entrò. Sorrideva.")["entities"][0]["name"] == "Ferdinando");
}

TEST_CASE("Markdown's marks, targets and code are no words") {
  const std::string text =
      "# La storia di **Anna**\n*Anna* entrò e salutò __Marco__. Poi _gli_ mostrò "
      "[il progetto](anna.md) e ***lo*** lasciò sul tavolo.\n\n```python\nprint(Anna)\n```\n\n"
      "> <b>Marco</b> la ringraziò.\n";
  const Chains found = chains(text);
  CHECK(found ==
        chains("La storia di Anna\n\nAnna entrò e salutò Marco. Poi gli mostrò il progetto "
               "e lo lasciò sul tavolo.\n\nMarco la ringraziò."));
  CHECK(found.at(0) == "Anna|Anna|salutò|mostrò|lasciò|la");
  CHECK(chains(text, {"--set", "pipeline.preprocess.tokenizer.markup=false"}) != found);
}

TEST_CASE("CoNLL-U keeps markup out of its sentences, and gives it back") {
  const std::string text = "Poi **Anna** vide [il mare](a.md) dal treno.";
  const std::string conllu = run_rimando({"resolve", "--to", "conllu"}, text).out;
  CHECK(conllu.find("# text = Poi Anna vide il mare dal treno.\n") != std::string::npos);
  const Outcome back = run_rimando({"convert", "-", "--from", "conllu", "--to", "json"}, conllu);
  CHECK(Json::parse(back.out)["text"] == text);
}

TEST_CASE("a name has none of the markup that lies between its words") {
  for (const char* text : {"**Anna** Neri è uscita. Lei era stanca.",
                           "1\n00:00:01,000 --> 00:00:03,000\nPoi è uscita Anna\n\n"
                           "2\n00:00:03,500 --> 00:00:05,000\nNeri. Lei era stanca.\n"}) {
    CHECK(resolve(text)["entities"][0]["name"] == "Anna Neri");
    CHECK(run_rimando({"resolve", "--to", "resolved"}, text).out.find("Anna Neri era stanca") !=
          std::string::npos);
  }
}

TEST_CASE("the prose between two blocks of code is read, whatever opens them") {
  const std::string opener = GENERATE("```python title=\"a.py\"", "``` python", "````");
  CHECK(chains("Anna entrò.\n\n" + opener +
               "\nx = 1\n```\n\nPoi Anna uscì.\n\n```\ny = 2\n```\n") == Chains{"Anna|Anna"});
}

TEST_CASE("a time stamp may be of twelve hours, but a schedule's times are text") {
  const std::string stamp = GENERATE("3/12/24, 6:01\u202FPM - ", "3/12/24, 6:01 pm - ");
  CHECK(chains(stamp + "Giulia: io arrivo\n" + stamp + "Luca: io no\n" + stamp +
               "Giulia: io aspetto\n") == Chains{"Giulia|io|Giulia|io", "Luca|io"});
  const std::string words =
      run_rimando({"resolve", "--to", "conllu"},
                  "10:30 - 11:00 Relatore: Luca Neri, da https://example.org/_a_/b")
          .out;
  CHECK(words.find("\t10:30\t") != std::string::npos);
  CHECK(words.find("\thttps://example.org/_a_/b\t") != std::string::npos);
}

TEST_CASE("marks that only look like markup hide nothing") {
  CHECK(
      chains(
          "~~~\n\nAnna entrò.\n\n~~~\n\n```\n\n<a Marco piace il mare> disse Anna. Marco uscì.") ==
      Chains{"Anna|Anna", "Marco|Marco"});
}

TEST_CASE("the sentences of subtitles run across their cues") {
  const std::string text = GENERATE(
      "1\r\n00:00:01,000 --> 00:00:03,500\r\nAnna è partita ieri sera\r\n\r\n"
      "2\r\n00:00:03,600 --> 00:00:05,000\r\n{\\an8}e non ha salutato Marco.\r\n\r\n"
      "3\r\n00:00:05,100 --> 00:00:08,000\r\n<i>Lui la cercava\r\nda tre giorni.</i>\r\n",
      "WEBVTT - Anna\n\nNOTE tradotto da Marco\n\nintro\n00:01.000 --> 00:03.500 align:start\n"
      "<v Marco>Anna è partita ieri sera\n\n00:03.600 --> 00:05.000\ne non ha salutato "
      "<c.giallo>Marco</c>.\n\n00:05.100 --> 00:08.000\nLui la cercava <00:06.000>da tre "
      "giorni.\n");
  CHECK(chains(text) == Chains{"Anna|ha|la", "Marco|Lui"});
}

TEST_CASE("names are found in capitals only, and with none") {
  CHECK(chains("IERI ANNA HA INCONTRATO MARCO A ROMA. LUI LE HA MOSTRATO IL PROGETTO. MARCO È "
               "FELICE PERCHÉ ANNA LO HA APPROVATO.")
            .at(1)
            .starts_with("MARCO|LUI|MARCO"));
  CHECK(chains("grixenda entrò. sorrideva. efix la guardò. grixenda non disse niente a efix.") ==
        Chains{"grixenda|sorrideva|la|grixenda", "efix|efix"});
  CHECK(chains("GRIXENDA ENTRÒ. SORRIDEVA. EFIX LA GUARDÒ. GRIXENDA NON DISSE NIENTE A EFIX.") ==
        Chains{"GRIXENDA|SORRIDEVA|LA|GRIXENDA", "EFIX|EFIX"});
}

TEST_CASE("a chat's labels tell who speaks, whatever its time stamps and emoji") {
  CHECK(chains("[12/03/24, 18:01:22] Giulia: hai visto Marco oggi? 😂😂\n"
               "[12/03/24, 18:01:40] Luca: sì l'ho visto al bar 👍🏽 era con Anna❤️\n"
               "12/03/24, 18:03 - Giulia: io non la sopporto 👨‍👩‍👧 comunque gli ho "
               "scritto\n") ==
        Chains{"Giulia|Giulia|io|ho", "hai|Luca|ho", "Marco|l'|era|gli", "Anna|la"});
}

// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace
}  // namespace rimando::test
