#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <filesystem>

#include "formats.hpp"
#include "rimando/zeros.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Spans = std::vector<Annotation>;

/// A project as BART leaves it. The words' numbers are out of order, and their file is Latin-1.
class Project {
 public:
  Project() {
    fs::create_directories(scratch.path("in/Basedata"));
    fs::create_directories(scratch.path("in/markables"));
    name_words("t_words.xml");
    list_levels("markables/", "$_mood_level.xml");
    write_words("ISO-8859-1", "<!DOCTYPE words SYSTEM \"words.dtd\">", "Jos\xe9");
    write_level("sentence", R"(<markable id="s1" span="word_1..word_3"/>
                               <markable id="s2" span="word_4..word_6"/>)");
    write_level("pos", R"(<markable id="p1" span="word_1" tag="nnp"/>)");
    write_level("morph", R"(<markable id="l1" span="word_9" lemma="sing"/>)");
    write_level("parse", R"*(<markable id="t1" span="word_1..word_3"
                                tag="(S (NP (NNP J)) (VP (VBD sang)) (. .))"/>)*");
    write_level("enamex", R"(<markable id="n1" span="word_1" tag="person"/>)");
    write_level("mood", R"(<markable id="m1" span="word_4..word_5" mood="a &amp; b"/>)");
    write_level("coref", R"(<markable id="c7" span="word_4,word_6" coref_set="empty"/>
        <markable id="c2" span="word_1..word_9" coref_set="set_5" min_ids="word_1" sure="no"/>
        <markable id="c3" span="word_4" coref_set="set_5"/>)");
  }

  void name_words(const std::string& file) const {
    scratch.write("in/t.mmax", "<?xml version=\"1.0\"?>\n<mmax_project>\n<words>" + file +
                                   "</words>\n</mmax_project>\n");
  }

  void list_levels(const std::string& folder, const std::string& mood) const {
    scratch.write("in/common_paths.xml",
                  "<!DOCTYPE common_paths>\n<common_paths><basedata_path>Basedata\\</basedata_path>"
                  "<scheme_path>../schemes/</scheme_path><markable_path>" +
                      folder +
                      R"(</markable_path><annotations><level name="mood" schemefile="m.xml">)" +
                      mood + "</level></annotations></common_paths>");
  }

  void write_words(const std::string& encoding, const std::string& doctype,
                   const std::string& first) const {
    scratch.write("in/Basedata/t_words.xml",
                  R"(<?xml version="1.0" encoding=")" + encoding + "\"?>\n" + doctype +
                      "\n<words>\n<word id=\"word_1\" time=\"0.5\">" + first + R"(</word>
<word id="word_9"> sang </word><word id="word_3">.</word><word id="word_4">&lt;EMPTY></word>
<word id="word_5">Left</word><word id="word_6">early</word></words>)");
  }

  void write_level(const std::string& level, const std::string& markables) const {
    scratch.write("in/markables/t_" + level + "_level.xml",
                  "<!DOCTYPE markables SYSTEM \"markables.dtd\">\n<markables "
                  "xmlns=\"www.eml.org/NameSpaces/" +
                      level + "\">\n" + markables + "</markables>");
  }

  [[nodiscard]] Document read() const { return read_documents(scratch.path("in/t.mmax")).at(0); }

  [[nodiscard]] std::string error() const {
    try {
      static_cast<void>(read());
    } catch (const Error& failure) {
      return failure.what();
    }
    return {};
  }

  [[nodiscard]] std::string folder_format(const std::string& name) const {
    return "{use: mmax2, folder: " + scratch.path(name) + "}";
  }

  Scratch scratch;
};

TEST_CASE("An MMAX2 project gives words, layers and chains") {
  const Document document = Project().read();
  CHECK(document.id == "t");
  CHECK(document.text == "José sang. Left early");
  CHECK(document.sentences.size() == 2);
  CHECK(document.nodes[0].xpos == "NNP");
  CHECK(document.nodes[1].lemma == "sing");
  CHECK(document.annotations_of(layer::constituents) ==
        Spans{{{0, 3}, "S"}, {{0, 1}, "NP"}, {{1, 2}, "VP"}});
  CHECK(document.annotations_of(layer::names) == Spans{{{0, 1}, "person"}});
  CHECK(chain_forms(document) == "José sang, ∅; ∅ early");
  CHECK(document.mentions[0].head == 0);
}

TEST_CASE("Sets are found under any name of level or attribute, and written there") {
  const Project project;
  fs::remove(project.scratch.path("in/markables/t_coref_level.xml"));
  project.write_level("mood", R"(<markable id="a" span="word_6" group="empty" min_ids="empty"/>
      <markable id="b" span="word_1" group="set_3"/><markable id="c" span="word_5" group="set_3"/>)");
  Document document = project.read();
  CHECK(chain_forms(document) == "José, Left; early");

  document.mentions = {make_mention({0, 1}), make_mention({5, 6})};
  document.entities = {{.mentions = {0, 1}}};
  const std::string stream = write_all({document}, "mmax2");
  CHECK_THAT(stream, ContainsSubstring(R"(group="set_1")") && !ContainsSubstring("coref_set"));
  CHECK(chain_forms(read_one(stream)) == "José, early");
}

TEST_CASE("Without a level of sentences, parses give them, or else final punctuation") {
  const Project project;
  fs::remove(project.scratch.path("in/markables/t_sentence_level.xml"));
  project.write_level("parse", R"*(<markable id="t" span="word_1..word_5"
                                     tag="(S (A a) (B b) (. .) (C c) (D d))"/>)*");
  CHECK(project.read().sentences.at(0).nodes == NodeRange{0, 5});

  std::string words;
  int number = 0;
  for (const char* form : {"\"", "Go", "!", "?", "\"", "(", "No", ".", ")", "\"", "Yes"}) {
    words += "<word id=\"w" + std::to_string(++number) + "\">" + form + "</word>";
  }
  const Document bare = read_one("<mmax_documents><document><mmax_project/><words>" + words +
                                 "</words></document></mmax_documents>");
  REQUIRE(bare.sentences.size() == 3);
  CHECK(bare.sentences[1].nodes == NodeRange{5, 9});
}

TEST_CASE("MMAX2 files are read in the encoding that they declare") {
  const Project project;
  project.write_words("windows-1256", "", "\xe3\xd5\xd1");
  const Document document = project.read();
  CHECK(document.slice(document.nodes[0].span) == "مصر");
  project.write_words("UTF-8", "", "Jos\xe9");
  CHECK_THAT(project.error(), ContainsSubstring("t_words.xml:4: this is not well-formed XML"));
  project.write_words("martian", "", "a");
  CHECK_THAT(project.error(), ContainsSubstring("the encoding \"martian\""));
}

TEST_CASE("Unknown levels and attributes come back from MMAX2's writer") {
  const Project project;
  CHECK(write_all({project.read()}, project.folder_format("out")).empty());
  const auto file = [&](const std::string& name) {
    return read_bytes(project.scratch.path("out/" + name));
  };
  CHECK_THAT(file("markables/t_mood_level.xml"),
             ContainsSubstring(R"(<markable id="m1" span="word_4..word_5" mood="a &amp; b"/>)"));
  CHECK_THAT(file("markables/t_coref_level.xml"),
             ContainsSubstring(R"(<markable id="c7" span="word_4,word_6" coref_set="empty"/>
<markable id="c2" span="word_1..word_9" coref_set="set_5" min_ids="word_1" sure="no"/>)"));
  CHECK_THAT(file("Basedata/t_words.xml"), ContainsSubstring(R"(time="0.5">José</word>)"));
  CHECK_THAT(file("common_paths.xml"), ContainsSubstring(R"(schemefile="m.xml">$_mood_level.xml)"));
  CHECK(chain_forms(read_documents(project.scratch.path("out")).at(0)) ==
        chain_forms(project.read()));
}

TEST_CASE("An unknown level follows the words when one is removed") {
  Document document = Project().read();
  convert_zeros(document, ZeroMarking::verb);
  const std::string stream = write_all({document}, "mmax2");
  CHECK_THAT(stream, ContainsSubstring(R"(<markable id="m1" span="word_5" mood=)"));
  CHECK(read_one(stream).nodes.size() == 5);
}

TEST_CASE("A treebank's layers pass through MMAX2") {
  const std::string conll = tabs(R"(#begin document (nw/a); part 000
nw/a 0 0 Ann NNP (TOP(S(NP*) Ann - - Bob (PERSON) (0)
nw/a 0 1 <&> VBD (VP*) go - - Bob * -
nw/a 0 2 -RRB- -RRB- *)) -RRB- - - Bob * -

#end document
)");
  CHECK(convert(convert(conll, "mmax2"), "conll") == conll);
  const Document parsed =
      read_one(tabs("# sent_id = 1\n1 Ann Ann PROPN NNP Number=Sing 2 nsubj _ _\n"
                    "2 left leave VERB _ _ 0 root _ _\n\n"));
  const Document back = read_one(write_all({parsed}, "mmax2"));
  CHECK(back.nodes[0].upos == Upos::propn);
  CHECK(back.nodes[0].features == "Number=Sing");
  CHECK(back.nodes[0].head == 1);
  CHECK(back.nodes[1].root);
}

TEST_CASE("A markable that points at no word is an error, in any level") {
  const Project project;
  for (const std::string span : {"word_2", "word_1..word_77", "", "word_1,"}) {
    project.write_level("mood", R"(<markable id="m" span=")" + span + "\"/>");
    CHECK_THAT(project.error(),
               ContainsSubstring("t_mood_level.xml:3: this markable points at no word"));
  }
  project.write_level("mood", R"(<markable id="m" span="word_3..word_9"/>)");
  CHECK_THAT(project.error(), ContainsSubstring("ends before it begins"));
}

TEST_CASE("A parse must balance, and have its span's words") {
  const Project project;
  project.write_level("parse", R"*(<markable id="t" span="word_1" tag="(S (NP (NNP J))"/>)*");
  CHECK_THAT(project.error(), ContainsSubstring("t_parse_level.xml:3: the brackets of this parse"));
  project.write_level("parse", R"*(<markable id="t" span="word_1" tag="(S (A a) (B b))"/>)*");
  CHECK_THAT(project.error(), ContainsSubstring("has 2 words, but its span has 1"));
}

TEST_CASE("No DTD is opened and no entity expanded") {
  const Project project;
  const std::string bare = "<!DOCTYPE words SYSTEM \"words.dtd\">";
  project.scratch.write("in/Basedata/words.dtd", "<!ENTITY name \"Ann\">");
  project.write_words("UTF-8", bare, "&name;");
  CHECK_THAT(project.error(), ContainsSubstring("t_words.xml:4: undefined entity \"name\""));
  project.write_words("UTF-8", "", "&name;");
  CHECK_THAT(project.error(), ContainsSubstring("undefined entity"));
  project.write_words("UTF-8", "<!DOCTYPE words [<!ENTITY name \"Ann\">]>", "&name;");
  CHECK_THAT(project.error(), ContainsSubstring("t_words.xml:2: this DOCTYPE has declarations"));
  project.write_words("UTF-8", "<!DOCTYPE words SYSTEM \"other.dtd\">", "Ann");
  CHECK_THAT(project.error(), ContainsSubstring("names the DTD \"other.dtd\""));
  project.write_words("UTF-8", bare, "Ann");
  project.write_level("mood", R"(<markable id="m" span="word_1" mood="&lt;&#65;&name;"/>)");
  CHECK_THAT(project.error(), ContainsSubstring("t_mood_level.xml:3: undefined entity \"name\""));
}

TEST_CASE("No path of a project leaves its folder") {
  const Project project;
  const std::string outside = project.scratch.write("outside.xml", "<words/>");
  fs::create_symlink(outside, project.scratch.path("in/Basedata/link.xml"));
  for (const std::string& path :
       {outside, std::string("../../outside.xml"), std::string("link.xml")}) {
    project.name_words(path);
    CHECK_THAT(project.error(),
               ContainsSubstring("t.mmax:3:") && ContainsSubstring("leaves the project's folder"));
  }
  project.name_words("t_words.xml");
  project.list_levels("../", "$_mood_level.xml");
  CHECK_THAT(project.error(), ContainsSubstring("common_paths.xml:2: the path \"../\" leaves"));
  project.list_levels("markables", "../../outside.xml");
  CHECK_THAT(project.error(), ContainsSubstring("leaves the project's folder"));
}

TEST_CASE("An MMAX2 folder appears whole or not at all, and replaces nothing") {
  const Project project;
  const auto format = make_plugin<Format>(project.folder_format("out"));
  format->writer()->write(project.read());
  CHECK(std::distance(fs::directory_iterator(project.scratch.path()), {}) == 1);

  std::vector<Document> documents(3, project.read());
  documents[0].id = documents[1].id = "../a/b";
  documents[2].id = "../A/B";
  write_all(documents, project.folder_format("out"));
  CHECK(read_documents(project.scratch.path("out")).size() == 3);
  CHECK(read_documents(project.scratch.path("out/_._a_b.mmax")).at(0).id == "../a/b");
  CHECK_THROWS_WITH(format->writer(), ContainsSubstring("is no empty folder"));
}

}  // namespace
}  // namespace rimando::test
