#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/format.hpp"
#include "rimando/language.hpp"
#include "rimando/recogniser.hpp"
#include "rimando/registry.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string italian =
    "La vecchia aprì la porta e guardò a lungo la strada. Suo figlio non era ancora tornato dal "
    "mercato, e lei cominciava a pensare che gli fosse successo qualcosa.";
const std::string english =
    "The old woman opened the door and looked down the road. Her son had not come back from the "
    "market, and she was starting to think that something had happened to him.";
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long texts run over several lines
const std::vector<std::string> others{
    "La anciana abrió la puerta y miró la calle. Su hijo no había vuelto del mercado, y ella "
    "empezaba a pensar que le había pasado algo en el camino, como a los otros chicos.",
    "La vieille femme ouvrit la porte et regarda la rue. Son fils n’était pas encore rentré du "
    "marché, et elle commençait à croire qu’il lui était arrivé quelque chose.",
    "Die alte Frau öffnete die Tür und sah auf die Straße. Ihr Sohn war noch nicht vom Markt "
    "zurück, und sie fürchtete allmählich, dass ihm etwas zugestoßen sei.",
    "老太太打开门，望着街道。她的儿子还没有从市场回来，她开始担心他出了什么事。",
    "فتحت العجوز الباب ونظرت إلى الطريق. لم يعد ابنها من السوق، وبدأت تخشى أن يكون قد أصابه "
    "مكروه."};

bool is_foreign_to(std::string_view language, std::string_view text) {
  const auto plugin = make_plugin<Language>(language);
  return dynamic_cast<const Recogniser&>(*plugin).is_plainly_foreign(text);
}

}  // namespace

TEST_CASE("A paragraph in another language is plainly foreign") {
  for (const std::string& text : others) {
    CAPTURE(text);
    CHECK(is_foreign_to("italian", text));
    CHECK(is_foreign_to("english", text));
  }
  CHECK(is_foreign_to("italian", english));
  CHECK(is_foreign_to("english", italian));
  CHECK_FALSE(is_foreign_to("italian", italian));
  CHECK_FALSE(is_foreign_to("english", english));
}

TEST_CASE("Unusual Italian is not foreign") {
  const std::vector<std::string> texts{
      "",
      "Ok, thanks!",
      "Pz vigile, eupnoico. Tp: ramipril 5 mg, warfarin, clopidogrel, lasix cp. Ecg ndr, rx neg. "
      "Addome trattabile, alvo regolare, non edemi. Stop aspirin, follow up, check inr.",
      "raga stasera call x il meeting? nn so, cmq mando link e screenshot lol #weekend #mood "
      "https://example.org/this/is/not/what/it/was",
      "Cfr. art. 5, co. 2, lett. b), d.lgs. n. 196; cass. civ., sez. un., sent. n. 12; cod. pen., "
      "disp. att., cit., ss.mm.ii., ex lege, erga omnes.",
      "Presenti: John Smith, Wolfgang Müller, Ludwig van Beethoven, Charles de Gaulle, Bank of "
      "England, The New York Times, Wang Yi (王毅), Li Qiang (李强), Ursula von der Leyen.",
      "Disse: «I don't know what it was, but it is gone». " + italian};
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK_FALSE(is_foreign_to("italian", text));
  }
  CHECK_FALSE(is_foreign_to("english", "Menu: pizza, pasta, risotto, tiramisù, café au lait."));
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("A long text is judged by all its parts") {
  std::string text;
  for (int count = 0; count < 200; ++count) {
    text += (count < 25 ? english : italian) + "\n";
  }
  CHECK_FALSE(is_foreign_to("italian", text));
  CHECK(is_foreign_to("english", text));
}

TEST_CASE("No tweet of a treebank is foreign") {
  const auto plugin = make_plugin<Language>("italian");
  const auto& recogniser = dynamic_cast<const Recogniser&>(*plugin);
  for (const Document& tweets : read_documents(data_path("it/ud/it_postwita-ud-dev.conllu.gz"))) {
    CHECK(std::ranges::none_of(tweets.sentences, [&](const Sentence& tweet) {
      return recogniser.is_plainly_foreign(
          tweets.slice({tweets.nodes[tweet.nodes.begin].span.begin,
                        tweets.nodes[tweet.nodes.end - 1].span.end}));
    }));
  }
}

TEST_CASE("resolve warns of another language, names its pipelines, and gives the result") {
  const Outcome outcome = run_rimando({"resolve"}, english);
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, ContainsSubstring("\"entities\""));
  CHECK_THAT(outcome.err, ContainsSubstring("does not look Italian") &&
                              ContainsSubstring("en-fast (English)") &&
                              !ContainsSubstring("it-fast"));
  CHECK_THAT(run_rimando({"resolve", "--pipeline", "en-fast"}, italian).err,
             ContainsSubstring("does not look English") && ContainsSubstring("it-fast (Italian)"));
  CHECK(run_rimando({"resolve"}, italian).err.empty());
}

TEST_CASE("A batch gets one warning and a count") {
  const Scratch scratch;
  const Outcome outcome =
      run_rimando({"resolve", scratch.write("a.txt", italian), scratch.write("b.txt", english),
                   scratch.write("c.txt", others[0]), scratch.write("d.txt", others[1])});
  CHECK(std::ranges::count(outcome.out, '\n') == 4);
  CHECK(std::ranges::count(outcome.err, '\n') == 2);
  CHECK_THAT(outcome.err, ContainsSubstring("b.txt") && ContainsSubstring("3 documents"));
}

}  // namespace rimando::test
