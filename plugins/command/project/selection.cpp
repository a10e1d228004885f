#include "selection.hpp"

#include <algorithm>
#include <utility>

#include "rimando/unicode.hpp"
#include "rimando/zeros.hpp"

namespace rimando::project {
namespace {

ByteRange bytes_of(const Document& document, NodeId first, NodeId last) {
  return {document.nodes[first].span.begin, document.nodes[last].span.end};
}

ByteRange bytes_of(const Document& document, const Sentence& sentence) {
  return bytes_of(document, sentence.nodes.begin, sentence.nodes.end - 1);
}

CarriedMention carry(const Document& document, const Mention& mention, const Options& options) {
  const ByteRange span = extent(document, mention);
  CarriedMention carried;
  if (mention.kind == MentionKind::zero) {
    carried.kind = MentionKind::zero;
  } else if (const auto pronoun =
                 options.pronoun_table.find(unicode::lowercase(document.slice(span)));
             pronoun != options.pronoun_table.end()) {
    carried = pronoun->second;
  } else if (mention.kind == MentionKind::pronoun) {
    carried.kind = MentionKind::pronoun;
  }
  return carried;
}

std::string_view reason_to_skip(const Passage& passage, const Sentence& sentence,
                                const Options& options) {
  if (std::cmp_less(sentence.nodes.size(), options.shortest) || passage.document.text.empty()) {
    return "too-short";
  }
  if (std::cmp_greater(sentence.nodes.size(), options.longest)) {
    return "too-long";
  }
  return options.only_with_mentions && passage.mentions.empty() ? "no-mention" : "";
}

}  // namespace

Story select_passages(Document document, const Options& options, Account& account) {
  if (document.sentences.empty() && !document.text.empty()) {
    throw Error(document.source, "this document has no sentences to translate",
                "name a corpus with words and mentions, such as one in CoNLL-U");
  }
  convert_zeros(document, ZeroMarking::verb);
  account.source.add(document);

  Story story{.id = document.id, .genre = document.genre};
  for (const Sentence& sentence : document.sentences) {
    std::string text(document.slice(bytes_of(document, sentence)));
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    story.passages.push_back({.sentence = static_cast<std::uint32_t>(story.passages.size()),
                              .source = {document.source.file, sentence.line},
                              .starts_paragraph = sentence.starts_paragraph,
                              .document = {.text = std::move(text)}});
  }
  for (const Annotation& speaker : document.annotations_of(layer::speakers)) {
    for (NodeId node = speaker.nodes.begin; node < speaker.nodes.end; ++node) {
      story.passages[document.nodes[node].sentence].speaker = speaker.label;
    }
  }

  for (const Entity& entity : document.entities) {
    for (const MentionId id : entity.mentions) {
      const Mention& mention = document.mentions[id];
      const std::uint32_t sentence = document.nodes[mention.nodes.front()].sentence;
      const ByteRange whole = bytes_of(document, document.sentences[sentence]);
      const ByteRange span = extent(document, mention);
      if (span.begin < whole.begin || span.end > whole.end) {
        ++account.lost_mentions["across-sentences"];
        continue;
      }
      Passage& passage = story.passages[sentence];
      passage.mentions.push_back(carry(document, mention, options));
      passage.mentions.back().span = {span.begin - whole.begin, span.end - whole.begin};
      passage.entities.push_back(static_cast<std::uint32_t>(story.entities.size()));
    }
    story.entities.push_back({.type = entity.type, .split_antecedents = entity.split_antecedents});
  }
  for (Passage& passage : story.passages) {
    passage.fate = reason_to_skip(passage, document.sentences[passage.sentence], options);
  }
  return story;
}

}  // namespace rimando::project
