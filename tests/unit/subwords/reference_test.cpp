#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "rimando/io.hpp"
#include "rimando/random.hpp"
#include "support/models.hpp"
#include "tiny_model.hpp"

namespace rimando::test {
namespace {

using Texts = std::vector<std::string>;
using Paths = std::vector<std::string>;

std::string show(const std::vector<pretrained::Piece>& pieces) {
  std::string shown;
  for (const auto& [id, span] : pieces) {
    shown += fmt::format("{}{}:{}:{}", shown.empty() ? "" : " ", id, span.begin, span.end);
  }
  return shown;
}

/// Ids and offsets, for each tokenizer.json or vocab.txt.
void compare(const Paths& files, const Texts& texts) {
  const std::vector<std::string> expected =
      split(run_reference("subwords.py", files, nlohmann::json(texts).dump()), '\n');
  REQUIRE(expected.size() == files.size() * texts.size());
  auto wanted = expected.begin();
  for (const std::filesystem::path file : files) {
    const pretrained::Subwords subwords(*pretrained::ModelFiles::open(file.parent_path(), ""));
    std::size_t differences = 0;
    for (const std::string& text : texts) {
      if (const std::string found = show(subwords.encode(text));
          found != *wanted && ++differences <= 3) {
        UNSCOPED_INFO(text << "\nfound:  " << found << "\nwanted: " << *wanted);
      }
      ++wanted;
    }
    INFO(file);
    CHECK(differences == 0);
  }
}

Texts odd_texts() {
  Texts texts{"",
              "  Perché l'ha detto?\r\nPerche\u0301\u00A0sì…  «È così», disse.  ",
              "I'll say it's   1,000,000.00; they'RE ''done''\t\n\n ..........",
              "İstanbul ΟΔΟΣ Straße ﬁne ½ ™ ＡＢＣ ｶﾞｷﾞ ①",
              "他说：“我们明天去北京。”𠀀𫠠 한국어 ภาษาไทยน้ำ हिन्दी",
              "قَالَ الرَّجُلُ: «لا أعرفُ» ﷺ ﻻ ١٢٣؟ می\u200Cخواهم",
              "👩🏽\u200D🚀 👨\u200D👩\u200D👧 🇮🇹🇫🇷 ❤\uFE0F 1\uFE0F\u20E3 🫠ciao😀😀",
              "[SEP] </s> <s><mask> [UNK] <unk> ##lo ▁a Ġa",
              "a\u166D b\u1885 c\u2E43 d\u0890 e\U0001171E",
              std::string("a\0b\x01\x7f", 5),
              repeat("ab", 60),
              repeat("0", 37)};
  // A letter precedes the control: the offsets of `tokenizers` go astray when a charsmap deletes
  // the first character, or the one after an expansion.
  const std::vector<std::string> parts = split(
      "a|e|o|s|t|ciao|Tok| | |  |\t|\r|\n|\r\n|'|'s|'ll|.|-|1|İ|Σ|é|ﬁ|™|…|´|中|，|한|ا|o\u0301|"
      "\u200D|\u200B|\u00A0|\u3000|e\x01|\uFEFF|\uFFFD|▁|😀|👩🏽|❤\uFE0F|🇮|ｶﾞ|กำ",
      '|');
  Random random(4);
  while (texts.size() < 400) {
    std::string& text = texts.emplace_back();
    for (std::size_t count = random.below(12); count > 0; --count) {
      text += parts[random.below(parts.size())];
    }
  }
  return texts;
}

/// Every `step`-th line of the four novels, and sentence of corpora in three other languages.
Texts corpus_texts(std::size_t step) {
  Texts texts;
  for (const std::string_view name :
       {"it/text/collodi-pinocchio.txt", "it/text/deledda-canne-al-vento.txt",
        "it/text/pirandello-il-fu-mattia-pascal.txt", "it/text/svevo-la-coscienza-di-zeno.txt",
        "en/gum-corefud/dev.conllu.gz", "zh/ud/zh_gsdsimp-ud-dev.conllu.gz",
        "ar/ud/ar_pud-ud-test.conllu.gz"}) {
    const std::string_view prefix = name.ends_with(".txt") ? "" : "# text = ";
    Input input(data_path(name));
    std::size_t count = 0;
    for (std::string line; input.read_line(line);) {
      if (!line.empty() && line.starts_with(prefix) && count++ % step == 0) {
        texts.push_back(line.substr(prefix.size()));
      }
    }
    REQUIRE(count > 100);
  }
  return texts;
}

void compare_hub_models(const Texts& texts) {
  Paths files;
  for (const char* name :
       {"FacebookAI/xlm-roberta-base", "FacebookAI/roberta-base",
        "google-bert/bert-base-multilingual-cased", "distilbert/distilbert-base-multilingual-cased",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"}) {
    const auto model = hub_model(name);
    files.push_back(model->find("tokenizer.json").value());
  }
  const std::string vocabulary =
      read_bytes(hub_model("google-bert/bert-base-multilingual-cased")->find("vocab.txt").value());
  const Scratch cased;
  const Scratch uncased;
  cased.write("tokenizer_config.json", R"({"do_lower_case": false, "max_len": 512})");
  uncased.write("tokenizer_config.json", R"({"do_lower_case": true})");
  files.push_back(cased.write("vocab.txt", vocabulary));
  files.push_back(uncased.write("vocab.txt", vocabulary));
  compare(files, texts);
}

/// Each byte is a piece, in one form at the start of a word and in another inside it. So the ids
/// show all that the steps before the model did.
std::string byte_tokenizer(const std::string& normaliser, const std::string& splitter,
                           const std::string& added) {
  std::string vocabulary = R"("[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "[PAD]": 3)";
  for (int letter = 0x21, id = 4; letter < 0x144; ++letter, id += 2) {
    vocabulary += fmt::format(R"(, "\u{0:04x}": {1}, "##\u{0:04x}": {2})", letter, id, id + 1);
  }
  return fmt::format(
      R"({{"added_tokens": [{}], "normalizer": {},
           "pre_tokenizer": {{"type": "Sequence", "pretokenizers": [{}{}
             {{"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false,
               "use_regex": false}}]}},
           "model": {{"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
                      "max_input_chars_per_word": 1000, "vocab": {{{}}}}}}})",
      added, normaliser, splitter, splitter.empty() ? "" : ",", vocabulary);
}

std::string added_tokens() {
  std::string list;
  int id = 586;
  for (const std::string& item :
       split("ciao:single_word TOK:normalized 中:lstrip 😀:rstrip 'l:- 'll:-")) {
    const std::vector<std::string> fields = split(item, ':');
    list +=
        fmt::format(R"({}{{"id": {}, "content": "{}")", list.empty() ? "" : ",", id++, fields[0]);
    for (const std::string& flag : split("special single_word normalized lstrip rstrip")) {
      list += fmt::format(R"(, "{}": {})", flag, flag == fields[1]);
    }
    list += '}';
  }
  return list;
}

TEST_CASE("Each step of a tokenizer does what it does in the tokenizers library") {
  const Scratch scratch;
  Paths files;
  const auto add = [&](const std::string& normaliser, const std::string& splitter = "",
                       const std::string& added = "") {
    const std::string folder = std::to_string(files.size());
    std::filesystem::create_directory(scratch.path(folder));
    files.push_back(
        scratch.write(folder + "/tokenizer.json", byte_tokenizer(normaliser, splitter, added)));
  };
  for (const std::string& type : split("NFC NFD NFKC NFKD Lowercase StripAccents")) {
    add(fmt::format(R"({{"type": "{}"}})", type));
  }
  add(R"({"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true,
          "strip_accents": null, "lowercase": true})");
  add(R"({"type": "Strip", "strip_left": true, "strip_right": true})");
  add(R"({"type": "Replace", "pattern": {"Regex": "\\s{2,}"}, "content": "▁"})");
  add(R"({"type": "Replace", "pattern": {"String": "."}, "content": "dot"})");
  for (const std::string& type : split("BertPreTokenizer Whitespace WhitespaceSplit")) {
    add("null", fmt::format(R"({{"type": "{}"}})", type));
  }
  add("null", R"({"type": "ByteLevel", "add_prefix_space": true, "trim_offsets": false})");
  for (const std::string& scheme : split("always first never")) {
    add(R"({"type": "Lowercase"})",
        fmt::format(
            R"({{"type": "Metaspace", "replacement": "▁", "prepend_scheme": "{}", "split": {}}})",
            scheme, scheme != "first"),
        added_tokens());
  }
  compare(files, odd_texts());
}

TEST_CASE("Pretrained tokenizers match the tokenizers library on odd text") {
  compare_hub_models(odd_texts());
}

TEST_CASE("Pretrained tokenizers match the tokenizers library on a sample of the corpora") {
  compare_hub_models(corpus_texts(25));
}

// Hidden, since it takes a minute.
TEST_CASE("Pretrained tokenizers match the tokenizers library on whole corpora", "[.whole]") {
  compare_hub_models(corpus_texts(1));
}

}  // namespace
}  // namespace rimando::test
