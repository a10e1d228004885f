#pragma once

#include <cstdint>
#include <functional>

#include "common/pretrained/subwords/letters.hpp"

namespace rimando::pretrained::subwords {

using WordSink = std::function<void(LetterView)>;
/// A pre-tokenizer: cuts letters into words, which no piece crosses. Neither is ever empty.
using Splitter = std::function<void(LetterView, const WordSink&)>;

/// Which texts get a space in front, unless they have one.
enum class Prefix : std::uint8_t { always, first, never };

/// At white space.
void split_at_spaces(LetterView text, const WordSink& sink);
/// At white space, and around each punctuation mark.
void split_like_bert(LetterView text, const WordSink& sink);
/// Into runs of word letters and runs of the rest, less white space.
void split_into_runs(LetterView text, const WordSink& sink);
/// Writes spaces as `mark`, and may cut before each.
Splitter metaspace(char32_t mark, Prefix prefix, bool cuts);
/// May cut as GPT-2 does, and writes each byte as a visible letter.
Splitter byte_level(bool prefix, bool cuts);

}  // namespace rimando::pretrained::subwords
