#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "rimando/random.hpp"
#include "support/environment.hpp"
#include "trained.hpp"

namespace rimando::test {
namespace {

const Preprocessor& tokenizer() {
  static const auto stage = [] {
    const Scratch scratch;
    const std::string verbs =
        scratch.write("verbs.tsv", "dire\tdico,dici\npotere\tposso\navviare\tavviò\nessere\tè\n");
    const std::vector<std::string> sentences{
        "Il tetto della=di+la casa è un po' vecchio ~.",
        "Poi vuole dirlo=dir+lo al=a+il padre ~, perché l' ~aria è fresca ~.",
        "Gli dei del=di+il mare dormono ~.", "La voce dei=di+i bambini esce dall'=da+l' ~aula ~.",
        "Una e-mail di un' ~amica cita la tab. 4 per farlo=far+lo ~."};
    return trained("{use: tokenizer, longest_sentence: 40, verbs: [" + verbs + "]}",
                   std::vector(5, words_document(sentences)));
  }();
  return *stage;
}

Document processed(Document document) {
  tokenizer().process(document, Workers());
  return document;
}

Document tokenized(std::string text) { return processed({.text = std::move(text)}); }

/// Words between spaces, " | " between sentences and " ¶ " between paragraphs.
std::string shown(const Document& document) {
  std::string text;
  for (const Sentence& sentence : document.sentences) {
    if (!text.empty()) {
      text += sentence.starts_paragraph ? " ¶" : " |";
    }
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end; ++id) {
      text += (text.empty() ? "" : " ") + document.nodes[id].form;
    }
  }
  return text;
}

std::string words(std::string text) { return shown(tokenized(std::move(text))); }

std::vector<std::string> written(const Document& document) {
  std::vector<std::string> slices;
  slices.reserve(document.nodes.size());
  for (const Node& node : document.nodes) {
    slices.emplace_back(document.slice(node.span));
  }
  return slices;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t found = text.find(from); found != std::string::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

std::string wrapped(std::string text, std::size_t width) {
  std::size_t line = 0;
  std::size_t space = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    space = text[index] == ' ' ? index : space;
    if (text[index] == '\n') {
      line = index + 1;
    } else if (index - line >= width && space > line) {
      text[space] = '\n';
      line = space + 1;
    }
  }
  return text;
}

bool is_well_formed(const Document& document) {
  NodeId next = 0;
  std::uint32_t offset = 0;
  for (std::size_t index = 0; index < document.sentences.size(); ++index) {
    const NodeRange nodes = document.sentences[index].nodes;
    if (nodes.begin != next || nodes.empty()) {
      return false;
    }
    for (; next < nodes.end; ++next) {
      const Node& node = document.nodes.at(next);
      if (node.sentence != index || node.form.empty() || node.span.begin < offset ||
          node.span.begin >= node.span.end || node.span.end > document.text.size()) {
        return false;
      }
      offset = node.span.begin;
    }
  }
  return next == document.nodes.size();
}

}  // namespace

TEST_CASE("Tokens follow UD's conventions") {
  CHECK(words("").empty());
  CHECK(words(" \r\n\u00a0\u200b\n").empty());
  CHECK(words("Un po' dell'acqua, un'altra.") == "Un po' di l' acqua , un' altra .");
  CHECK(words("Costa 1.250,50 euro (il 3,5%) dal '98.") ==
        "Costa 1.250,50 euro ( il 3,5 % ) da il '98 .");
  CHECK(words("Il 3/11/2021 alle 9:45") == "Il 3/11/2021 a le 9:45");
  CHECK(words("Vedi https://example.org/a-b?c=1, o scrivi a a.neri@example.org.") ==
        "Vedi https://example.org/a-b?c=1 , o scrivi a a.neri@example.org .");
  CHECK(words("Una e-mail italo-svizzera") == "Una e-mail italo - svizzera");
  CHECK(words("Bello👩‍👩‍👧🇮🇹🇫🇷👍🏽 :-) #mare") ==
        "Bello 👩‍👩‍👧 🇮🇹 🇫🇷 👍🏽 :-) #mare");
  CHECK(words("La chiamano 'casa' perche' e' vecchia") == "La chiamano ' casa ' perché è vecchia");
  CHECK(words("Disse 'e' un po' fresca' e uscì") == "Disse ' è un po' fresca ' e uscì");
}

TEST_CASE("Multiword tokens depend on context, and enclitics have spans of their own") {
  CHECK(words("Gli dei del mare") == "Gli dei di il mare");
  CHECK(words("La voce dei bambini") == "La voce di i bambini");

  const Document document = tokenized("dir\u00adglielo al");
  CHECK(shown(document) == "dir glie lo a il");
  CHECK(written(document) == std::vector<std::string>{"dir", "\u00adglie", "lo", "al", "al"});
  CHECK(document.multiword_tokens ==
        std::vector<MultiwordToken>{{{0, 3}, {0, 11}, "dirglielo"}, {{3, 5}, {12, 14}, "al"}});
}

TEST_CASE("Abbreviations and initials do not end a sentence by themselves") {
  CHECK(words("Il dott. G. B. Neri cita la tab. 4. Poi esce.") ==
        "Il dott. G. B. Neri cita la tab. 4 . | Poi esce .");
  CHECK(words("La Neri S.p.A. chiude. Nacque nel 63 a.C. Poi regnò.") ==
        "La Neri S.p.A. chiude . | Nacque in il 63 a.C. | Poi regnò .");
  CHECK(words("Gioca in serie A. Poi smette.") == "Gioca in serie A . | Poi smette .");
  CHECK(words("Parla G. La Rosa.") == "Parla G. La Rosa .");
}

TEST_CASE("Speech stays with the words that report it") {
  CHECK(words("«Vieni?» chiese Anna. «Sì.» Poi tacque.") ==
        "« Vieni ? » chiese Anna . | « Sì . » | Poi tacque .");
  CHECK(words("\"Vieni.\" disse. \"No!\" Uscì.") == "\" Vieni . \" disse . | \" No ! \" | Uscì .");
  CHECK(words("— Vieni? — chiese Anna. — Subito! — Poi uscì.") ==
        "— Vieni ? — chiese Anna . | — Subito ! — | Poi uscì .");
  CHECK(words("Forse... non so... Vedremo.[3] Ecco (chissà!) Anna.") ==
        "Forse ... non so ... | Vedremo . [ 3 ] | Ecco ( chissà ! ) Anna .");
}

TEST_CASE("Lines that are not wrapped are paragraphs") {
  CHECK(words("Neve in città\nLe scuole restano chiuse per tutta la settimana.\n— Bene\n— Male") ==
        "Neve in città ¶ Le scuole restano chiuse per tutta la settimana . ¶ — Bene ¶ — Male");
  CHECK(words("senza punto\n\nfine") == "senza punto ¶ fine");
  CHECK(words("Ieri sera sotto casa ha incontrato\nMaria Neri.") ==
        "Ieri sera sotto casa ha incontrato Maria Neri .");
  CHECK(words("Una e-\nmail ai bam-\nbini") == "Una e-mail a i bambini");
}

TEST_CASE("The way a text was typed changes neither its words nor its sentences") {
  const std::string clean =
      "Il ritorno\n\nÈ tardi, perché l'autobus di Maria Neri non è passato. Il dott. Bianchi "
      "aspetta un po' sotto la pensilina. «Non c'è più tempo» disse Anna. Poi uscì.\n\n"
      "— Vuoi dirglielo? — chiese Luca. — La città è lontana dall'aeroporto di Roma.\n";
  const std::string expected = words(clean);
  REQUIRE(tokenized(clean).sentences.size() == 7);

  CHECK(words(replaced(clean, "\n", "\r\n")) == expected);
  CHECK(words(replaced(clean, "\n", "\r")) == expected);
  CHECK(words(replaced(clean, "'", "’")) == expected);
  CHECK(words(replaced(clean, " ", "\u00a0")) == expected);
  CHECK(words(replaced(clean, "ta", "\u00adta")) == expected);
  CHECK(words(replaced(replaced(clean, "è", "e\u0300"), "È", "E\u0300")) == expected);
  CHECK(words(replaced(replaced(replaced(clean, "è", "e'"), "é", "e'"), "È", "E'")) == expected);
  for (std::size_t width = 20; width <= 100; ++width) {
    CAPTURE(width);
    CHECK(words(replaced(wrapped(clean, width), "\n", "\r\n")) == expected);
  }
  CHECK(written(tokenized("C’e\u0300\r\nl’aria")) ==
        std::vector<std::string>{"C’", "e\u0300", "l’", "aria"});
}

TEST_CASE("Acronyms in another script are no text in capitals") {
  const Document document = tokenized("Анна встретила Ивана, читая NATO, USA, BBC и CNN.");
  CHECK(document.nodes.at(2).form == "Ивана");
}

TEST_CASE("A sentence that is too long is cut at its best punctuation") {
  const auto filler = [](std::size_t count) {
    return replaced(std::string(count, 'x'), "x", " va");
  };
  const Document document = tokenized(filler(20) + ":" + filler(10) + "," + filler(20));
  REQUIRE(document.sentences.size() == 2);
  CHECK(document.sentences.front().nodes == NodeRange{0, 21});

  for (const std::string_view unit : {"a", "va ", "a-", "a.", "'", "(", "\n1", "a' "}) {
    CAPTURE(unit);
    const Document endless = tokenized(replaced(std::string(100'000, 'x'), "x", unit));
    CHECK(is_well_formed(endless));
    CHECK(std::ranges::all_of(endless.sentences, [](auto& one) { return one.nodes.size() <= 40; }));
    CHECK(std::ranges::all_of(endless.nodes, [](auto& node) { return node.form.size() <= 200; }));
  }
}

TEST_CASE("Any jumble of marks gives well-formed sentences") {
  const std::vector<std::string> parts = split(
      "a|A|e|7| | |\n|\r|.|'|’|\"|«|»|-|—|(|)|[|]|:|/|@|#|?|…|del|dirlo|dott|www|\u0300|\u00ad|"
      "\u200d|👍|中",
      '|');
  Random random(7);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (std::size_t left = random.below(14); left > 0; --left) {
      text += parts[random.below(parts.size())];
    }
    CAPTURE(text);
    const Document document = tokenized(text);
    REQUIRE(is_well_formed(document));
  }
}

TEST_CASE("A corpus's own words are cut and joined into UD's") {
  Document input = words_document({"Per poterlo _ _ dire , l'unica", "_ un ' aria si avvi ò _",
                                   "dall' aula ' vecchia ' è fresca"});
  input.nodes[2].enhanced = {{4, "obj"}};
  input.annotations["speakers"] = {{{1, 7}, "Anna"}};
  input.add_layer(layer::tags);
  const Document output = processed(input);

  CHECK(shown(output) ==
        "Per poter lo _ _ dire , l' unica | _ un' aria si avviò _ | "
        "da l' aula ' vecchia ' è fresca");
  CHECK(output.nodes[1].origin == NodeRange{1, 2});
  CHECK(output.nodes[2].origin == NodeRange{1, 2});
  CHECK(output.slice(output.nodes[2].span) == "lo");
  CHECK(output.slice(output.nodes[8].span) == "unica");
  CHECK(output.nodes[10].origin == NodeRange{8, 10});
  CHECK(output.nodes[13].origin == NodeRange{12, 14});
  CHECK(output.nodes[3].empty);
  CHECK(output.nodes[3].enhanced == std::vector<Dependency>{{5, "obj"}});
  CHECK(output.annotations_of("speakers") == std::vector<Annotation>{{{1, 9}, "Anna"}});
  CHECK_FALSE(output.has(layer::tags));
}

TEST_CASE("Words that are already UD's keep their layers") {
  for (const std::string sentence : {"La voce dei al=a+il mare", "L' aria è fresca _"}) {
    Document input = words_document({sentence});
    input.nodes[1].upos = Upos::noun;
    input.add_layer(layer::tags);
    const Document output = processed(input);
    CHECK(output.nodes == input.nodes);
    CHECK(output.multiword_tokens == input.multiword_tokens);
    CHECK(output.has(layer::tags));
  }
}

TEST_CASE("Conventions come from the treebank, whatever its language") {
  const auto english = trained(
      "tokenizer",
      std::vector(5, words_document({"Ann ~'s dog won't=wo+n't bark at Sue ~'s or Eve ~'s ~;",
                                     "it is well-fed ~, good-natured and house-trained ~."})));
  Document document{.text = "Tom's long-haired cat won't eat; it sleeps."};
  english->process(document, Workers());
  CHECK(shown(document) == "Tom 's long-haired cat wo n't eat ; | it sleeps .");

  CHECK_THROWS_AS(trained("tokenizer", {Document{.text = "No words."}}), Error);
}

}  // namespace rimando::test
