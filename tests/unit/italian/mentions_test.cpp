#include <catch2/catch_test_macros.hpp>

#include "analysis.hpp"

namespace rimando::test {

using Words = std::vector<std::string>;

TEST_CASE("a possessive agrees with its owner in person and number only") {
  const Analysis text(
      "la/DET/det>3 sua/DET/Fem/Sing/det:poss>3 casa/NOUN | i/DET/det>3 miei/DET/Plur/det:poss>3 "
      "libri/NOUN | il/DET/det>3 loro/DET/det:poss>3 cane/NOUN | propria/DET/det:poss>2 vita/NOUN");
  CHECK(agreement(text.describe("sua")) == "3s-");
  CHECK(text.describe("sua").role == Role::possessor);
  CHECK(text.describe("sua").governor == text.find("casa"));
  CHECK(agreement(text.describe("miei")) == "1s-");
  CHECK(agreement(text.describe("loro")) == "3p-");
  CHECK(text.describe("loro").pronoun == PronounType::possessive);
  CHECK(text.describe("propria").pronoun == PronounType::reflexive);
  CHECK(text.describe("la", "casa").definiteness == Definiteness::possessed);
}

TEST_CASE(
    "the clitic le is one woman when it is dative, and several things when it is the object") {
  const auto le = [](std::string_view notation) { return Analysis(notation).describe("le"); };
  CHECK(agreement(le("le/PRON/obj>2 disse/VERB/Fin/=dire")) == "3sf");
  CHECK(le("le/PRON/obj>2 prese/VERB/Fin la/DET/det>4 mano/NOUN/obj>2").role ==
        Role::indirect_object);
  CHECK(agreement(le("le/PRON/iobj>3 ha/AUX/Fin/=avere/aux>3 viste/VERB/Part")) == "3pf");
  CHECK(agreement(le("le/PRON/obj>2 comprò/VERB/Fin")) == "3pf");
}

TEST_CASE("an elided clitic takes its gender from the participle") {
  const MentionProperties her =
      Analysis("l'/PRON/obj>3 ho/AUX/Fin/=avere/aux>3 vista/VERB/Part").describe("l'");
  CHECK(agreement(her) == "3sf");
  CHECK(her.head == "la");
  CHECK(agreement(Analysis("l'/PRON/obj>2 amava/VERB/Fin").describe("l'")) == "3s-");
}

TEST_CASE("each clitic of a cluster is described on its own") {
  const Analysis text(
      "voglio/AUX/Fin/=volere/aux>2 dar/VERB/Inf/=dare +glie/PRON/iobj>2 +la/PRON/obj>2");
  CHECK(agreement(text.describe("glie")) == "3s-");
  CHECK(text.describe("glie").role == Role::indirect_object);
  CHECK(agreement(text.describe("la")) == "3sf");
  CHECK(text.describe("la").governor == text.describe_zero("voglio").governor);
  CHECK(text.words(italian().language().verb_group(text.tree(), text.find("la"))) ==
        "voglio dar glie la");
  // A corpus that does not split the token marks the person on the whole of it.
  CHECK(text.describe("dar", "la").head == "glie");
}

TEST_CASE("the clitic ci is us, a place, or nothing") {
  const auto ci = [](std::string_view notation) { return Analysis(notation).describe("ci"); };
  CHECK(agreement(ci("ci/PRON/obj>2 salutò/VERB/Fin/=salutare")) == "1p-");
  CHECK(ci("ci/PRON/obl>2 vado/VERB/Fin/=andare").semantic_class == SemanticClass::place);
  CHECK_FALSE(ci("ci/PRON/expl>2 sono/VERB/Fin/=essere guai/NOUN/nsubj>2").referential);
  CHECK(ci("ci/PRON/expl>2 alziamo/VERB/Fin/=alzare").pronoun == PronounType::reflexive);
}

TEST_CASE("idioms and negative pronouns refer to nothing") {
  const Analysis text(
      "ce/PRON/expl>4 l'/PRON/obj>4 ha/AUX/Fin/=avere/aux>4 fatta/VERB/Part/=fare | "
      "nessuno/PRON/nsubj>2 ha/VERB/Fin/=avere paura/NOUN/obj>2 | in/ADP/case>2 fretta/NOUN | "
      "in/ADP/case>2 cucina/NOUN | si/PRON/expl>2 pentì/VERB/Fin | lo/PRON/obj>2 "
      "so/VERB/Fin/=sapere");
  for (const char* word : {"ce", "l'", "nessuno", "paura", "fretta", "si", "lo"}) {
    CAPTURE(word);
    CHECK_FALSE(text.describe(word).referential);
  }
  CHECK(text.describe("cucina").referential);
}

TEST_CASE("the pronoun io takes its gender from the predicate, and Lei may be the listener") {
  CHECK(
      agreement(Analysis("io/PRON/nsubj>3 sono/AUX/Fin/=essere/cop>3 stanca/ADJ").describe("io")) ==
      "1sf");
  CHECK(Analysis("ringrazio/VERB/Fin Lei/PRON/obj>1").describe("Lei").polite);
  CHECK_FALSE(Analysis("Lei/PRON/nsubj>2 dorme/VERB/Fin").describe("Lei").polite);
  const Analysis address("Dottore/NOUN/vocative>4 , lei/PRON/nsubj>4 sbaglia/VERB/Fin");
  CHECK(address.describe("lei").polite);
  CHECK(agreement(address.describe("lei")) == "3s-");
}

TEST_CASE("a name is given without its article, title or company form") {
  const Analysis text(
      "la/DET/det>2 signora/NOUN/Fem/Sing Bianchi/PROPN/@person/nmod>2 | "
      "Ferriere/PROPN/@organisation di/ADP/@organisation/case>3 "
      "Lodi/PROPN/@organisation/nmod>1 S.p.A./PROPN/@organisation/flat>1 | "
      "Kim/PROPN/@person/nsubj>3 è/AUX/Fin/=essere/aux>3 partita/VERB/Part | "
      "Ugo/PROPN/Masc/@person Neri/PROPN/@person/flat>1");
  const MentionProperties lady = text.describe("la", "Bianchi");
  CHECK(lady.kind == MentionKind::name);
  CHECK(lady.name == Words{"bianchi"});
  CHECK(agreement(lady) == "3sf");
  CHECK(text.describe("Ferriere", "S.p.A.").name == Words{"ferriere", "lodi"});
  CHECK(text.describe("Ferriere", "S.p.A.").semantic_class == SemanticClass::organisation);
  CHECK(agreement(text.describe("Kim")) == "3sf");
  CHECK(agreement(text.describe("Ugo", "Neri")) == "3sm");
}

TEST_CASE("a noun's gender counts only when it tells of the referent") {
  const Analysis text(
      "una/DET/det>2 guardia/NOUN/Fem/Sing | la/DET/det>2 collega/NOUN/Masc/Sing | "
      "l'/DET/det>2 insegnante/NOUN/Masc/Sing | quella/DET/Fem/Sing/det>2 sedia/NOUN/Fem/Sing "
      "rossa/ADJ/=rosso/amod>2");
  CHECK(agreement(text.describe("una", "guardia")) == "3s-");
  CHECK(text.describe("una", "guardia").definiteness == Definiteness::indefinite);
  CHECK(agreement(text.describe("la", "collega")) == "3sf");
  CHECK(agreement(text.describe("l'", "insegnante")) == "3s-");
  const MentionProperties chair = text.describe("quella", "rossa");
  CHECK(agreement(chair) == "3sf");
  CHECK(chair.head == "sedia");
  CHECK(chair.modifiers == Words{"rosso"});
  CHECK(chair.definiteness == Definiteness::demonstrative);
}

TEST_CASE("nouns are classed by lists and by endings") {
  const auto class_of = [](const std::string& noun) {
    return Analysis(noun + "/NOUN").describe(noun).semantic_class;
  };
  for (const char* noun :
       {"zia", "principessa", "violinista", "traduttrice", "francese", "strega"}) {
    CAPTURE(noun);
    CHECK(class_of(noun) == SemanticClass::person);
  }
  for (const char* noun : {"motore", "rivista", "bicchiere", "tecnica"}) {
    CAPTURE(noun);
    CHECK(class_of(noun) == SemanticClass::thing);
  }
  CHECK(class_of("volpe") == SemanticClass::animal);
  CHECK(class_of("azienda") == SemanticClass::organisation);
  CHECK(class_of("labbra") == SemanticClass::body_part);
  CHECK(italian().language().demonym_place("tedesco") == "germania");
  CHECK(italian().language().demonym_place("statunitense") == "stati uniti");
}

TEST_CASE("a coordination is plural, and its first conjunct alone is not") {
  const Analysis text(
      "Anna/PROPN/Fem/@person/nsubj>4 e/CCONJ/cc>3 io/PRON/conj>1 partiamo/VERB/Fin");
  CHECK(text.describe("Anna", "io").coordination);
  CHECK(agreement(text.describe("Anna", "io")) == "1p-");
  CHECK(agreement(text.describe("Anna")) == "3sf");
  CHECK(text.describe("io").role == Role::subject);
}

TEST_CASE("a relative pronoun agrees with its noun") {
  const Analysis text("le/DET/det>2 zie/NOUN/=zia che/PRON/nsubj>4 cantano/VERB/Fin/acl:relcl>2");
  CHECK(text.describe("che").pronoun == PronounType::relative);
  CHECK(agreement(text.describe("che")) == "3pf");
}

}  // namespace rimando::test
