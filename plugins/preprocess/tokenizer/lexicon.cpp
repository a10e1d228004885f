#include "lexicon.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::tokenizer {

std::string Lexicon::spell(std::string_view written) const {
  std::string form;
  if (const std::size_t line_end = written.find_first_of("\r\n"); line_end == std::string::npos) {
    form = unicode::normalise(written);
  } else {
    form = unicode::normalise(written.substr(0, line_end));
    std::string rest = unicode::normalise(written.substr(line_end));
    std::erase_if(form, [](char byte) { return byte == ' '; });
    std::erase_if(rest, [](unsigned char byte) { return byte <= ' '; });
    if (form.ends_with('-') && is_broken_word(form.substr(0, form.size() - 1), rest)) {
      form.pop_back();
    }
    form += rest;
  }
  return language_ != nullptr ? language_->standard_spelling(form) : form;
}

std::string Lexicon::key(std::string_view written) const {
  return unicode::lowercase(spell(written));
}

bool Lexicon::knows(std::string_view key) const {
  return model_->words.contains(key) || model_->verbs.contains(key) ||
         model_->other_words.contains(key) || model_->multiwords.contains(key);
}

bool Lexicon::is_abbreviation(std::string_view key) const {
  return model_->abbreviations.contains(key) ||
         (language_ != nullptr && language_->is_abbreviation(key));
}

bool Lexicon::is_broken_word(std::string_view left, std::string_view right) const {
  const std::string first = key(left);
  const std::string second = key(right);
  const auto has_digit = [](std::string_view word) {
    return word.find_first_of("0123456789") != std::string_view::npos;
  };
  if (unicode::starts_uppercase(right) || has_digit(left) || has_digit(right) ||
      knows(first + '-' + second)) {
    return false;
  }
  // Syllables are often words by chance, but a compound's parts are both known and seldom short.
  const std::size_t shorter = std::min(first.size(), second.size());
  return !knows(first) || !knows(second) ||
         (knows(first + second) ? shorter <= 3 : first.size() > 2 && shorter <= 3) ||
         unicode::starts_uppercase(left);
}

bool Lexicon::is_connector(char mark) {
  return mark == '\'' || mark == '-' || mark == '/' || mark == '&';
}

std::array<Hash, 4> Lexicon::cut_keys(std::string_view text, const Atom& left, char mark,
                                      const Atom& right) const {
  const auto name = [&](const Atom& atom) {
    return atom.kind == Kind::number ? Hash{0} : hash(key(text, atom.span));
  };
  const auto combine = [&](Hash first, Hash second) {
    return mix(mix(first, static_cast<Hash>(mark)), second);
  };
  const auto shape = [](const Atom& atom) { return 1 + static_cast<Hash>(atom.kind); };
  const Hash left_name = name(left);
  const Hash right_name = name(right);
  return {combine(left_name, right_name + shape(right)), combine(left_name, shape(right)),
          combine(shape(left), right_name), combine(shape(left), shape(right))};
}

Cut Lexicon::cut(std::string_view text, const Atom& left, char mark, const Atom& right) const {
  for (const Hash context : cut_keys(text, left, mark, right)) {
    if (const auto found = model_->cuts.find(context); found != model_->cuts.end()) {
      return found->second;
    }
  }
  if (mark == '\'') {
    return Cut::after;
  }
  return mark == '&' ? Cut::nowhere : Cut::around;
}

}  // namespace rimando::tokenizer
