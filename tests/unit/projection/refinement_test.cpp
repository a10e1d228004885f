#include <catch2/catch_test_macros.hpp>
#include <regex>

#include "project.hpp"
#include "rimando/format.hpp"

namespace rimando::test {
namespace {

/// What Italian makes of a bad translation. The translator copies it, less the English pronouns.
std::string refined(const std::string& text, const std::vector<std::string>& settings = {}) {
  const Project project(text, "sed -E 's/>(she|he|they|we|her|him|it)</></gi'", R"(
tagger: it-fast
pronouns:
  - she subject third singular feminine
  - they subject third plural
  - we subject first plural
  - it third singular
  - her dative third singular feminine
  - him object third singular masculine
  - gli object third singular
  - lo object third singular
  - lui third singular
  - suo possessor third plural)");
  // Of the kinds, only that of a zero is in question.
  return std::regex_replace(project.result(settings),
                            std::regex(R"(\|+(name|nominal|pronoun|other)\])"), "]");
}

}  // namespace

TEST_CASE("A subject pronoun is deleted, and its mention shifts onto the verb") {
  CHECK(refined("[Anna|a] entrò. [Lei|a] non ha parlato.") ==
        "[Anna|e0] entrò. Non [ha|e0|zero] parlato.");
  CHECK(refined("[Anna|a] dice che [lei|a] lo conosce.") ==
        "[Anna|e0] dice che lo [conosce|e0|zero].");
  CHECK(refined("Lui è partito ieri.") == "È partito ieri.");
}

TEST_CASE("A pronoun stays when it is stressed or no subject, or when its rule is left out") {
  for (const char* text : {"Anche lui è partito.", "Chi parla con lei sbaglia.",
                           "La loro casa è grande.", "È partito lui."}) {
    CHECK(refined(text) == text);
  }
  CHECK(refined("Lui è partito.", {"without=[subject-pronouns]"}) == "Lui è partito.");
  CHECK(refined("Lui parla di il cane.", {"refine=false"}) == "Lui parla di il cane.");
}

TEST_CASE("A subject that the translator left out becomes a zero, with which the verb agrees") {
  CHECK(refined("[Anna|a] dice che [she|a] è arrivato ieri.") ==
        "[Anna|e0] dice che [è|e0|zero] arrivata ieri.");
  CHECK(refined("[I ragazzi|a] dicono che [they|a] ha mangiato.") ==
        "[I ragazzi|e0] dicono che [hanno|e0|zero] mangiato.");
  CHECK(refined("Ieri [we] parlavano di tutto.") == "Ieri [parlavamo||zero] di tutto.");
  // The present needs a dictionary, and a verb in the wrong person would teach the wrong thing.
  CHECK(refined("Oggi [we] parlano di [Roma].") == "Oggi parlano di [Roma].");
}

TEST_CASE("A zero of the source goes to the verb that shows person, or to its enclitic") {
  CHECK(refined("[Anna|a] entrò. Era [stanco|b] e non aveva [dormito|a|zero].") ==
        "[Anna|e0] entrò. Era [stanco] e non [aveva|e0|zero] dormito.");
  CHECK(refined("[Anna|a] entrò. [Era|a|zero] stanco.") ==
        "[Anna|e0] entrò. [Era|e0|zero] stanca.");
  CHECK(refined("[Marco|m] uscì senza [salutarla|a|zero]. [Anna|a] pianse.") ==
        "[Marco] uscì senza salutar[la|e1]. [Anna|e1] pianse.");
}

TEST_CASE("An object pronoun that the translator left out comes back as a clitic") {
  CHECK(refined("[Anna|a] sa che Marco [her|a] ha scritto una lettera.") ==
        "[Anna|e0] sa che Marco [le|e0] ha scritto una lettera.");
  CHECK(refined("[Marco|m] entrò. Anna [him|m] ha salutato.") ==
        "[Marco|e0] entrò. Anna [l'|e0]ha salutato.");
  CHECK(refined("[Marco|m] entrò. [Him|m] Salutarono subito.") ==
        "[Marco|e0] entrò. [Lo|e0] salutarono subito.");
}

TEST_CASE("A pronoun takes the gender of its chain, and the number of its source") {
  CHECK(refined("[La ragazza|a] entrò. Marco [gli|a] diede un libro e parlò con [lui|a].") ==
        "[La ragazza|e0] entrò. Marco [le|e0] diede un libro e parlò con [lei|e0].");
  CHECK(refined("[La ragazza|a] entrò. Marco [gli|a] salutò.") ==
        "[La ragazza|e0] entrò. Marco [la|e0] salutò.");
  CHECK(refined("[I ragazzi|a] cercano il [suo|a] cane.") ==
        "[I ragazzi|e0] cercano il [loro|e0] cane.");
}

TEST_CASE("Articles suit their noun, elide, and fuse with prepositions") {
  CHECK(refined("Ho visto il studente, la amica, un zaino, i alberi e una isola.") ==
        "Ho visto lo studente, l'amica, uno zaino, gli alberi e un'isola.");
  CHECK(refined("Parlò di il libro in la stanza e andò a il albergo del zio.") ==
        "Parlò del libro nella stanza e andò all'albergo dello zio.");
  CHECK(refined("Ho comprato la tavolo.") == "Ho comprato il tavolo.");
  const std::string sound = "Il problema della mano è che il poeta vive a La Spezia con l'FBI.";
  CHECK(refined(sound) == sound);
}

TEST_CASE("A mention keeps its article, and not the preposition that this fuses with") {
  const Project project("Parlò di [il cane|c] e con il [gatto|g].", "cat", "tagger: it-fast");
  REQUIRE(project.run().status == 0);
  const Document document = read_documents(project.file()).at(0);
  std::vector<std::string> mentions;
  for (const Mention& mention : document.mentions) {
    std::string& forms = mentions.emplace_back();
    for (const NodeId node : mention.nodes) {
      forms += document.nodes[node].form + ' ';
    }
  }
  CHECK(document.text == "Parlò del cane e con il gatto.");
  CHECK(mentions == std::vector<std::string>{"il cane ", "il gatto "});
}

TEST_CASE("Clitics join their verb and each other, and stay words with their own mentions") {
  CHECK(refined("[Il libro|b] è nuovo. Voleva leggere [lo|b].") ==
        "[Il libro|e0] è nuovo. Voleva legger[lo|e0].");
  CHECK(refined("Anna gli lo diede e mi lo disse.") == "Anna glielo diede e me lo disse.");
  CHECK(refined("Voleva prendere lo zucchero.") == "Voleva prendere lo zucchero.");
}

TEST_CASE("A person who is the direct object loses the Spanish preposition") {
  CHECK(refined("Anna salutò a [Marco] e abbracciò al [padre].") ==
        "Anna salutò [Marco] e abbracciò [il padre].");
  CHECK(refined("Anna parlò a Marco e lo invitò alla festa.") ==
        "Anna parlò a Marco e lo invitò alla festa.");
}

}  // namespace rimando::test
