#include "common/pretrained/subwords/json_steps.hpp"

#include <map>

#include "common/pretrained/subwords/json_file.hpp"

namespace rimando::pretrained::subwords {
namespace {

using nlohmann::json;

std::string text_of(const json& step, const std::string& name) {
  return step.at(name).get<std::string>();
}

Normaliser to_normaliser(const json& step) {
  const std::string type = text_of(step, "type");
  static const std::map<std::string, Form> forms{
      {"NFC", Form::nfc}, {"NFD", Form::nfd}, {"NFKC", Form::nfkc}, {"NFKD", Form::nfkd}};
  if (forms.contains(type)) {
    return unicode_form(forms.at(type));
  }
  if (type == "BertNormalizer") {
    return bert_normaliser({.clean = flag(step, "clean_text").value_or(true),
                            .space_ideographs = flag(step, "handle_chinese_chars").value_or(true),
                            .strip_accents = flag(step, "strip_accents"),
                            .lowercase = flag(step, "lowercase").value_or(true)});
  }
  if (type == "Precompiled") {
    return charsmap(text_of(step, "precompiled_charsmap"));
  }
  if (type == "Lowercase") {
    return lowercase;
  }
  if (type == "StripAccents") {
    return strip_marks;
  }
  if (type == "Strip") {
    return strip_spaces(flag(step, "strip_left").value_or(true),
                        flag(step, "strip_right").value_or(true));
  }
  if (type == "Replace") {
    const json& pattern = step.at("pattern");
    const bool is_regex = pattern.contains("Regex");
    return replace(text_of(pattern, is_regex ? "Regex" : "String"), is_regex,
                   text_of(step, "content"));
  }
  throw Unsupported("the normalizer \"" + type + '"');
}

Splitter to_metaspace(const json& step) {
  const Letters mark = decode(text_of(step, "replacement"));
  if (mark.size() != 1) {
    throw Error("the replacement of Metaspace is not one character");
  }
  static const std::map<std::string, Prefix> prefixes{
      {"always", Prefix::always}, {"first", Prefix::first}, {"never", Prefix::never}};
  const std::string scheme = flag(step, "add_prefix_space").value_or(true)
                                 ? step.value("prepend_scheme", "always")
                                 : "never";
  if (!prefixes.contains(scheme)) {
    throw Unsupported("the prepend_scheme \"" + scheme + '"');
  }
  return metaspace(mark.front().code, prefixes.at(scheme), flag(step, "split").value_or(true));
}

Splitter to_splitter(const json& step) {
  const std::string type = text_of(step, "type");
  if (type == "BertPreTokenizer") {
    return split_like_bert;
  }
  if (type == "Whitespace") {
    return split_into_runs;
  }
  if (type == "WhitespaceSplit") {
    return split_at_spaces;
  }
  if (type == "Metaspace") {
    return to_metaspace(step);
  }
  if (type == "ByteLevel") {
    return byte_level(flag(step, "add_prefix_space").value_or(true),
                      flag(step, "use_regex").value_or(true));
  }
  throw Unsupported("the pre-tokenizer \"" + type + '"');
}

/// The steps inside sequences, in order.
std::vector<const json*> flatten(const json& step, const std::string& list) {
  if (step.is_null()) {
    return {};
  }
  if (text_of(step, "type") != "Sequence") {
    return {&step};
  }
  std::vector<const json*> steps;
  for (const json& inner : step.at(list)) {
    const std::vector<const json*> more = flatten(inner, list);
    steps.insert(steps.end(), more.begin(), more.end());
  }
  return steps;
}

PieceId template_piece(const json& step, const json& item) {
  const json& ids = step.at("special_tokens").at(text_of(item.at("SpecialToken"), "id")).at("ids");
  if (ids.size() != 1) {
    throw Unsupported("a special token of several pieces");
  }
  return to_piece_id(ids.at(0));
}

}  // namespace

const json& member(const json& object, std::string_view name) {
  static const json nothing;
  const auto found = object.find(name);
  return found == object.end() ? nothing : *found;
}

std::optional<bool> flag(const json& object, std::string_view name) {
  const json& value = member(object, name);
  if (value.is_null()) {
    return std::nullopt;
  }
  if (!value.is_boolean()) {
    throw Error('"' + std::string(name) + "\" is neither true nor false");
  }
  return value.get<bool>();
}

void add_normalisers(const json& step, std::vector<Normaliser>& normalisers) {
  for (const json* each : flatten(step, "normalizers")) {
    normalisers.push_back(to_normaliser(*each));
  }
}

void add_splitters(const json& step, std::vector<Splitter>& splitters) {
  for (const json* each : flatten(step, "pretokenizers")) {
    splitters.push_back(to_splitter(*each));
  }
  // Each calls the next, and may double the letters.
  if (splitters.size() > 8) {
    throw Unsupported("a sequence of more than 8 pre-tokenizers");
  }
}

AddedToken to_added_token(const json& token, PieceId id) {
  const bool special = flag(token, "special").value_or(false);
  return {.text = text_of(token, "content"),
          .id = id,
          .special = special,
          .normalised = flag(token, "normalized").value_or(!special),
          .whole_word = flag(token, "single_word").value_or(false),
          .takes_spaces_before = flag(token, "lstrip").value_or(false),
          .takes_spaces_after = flag(token, "rstrip").value_or(false)};
}

std::optional<std::pair<PieceId, PieceId>> wrapping(const json& step) {
  for (const json* each : flatten(step, "processors")) {
    const std::string type = text_of(*each, "type");
    if (type == "BertProcessing" || type == "RobertaProcessing") {
      return std::pair(to_piece_id(each->at("cls").at(1)), to_piece_id(each->at("sep").at(1)));
    }
    if (type != "TemplateProcessing") {
      continue;
    }
    const json& items = each->at("single");
    if (items.size() == 3 && items.at(1).contains("Sequence")) {
      return std::pair(template_piece(*each, items.at(0)), template_piece(*each, items.at(2)));
    }
    if (items.size() != 1) {
      throw Unsupported("a template other than one special token on each side of the text");
    }
  }
  return std::nullopt;
}

}  // namespace rimando::pretrained::subwords
