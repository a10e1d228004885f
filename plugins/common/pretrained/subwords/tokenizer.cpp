#include "common/pretrained/subwords/tokenizer.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "common/pretrained/subwords/json_file.hpp"
#include "common/pretrained/subwords/json_steps.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando::pretrained::subwords {
namespace {

using nlohmann::json;
using Path = std::filesystem::path;

constexpr std::size_t usual_most_letters = 100;

/// Runs `read`, and puts the file's name and a cure on what it throws.
template <class Read>
auto blaming(const Path& file, const Read& read) {
  const Location where{.file = file.string()};
  const std::string cure = "download or save the model's tokenizer again";
  try {
    return read();
  } catch (const Unsupported& error) {
    throw Error(where, error.what(),
                "use a model with the tokenizer of BERT, ELECTRA, DistilBERT, RoBERTa or XLM-R");
  } catch (const Error& error) {
    throw Error(where, error.what(), cure);
  } catch (const json::exception& error) {
    const std::string cause = error.what();
    throw Error(where, "the tokenizer is malformed:" + cause.substr(cause.find(' ')), cure);
  }
}

/// Gives `use` the JSON file's content, if the model has the file.
template <class Use>
void read_json(const ModelFiles& files, std::string_view name, const Use& use) {
  if (const auto file = files.find(name)) {
    const std::string text = Input(*file).read_all();
    blaming(*file, [&] {
      Tables unused;
      use(parse_json(text, unused));
    });
  }
}

/// What `tokenizer_config.json` says.
struct Settings {
  /// The texts of special pieces by their role, as "pad_token".
  std::map<std::string, std::string> roles{};
  /// The rest is for a bare vocabulary.
  BertOptions bert{};
  bool states_case = false;
  std::vector<AddedToken> added{};
};

void read_roles(const json& config, Settings& settings) {
  for (const char* role : {"cls_token", "sep_token", "pad_token", "unk_token", "mask_token"}) {
    if (const json& token = member(config, role); !token.is_null()) {
      settings.roles[role] = (token.is_object() ? token.at("content") : token).get<std::string>();
    }
  }
}

void read_bert_settings(const json& config, Settings& settings) {
  // Other classes give the same file another meaning, or need a dictionary to find words.
  static constexpr std::array<std::string_view, 6> classes{
      "BertTokenizer",     "ElectraTokenizer",    "DistilBertTokenizer",
      "ConvBertTokenizer", "MobileBertTokenizer", "PreTrainedTokenizer"};
  if (const json& given = member(config, "tokenizer_class"); !given.is_null()) {
    const auto name = given.get<std::string>();
    if (std::ranges::none_of(classes, [&](auto known) { return name.starts_with(known); })) {
      throw Unsupported("the tokenizer_class \"" + name + '"');
    }
  }
  const std::optional<bool> lowercase = flag(config, "do_lower_case");
  settings.states_case = lowercase.has_value();
  settings.bert = {.space_ideographs = flag(config, "tokenize_chinese_chars").value_or(true),
                   .strip_accents = flag(config, "strip_accents"),
                   .lowercase = lowercase.value_or(true)};
  for (const auto& [id, token] : member(config, "added_tokens_decoder").items()) {
    settings.added.push_back(to_added_token(token, to_piece_id(json::parse(id))));
  }
}

/// The name that the settings give for a role, or else the usual ones.
std::vector<std::string> names_for(const Settings& settings, const std::string& role,
                                   const std::vector<std::string>& usual) {
  return settings.roles.contains(role) ? std::vector{settings.roles.at(role)} : usual;
}

/// The first that there is, or `no_piece`.
PieceId find_special(const Vocabulary& vocabulary, const Tokenizer& tokenizer,
                     const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const auto added = std::ranges::find(tokenizer.added, name, &AddedToken::text);
    const PieceId id = added == tokenizer.added.end() ? vocabulary.find(name) : added->id;
    if (id != no_piece) {
      return id;
    }
  }
  return no_piece;
}

/// Fills in the special pieces that are still `no_piece`, and the size.
void complete(Tokenizer& tokenizer, const Vocabulary& vocabulary, const Settings& settings) {
  PieceId highest = vocabulary.highest();
  if (highest == no_piece) {
    throw Error("the vocabulary is empty");
  }
  for (const AddedToken& token : tokenizer.added) {
    highest = std::max(highest, token.id);
  }
  tokenizer.size = static_cast<std::size_t>(highest) + 1;
  const auto fill = [&](PieceId& id, const std::string& role,
                        const std::vector<std::string>& usual) {
    if (id == no_piece) {
      const std::vector<std::string> names = names_for(settings, role, usual);
      id = find_special(vocabulary, tokenizer, names);
      if (id == no_piece) {
        throw Error("the vocabulary has no " + role + " (" + names.front() + ")");
      }
    } else if (id > highest) {
      throw Error("the id of the " + role + " is beyond the vocabulary");
    }
  };
  fill(tokenizer.special.unknown, "unk_token", {"[UNK]", "<unk>"});
  fill(tokenizer.special.start, "cls_token", {"[CLS]", "<s>"});
  fill(tokenizer.special.end, "sep_token", {"[SEP]", "</s>"});
  fill(tokenizer.special.padding, "pad_token", {"[PAD]", "<pad>"});
  tokenizer.mask =
      find_special(vocabulary, tokenizer, names_for(settings, "mask_token", {"[MASK]", "<mask>"}));
}

/// Otherwise a "</s>" in the text would be the end of a segment to the transformer.
void hide_special(const Tokenizer& tokenizer, Vocabulary& vocabulary) {
  for (const AddedToken& token : tokenizer.added) {
    if (token.special) {
      vocabulary.set(token.text, no_piece);
    }
  }
}

/// Older files leave it out.
std::string model_type(const json& model) {
  if (model.contains("type")) {
    return model.at("type").get<std::string>();
  }
  if (model.contains("merges")) {
    return "BPE";
  }
  if (model.at("vocab").is_array()) {
    return "Unigram";
  }
  return model.contains("continuing_subword_prefix") ? "WordPiece" : "WordLevel";
}

void refuse_settings(const json& model, std::initializer_list<std::string> names) {
  for (const std::string& name : names) {
    const json& value = member(model, name);
    const bool empty_text = value.is_string() && value.get_ref<const std::string&>().empty();
    if (!value.is_null() && value != json(false) && value != json(0) && !empty_text) {
      throw Unsupported("the setting \"" + name + '"');
    }
  }
}

/// `no_piece` when the model names none.
PieceId unknown_of(const json& model, const Vocabulary& vocabulary) {
  if (const json& id = member(model, "unk_id"); !id.is_null()) {
    return to_piece_id(id);
  }
  const json& name = member(model, "unk_token");
  if (name.is_null()) {
    return no_piece;
  }
  const PieceId id = vocabulary.find(name.get<std::string>());
  if (id == no_piece) {
    throw Error("the vocabulary has no unk_token (" + name.get<std::string>() + ")");
  }
  return id;
}

Model to_model(const json& model, Tables tables, const Tokenizer& tokenizer) {
  const std::string type = model_type(model);
  refuse_settings(model, {"byte_fallback"});
  if (type == "BPE") {
    refuse_settings(model, {"dropout", "continuing_subword_prefix", "end_of_word_suffix",
                            "fuse_unk", "ignore_merges"});
    const PieceId unknown = unknown_of(model, tables.vocabulary);
    return byte_pairs(std::move(tables.vocabulary), unknown, tables.merges);
  }
  hide_special(tokenizer, tables.vocabulary);
  if (type == "WordPiece") {
    return word_piece(std::move(tables.vocabulary), tokenizer.special.unknown,
                      model.value("continuing_subword_prefix", "##"),
                      model.value("max_input_chars_per_word", usual_most_letters));
  }
  if (type != "Unigram") {
    throw Unsupported("the model \"" + type + '"');
  }
  if (static_cast<std::size_t>(tables.vocabulary.highest()) >= tables.scores.size()) {
    throw Error("the pieces of a Unigram model have no scores");
  }
  return unigram(std::move(tables.vocabulary), tokenizer.special.unknown, std::move(tables.scores));
}

Tokenizer from_json(std::string_view text, const Settings& settings) {
  Tables tables;
  const json root = parse_json(text, tables);
  const json& model = root.at("model");
  Tokenizer tokenizer;
  add_normalisers(member(root, "normalizer"), tokenizer.normalisers);
  add_splitters(member(root, "pre_tokenizer"), tokenizer.splitters);
  for (const json& token : member(root, "added_tokens")) {
    tokenizer.added.push_back(to_added_token(token, to_piece_id(token.at("id"))));
  }
  const auto [start, end] =
      wrapping(member(root, "post_processor")).value_or(std::pair(no_piece, no_piece));
  tokenizer.special = {start, end, no_piece, unknown_of(model, tables.vocabulary)};
  complete(tokenizer, tables.vocabulary, settings);
  tokenizer.model = to_model(model, std::move(tables), tokenizer);
  return tokenizer;
}

/// A piece's id is its line, counted from 0.
Vocabulary read_lines(const Path& file) {
  Vocabulary vocabulary;
  Input input(file);
  std::string line;
  for (PieceId id = 0; input.read_line(line); ++id) {
    line.erase(line.find_last_not_of(" \t") + 1);
    if (!line.empty()) {
      vocabulary.set(line, id);
    }
  }
  return vocabulary;
}

Tokenizer from_vocabulary(const ModelFiles& files, const Path& file) {
  Settings settings;
  read_json(files, "tokenizer_config.json", [&](const json& config) {
    read_roles(config, settings);
    read_bert_settings(config, settings);
  });
  if (settings.added.empty()) {
    read_json(files, "added_tokens.json", [&](const json& tokens) {
      for (const auto& [text, id] : tokens.items()) {
        settings.added.push_back({.text = text, .id = to_piece_id(id)});
      }
    });
  }
  Vocabulary vocabulary = read_lines(file);
  if (!settings.states_case && vocabulary.find("A") != no_piece) {
    log::warning(file.string() +
                 " has capitals, but text is lowercased, as is BERT's default; to keep its case, "
                 "write \"do_lower_case\": false in tokenizer_config.json");
  }
  Tokenizer tokenizer{.added = settings.added,
                      .normalisers = {bert_normaliser(settings.bert)},
                      .splitters = {split_like_bert},
                      .special = {no_piece, no_piece, no_piece, no_piece}};
  blaming(file, [&] { complete(tokenizer, vocabulary, settings); });
  tokenizer.model =
      word_piece(std::move(vocabulary), tokenizer.special.unknown, "##", usual_most_letters);
  return tokenizer;
}

}  // namespace

Tokenizer read_tokenizer(const ModelFiles& files) {
  if (const auto file = files.find("tokenizer.json")) {
    Settings settings;
    read_json(files, "tokenizer_config.json",
              [&](const json& config) { read_roles(config, settings); });
    const std::string text = Input(*file).read_all();
    return blaming(*file, [&] { return from_json(text, settings); });
  }
  if (const auto file = files.find("vocab.txt")) {
    return from_vocabulary(files, *file);
  }
  throw Error({.file = files.name()}, "the model has neither tokenizer.json nor vocab.txt",
              "save its tokenizer with the transformers library, which writes tokenizer.json");
}

}  // namespace rimando::pretrained::subwords
