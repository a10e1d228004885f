#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>

#include "rimando/translator.hpp"
#include "subjects.hpp"
#include "support/jobs.hpp"
#include "support/programs.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Cause = TranslationError::Cause;
using Texts = std::vector<std::string>;

void for_each_plugin(const std::function<void(const PluginInfo&)>& check) {
  for (const PluginInfo& info : subjects(Translator::kind)) {
    DYNAMIC_SECTION(info.name) {
      if (info.name == "apertium") {
        required_program("apertium");
      }
      check(info);
    }
  }
}

/// Ours translate these tests' Spanish into Italian. The tagged tests suit any pair of languages.
void for_each_translator(const std::function<void(const Translator&)>& check) {
  for_each_plugin([&](const PluginInfo& info) {
    check(*make_plugin<Translator>(
        choice_of(info, info.name == "command" ? "run: [sed, 's/El /Il /; s/perro/cane/']" : "")));
  });
}

/// With a script in place of its program.
Cause failure_of(const std::string& name, const Workshop& shop, const std::string& code,
                 int timeout = 300) {
  const Scratch& scratch = shop.scratch();
  const std::string program = scratch.path("program");
  if (!code.empty()) {
    scratch.write("program", "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n" + code + '\n');
    fs::permissions(program, fs::perms::owner_all);
    fs::create_directories(scratch.path("modes"));
    scratch.write("modes/spa-ita.mode", program + '\n');
  }
  const std::string place = name == "command" ? "run: " + program : "folder: " + scratch.path();
  const auto translator =
      make_plugin<Translator>(fmt::format("{{use: {}, {}, timeout: {}}}", name, place, timeout));
  try {
    std::ignore = translator->translate(std::vector<MarkedText>{{"uno"}, {"dos"}});
  } catch (const TranslationError& error) {
    return error.cause();
  }
  FAIL("the batch did not fail");
  return {};
}

MarkedText marked(const std::string& text, const Texts& parts = {}) {
  MarkedText sentence{text};
  for (const std::string& part : parts) {
    const auto begin = static_cast<std::uint32_t>(text.find(part));
    sentence.marks.emplace_back(ByteRange{begin, begin + static_cast<std::uint32_t>(part.size())});
  }
  return sentence;
}

MarkedText alone(const Translator& translator, const MarkedText& sentence) {
  return translator.translate({&sentence, 1}).at(0).value_or(MarkedText{"(mangled)"});
}

Texts marks_of(const MarkedText& sentence) {
  Texts texts;
  for (const std::optional<ByteRange>& mark : sentence.marks) {
    texts.push_back(mark ? sentence.text.substr(mark->begin, mark->size()) : "(lost)");
  }
  return texts;
}

}  // namespace

TEST_CASE("Every translator keeps marks that nest, coincide or cross on their words") {
  for_each_translator([](const Translator& translator) {
    const MarkedText result = alone(
        translator, marked("El perro de Marta duerme.", {"Marta", "El perro", "Marta", "perro"}));
    CHECK(marks_of(result) == Texts{"Marta", "Il cane", "Marta", "cane"});
    const Texts crossing =
        marks_of(alone(translator, marked("Marta, Marco, Sara", {"Marta, Marco", "Marco, Sara"})));
    CHECK(crossing == Texts{"Marta, Marco", "Marco, Sara"});
  });
}

TEST_CASE("Every translator gives a sentence the same in a batch as alone", "[translator]") {
  for_each_translator([](const Translator& translator) {
    // Run together, these would fuse, agree and change places.
    // The first also upsets Apertium's tagger, for the unknown words of later sentences.
    const std::vector batch{
        marked("Como sobre todo para vivir bajo el mar, una vez entre ellos, nada fue."),
        marked("El blufo cuenta la historia."),
        marked("Los blufos cantan y el grumpo vino."),
        marked("Habla de", {"de"}),
        marked("el", {"el"}),
        marked("perro", {"perro"}),
        marked("La leche"),
        marked("blanca, se lo"),
        marked("dijo a Marta", {"Marta"})};
    const auto together = translator.translate(batch);
    REQUIRE(together.size() == batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
      CHECK(together[index] == alone(translator, batch[index]));
    }
    CHECK(translator.translate({}).empty());
  });
}

TEST_CASE("Every translator takes text as data", "[translator]") {
  for_each_translator([](const Translator& translator) {
    const Scratch scratch;
    const std::string file = scratch.path("made");
    std::ignore = alone(
        translator, marked(fmt::format(R"($(touch {0}) `touch {0}`; touch {0} " ' > {0})", file)));
    CHECK_FALSE(fs::exists(file));

    const std::string signs = R"(Marta [[1]] [] \ ^ $ / @ { } < > <m1> &amp; ~ | * 😀 Marco)";
    const MarkedText result = alone(translator, marked(signs, {"Marta", "Marco"}));
    CHECK(result.text == signs);
    CHECK(marks_of(result) == Texts{"Marta", "Marco"});
  });
}

TEST_CASE("Every translator takes a batch that is larger than a pipe") {
  for_each_translator([](const Translator& translator) {
    const std::vector batch(2000, marked("El perro de Marta, Marco, Sara y Ana", {"El perro"}));
    const auto results = translator.translate(batch);
    REQUIRE(results.size() == batch.size());
    CHECK(marks_of(results.back().value_or(MarkedText())) == Texts{"Il cane"});
  });
}

TEST_CASE("Every translator says how its program failed") {
  for_each_plugin([](const PluginInfo& info) {
    const std::string& name = info.name;
    const Workshop shop;
    CHECK(failure_of(name, shop, "") == Cause::missing);
    CHECK(failure_of(name, shop, "exit 3") == Cause::died);
    CHECK(failure_of(name, shop, "cat; kill -KILL $$") == Cause::died);
    CHECK(failure_of(name, shop, "exec yes") == Cause::mangled);
    CHECK(failure_of(name, shop, "head -c 3") != Cause::hung);
    CHECK(failure_of(name, shop, "sleep 300 & echo $! >child; wait", 2) == Cause::hung);
    CHECK(shop.ends("child"));
  });
}

}  // namespace rimando::test
