// Each limit of docs/limits.md that a file can pass, with a file that would otherwise take
// gigabytes or minutes.
#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <map>

#include "rimando/io.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// `pattern` for each number from 1 to `count`, which stands for "@".
std::string numbered(std::string_view pattern, std::size_t count) {
  std::string text;
  for (std::size_t number = 1; number <= count; ++number) {
    for (const char byte : pattern) {
      text += byte == '@' ? std::to_string(number) : std::string(1, byte);
    }
  }
  return text;
}

struct Capped {
  Scratch scratch;

  /// `command` is for the shell, and calls the program as "$0". The address sanitizer reserves
  /// terabytes and is many times slower, so it runs with no cap.
  static Outcome run(const std::string& command, [[maybe_unused]] int mebibytes) {
#ifdef __SANITIZE_ADDRESS__
    const std::string caps;
#else
    const std::string caps = fmt::format("ulimit -v {} -t 10 && ", mebibytes * 1024);
#endif
    return run_program("bash", {"-c", caps + command, rimando_path()});
  }

  static void check_refusal(const std::string& command, const std::string& cause, int status = 1,
                            int mebibytes = 500) {
    const Outcome outcome = run(command, mebibytes);
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.err.substr(0, 1000), ContainsSubstring(cause));
  }

  [[nodiscard]] std::string conversion(const std::string& format, std::string_view bytes) const {
    return fmt::format("\"$0\" convert '{}' --from {} --to json", scratch.write("in", bytes),
                       format);
  }

  void check_format(const std::string& format, std::string_view bytes,
                    const std::string& cause) const {
    INFO(format);
    check_refusal(conversion(format, bytes), cause);
  }

  void check_config(std::string_view yaml, const std::string& cause) const {
    check_refusal(fmt::format("\"$0\" check '{}'", scratch.write("config.yaml", yaml)), cause, 2);
  }
};

std::string bundle(const std::string& words, const std::string& level,
                   const std::string& markables) {
  return fmt::format(
      "<mmax_documents><document><mmax_project/><words>{}</words><level name=\"{}\"><markables>{}"
      "</markables></level></document></mmax_documents>",
      words, level, markables);
}

/// By format, `depth` mentions that each cover all of `words` words "a".
std::map<std::string, std::string> stacked_mentions(std::size_t depth, std::size_t words) {
  const std::string text = numbered("a ", words - 1) + 'a';
  const std::string end = std::to_string(text.size());
  const auto in_rows = [&](const std::string& row, const std::string& opening,
                           const std::string& closing) {
    std::string rows = numbered(row + "_\n", words);
    rows.replace(rows.size() - 2, 1, numbered(closing, depth));
    return rows.replace(rows.find("_\n"), 1, numbered(opening, depth));
  };
  return {
      {"brackets", "#doc a\n" + numbered("[", depth) + text + numbered("]", depth)},
      {"brat", "#document\ta\n#text\t" + text + numbered("\nT@\tP 0 " + end, depth)},
      {"conll", "#begin document a\n" + in_rows("a 0 @ a ", "(@|", "@)|") + "#end document\n"},
      {"conllu", in_rows("@ a _ _ _ _ _ _ _ Entity=", "(e@", "e@)")},
      {"csv",
       "entity,start,end,context_start,context\n,,,0," + text + numbered("\n@,0," + end, depth)},
      {"json", R"({"text": ")" + text + R"(", "entities": [{"mentions": []})" +
                   numbered(R"(,{"mentions": [{"start": 0, "end": )" + end + "}]}", depth) + "]}"},
      {"jsonlines", R"({"sentences": [["a")" + numbered(",\"a\"", words - 1) +
                        R"(]], "clusters": [[])" +
                        numbered(fmt::format(",[[0, {}]]", words - 1), depth) + "]}"},
      {"mmax2", bundle(numbered("<word id=\"w@\">a</word>", words), "coref",
                       numbered(fmt::format("<markable span=\"w1..w{}\"/>", words), depth))},
      {"ua",
       "# global.columns = ID FORM IDENTITY\n" + in_rows("@ a ", "(EntityID=@|MarkableID=m@", ")")},
      {"webanno", "#FORMAT=WebAnno TSV 3.3\n#T_CH=c|t|r\n#Text=" + text + "\n1-1\t0-" + end + '\t' +
                      text + "\t_\t*->1-1" + numbered("|*->@-2", depth - 1)}};
}

TEST_CASE_METHOD(Capped, "limits: 200 mentions may lie on one word, in every format") {
  for (const auto& [format, bytes] : stacked_mentions(200, 3)) {
    INFO(format);
    const Outcome outcome = run(conversion(format, bytes), 500);
    CHECK(outcome.err.find("error") == std::string::npos);
    CHECK_THAT(outcome.out, ContainsSubstring(R"("start": 0, "end": 5)"));
  }
  for (const auto& [depth, words] : {std::pair(201, 3), std::pair(20'000, 20'000)}) {
    for (const auto& [format, bytes] : stacked_mentions(depth, words)) {
      check_format(format, bytes, "more than 200 m");
    }
  }
}

TEST_CASE_METHOD(Capped, "limits: the nesting of phrases, JSON and XML") {
  constexpr std::size_t depth = 100'000;
  check_format("conll",
               "#begin document a\n" + numbered("a 0 @ a NN (NP* -\n", depth) + "a 0 0 a NN *" +
                   numbered(")", depth) + " -\n#end document\n",
               "in:202: more than 200 phrases lie on one word");
  const std::string tree = numbered("(NP ", depth) + "(NN a)" + numbered(")", depth);
  check_format(
      "mmax2",
      bundle("<word id=\"w\">a</word>", "parse", "<markable span=\"w\" tag=\"" + tree + "\"/>"),
      "more than 200 phrases");
  check_format("mmax2", numbered("<a>", depth), "nested more than 16 deep");
  for (const char* format : {"json", "jsonlines"}) {
    check_format(format, "{\"a\": " + numbered("[", depth), "nested more than 200 deep");
  }
}

TEST_CASE_METHOD(Capped, "limits: keys, columns and parts") {
  constexpr std::size_t count = 200'000;
  check_format("json", R"({"text": "")" + numbered(",\"@\":0", count) + '}',
               "more than 10000 keys");
  check_format(
      "ua",
      "# global.columns = ID FORM IDENTITY" + numbered(" C@", count) + numbered("\n@ a _", count),
      "in:1: the header declares more than 1000 columns");
  check_format("webanno", "#FORMAT=WebAnno TSV 3.3" + numbered("\n#T_CH=c|t|r", count),
               "in:502: the header declares more than 1000 columns");
  check_format("conllu", numbered("@ a _ _ _ _ _ _ _ Entity=(e[@/200000])\n", count),
               "in:1: a mention has more than 1000 parts");
}

TEST_CASE_METHOD(Capped, "limits: blanks that offsets stand for") {
  check_format(
      "csv",
      "document,entity,start,end,context_start,context" + numbered("\n@,,,,15000000,a", 1000),
      "in:3: the column \"context_start\"");
  check_format("webanno",
               "#FORMAT=WebAnno TSV 3.3" + numbered("\n#Text=a\n1-1\t@00000-@00001\ta", 5000),
               "in:5: this sentence starts at 200000");
}

TEST_CASE_METHOD(Capped, "limits: the size of a document, and so of a line") {
  const std::string file = scratch.write("large.txt", numbered("Anna entrò. ", 20'000));
  std::filesystem::resize_file(file, max_document_bytes + 1);
  check_refusal(fmt::format("\"$0\" convert '{}' --to json", file), "limit of 512 MiB");
#ifndef __SANITIZE_ADDRESS__
  // A pipe has no size, so that much of it must be held.
  check_refusal("tr '\\0' a </dev/zero | \"$0\" convert - --from conllu --to json",
                "limit of 512 MiB", 1, 2000);
#endif
}

TEST_CASE_METHOD(Capped, "limits: the expansion of gzip, in an archive too") {
  const auto packed = [&](const std::string& bytes) {
    write_file(scratch.path("part.gz"), bytes);
    return read_bytes(scratch.path("part.gz"));
  };
  const std::string mebibyte = packed(std::string(1U << 20U, 'a'));
  std::string bomb;
  for (int count = 0; count < 500; ++count) {
    bomb += mebibyte;
  }
  check_format("text", bomb, "in: the gzip data expands more than 200 times");

  std::filesystem::resize_file(scratch.write("member.txt", ""), 500U << 20U);
  const std::string header =
      run_program("bash", {"-c", R"(tar -C "$0" -c member.txt | head -c 512)", scratch.path()}).out;
  scratch.write("corpus.tar.gz", packed(header) + bomb);
  const std::string config =
      scratch.write("config.yaml",
                    "{language: italian, data: {test: corpus.tar.gz, given: [words]}, "
                    "pipeline: {mentions: gold-mentions}, scorer: mentions}");
  check_refusal(
      fmt::format("\"$0\" experiment '{}' --threads 1 --out '{}'", config, scratch.path("run")),
      "corpus.tar.gz: the gzip data expands more than 200 times");
}

TEST_CASE_METHOD(Capped, "limits: YAML") {
  const std::string too_much = "more than 200000 values, 8 MiB or 64 levels, aliases included";
  std::string laughs = "a0: &a0 [a, a]\n";
  for (int level = 1; level < 60; ++level) {
    laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
  }
  check_config(laughs, too_much);
  check_config("- &a " + std::string(1'000'000, 'a') + numbered("\n- *a", 10'000), too_much);
  check_config(numbered("- a\n", 2'000'000), too_much);
  check_config(std::string(8'000'000, '['), too_much);
  check_config(std::string(100'000, '['), too_much);
  check_config(numbered("key@: a\n", 190'000),
               "config.yaml:10001:1: a map has more than 10000 keys");

  for (int level = 0; level < 40; ++level) {
    scratch.write(std::to_string(level), fmt::format("extends: [{0}, {0}]", level + 1));
  }
  scratch.write("40", "");
  check_config("extends: 0", "a config extends more than 200 files");
  check_refusal("\"$0\" resolve - --set " + numbered("a.", 50'000) + "a=1", "more than 64 levels",
                2);
}

}  // namespace
}  // namespace rimando::test
