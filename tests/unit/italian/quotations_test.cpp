#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>

#include "analysis.hpp"

namespace rimando::test {
namespace {

using Lines = std::vector<std::string>;

/// Each as "words <cue speaker>", after "+" when it continues.
Lines speech_in(std::string_view notation) {
  const Analysis text(notation);
  const auto form = [&](NodeId id) { return id == no_node ? "?" : text.tree()[id].form; };
  Lines lines;
  for (const Quotation& quotation : italian().language().quotations(text.tree())) {
    lines.push_back((quotation.continues ? "+" : "") + text.words(quotation.nodes) + " <" +
                    form(quotation.cue) + " " + form(quotation.speaker) + ">");
  }
  return lines;
}

}  // namespace

TEST_CASE("speech is found in every kind of quotation mark") {
  for (const auto& [open, close] : std::vector<std::pair<std::string, std::string>>{
           {"«", "»"}, {"\"", "\""}, {"“", "”"}, {"'", "'"}, {"<<", ">>"}, {"”", "”"}}) {
    CAPTURE(open);
    CHECK(speech_in(fmt::format("{} Basta ! {} gridò/VERB/Fin/=gridare Anna/PROPN/nsubj>5 .", open,
                                close)) == Lines{"Basta ! <gridò Anna>"});
  }
}

TEST_CASE("a cue may come first, and speech may span sentences") {
  CHECK(speech_in("Ugo/PROPN/nsubj>2 disse/VERB/Fin/=dire : « Basta . | Via ! »") ==
        Lines{"Basta . Via ! <disse Ugo>"});
}

TEST_CASE("an interrupted quotation continues with its speaker") {
  const Lines expected{"Domani <disse Anna>", "+parto . <disse Anna>"};
  CHECK(speech_in("« Domani » disse/VERB/Fin/=dire Anna/PROPN/nsubj>4 , « parto . »") == expected);
  CHECK(speech_in("« Domani – disse/VERB/Fin/=dire Anna/PROPN/nsubj>4 – parto . »") == expected);
  CHECK(speech_in("— Domani — disse/VERB/Fin/=dire Anna/PROPN/nsubj>4 — parto .") == expected);
}

TEST_CASE("dash dialogue is read with paragraphs and without") {
  const Lines expected{"Vieni ? <? ?>", "No ! <? ?>"};
  CHECK(speech_in("– Vieni ? ¶ – No ! ¶ Piove .") == expected);
  CHECK(speech_in("- Vieni ? | - No ! | Poi uscì/VERB/Fin/Past .") == expected);
}

TEST_CASE("a mark that is left open takes in only its own sentence") {
  CHECK(speech_in("« Aspetta ! | Nessuno rispose . | « Ehi ! »") ==
        Lines{"Aspetta ! <? ?>", "Ehi ! <? ?>"});
}

TEST_CASE("titles, scare quotes, asides and lists are not speech") {
  CHECK(speech_in("Lesse i/DET « Promessi sposi » .").empty());
  CHECK(speech_in("Un/DET vero \" amico \" .").empty());
  CHECK(speech_in("Il treno – quello lento – partì/VERB/Fin .").empty());
  CHECK(speech_in("Spesa : ¶ - Pane ¶ - Latte").empty());
}

TEST_CASE("the turns of an interview have their labels as speakers") {
  CHECK(speech_in("D : Perché ? | R : Così . | Davvero . | D : Quando ? | R : Ieri .") ==
        Lines{"Perché ? <? D>", "Così . Davvero . <? R>", "Quando ? <? D>", "Ieri . <? R>"});
  CHECK(speech_in("Nota : fragile .").empty());
}

}  // namespace rimando::test
