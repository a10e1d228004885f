#include "refinement/draft.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::italian {
namespace {

std::string_view first_letter(std::string_view word) {
  std::size_t size = 0;
  if (!word.empty()) {
    unicode::next_code_point(word, size);
  }
  return word.substr(0, size);
}

}  // namespace

Draft::Draft(const Tree& tree, std::span<const CarriedMention> mentions)
    : document_(&tree.document()), mentions_(mentions) {
  for (NodeId id = 0; id < document_->nodes.size(); ++id) {
    words_.emplace_back(tree, id);
  }
}

std::span<const Word> Draft::words_of(std::size_t mention) const {
  const std::optional<ByteRange>& span = mentions_[mention].span;
  if (!span || span->size() == 0) {
    return {};
  }
  const auto first =
      std::ranges::find_if(words_, [&](Word word) { return span_of(word).end > span->begin; });
  return {first, std::find_if(first, words_.end(),
                              [&](Word word) { return span_of(word).begin >= span->end; })};
}

Word Draft::word_after_gap(std::size_t mention) const {
  const std::optional<ByteRange>& span = mentions_[mention].span;
  if (!span || span->size() > 0 || mentions_[mention].kind == MentionKind::unknown) {
    return {};
  }
  const auto word =
      std::ranges::find_if(words_, [&](Word one) { return span_of(one).end > span->begin; });
  return word == words_.end() ? Word() : *word;
}

std::optional<std::size_t> Draft::mention_on(Word word) const {
  for (std::size_t mention = 0; mention < mentions_.size(); ++mention) {
    if (const auto own = words_of(mention); own.size() == 1 && own.front() == word) {
      return mention;
    }
  }
  return std::nullopt;
}

bool Draft::has_zero(Word verb) const {
  return std::ranges::any_of(mentions_, [&](const CarriedMention& mention) {
    return mention.kind == MentionKind::zero && mention.span == span_of(verb);
  });
}

void Draft::replace(ByteRange range, std::string_view text, std::optional<Revision::Move> move) {
  const std::string_view old = document_->slice(range);
  if (fold_case(unicode::normalise(old)) != fold_case(text)) {
    const bool has_capital = !old.empty() && unicode::starts_uppercase(old);
    revisions_.push_back({std::string(rule_), range,
                          has_capital ? unicode::capitalise(text) : std::string(text), move});
  }
}

void Draft::remove(Word word, std::optional<Revision::Move> move) {
  const ByteRange next = span_of(word.next());
  revisions_.push_back({std::string(rule_), {span_of(word).begin, next.begin}, {}, move});
  if (word.is_capitalised() && !word.next().is_capitalised()) {
    const std::string_view letter = first_letter(document_->slice(next));
    Revision& revision = revisions_.back();
    revision.range.end += static_cast<std::uint32_t>(letter.size());
    revision.replacement = unicode::capitalise(letter);
  }
}

void Draft::insert_before(Word word, std::string_view text, Revision::Move move) {
  const std::uint32_t begin = span_of(word).begin;
  const std::string spaced = std::string(text) + ' ';
  const std::string_view letter = first_letter(document_->slice(span_of(word)));
  Revision& revision =
      revisions_.emplace_back(Revision{std::string(rule_), {begin, begin}, spaced, move});
  if (word.is_capitalised()) {
    revision.range.end += static_cast<std::uint32_t>(letter.size());
    revision.replacement = unicode::capitalise(spaced) + fold_case(letter);
  }
}

void Draft::move(std::size_t mention, MentionKind kind, ByteRange to) {
  if (mentions_[mention].span != to || mentions_[mention].kind != kind) {
    revisions_.push_back({.rule = std::string(rule_), .move = Revision::Move{mention, kind, to}});
  }
}

void Draft::give_up(std::size_t mention) { move(mention, mentions_[mention].kind, {}); }

bool opens_with_vowel(Word word) {
  const std::string text = word.text();
  const std::string_view sounded = std::string_view(text).substr(text.starts_with('h') ? 1 : 0);
  const auto is_vowel = [](std::string_view letter) {
    return is_one_of(letter, "a", "e", "i", "o", "u", "à", "è", "é", "ì", "ò", "ù");
  };
  // The "i" of "iato" is a consonant.
  return is_vowel(first_letter(sounded)) &&
         !(sounded.starts_with('i') && is_vowel(first_letter(sounded.substr(1))));
}

Agreement agreement_of(const CarriedMention& mention) {
  return {mention.gender, mention.number, mention.person};
}

}  // namespace rimando::italian
