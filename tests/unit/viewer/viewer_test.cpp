#include <algorithm>
#include <array>
#include <random>

#include "common/viewer/page.hpp"
#include "visit.hpp"

namespace rimando::test {
namespace {

using viewer::Mark;
using viewer::no_mark;
using viewer::View;
using enum viewer::Verdict;

constexpr std::string_view story =
    "Anna vide Luca. Sorrise a suo padre.\n\nLuca la salutò.\n\nPioveva sul lago.\n\n"
    "Il padre tacque.\n\nAnna partì.";

/// The first place of `words` in the story that `after` follows.
std::vector<ByteRange> at(const std::string& words, const std::string& after = {}) {
  const auto begin = static_cast<std::uint32_t>(story.find(words + after));
  return {{begin, begin + static_cast<std::uint32_t>(words.size())}};
}

/// alpha gives "Sorrise" to Luca, and beta misses "la". Both add "lago" and cut "Il padre" short.
/// gamma only takes the last "Anna" for someone new.
View judged_story() {
  const std::vector<Mark> key{
      {at("Anna"), 0, MentionKind::name},          {at("Luca"), 1, MentionKind::name},
      {at("Sorrise"), 0, MentionKind::zero},       {at("suo padre"), 2, MentionKind::nominal},
      {at("suo"), 0, MentionKind::pronoun},        {at("Luca", " la"), 1, MentionKind::name},
      {at("la", " sal"), 0, MentionKind::pronoun}, {at("Il padre"), 2, MentionKind::nominal},
      {at("Anna", " partì"), 0, MentionKind::name}};
  std::vector<Mark> gamma = key;
  for (std::uint32_t index = 0; index < gamma.size(); ++index) {
    gamma[index] = {key[index].parts, 2 - key[index].entity, key[index].kind, right, index};
  }
  std::vector<Mark> alpha = gamma;
  alpha[7] = {at("padre", " tacque"), 0, MentionKind::nominal, wrong_span, 7};
  alpha.insert(alpha.begin() + 7, {at("lago"), 3, MentionKind::nominal, extra, no_mark});
  std::vector<Mark> beta = alpha;
  beta.erase(beta.begin() + 6);
  alpha[2] = {at("Sorrise"), 1, MentionKind::zero, wrong_link, 2};
  gamma[8] = {key[8].parts, 3, MentionKind::name, wrong_link, 8};
  return {"story",
          std::string(story),
          true,
          {{"key", key}, {"alpha", alpha}, {"beta", beta}, {"gamma", gamma}}};
}

std::string page_of(std::vector<View> documents) {
  return viewer::render({.title = "Test", .sections = {{.documents = std::move(documents)}}});
}

std::string in_column(int column, std::string_view selector) {
  return fmt::format(".row > :nth-child({}) {}", column, selector);
}

const std::string labelled = "element.textContent + ' ' + element.lastChild.dataset.label";
const std::string heads = ".heads bdi";
const std::string first_cells = ".row > :first-child";

TEST_CASE("The viewer shows verdicts, and names a system's entities after the key's") {
  const std::string sign =
      "element.textContent + getComputedStyle(element.lastChild, '::after')"
      ".content.replace(/[\"\\u2060\\ufe0e]/g, '')";
  Visit()
      .expect_texts(heads, {"key", "alpha", "beta", "gamma"})
      .expect_each(in_column(2, ".mark"), labelled,
                   {"Anna 1", "Luca 2", "Sorrise 2", "suo padre 3", "suo 1", "Luca 2", "la 1",
                    "lago 4", "padre 3", "Anna 1"})
      .expect_each(in_column(4, ".wrong-link"), labelled, {"Anna 1.2"})
      .expect_texts(in_column(1, ".colour0"), {"Anna", "Sorrise", "suo", "la", "Anna"})
      .expect_texts(in_column(2, ".colour0"), {"Anna", "suo", "la", "Anna"})
      .expect_each(in_column(2, ":is(.wrong-link, .wrong-span, .extra, .missed)"), sign,
                   {"Sorrise≠", "lago+", "padre↔"})
      .expect_each(".mark.missed", "element.parentNode.dataset.side + ': ' + " + sign,
                   {"beta: la−"})
      .expect_texts(".heads > :nth-child(3) .sign", {"0", "1", "1", "1"})
      .expect_each(in_column(1, ".zero"), "getComputedStyle(element, '::before').content[1]", {"∅"})
      .expect_texts(".legend li",
                    {"dropped subject", "wrong link", "wrong span", "extra", "missed"})
      .expect_each(".entity", "element.innerText.replace(/\\s+/g, ' ')",
                   {"1 Anna 5", "2 Luca 2", "3 suo padre 2"})
      .expect_each("select, button, input",
                   "String(Boolean(element.labels.length || element.innerText))",
                   Visit::Texts(6, "true"))
      .run(page_of({judged_story()}));
}

TEST_CASE("Hovering lights a chain and its counterparts, and a pinned chain can be walked") {
  const std::string current = in_column(1, ".current");
  Visit()
      .step("hover", in_column(2, ".mark@Luca"))
      .expect_texts(".lit", {"Luca", "Sorrise", "Luca"})
      .expect_texts(in_column(2, ".counterpart"), {})
      .expect_each(in_column(1, ".counterpart"), labelled, {"Luca 2", "Sorrise 1", "Luca 2"})
      .step("hover", in_column(2, ".mark@lago"))
      .expect_each(".counterpart", "element.parentNode.dataset.side", {"beta"})
      .step("hover", "h1")
      .expect_texts(".lit, .counterpart, .pin", {})
      .step("click", in_column(1, ".mark@Sorrise"))
      .step("hover", in_column(1, ".mark@Luca"))
      .expect_texts(".lit", {"Anna", "Sorrise", "suo", "la", "Anna"})
      .expect_texts(".place", {"2 of 5"})
      .step("press", "ArrowRight")
      .expect_texts(current, {"suo"})
      .step("click", ".next")
      .expect_texts(".current", {"la", "la", "la", "la"})
      .step("press", "Escape")
      .expect_texts(".lit, .current, .pin", {})
      .step("focus", ".entity@3")
      .step("press", "Enter")
      .step("press", "ArrowLeft")
      .expect_texts(".current", {"Il padre", "padre", "padre", "Il padre"})
      .step("click", ".unpin")
      .expect_texts(".current", {})
      .run(page_of({judged_story()}));
}

TEST_CASE("The filters keep the passages where the chosen systems differ") {
  // With no key there are no verdicts: only the links tell alpha from the other.
  View keyless = judged_story();
  keyless.has_key = false;
  keyless.sides = {keyless.sides[1], keyless.sides[3]};
  for (viewer::Side& side : keyless.sides) {
    std::erase_if(side.marks, [](const Mark& mark) { return mark.verdict == extra; });
    for (Mark& mark : side.marks) {
      mark = {mark.parts, mark.entity, mark.kind};
    }
  }
  Visit()
      .step("size", "1280x900")
      .expect_texts(heads, {"key", "alpha", "beta"})
      .expect_texts(".systems-shown", {"2 of 3"})
      .step("focus", ".filter")
      .step("press", "ArrowDown")
      .expect_texts(first_cells, {"Anna vide Luca. Sorrise a suo padre.", "Luca la salutò."})
      .expect_texts(".mark.in-question", {"Sorrise", "Sorrise", "Sorrise", "la", "la", "la"})
      .expect_texts(".summary", {"2 mentions in 2 of 5 passages"})
      .step("press", "ArrowDown")
      .expect_texts(in_column(3, ".in-question"), {"Sorrise", "la", "lago", "padre"})
      .expect_texts(".summary", {"4 mentions in 4 of 5 passages"})
      .step("click", "summary")
      .step("click", ".choices label@gamma")
      .step("click", ".choices label@alpha")
      .step("click", ".choices label@beta")
      .expect_texts(heads, {"key", "gamma"})
      .expect_texts(first_cells, {"Anna partì."})
      .step("click", ".choices label@alpha")
      .step("press", "Escape")
      .step("focus", ".filter")
      .step("press", "ArrowUp")
      .expect_texts(in_column(2, ".in-question"), {"Sorrise", "lago", "padre", "Anna"})
      .step("focus", ".documents")
      .step("press", "ArrowDown")
      .expect_texts(heads, {"alpha", "gamma"})
      .expect_texts(in_column(2, ".in-question"), {"Sorrise", "Il padre", "Anna"})
      .expect_texts(".missed", {})
      .run(page_of({judged_story(), keyless}));
}

/// One line of awkward words. Its marks nest, cross, coincide and have gaps, and each is an entity.
View tangle(std::size_t length) {
  constexpr std::array words{"Anna",  "😀",     "e\u0301", "𝒜𝒷",       "שלום",
                             "Fine.", "他说。", "<!--",    "</script>"};
  std::mt19937 random(5);  // NOLINT(*-random-generator-seed)
  View view{.id = "tangle", .sides = {{"one"}, {"two"}}};
  std::vector<ByteRange> spans;
  for (std::size_t index = 0; index < length; ++index) {
    const auto begin = static_cast<std::uint32_t>(view.text.size());
    view.text += words.at(random() % words.size());
    spans.push_back({begin, static_cast<std::uint32_t>(view.text.size())});
    view.text += ' ';
  }
  for (viewer::Side& side : view.sides) {
    for (std::size_t first = 0; first + 9 < length; first += random() % 12) {
      const std::size_t last = first + random() % 6;
      Mark mark{{{spans[first].begin, spans[last].end}},
                static_cast<std::uint32_t>(side.marks.size())};
      if (random() % 4 == 0) {
        mark.parts.push_back(spans[last + 2]);
      }
      side.marks.push_back(mark);
    }
  }
  return view;
}

TEST_CASE("Any marks cover exactly their text, in passages that are level and divide none") {
  const View view = tangle(3000);
  Visit visit;
  visit.expect("document.querySelectorAll('.plain').length > 2", true)
      .build_all_rows()
      .expect(
          "[...document.querySelectorAll('.row')].every(({children: [a, b]}) => a.offsetTop "
          "=== b.offsetTop && a.textContent === b.textContent && a.textContent.length < 1200)",
          true);
  for (int column = 1; column <= 2; ++column) {
    Visit::Texts covered;
    for (const Mark& mark : view.sides[column - 1].marks) {
      covered.emplace_back();
      for (const ByteRange part : mark.parts) {
        covered.back() += view.text.substr(part.begin, part.size());
      }
    }
    std::ranges::sort(covered);
    visit.expect(fmt::format("[...document.querySelectorAll('.row > :nth-child({})')]"
                             ".map((cell) => cell.textContent).join('')",
                             column),
                 view.text);
    // Pieces are joined within a cell, so a mention that two passages share would come out short.
    visit.expect(fmt::format(R"([...document.querySelectorAll('.row > :nth-child({})')]
        .flatMap((cell) => Object.values(Object.groupBy(
            cell.querySelectorAll('.mark'), (piece) => piece.lastChild.dataset.label)))
        .map((pieces) => pieces.map((piece) => piece.textContent).join('')).sort())",
                             column),
                 covered);
  }
  visit.run(page_of({view}));
}

TEST_CASE("Rows come and go as the reader moves through a long text") {
  View view{.id = "long", .sides = {{"only"}}};
  for (int line = 1; line <= 2000; ++line) {
    const auto begin = static_cast<std::uint32_t>(view.text.size());
    view.text += fmt::format("Anna lesse la riga {}.\r\n", line);
    view.sides[0].marks.push_back({{{begin, begin + 4}}});
  }
  View unbroken{.id = "no space"};
  for (int letters = 0; letters < 1000; ++letters) {
    unbroken.text += "😀e\u0301\u0302";
  }
  const std::string rows_are_few = "document.querySelectorAll('.row').length < 100";
  Visit()
      .expect(rows_are_few, true)
      .step("click", ".mark")
      .step("press", "ArrowLeft")
      .expect_texts(".place", {"2,000 of 2,000"})
      .expect_each(".current", "element.parentNode.textContent", {"Anna lesse la riga 2000.\r\n"})
      .expect_each(".current",
                   "String(element.contains(document.elementFromPoint("
                   "element.getClientRects()[0].x + 4, element.getClientRects()[0].y + 4)))",
                   {"true"})
      .expect(rows_are_few, true)
      .expect("document.querySelector('.sheet > :first-child').className", "plain")
      .expect("find('riga 1234.')", true)
      .step("focus", ".documents")
      .step("press", "ArrowDown")
      .expect(R"([...document.querySelectorAll('.row')].map((row) => row.textContent)
          .filter((text) => /^[😀e].*[😀\u0302]$/u.test(text)).length)",
              6)
      .run(page_of({view, unbroken}));
}

TEST_CASE("resolve and convert write the viewer's page, in which any text stays text") {
  const Scratch scratch;
  const std::string hostile = "😀</script><!--<script>\"'&amp;\\ <img src=x onerror=alert(1)>";
  const auto mention = [](int start, int end, const char* kind) {
    return nlohmann::json{{"start", start}, {"end", end}, {"kind", kind}};
  };
  const auto entity = [](const nlohmann::json& only) {
    return nlohmann::json{{"mentions", nlohmann::json::array({only})}};
  };
  nlohmann::json gapped = mention(0, 14, "name");
  gapped["parts"] = {mention(0, 1, "name"), mention(10, 14, "name")};
  const nlohmann::json first{
      {"id", hostile},
      {"text", "😀 Corse e Anna.\u2028" + hostile + "\r\nשלום עולם"},
      {"entities", {entity(gapped), entity(mention(2, 7, "zero")), entity(mention(2, 7, "zero"))}}};
  const std::string input = scratch.write("in.json", first.dump() + R"(
{"id": "", "text": ""})");
  const Outcome converted = run_rimando({"convert", input, "--to", "html"});
  REQUIRE(converted.status == 0);
  Visit()
      .expect_each(".documents", "[...element.options].map(({text}) => text).join('|')",
                   {hostile + "|(no id)"})
      .expect_texts(first_cells, {"😀 Corse e Anna.", hostile, "שלום עולם"})
      .expect_each(first_cells, "getComputedStyle(element).direction", {"ltr", "ltr", "rtl"})
      .expect_each(".mark", labelled, {"😀 1", "Corse 2", "Corse 3", "Anna 1"})
      .step("hover", ".zero")
      .expect_each(".lit", labelled, {"Corse 2"})
      .step("hover", ".zero .zero")
      .expect_each(".lit", labelled, {"Corse 3"})
      .step("focus", ".documents")
      .step("press", "ArrowDown")
      .expect_each(".sheet:empty", "element.dataset.absence", {"This document is empty."})
      .run(converted.out);

  const std::string text = scratch.write("a.txt", "Anna entrò. Sorrideva.");
  REQUIRE(run_rimando({"resolve", text, "-o", scratch.path("a.html")}).status == 0);
  Visit()
      .expect_each(".mark", labelled, {"Anna 1", "Sorrideva 1"})
      .expect_texts(".zero", {"Sorrideva"})
      .run(run_program("cat", {scratch.path("a.html")}).out);
}

}  // namespace
}  // namespace rimando::test
