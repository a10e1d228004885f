#include <catch2/catch_test_macros.hpp>

#include "analysis.hpp"

namespace rimando::test {
namespace {

/// The anchors, each with a sign unless its clause is plain: "&" coordinated, "!" imperative and
/// "~" non-finite.
std::string dropped(std::string_view notation) {
  const Analysis text(notation);
  std::string result;
  for (const ImplicitArgument& zero : italian().dropped_subjects(text.tree())) {
    result += (result.empty() ? "" : " ") + text.tree()[zero.anchor].form;
    if (zero.clause != ImplicitArgument::Clause::finite) {
      result += std::string_view(" &!~")[static_cast<std::size_t>(zero.clause)];
    }
  }
  return result;
}

std::string explained(std::string_view notation) {
  const Analysis text(notation);
  std::string result;
  for (const ImplicitArgument& node : italian().explain_empty_nodes(text.tree())) {
    result += (result.empty() ? "" : " ") + std::string(to_string(node.kind)) + ":" +
              text.tree()[node.anchor].form;
  }
  return result;
}

std::string zero(std::string_view notation, std::string_view verb) {
  return agreement(Analysis(notation).describe_zero(verb));
}

}  // namespace

TEST_CASE("a dropped subject sits on the verb that shows person") {
  CHECK(dropped("Ha/AUX/Fin/=avere/aux>2 dormito/VERB/Part") == "Ha");
  CHECK(dropped("Era/AUX/Fin/=essere/cop>2 stanca/ADJ") == "Era");
  CHECK(dropped("Si/PRON/expl:impers>2 voltò/VERB/Fin/=voltare") == "voltò");
  CHECK(dropped("Anna/PROPN/nsubj>2 dorme/VERB/Fin").empty());
}

TEST_CASE("coordinated, imperative and non-finite verbs are labelled") {
  CHECK(dropped("Ugo/PROPN/nsubj>2 entrò/VERB/Fin e/CCONJ/cc>4 salutò/VERB/Fin/conj>2") ==
        "salutò&");
  CHECK(dropped("Ugo/PROPN/nsubj>2 entrò/VERB/Fin e/CCONJ/cc>4 uscimmo/VERB/Fin/conj>2") ==
        "uscimmo");
  CHECK(dropped("Guarda/VERB/Fin +mi/PRON/obj>1") == "Guarda!");
  CHECK(dropped("Non/ADV/advmod>2 correre/VERB/Inf") == "correre!");
  CHECK(dropped("Uscì/VERB/Fin ridendo/VERB/Ger/advcl>1") == "Uscì ridendo~");
}

TEST_CASE("impersonal verbs drop nothing") {
  for (const char* notation :
       {"Piove/VERB/Fin/=piovere", "Bisogna/VERB/Fin/=bisognare partire/VERB/Inf/xcomp>1",
        "Fa/VERB/Fin/=fare freddo/NOUN/obj>1", "È/AUX/Fin/=essere/cop>2 tardi/ADV",
        "È/AUX/Fin/=essere/cop>2 inutile/ADJ insistere/VERB/Inf/xcomp>2",
        "Sembra/VERB/Fin/=sembrare che/SCONJ/mark>3 piova/VERB/Fin/=piovere/ccomp>1",
        "Si/PRON/expl>2 tratta/VERB/Fin/=trattare di/ADP/case>4 soldi/NOUN/obl>2",
        "Si/PRON/expl:impers>2 balla/VERB/Fin/=ballare", "C'/PRON/expl>2 è/VERB/Fin/=essere"}) {
    CAPTURE(notation);
    CHECK(dropped(notation).empty());
  }
  CHECK(dropped("Sembra/VERB/Fin/=sembrare stanco/ADJ/xcomp>1") == "Sembra");
}

TEST_CASE("a subject after its verb is found even when it was parsed as the object") {
  const Analysis arrival("Arrivò/VERB/Fin/=arrivare il/DET/det>3 treno/NOUN/obj>1");
  CHECK(italian().dropped_subjects(arrival.tree()).empty());
  CHECK(arrival.describe("il", "treno").role == Role::subject);
  CHECK(dropped("« No » sbuffò/VERB/Fin/=sbuffare Anna/PROPN/obj>4").empty());
  CHECK(dropped("Salutò/VERB/Fin/=salutare Anna/PROPN/obj>1") == "Salutò");
}

TEST_CASE("word order finds a subject that the parser lost") {
  CHECK(dropped(
            "Il/DET/det>2 sarto/NOUN che/PRON/nsubj>4 abita/VERB/Fin/acl:relcl>2 qui/ADV/advmod>4 "
            "dorme/VERB/Fin/parataxis>2")
            .empty());
  CHECK(dropped("Presa/VERB/Part/acl>5 la/DET/det>3 borsa/NOUN/obj>1 , uscì/VERB/Fin") == "uscì");
  CHECK(dropped("Cosa/PRON/obj>2 vende/VERB/Fin/=vendere Ugo/PROPN/obj>2 ?").empty());
  CHECK(dropped("Cosa/PRON/obj>2 vende/VERB/Fin/=vendere ?") == "vende");
  CHECK(dropped("Si/PRON/expl>2 aprì/VERB/Fin/=aprire la/DET/det>4 porta/NOUN/obj>2").empty());
  CHECK(dropped("Si/PRON/expl>2 tolse/VERB/Fin/=togliere la/DET/det>4 giacca/NOUN/obj>2") ==
        "tolse");
}

TEST_CASE("a relative pronoun is not the subject of a verb that needs an object") {
  CHECK(dropped("casa/NOUN che/PRON/nsubj>3 voleva/VERB/Fin/=volere/acl:relcl>1") == "voleva");
  CHECK(dropped("volta/NOUN che/PRON/nsubj>3 esce/VERB/Fin/=uscire/acl:relcl>1") == "esce");
}

TEST_CASE("a parsed subject that cannot agree is none") {
  CHECK(dropped("Anna/PROPN/nsubj>3 , hai/VERB/Fin/=avere ragione/NOUN/obj>3") == "hai");
  CHECK(dropped("Chiuse/VERB/Fin/=chiudere gli/DET/det>3 occhi/NOUN/nsubj>1") == "Chiuse");
  CHECK(dropped("libro/NOUN che/PRON/nsubj>3 leggo/VERB/Fin/acl:relcl>1") == "leggo");
  CHECK(dropped("cane/NOUN che/PRON/nsubj>3 abbaia/VERB/Fin/acl:relcl>1").empty());
}

TEST_CASE("a zero has what its verb and predicate show, and no more") {
  CHECK(zero("Parlavi/VERB/Fin/3", "Parlavi") == "2s-");
  CHECK(zero("Partirò/VERB/Fin/3", "Partirò") == "1s-");
  CHECK(zero("Sospirò/VERB/Fin/1", "Sospirò") == "3s-");
  CHECK(zero("È/AUX/Fin/=essere/aux>2 uscita/VERB/Part", "È") == "3sf");
  CHECK(zero("L'/PRON/obj>3 ha/AUX/Fin/=avere/aux>3 vista/VERB/Part", "ha") == "3s-");
  CHECK(zero("Erano/AUX/Fin/=essere/cop>2 felici/ADJ/=felice", "Erano") == "3p-");
  CHECK(zero("Sono/AUX/Fin/=essere/cop>2 qui/ADV", "Sono") == "---");
  CHECK(zero("Sono/AUX/Fin/=essere/aux>2 tornato/VERB/Part", "Sono") == "1sm");
  CHECK(zero("Sono/AUX/Fin/=essere/aux>2 tornate/VERB/Part", "Sono") == "3pf");
  CHECK(zero("che/SCONJ/mark>2 venga/VERB/Fin/Sub/3", "venga") == "-s-");
  CHECK(zero("che/SCONJ/mark>3 si/PRON/expl>3 penta/VERB/Fin/Sub", "penta") == "3s-");
  CHECK(zero("Lei/PRON/nsubj>2 uscì/VERB/Fin ridendo/VERB/Ger/advcl>2", "ridendo") == "3sf");
}

TEST_CASE("empty nodes go to the enclitic first and then to the subject") {
  CHECK(explained("Ha/AUX/Fin/=avere/aux>2 riso/VERB/Part _") == "zero:Ha");
  CHECK(explained("Vuole/AUX/Fin/=volere/aux>3 _ veder/VERB/Inf +la/PRON/obj>3 _") ==
        "zero:Vuole pronoun:la");
  CHECK(explained("guardando/VERB/Ger +lo/PRON/obj>1 _ _") == "pronoun:lo zero:guardando");
  CHECK(explained("dir/VERB/Inf/=dire +te/PRON/iobj>1 +lo/PRON/obj>1 _") == "pronoun:te");
  CHECK(explained("Smetti/VERB/Fin/=smettere +la/PRON/obj>1 _") == "zero:Smetti");
  CHECK(explained("Ugo/PROPN/nsubj>3 l'/PRON/obj>3 amava/VERB/Fin _") == "pronoun:l'");
}

}  // namespace rimando::test
