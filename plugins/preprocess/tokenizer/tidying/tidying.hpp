#pragma once

#include <string>

/// Each of these changes a copy of a text in place and keeps every offset.
namespace rimando::tokenizer {

/// Blanks all but the spoken lines of SRT or WebVTT, and joins sentences across cues.
void blank_subtitle_marks(std::string& text);
/// Blanks Markdown's marks, link targets and fenced code, and the common tags of HTML.
void blank_markdown(std::string& text);
/// Blanks the date and time before each message of an exported chat.
void blank_time_stamps(std::string& text);
/// Closes up a page break, with its number, that falls within a sentence.
void blank_page_breaks(std::string& text);

}  // namespace rimando::tokenizer
