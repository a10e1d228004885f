#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formats.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Indices = std::vector<std::uint32_t>;

constexpr std::string_view story = "#doc a\n[Anna|a] vide [[suo|a] zio|z]. [Lo|z] salutò.";
constexpr std::string_view story_chains = "Anna, suo; suo zio, Lo";

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  REQUIRE(text.find(old) != std::string_view::npos);
  return std::string(text).replace(text.find(old), old.size(), with);
}

TEST_CASE("jsonlines counts words, with the end that each dialect has") {
  const std::string e2e =
      R"({"doc_key": "a", "sentences": [["Anna", "vide", "suo", "zio", "."], ["Lo", "salutò", "."]], )"
      R"("speakers": [["-", "-", "-", "-", "-"], ["-", "-", "-"]], )"
      R"("clusters": [[[0, 0], [2, 2]], [[2, 3], [5, 5]]]})"
      "\n";
  const std::string wl_coref =
      R"({"document_id": "a", "part_id": 0, )"
      R"("cased_words": ["Anna", "vide", "suo", "zio", ".", "Lo", "salutò", "."], )"
      R"("sent_id": [0, 0, 0, 0, 0, 1, 1, 1], "speaker": ["-", "-", "-", "-", "-", "-", "-", "-"], )"
      R"("span_clusters": [[[0, 1], [2, 3]], [[2, 4], [5, 6]]]})"
      "\n";
  CHECK(convert(story, "jsonlines") == e2e);
  CHECK(convert(story, "{use: jsonlines, dialect: wl-coref}") == wl_coref);
  CHECK(chain_forms(read_one(e2e)) == story_chains);
  CHECK(convert(wl_coref, "jsonlines") == e2e);
}

TEST_CASE("jsonlines counts the pieces of coref-hoi, and the marks around its segments") {
  const Scratch scratch;
  const std::string vocabulary =
      scratch.write("vocab.txt", "[UNK]\nAn\n##n\n##na\nvide\nsuo\nz\n##io\n.\nLo\nsalut\n");
  const std::string words =
      R"("tokens": ["Anna", "vide", "suo", "zio", ".", "Lo", "salutò", "."], )";
  const std::string expected =
      R"({"doc_key": "a", )" + words +
      R"("sentences": [["[CLS]", "An", "##na", "vide", "suo", "z", "##io", ".", "[SEP]"], )"
      R"(["[CLS]", "Lo", "[UNK]", ".", "[SEP]"]], )"
      R"("speakers": [["[SPL]", "-", "-", "-", "-", "-", "-", "-", "[SPL]"], )"
      R"(["[SPL]", "-", "-", "-", "[SPL]"]], )"
      R"("sentence_map": [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2], )"
      R"("subtoken_map": [0, 0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 6, 7, 7], )"
      R"("clusters": [[[1, 2], [4, 4]], [[4, 6], [10, 10]]]})"
      "\n";
  CHECK(convert(story, "{use: jsonlines, dialect: coref-hoi, segment: 10, vocabulary: " +
                           vocabulary + "}") == expected);
  CHECK(read_one(expected).text == "Anna vide suo zio. Lo salutò.");
  CHECK(read_one(expected).sentences.size() == 2);
  CHECK(chain_forms(read_one(expected)) == story_chains);
  CHECK(chain_forms(read_one(replaced(expected, words, ""))) == story_chains);
}

TEST_CASE("An object is jsonlines unless it has a text") {
  CHECK(read_one(R"({"doc_key": "a", "sentences": [["the", "text"]]})").format == "jsonlines");
  CHECK(read_one("[\n  {\n    \"sentences\": [[\"a\"]]\n  }\n]").format == "jsonlines");
  CHECK(read_one(R"({"doc_key": "a", "sentences": [["a"]], "text": "a"})").format == "json");
  CHECK(read_one(R"({"meta": {"clusters": []}, "text": "a"})").format == "json");
}

TEST_CASE("jsonlines reads a resolver's answer, and gives back the keys that it does not know") {
  const std::string line =
      R"({"doc_key": "nw/wsj/00/wsj_0001_2", "sentences": [["He", "left"]], )"
      R"("speakers": [["Ann", "Ann"]], "predicted_clusters": [[[0, 0]]], "clusters": [[[1,1]]], )"
      R"("ner": [1]})"
      "\n";
  const Document document = read_one(line);
  CHECK(document.id == "nw/wsj/00/wsj_0001_part2");
  CHECK(document.genre == "nw");
  CHECK(chain_forms(document) == "He");
  CHECK(document.annotations_of(layer::speakers) == std::vector<Annotation>{{{0, 2}, "Ann"}});
  CHECK(convert(line, "jsonlines") == line);
}

TEST_CASE("Bad jsonlines gets its line and its cause") {
  const auto error = [](const std::string& members) {
    return read_error("{\"sentences\": []}\n{" + members + "}\n");
  };
  CHECK_THAT(error(R"("sentences": [["a"]], "clusters": [[[0, 1]]])"),
             StartsWith("in:2: the mention [0,1] is no span of the document's 1 words"));
  CHECK_THAT(error(R"("sentences": [["a"]], "clusters": [[0, 0]])"),
             StartsWith(R"(in:2: "clusters" has 0 in the place of a mention)"));
  CHECK_THAT(error(R"("sentences": ["a b"])"), ContainsSubstring("a list of lists of words"));
  CHECK_THAT(error(R"("sentences": [["a"]], "speakers": [[]])"), ContainsSubstring("needs 1"));
  CHECK_THAT(error(R"("sentences": [["a"]], "tokens": ["a"], "subtoken_map": [1])"),
             ContainsSubstring("past the end"));
  CHECK_THAT(error(R"("sentences": [["a",]])"), StartsWith("in:2:20: invalid JSON"));
}

const std::string chain_header =
    "#FORMAT=WebAnno TSV 3.3\n#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|"
    "referenceType|referenceRelation\n\n\n";

TEST_CASE(
    "webanno counts UTF-16 units, stacks links, and has a line of text for each of a sentence") {
  const std::string tsv = chain_header + tabs(R"(#Sentence.id=document:a
#Text=😀 suo
#Text=zio.
1-1 0-2 😀 name[1] *->1-1
1-2 3-6 suo *[1]|*[2] *->1-2|*->2-1
1-3 7-10 zio *[2] *->2-1
1-4 10-11 . _ _

#Text=A\\b
2-1 13-14 A zero[2] *->2-2
2-2 14-15 \\ _ _
2-3 15-16 b _ _
)");
  CHECK(convert("#doc a\n[😀|a|name] [[suo|a]\nzio|z].\n\n[A|z|zero]\\\\b", "webanno") == tsv);
  CHECK(read_one(tsv).text == "😀 suo\nzio.\n\nA\\b");
  CHECK(chain_forms(read_one(tsv)) == "😀, suo; suo zio, A");
}

TEST_CASE("webanno reads parts of tokens, zeros of no width, and columns in either order") {
  const Document document = read_one(tabs(R"(#FORMAT=WebAnno TSV 3.2
#T_SP=webanno.custom.Flag|
#T_CH=webanno.custom.ChainLink|referenceType|referenceRelation


#Text=Dillo; vai
1-1 0-5 Dillo * *->1-1 x\|y[1]
1-1.1 0-3 Dil _ *->1-1 x\|y[1]
1-1.2 3-5 lo _ *->2-1 *[2]
1-2 5-6 \; _ _ _
1-3 7-10 vai _ _ _
1-3.1 10-10  _ coref->2-2 *[2]
)"));
  CHECK(chain_forms(document) == "Dil; lo, vai");
  CHECK(document.mentions.back().kind == MentionKind::zero);
}

TEST_CASE("webanno reads coreference from a layer of relations") {
  const Document document = read_one(tabs(R"(#FORMAT=WebAnno TSV 3.2
#T_SP=webanno.custom.Referent|entity
#T_RL=webanno.custom.Coref|type|BT_webanno.custom.Referent


#Text=Ann her dog they tails
1-1 0-3 Ann person ana|bridge:aggr 1-2[1_0]|1-4
1-2 4-7 her person[1]|animal[2] bridge:aggr|bridge:other 1-4[0_2]|1-5[0_2]
1-3 8-11 dog animal[2] _ _
1-4 12-16 they * _ _
1-5 17-22 tails object _ _
)"));
  CHECK(chain_forms(document) == "Ann, her; her dog; they; tails");
  CHECK(document.entities[1].type == "animal");
  CHECK(document.entities[2].split_antecedents == Indices{0, 1});
}

TEST_CASE("Bad webanno gets its line and its cause") {
  const auto error = [](std::string_view rows) {
    return read_error(chain_header + "#Text=😀 ab\n" + tabs(rows));
  };
  CHECK_THAT(error("1-1 0-1 😀 _ _"),
             StartsWith("in:6: the offsets 0-1") && ContainsSubstring("UTF-16"));
  CHECK_THAT(error("1-1 0-2 😀 _ _\n1-2 2-4 ab _ _"), StartsWith("in:7: the token is \"ab\""));
  CHECK_THAT(error("1-1 0-2 😀 _"), StartsWith("in:6: this line has 4 columns"));
  CHECK_THAT(error("1-1 0-2 😀 *[1] *->1"), StartsWith("in:6:") && ContainsSubstring("no link"));
  CHECK_THAT(error("1-1 900000000-900000002 😀 _ _"), ContainsSubstring("far from the text"));
  CHECK_THAT(error(""), ContainsSubstring("has no tokens"));
}

Document read_brat(std::string_view text, std::string_view annotations) {
  const Scratch scratch;
  scratch.write("a.txt", text);
  return read_documents(scratch.write("a.ann", annotations)).at(0);
}

TEST_CASE("brat's entities are the closure of the relations that mean identity") {
  const Document document =
      read_brat("Ann and Bob Lee met. She, a vet, saw him. They left.",
                "R1\tcoref Arg1:T3 Arg2:T1\nT1\tPER 0 3;12 15\tAnn Lee\n"
                "T2\tPER 8 15\tBob Lee\nT3\tPRON 21 24\tShe\n"
                "T4\tPER 26 31\ta vet\nT5\tPRON 37 40\thim\n"
                "T6\tMention 42 46\tThey\nT7\tMeet 16 19\tmet\n"
                "E1\tMeet:T7 Who:T1\n*\tEquiv T2 T5\nR2\tcop Arg1:T4 Arg2:T3\n"
                "R3\tsplit_antecedent Arg1:T6 Arg2:T5\n"
                "R4\tSplitAntecedent Arg2:T3 Arg1:T6\nA1\tKind T3 pronoun\n"
                "#1\tAnnotatorNotes T1\tsure\n");
  CHECK(document.id == "a");
  CHECK(chain_forms(document) == "Ann Lee, She; Bob Lee, him; a vet; They");
  CHECK(document.entities[0].type == "PER");
  CHECK(document.entities[3].type.empty());
  CHECK(document.entities[3].split_antecedents == Indices{0, 1});
  CHECK(document.mentions[2].kind == MentionKind::pronoun);
}

TEST_CASE("brat follows the spans' texts to the way in which the offsets were counted") {
  CHECK(chain_forms(read_brat("a\r\nb\r\nAnn x", "T1\tX 6 9\tAnn")) == "Ann");
  CHECK(chain_forms(read_brat("a\r\nb\r\nAnn x", "T1\tX 4 7\tAnn")) == "Ann");
  CHECK(chain_forms(read_brat("a\nb\nAnn x", "T1\tX 6 9\tAnn")) == "Ann");
  CHECK(chain_forms(read_brat("\uFEFFAnn x", "T1\tX 1 4\tAnn")) == "Ann");
  CHECK(chain_forms(read_brat("😀😀 Ann", "T1\tX 5 8\tAnn")) == "Ann");
  CHECK(read_brat("Ann", "").text == "Ann");
}

TEST_CASE("brat cuts a span at a line end") {
  CHECK(convert("#doc a\n[È\nlui|x:a|name] [sì|x]", "brat") ==
        "#document\ta\n#text\tÈ\\n\n#text\tlui sì\nT1\ta 0 1;2 5\tÈ lui\nT2\ta 6 8\tsì\n"
        "A1\tKind T1 name\nR1\tCoreference Arg1:T2 Arg2:T1\n");
}

TEST_CASE("Bad brat gets its line and its cause") {
  const auto error = [](const std::string& line) {
    return read_error("#document\ta\n#text\tAnn left\nT1\tX 0 3\tAnn\n" + line);
  };
  CHECK_THAT(error("T2\tX 4 7\tleft"),
             StartsWith("in:4: \"T2\" has the text \"left\", but its offsets give \"lef\""));
  CHECK_THAT(error("T2\tX 4 80\tleft"), StartsWith("in:4: \"T2\" ends after the text"));
  CHECK_THAT(error("T2\tX 4\tleft"), StartsWith("in:4: \"T2\" needs a label"));
  CHECK_THAT(error("T1\tX 4 8\tleft"), StartsWith("in:4: the id \"T1\" is given twice"));
  CHECK_THAT(error("R1\tCoref Arg1:T1 Arg2:T9"), StartsWith("in:4: there is no span \"T9\""));
  CHECK_THAT(read_error("T1\tX 0 3\tAnn\n"), ContainsSubstring("NAME.txt"));
}

const std::string table_header =
    "document,entity,name,type,text,start,end,kind,gender,number,confidence,head,sentence,parts,"
    "head_span,verb_group,split_antecedents,context_start,context\n";

TEST_CASE("csv has a row for each mention, with all that is known of it") {
  Document document =
      read_one("#doc a\nSì. [La \"zia\"|a:person|nominal] entrò, [rise|a|zero].\nFine.");
  document.add_layer(layer::words);
  document.entities[0].name = "zia";
  Mention& first = document.mentions[0];
  first.head = first.nodes[2];
  first.gender = Gender::feminine;
  first.number = Number::singular;
  first.confidence = 0.25F;
  const std::string table =
      "\uFEFF" + table_header +
      R"(a,0,zia,person,"La ""zia""",4,12,nominal,feminine,singular,0.250,zia,1,,8..11,,,0,"Sì. La ""zia"" entrò, rise.\n"
a,0,zia,person,rise,20,24,zero,,,,,1,,,,,4,"La ""zia"" entrò, rise.\nFine."
)";
  CHECK(write_all({document}, "csv") == table);
  CHECK(convert(table, "csv") == table);
  CHECK_THAT(write_all({document}, "{use: csv, separator: semicolon, bom: false}"),
             StartsWith("document;") && ContainsSubstring(";\"0,250\";"));
}

TEST_CASE("csv keeps a spreadsheet from running a cell, and reads it back as it was") {
  const std::string table = convert("#doc @a\n[=SUM(A1)] ['+x] [a;-b] [＝c] [d-e]", "csv");
  for (const char* cell : {"\n'@a,", ",'=SUM(A1),", ",''+x,", ",\"a;'-b\",", ",'＝c,", ",d-e,"}) {
    CHECK_THAT(table, ContainsSubstring(cell));
  }
  CHECK(read_one(table).id == "@a");
  CHECK(read_one(table).text == "=SUM(A1) '+x a;-b ＝c d-e");
}

TEST_CASE("csv reads a table that was sorted, edited and saved in a spreadsheet") {
  const std::vector<Document> documents = read_all(
      "\uFEFFsep=;\r\nDocument;Entity;Text;Start;End;Confidence;Notes;Context start;Context\r\n"
      "a;bond;Lui;13;16;0,5;\"two\r\nlines\";13;Lui rise.\r\n"
      "b;;;;;;;0;Piove.\r\n"
      "a;bond;7;0;3;1;;0;\"007 entrò; e \"\r\n"
      "a;;rise;17;21\r\n"
      ";;;;;;;;\r\n");
  REQUIRE(documents.size() == 2);
  CHECK(documents[0].text == "007 entrò; e Lui rise.");
  CHECK(chain_forms(documents[0]) == "007, Lui; rise");
  CHECK(documents[0].mentions[1].confidence == 0.5F);
  CHECK(documents[1].text == "Piove.");
}

TEST_CASE("csv reads R's empty cells, and a space after each comma") {
  const Document document = read_one(
      "entity, start, end, confidence, parts, context_start, context\n"
      "NA, 0, 3, NA, NA, 0, Ann saw\nNA, 8, 11, NA, NA, 8, \"Bob, too\"\n");
  CHECK(document.text == "Ann saw Bob, too");
  CHECK(chain_forms(document) == "Ann; Bob");
}

TEST_CASE("csv keeps cells small in a text with no sentence ends") {
  std::string text;
  for (int count = 0; count < 20000; ++count) {
    text += count % 5000 == 2500 ? "[è] " : "è ";
  }
  const Document document = read_one("#doc a\n" + text + "[x]");
  const std::string table = write_all({document}, "csv");
  for (std::size_t at = 0; at < table.size(); at = table.find('\n', at) + 1) {
    CHECK(table.find('\n', at) - at < 32767);
  }
  CHECK(table.size() < 2 * text.size());
  CHECK(read_one(table).text == document.text);
}

TEST_CASE("Bad csv gets its line and its cause") {
  const auto error = [](const std::string& row) {
    return read_error("entity,text,start,end,context_start,context\n0,Ann,0,3,0,Ann left\n" + row);
  };
  CHECK_THAT(error("0,left,4,7"), StartsWith("in:3: the mention has the text \"left\""));
  CHECK_THAT(error("0,left,4,x"), StartsWith("in:3: the column \"end\" has \"x\""));
  CHECK_THAT(error("0,left,4,9"), StartsWith("in:3: 4..9 is no span"));
  CHECK_THAT(error("0,left,4,8,4,lift"), StartsWith("in:3: this context differs"));
  CHECK_THAT(error("0,left,4,8,4,left,x"), StartsWith("in:3: this row has 7 cells"));
  CHECK_THAT(error("0,\"left,4,8\n\n"), StartsWith("in:3: a quoted cell"));
  CHECK_THAT(error(",,,,4000000000,x"), StartsWith("in:3: the column \"context_start\""));
  CHECK_THAT(read_error("entity,start,end\n"), StartsWith("in:1: there is no column"));
}

const std::string markables = tabs(R"(# global.columns = ID FORM IDENTITY BRIDGING
# newdoc id = a
# sent_id = a-1
1 Ann (EntityID=a|MarkableID=m1|Min=1|ElementOf=p|SemType=dn) _
2 and _ _
3 Bob (EntityID=b|MarkableID=m2|ElementOf=p (MarkableID=m2|MentionAnchor=m1)
4 Lee )(EntityID=a|MarkableID=m1) _

5 It (EntityID=9-Pseudo|MarkableID=m3) _
6 left _ _
6.1 _ (EntityID=p|MarkableID=m4)
)");

TEST_CASE("ua reads parts, zeros, heads and split antecedents, and no expletive as a mention") {
  const Document document = read_one(markables);
  CHECK(chain_forms(document) == "Ann Lee; Bob Lee; ∅");
  CHECK(document.mentions[0].head == 0);
  CHECK(document.entities[2].split_antecedents == Indices{0, 1});
}

TEST_CASE("ua gives back the attributes, columns and markables that it does not use") {
  const std::string written = convert(markables, "ua");
  CHECK_THAT(written, ContainsSubstring("# sent_id = a-1\n") && ContainsSubstring("|SemType=dn)") &&
                          ContainsSubstring("\t(MarkableID=m2|MentionAnchor=m1)\n") &&
                          ContainsSubstring("\t(EntityID=9-Pseudo|MarkableID=m3)\t"));
  CHECK(convert(written, "ua") == written);
}

TEST_CASE("ua reads crossing markables by their ids, and writes them in parts that nest") {
  const std::string crossing = tabs(
      "# global.columns = ID FORM IDENTITY\n1 a (EntityID=1|MarkableID=x\n"
      "2 b (EntityID=2|MarkableID=y\n3 c x)\n4 d y)\n");
  CHECK(chain_forms(read_one(crossing)) == "a b c; b c d");
  CHECK_THAT(convert(crossing, "ua"),
             ContainsSubstring("\t))\n") && ContainsSubstring("\t(EntityID=2|MarkableID=y)\n"));
}

TEST_CASE("ua starts a document at no other comment than newdoc") {
  const std::string file =
      "# global.columns = ID FORM IDENTITY\n# newdoc id = a\n# newdoc_title = T\n1 a _\n";
  CHECK(read_one(file).id == "a");
}

TEST_CASE("wl-coref's part comes back for any name") {
  const Document document =
      read_one(R"({"document_id": "abc", "part_id": 2, "cased_words": ["a"], "sent_id": [0]})");
  CHECK_THAT(write_all({document}, "{use: jsonlines, dialect: wl-coref}"),
             ContainsSubstring(R"("document_id": "abc", "part_id": 2)"));
}

TEST_CASE("a kind that the corpus leaves open stays open through JSON") {
  const Document document = read_one(convert("#doc a\n[Anna|a] e [questo|b|other].", "json"));
  CHECK(document.mentions.at(0).kind == MentionKind::unknown);
  CHECK(document.mentions.at(1).kind == MentionKind::other);
}

TEST_CASE("jsonlines keeps a word's underscores, and ua those that its sentence's text has") {
  CHECK(read_one(R"({"sentences": [["Apri", "mio_file", "a", "New York"]]})").text ==
        "Apri mio_file a New York");
  const std::string rows = "1 mio_file _\n2 New_York _\n3 New_York _\n";
  const std::string columns = "# global.columns = ID FORM IDENTITY\n";
  CHECK(read_one(columns + "# text = mio_file New York New_York\n" + rows).text ==
        "mio_file New York New_York");
  CHECK(read_one(columns + rows).text == "mio file New York New York");
}

TEST_CASE("Bad ua gets its line and its cause") {
  const auto error = [](std::string_view old, std::string_view with) {
    return read_error(replaced(markables, old, with));
  };
  CHECK_THAT(error("Lee\t)", "Lee\t"), StartsWith("in:6: the markable \"m2\" opens here"));
  CHECK_THAT(error("Lee\t)", "Lee\t))"), StartsWith("in:7: a markable closes here"));
  CHECK_THAT(error("EntityID=b|", ""),
             StartsWith("in:6:") && ContainsSubstring("needs an EntityID"));
  CHECK_THAT(error("=m4", "=m2"), StartsWith("in:11: the markable \"m2\" is in another entity"));
  CHECK_THAT(error("and\t_\t_", "and"), StartsWith("in:5: this line has 2 columns"));
  CHECK_THAT(error("=m4", "=m 4"), StartsWith("in:11: the id \"m 4\" holds a space"));
  CHECK_THAT(error("EntityID=b|", "EntityID=b c|"), StartsWith("in:6: the id \"b c\" holds"));
  CHECK_THAT(error("2\tand", "# global.columns = ID FORM IDENTITY OTHER\n2\tand"),
             StartsWith("in:6: \"# global.columns\" names other columns"));
}

}  // namespace
}  // namespace rimando::test
