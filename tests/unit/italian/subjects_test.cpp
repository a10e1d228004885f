#include <catch2/catch_test_macros.hpp>

#include "analysis.hpp"

namespace rimando::test {
namespace {

/// The anchors, each with a sign unless its clause is plain: "&" coordinated, "!" imperative and
/// "~" non-finite.
std::string dropped(std::string_view notation) {
  const Analysis text(notation);
  std::string result;
  for (const ImplicitArgument& zero : italian().language().dropped_subjects(text.tree())) {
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
  for (const ImplicitArgument& node : italian().language().explain_empty_nodes(text.tree())) {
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

TEST_CASE("nouns tagged as finite verbs drop nothing") {
  CHECK(dropped("Il/DET/Art/det>3 suo/DET/det>3 credo/VERB/Fin").empty());
  CHECK(dropped("in/ADP/case>3 l'/PRON/obj>3 era/AUX/Fin/=essere").empty());
  CHECK(dropped("Non/ADV/advmod>4 c'/PRON/expl>4 è/AUX/Fin/=essere/cop>4 traccia/VERB/Fin/Pres")
            .empty());
  CHECK(dropped("Tassi/VERB/Fin/csubj>3 alti/ADJ/xcomp>1 frenano/VERB/Fin").empty());
  CHECK(dropped("La/DET/Art/det>2 guarda/VERB/Fin") == "guarda");
}

TEST_CASE("participles tagged as finite verbs drop nothing") {
  CHECK(dropped("Le/DET/det>2 merci/NOUN/Fem/Plur spedite/VERB/Fin/acl>2").empty());
  CHECK(dropped("Voci/NOUN/Fem/Plur diffuse/VERB/Fin/acl>1 da/ADP/case>4 Ugo/PROPN/obl>2").empty());
  CHECK(dropped("Tutti/PRON ,/punct>3 compresi/VERB/Fin/conj>1 i/DET/Plur/det>5 cani/NOUN/obj>3")
            .empty());
  CHECK(dropped("Con/ADP/case>2 calma/NOUN/Fem/Sing/obl>3 partite/VERB/Fin") == "partite");
}

TEST_CASE("verbs that have become particles drop nothing") {
  CHECK(dropped("Sia/AUX/Fin/=essere/cop>2 oggi/ADV che/CCONJ/cc>4 domani/ADV/conj>2").empty());
  CHECK(dropped("Poco/ADV/advmod>2 fa/VERB/Fin/=fare").empty());
  CHECK(dropped("Per/ADP/case>2 quanto/ADV/advmod>3 riguarda/VERB/Fin Ugo/PROPN/obj>3").empty());
  CHECK(dropped("Che/SCONJ/mark>3 sia/AUX/Fin/=essere/cop>3 chiara/ADJ") == "sia");
}

TEST_CASE("a subject is found across an aside") {
  CHECK(dropped("Ugo/PROPN/nsubj>2 dorme/VERB/Fin ,/punct>2 la/DET/Art/det>5 nave/NOUN/appos>1 "
                "-/punct>8 a/ADP/case>8 vela/NOUN/nmod>5 -/punct>8 salpa/VERB/Fin/parataxis>2")
            .empty());
  CHECK(dropped("«/punct>3 La/DET/Art/det>3 nave/NOUN »/punct>3 ,/punct>6 "
                "dice/VERB/Fin/=dire/parataxis>3 Ugo/PROPN/nsubj>6 ,/punct>6 «/punct>10 "
                "salpa/VERB/Fin/parataxis>6")
            .empty());
  CHECK(dropped("«/punct>2 Anna/PROPN »/punct>2 ,/punct>5 dice/VERB/Fin/=dire/parataxis>2 "
                "Ugo/PROPN/nsubj>5 ,/punct>5 «/punct>9 dorme/VERB/Fin/parataxis>5") == "dorme");
}

TEST_CASE("a subject before its verb is found under another relation") {
  CHECK(dropped("Il/DET/Art/det>2 migliore/ADJ/xcomp>3 vinse/VERB/Fin").empty());
  CHECK(dropped("Di/ADP/case>2 notte/NOUN/obl>4 Roma/PROPN/nmod>2 dorme/VERB/Fin").empty());
  CHECK(dropped("Nonostante/ADP/case>3 la/DET/Art/det>3 nave/NOUN/obl>4 salpasse/VERB/Fin/Sub")
            .empty());
  CHECK(dropped("Correre/VERB/Inf in/ADP/case>3 salita/NOUN/obl>1 stanca/VERB/Fin/conj>1").empty());
  CHECK(dropped("Ugo/PROPN/nsubj>2 sa/VERB/Fin quali/DET/det>4 porte/NOUN/Plur/obj>2 "
                "restano/VERB/Fin/=restare/ccomp>2")
            .empty());
  CHECK(dropped("Le/DET/Art/det>2 somme/NOUN/Plur di/ADP/case>4 cui/PRON/nmod>2 sopra/ADV/advmod>4 "
                "aumentano/VERB/Fin/acl>2")
            .empty());
  CHECK(dropped("Nonostante/ADP/case>3 la/DET/Art/det>3 nebbia/NOUN/obl>4 salpò/VERB/Fin") ==
        "salpò");
  CHECK(dropped("In/ADP/case>2 via/NOUN/Sing/obl>4 Roma/PROPN/nmod>2 cadde/VERB/Fin") == "cadde");
}

TEST_CASE("a subject follows a verb that has no room for an object") {
  CHECK(dropped("Persiste/VERB/Fin/=persistere un/DET/Art/det>3 dubbio/NOUN/obj>1").empty());
  CHECK(dropped("Provvede/VERB/Fin/=provvedere un/DET/Art/det>3 ufficio/NOUN/obj>1").empty());
  CHECK(dropped("Ha/VERB/Fin/=avere luogo/NOUN/obj>1 una/DET/Art/det>4 festa/NOUN/obj>1").empty());
  CHECK(dropped("Sono/AUX/Fin/=essere/cop>2 utili/ADJ/Plur altri/DET/det>4 fondi/NOUN/Plur/obl>2")
            .empty());
  CHECK(
      dropped("Mi/PRON/obj>2 stupisce/VERB/Fin/=stupire il/DET/Art/det>4 tono/NOUN/obj>2").empty());
  CHECK(dropped("Spiega/VERB/Fin/Pres/=spiegare il/DET/Art/det>3 sindaco/NOUN/obj>1").empty());
  CHECK(dropped("Restano/VERB/Fin/=restare ,/punct>4 per/ADP/case>4 legge/NOUN/obl>1 ,/punct>4 "
                "i/DET/Art/det>7 debiti/NOUN/Plur/conj>4")
            .empty());
  CHECK(dropped("Restano/VERB/Fin/=restare il/DET/Art/det>3 tetto/NOUN/Sing/obj>1 e/CCONJ/cc>6 "
                "la/DET/Art/det>6 porta/NOUN/conj>1")
            .empty());
  CHECK(dropped("Entrò/VERB/Fin/Past/=entrare ,/punct>4 la/DET/Art/det>4 borsa/NOUN/obl>1 "
                "aperta/ADJ/amod>4") == "Entrò");
}

TEST_CASE("a verb whose subject is an infinitive, or people in general, drops nothing") {
  CHECK(
      dropped("Diventa/VERB/Fin/=diventare difficile/ADJ/xcomp>1 capire/VERB/Inf/ccomp>1").empty());
  CHECK(dropped("È/AUX/Fin/=essere/cop>2 pensabile/ADJ che/SCONJ/mark>4 "
                "piova/VERB/Fin/=piovere/ccomp>2")
            .empty());
  CHECK(dropped("Spetta/VERB/Fin/=spettare a/ADP/case>3 Ugo/PROPN/obl>1 decidere/VERB/Inf/xcomp>1")
            .empty());
  CHECK(dropped("Si/PRON/expl>2 cerca/VERB/Fin/=cercare di/ADP/mark>4 capire/VERB/Inf/xcomp>2")
            .empty());
  CHECK(dropped("Diventa/VERB/Fin/=diventare difficile/ADJ/xcomp>1") == "Diventa");
}

TEST_CASE("what opens a clause can show that its subject follows") {
  CHECK(dropped("La/PRON/obj>2 spinge/VERB/Fin un/DET/Art/det>4 motore/NOUN/obj>2").empty());
  CHECK(
      dropped("Decisivo/ADJ/amod>4 sarà/AUX/Fin/=essere/cop>4 il/DET/Art/det>4 voto/NOUN").empty());
  CHECK(
      dropped("Contro/ADP/case>2 chi/PRON/obl>3 gioca/VERB/Fin Ugo/PROPN/obj>3 ?/punct>3").empty());
  CHECK(dropped("Dove/ADV/advmod>3 è/AUX/Fin/=essere/cop>3 sindaco/NOUN Ugo/PROPN/nmod>3 "
                "?/punct>3")
            .empty());
}

TEST_CASE("a time is the subject only of a verb that suits it") {
  CHECK(dropped("Servono/VERB/Fin/=servire sei/NUM/nummod>3 mesi/NOUN/Plur/=mese/obl>1").empty());
  CHECK(dropped("Un/DET/Art/det>2 mese/NOUN/obl>6 dopo/ADP/case>5 il/DET/Art/det>5 "
                "medico/NOUN/obl>6 tornò/VERB/Fin")
            .empty());
  CHECK(dropped("Un/DET/Art/det>2 mese/NOUN/obl>6 dopo/ADP/case>5 il/DET/Art/det>5 "
                "furto/NOUN/obl>6 tornò/VERB/Fin") == "tornò");
  CHECK(dropped("Quella/DET/det>2 sera/NOUN/nsubj>3 sorrise/VERB/Fin/=sorridere") == "sorrise");
}

TEST_CASE("a predicate or an object that was parsed as the subject leaves it dropped") {
  CHECK(dropped("Figlia/NOUN/nsubj>5 di/ADP/case>3 Ugo/PROPN/nmod>1 ,/punct>1 studiò/VERB/Fin") ==
        "studiò");
  CHECK(dropped("Divenne/VERB/Fin/=divenire sindaco/NOUN/nsubj>1") == "Divenne");
  CHECK(dropped("Si/PRON/expl>2 chiama/VERB/Fin/=chiamare Ugo/PROPN/nsubj>2") == "chiama");
  CHECK(dropped("Mi/PRON/iobj>2 offrì/VERB/Fin/=offrire un/DET/Art/det>4 caffè/NOUN/nsubj>2") ==
        "offrì");
}

TEST_CASE("acronyms, rounded numbers and pairs of names are subjects") {
  CHECK(dropped("SIA/AUX/Fin/aux>2 assume/VERB/Fin").empty());
  CHECK(dropped("Più/ADV/advmod>4 di/ADP/case>4 cento/NUM/nummod>4 soci/NOUN/Plur/obl>5 "
                "votano/VERB/Fin")
            .empty());
  CHECK(dropped("Per/ADP/mark>2 fare/VERB/Inf/advcl>8 cassa/NOUN/obj>2 ,/punct>5 Ugo/PROPN/conj>3 "
                "e/CCONJ/cc>7 Ada/PROPN/conj>3 vendono/VERB/Fin") == "fare~");
  CHECK(dropped("Con/ADP/case>3 cento/NUM/nummod>3 soci/NOUN/Plur/obl>4 votano/VERB/Fin") ==
        "votano");
}

TEST_CASE("a subject after its verb is found even when it was parsed as the object") {
  const Analysis arrival("Arrivò/VERB/Fin/=arrivare il/DET/det>3 treno/NOUN/obj>1");
  CHECK(italian().language().dropped_subjects(arrival.tree()).empty());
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
