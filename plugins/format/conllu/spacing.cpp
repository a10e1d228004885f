#include "spacing.hpp"

#include <algorithm>

#include "common/formats/ordinary_text.hpp"
#include "common/formats/tokens.hpp"
#include "conllu.hpp"

namespace rimando::formats::conllu {
namespace {

constexpr std::string_view escaped = " \t\r\n|\\";
constexpr std::string_view escapes = "strnp\\";

std::string escape(std::string_view spaces) {
  std::string result;
  for (const char byte : spaces) {
    if (const std::size_t found = escaped.find(byte); found != std::string_view::npos) {
      result += {'\\', escapes[found]};
    } else if (static_cast<unsigned char>(byte) < ' ') {
      result += "\\s";
    } else {
      result += byte;
    }
  }
  return result;
}

std::string unescape(std::string_view spaces) {
  std::string result;
  for (std::size_t at = 0; at < spaces.size(); ++at) {
    const std::size_t found = spaces[at] == '\\' && at + 1 < spaces.size()
                                  ? escapes.find(spaces[at + 1])
                                  : std::string_view::npos;
    if (found == std::string_view::npos) {
      result += spaces[at];
    } else {
      result += escaped[found];
      ++at;
    }
  }
  return result;
}

std::string_view misc_of(const Document& document, const Token& token) {
  return nth_field(token.multiword == Token::single
                       ? document.nodes[token.words.begin].residue
                       : document.multiword_tokens[token.multiword].residue,
                   0);
}

bool starts_paragraph(const Document& document, NodeId previous, NodeId node) {
  const std::uint32_t sentence = document.nodes[node].sentence;
  return document.nodes[previous].sentence != sentence &&
         document.sentences[sentence].starts_paragraph;
}

/// Whether a space follows each token in "# text", which is right in corpora whose SpaceAfter has
/// slipped. Empty when the tokens do not spell that comment.
std::vector<bool> spaces_in_comment(const Document& document, const Sentence& sentence,
                                    std::span<const Token> tokens) {
  const std::string comment =
      without_spaces(find_comment(sentence.residue, "text").value_or(""), ' ');
  std::string_view text = comment;
  std::vector<bool> spaced;
  for (const Token& token : tokens) {
    const std::string& form = form_of(document, token);
    if (!text.starts_with(form)) {
      return {};
    }
    text.remove_prefix(form.size());
    spaced.push_back(text.starts_with(' '));
    text = trim(text);
  }
  return spaced;
}

}  // namespace

void restore_text(Document& document) {
  const auto tells_spacing = [](const auto& item) {
    return item.residue.size() > 5 && item.residue.find("Space") != std::string::npos;
  };
  if (std::ranges::none_of(document.nodes, tells_spacing) &&
      std::ranges::none_of(document.multiword_tokens, tells_spacing)) {
    rebuild_text(document);
    return;
  }
  const std::vector<Token> tokens = written_tokens(document);
  std::span<const Token> rest = tokens;
  for (const Sentence& sentence : document.sentences) {
    const std::span<const Token> own = take_tokens(rest, sentence);
    const std::vector<bool> spaced = spaces_in_comment(document, sentence, own);
    for (std::size_t index = 0; index < own.size(); ++index) {
      const Token& token = own[index];
      const std::string_view misc = misc_of(document, token);
      document.text += unescape(misc_value(misc, "SpacesBefore").value_or(""));
      append_token(document, token, unescape_bracket(form_of(document, token)));
      const bool last = index + 1 == own.size();
      if (const auto spaces = misc_value(misc, "SpacesAfter")) {
        document.text += unescape(*spaces);
      } else if (last && rest.empty()) {
        break;
      } else if (last && starts_paragraph(document, token.words.begin, rest.front().words.begin)) {
        document.text += "\n\n";
      } else if (last || spaced.empty() ? misc_value(misc, "SpaceAfter") != "No" : spaced[index]) {
        document.text += ' ';
      }
    }
  }
  place_empty_nodes(document);
}

std::vector<std::string> describe_spacing(const Document& document) {
  std::vector<std::string> miscs(document.nodes.size(), "_");
  const std::vector<Token> tokens = written_tokens(document);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const ByteRange span = span_of(document, token);
    const bool last = index + 1 == tokens.size();
    const std::uint32_t next = last ? static_cast<std::uint32_t>(document.text.size())
                                    : span_of(document, tokens[index + 1]).begin;
    const std::string_view gap = document.slice({span.end, std::max(next, span.end)});
    const bool paragraph =
        !last && starts_paragraph(document, token.words.begin, tokens[index + 1].words.begin);
    std::string& misc = miscs[token.words.begin];
    if (gap.empty()) {
      add_to_misc(misc, "SpaceAfter", "No");
    } else if (last || gap != (paragraph ? "\n\n" : " ")) {
      add_to_misc(misc, "SpacesAfter", escape(gap));
    }
    if (index == 0) {
      add_to_misc(misc, "SpacesBefore", escape(document.slice({0, span.begin})));
    }
  }
  return miscs;
}

}  // namespace rimando::formats::conllu
