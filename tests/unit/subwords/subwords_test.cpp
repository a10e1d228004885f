#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/error.hpp"
#include "tiny_model.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Each piece with the text that it spans, as in "##lo(lo)".
std::string encoded(const TinyModel& model, std::string_view text) {
  std::string shown;
  for (const pretrained::Piece& piece : load(model.files)->encode(text)) {
    shown += (shown.empty() ? "" : " ") + model.pieces.at(piece.id) + '(' +
             std::string(text.substr(piece.span.begin, piece.span.size())) + ')';
  }
  return shown;
}

TinyModel edited(TinyModel model, const std::string& from, const std::string& to) {
  std::string& text = model.files.at("tokenizer.json");
  REQUIRE(text.find(from) != std::string::npos);
  text.replace(text.find(from), from.size(), to);
  return model;
}

std::string error_of(const Files& files) {
  try {
    load(files);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

TEST_CASE("WordPiece takes the longest piece, and gives up on a word as a whole") {
  const TinyModel model = tiny_word_piece("fa far ##r ##l ##lo ##o , 中 a ##a [ ] SEP");
  CHECK(encoded(model, " farlo,far\u00A0fax") == "far(far) ##lo(lo) ,(,) far(far) [UNK](fax)");
  CHECK(encoded(model, "a中a") == "a(a) 中(中) a(a)");
  CHECK(encoded(model, "f\u00ADa") == "fa(f\u00ADa)");
  CHECK(encoded(model, "[SEP]") == "[([) SEP(SEP) ](])");
  CHECK(encoded(model, " \n").empty());
  const auto subwords = load(model.files);
  CHECK(subwords->encode(std::string(100, 'a')).size() == 100);
  CHECK(subwords->encode(std::string(101, 'a')) == std::vector<pretrained::Piece>{{1, {0, 101}}});
  CHECK(subwords->size() == 17);
  const auto [start, end, padding, unknown] = subwords->special();
  CHECK(std::vector{start, end, padding, unknown} == std::vector{2, 3, 0, 1});
}

TEST_CASE("A bare vocabulary follows its settings, and else BERT's defaults") {
  const auto with = [](const std::string& config, std::string_view text = "È") {
    return encoded(tiny_word_piece("È è E e 中 ##中", config), text);
  };
  CHECK(with("{}") == "e(È)");
  CHECK(with(R"({"do_lower_case": false, "max_len": 512, "init_inputs": []})") == "È(È)");
  CHECK(with(R"({"do_lower_case": true, "strip_accents": null})") == "e(È)");
  CHECK(with(R"({"do_lower_case": true, "strip_accents": false})") == "è(È)");
  CHECK(with(R"({"do_lower_case": false, "strip_accents": true})") == "E(È)");
  CHECK(with(R"({"tokenize_chinese_chars": false})", "中中") == "中(中) ##中(中)");
  CHECK(with(R"({"unk_token": {"content": "[PAD]"}})", "x") == "[PAD](x)");

  TinyModel model = tiny_word_piece("e");
  model.files.erase("tokenizer_config.json");
  model.files["added_tokens.json"] = R"({"New": 5})";
  model.pieces.emplace_back("New");
  CHECK(encoded(model, "ÈNEWe") == "e(È) New(NEW) e(e)");
  CHECK(load(model.files)->size() == 6);
}

TEST_CASE("A piece's id is its line, however the file was saved") {
  TinyModel model = tiny_word_piece("a blank b");
  model.files["vocab.txt"] = "\uFEFF[PAD]\r\n[UNK]\r\n[CLS]\r\n[SEP]\r\na \r\n\r\nb\r\n\r\n";
  model.files["tokenizer_config.json"] = "\uFEFF{\r\n\"do_lower_case\": false}\r\n";
  CHECK(encoded(model, "a b A") == "a(a) b(b) [UNK](A)");
  CHECK(load(model.files)->size() == 7);
}

TEST_CASE("Unigram takes the best sum, and joins unknown letters") {
  const TinyModel model = tiny_unigram("▁:-1 ▁ab:-4 ▁a:-2.5 bc:-2 c:-1 b:-3 <:-9 /:-9 s:-9 >:-9");
  CHECK(encoded(model, "abc ab") == "▁a(a) bc(bc) ▁ab( ab)");
  CHECK(encoded(model, "cxyéc") == "▁(c) c(c) <unk>(xyé) c(c)");
  CHECK(encoded(model, " </s>") == "▁( ) <(<) /(/) s(s) >(>)");
}

TEST_CASE("Byte pairs merge by rank and then from the left") {
  const TinyModel model = tiny_byte_pairs("Ġ a b c s ' 1 Ã ¨", "b+c a+b a+a Ġ+a '+s a+1 Ġ+Ġ");
  CHECK(encoded(model, "abc") == "a(a) bc(bc)");
  CHECK(encoded(model, "aaa") == "aa(aa) a(a)");
  CHECK(encoded(model, "a1   a's") == "a(a) 1(1) ĠĠ(  ) Ġa( a) 's('s)");
  CHECK(encoded(model, "è") == "Ã(è) ¨(è)");
  CHECK(encoded(edited(model, R"("b c")", R"(["b", "c"])"), "abc") == "a(a) bc(bc)");
  CHECK(encoded(edited(model, "false", "true"), "a") == "Ġa(a)");
}

TEST_CASE("Normalisers run in order and keep the offsets") {
  const TinyModel model = tiny_unigram("▁:-1 f:-1 i:-1 e:-1", R"(
    "truncation": {"max_length": 1},
    "normalizer": {"type": "Sequence", "normalizers": [
      {"type": "NFKD"}, {"type": "StripAccents"}, {"type": "Lowercase"},
      {"type": "Strip", "strip_left": false, "strip_right": true},
      {"type": "Replace", "pattern": {"Regex": " {2,}"}, "content": " "}]},)");
  CHECK(encoded(model, "  ﬁ   È ") == "▁( ) f(ﬁ) i(ﬁ) ▁( ) e(È)");
}

TEST_CASE("A megabyte without a space is encoded whole") {
  constexpr std::size_t size = 1U << 20U;
  const std::string text(size, 'a');
  CHECK(load(tiny_word_piece("a ##a").files)->encode(text).size() == 1);
  CHECK(load(tiny_unigram("▁:-1 a:-1 aa:-1").files)->encode(text).size() == 1 + size / 2);
  CHECK(load(tiny_byte_pairs("a", "a+a aa+aa").files)->encode(text).size() == size / 4);
  const std::string marks = "a" + repeat("\u0301\u0323", size / 4);
  CHECK(load(tiny_word_piece("a", "{}").files)->encode(marks) ==
        std::vector<pretrained::Piece>{{4, {0, 1}}});
}

TEST_CASE("What is unsupported or malformed is named, with its file") {
  const TinyModel unigram = tiny_unigram("a:-1.5", R"("normalizer": null,)");
  const TinyModel pairs = tiny_byte_pairs("a b", "a+b");
  struct Case {
    const TinyModel* model;
    std::string from, to, message;
  };
  const std::vector<Case> cases{
      {&unigram, "null", R"({"type": "Nmt"})", R"(normalizer "Nmt" is not supported)"},
      {&unigram, "null", "{}", "key 'type' not found"},
      {&unigram, "null", repeat("[", 100000), "nested too deeply"},
      {&unigram, "null", R"({"type": "Replace", "pattern": {"Regex": "("}, "content": ""})",
       R"(pattern "(" cannot be read)"},
      {&unigram, "null", R"({"type": "Precompiled", "precompiled_charsmap": "!"})", "damaged"},
      {&unigram, "null", R"({"type": "Precompiled", "precompiled_charsmap": "AAEAAAAA"})",
       "damaged"},
      {&unigram, "Metaspace", "Digits", R"(pre-tokenizer "Digits" is not supported)"},
      {&unigram, R"("Metaspace")",
       R"("Sequence", "pretokenizers": [)" + repeat(R"({"type": "ByteLevel"},)", 9) + "null]",
       "more than 8 pre-tokenizers"},
      {&unigram, "▁", "", "not one character"},
      {&unigram, R"("unk_id": 3)", R"("unk_id": 5)", "unk_token is beyond the vocabulary"},
      {&unigram, R"("unk_id")", R"("byte_fallback": true, "unk_id")", "byte_fallback"},
      {&unigram, R"("unk_id")", R"("type": "WordLevel", "unk_id")", R"(model "WordLevel")"},
      {&unigram, "-1.5", "null", "piece 4 is not a text with a score"},
      {&unigram, "<pad>", "<dap>", "no pad_token"},
      {&unigram, R"("model")", R"("other")", "key 'model' not found"},
      {&pairs, R"("vocab")", R"("type": "Unigram", "vocab")", "have no scores"},
      {&pairs, R"("vocab")", R"("dropout": 0.1, "vocab")", R"("dropout" is not supported)"},
      {&pairs, R"("a b")", R"("b a")", R"(needs the piece "ba")"},
      {&pairs, R"("a b")", R"("ab")", "merge 0 is not two pieces"},
      {&pairs, R"("a": 4)", R"("a": -4)", "-4 is not the id"},
      {&pairs, R"("a": 4)", R"("a": 4294967296)", "4294967296 is not the id"}};
  for (const auto& [model, from, to, message] : cases) {
    CHECK_THAT(error_of(edited(*model, from, to).files),
               ContainsSubstring("tokenizer.json: ") && ContainsSubstring(message));
  }

  CHECK_THAT(error_of({}), ContainsSubstring("neither tokenizer.json nor vocab.txt"));
  CHECK_THAT(error_of({{"vocab.txt", ""}}),
             ContainsSubstring("vocab.txt: the vocabulary is empty"));
  CHECK_THAT(error_of({{"vocab.txt", "[PAD]\n[UNK]\n"}}), ContainsSubstring("no cls_token"));
  CHECK_THAT(error_of(tiny_word_piece("a", R"({"do_lower_case": "no"})").files),
             ContainsSubstring(R"(tokenizer_config.json: "do_lower_case" is neither)"));
  CHECK_THAT(error_of(tiny_word_piece("a", R"({"tokenizer_class": "PhobertTokenizer"})").files),
             ContainsSubstring(R"("PhobertTokenizer" is not supported)"));
}

TEST_CASE("Normalisers that would take all time or memory are stopped") {
  const auto encode = [](const std::string& pattern, const std::string& content,
                         std::size_t steps) {
    const std::string step = R"(, {"type": "Replace", "pattern": {"Regex": ")" + pattern +
                             R"("}, "content": ")" + content + "\"}";
    const std::string normaliser =
        R"("normalizer": {"type": "Sequence", "normalizers": [{"type": "NFC"})" +
        repeat(step, steps) + "]},";
    return load(tiny_unigram("a:-1", normaliser).files)->encode(repeat("a", 60)).size();
  };
  CHECK(encode("a", "aa", 2) == 1 + 240);
  CHECK_THROWS_WITH(encode("a", "aa", 40), ContainsSubstring("makes a text far longer"));
  CHECK_THROWS_WITH(encode("a", repeat("a", 257), 1), ContainsSubstring("longer than 256 bytes"));
  CHECK_THROWS_WITH(encode("(a+)+b", "", 1), ContainsSubstring("takes too long"));
}

TEST_CASE("A tokenizer.json that is cut anywhere is refused") {
  const std::string whole = tiny_byte_pairs("a b", "a+b").files.at("tokenizer.json");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CHECK_THAT(error_of({{"tokenizer.json", whole.substr(0, size)}}),
               ContainsSubstring("tokenizer.json: the JSON is damaged or cut short"));
  }
}

}  // namespace
}  // namespace rimando::test
