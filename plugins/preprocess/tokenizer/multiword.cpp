#include "multiword.hpp"

#include <algorithm>
#include <bit>

#include "rimando/unicode.hpp"

namespace rimando::tokenizer {
namespace {

/// In bytes, as written.
constexpr std::size_t longest_multiword = 120;
/// The weights for context alone are many, so they keep to the upper half of the table.
constexpr std::uint32_t half = Model::weight_count / 2;

/// The treebank's words for a token. They have spans of their own when they spell it.
std::vector<WordPiece> learned_pieces(const Reading& reading, const Multiword& multiword) {
  const auto size = static_cast<std::uint32_t>(reading.form.size());
  std::vector<WordPiece> pieces;
  std::string spelled;
  for (const std::string& word : multiword.words) {
    const auto begin = static_cast<std::uint32_t>(spelled.size());
    spelled += word;
    pieces.push_back({word, {begin, static_cast<std::uint32_t>(spelled.size())}});
  }
  for (WordPiece& piece : pieces) {
    if (spelled == reading.key && spelled.size() == size) {
      piece.form = reading.form.substr(piece.span.begin, piece.span.size());
    } else {
      piece.span = {0, size};
    }
  }
  if (std::string& first = pieces.front().form; first.starts_with(reading.key.front())) {
    first.front() = reading.form.front();
  }
  return pieces;
}

/// Moves spans from a token's form onto the bytes that were written for it.
void align(std::vector<WordPiece>& pieces, std::string_view form, std::string_view written) {
  const auto size = static_cast<std::uint32_t>(written.size());
  // Measured from the end, since respelling touches the host and not its clitics.
  const auto locate = [&](std::uint32_t offset) {
    for (std::size_t place = 0; place < size && offset > 0 && offset < form.size();
         unicode::next_code_point(written, place)) {
      if (unicode::normalise(written.substr(place)) == form.substr(offset)) {
        return static_cast<std::uint32_t>(place);
      }
    }
    return offset == 0 ? 0 : size;
  };
  for (WordPiece& piece : pieces) {
    piece.span = {locate(piece.span.begin), locate(piece.span.end)};
    if (piece.span.begin >= piece.span.end) {
      piece.span = {0, size};
    }
  }
}

Hash bit(bool value) { return value ? 1 : 0; }

// What a token's capitals say.
constexpr Hash no_capital = 0;
constexpr Hash all_capitals = 1;
constexpr Hash opens_clause = 2;
constexpr Hash maybe_name = 3;

Hash case_in_context(MultiwordSplitter::Sentence sentence, std::size_t index) {
  if (!sentence[index]->capitalised) {
    return no_capital;
  }
  const std::string& form = sentence[index]->form;
  std::size_t second = 0;
  unicode::next_code_point(form, second);
  if (unicode::starts_uppercase(std::string_view(form).substr(second))) {
    return all_capitals;
  }
  return index == 0 || (!sentence[index - 1]->is_word && sentence[index - 1]->key != ",")
             ? opens_clause
             : maybe_name;
}

/// The treebank says too little about a fused form that has a namesake ("colla").
bool rests_on_context(const Reading& token, std::uint32_t split, std::uint32_t whole) {
  return token.fused && token.lists != 0 && split < 3 && whole < 10;
}

const Reading& at(MultiwordSplitter::Sentence sentence, std::size_t index) {
  static const Reading edge;
  return index < sentence.size() ? *sentence[index] : edge;
}

void add(MultiwordSplitter::Features& slots, std::string_view feature, Hash value) {
  slots.push_back(static_cast<std::uint32_t>(mix(hash(feature), value) % half));
}

MultiwordSplitter::Features neighbours(MultiwordSplitter::Sentence sentence, std::size_t index,
                                       std::string_view sort) {
  const Reading& after = at(sentence, index + 1);
  MultiwordSplitter::Features slots;
  slots.reserve(16);
  add(slots, "before", mix(hash(sort), at(sentence, index - 1).last_word));
  add(slots, "after", mix(hash(sort), after.name));
  add(slots, "word after", mix(hash(sort), 2 * after.lists + bit(after.is_word)));
  return slots;
}

}  // namespace

const Reading& MultiwordSplitter::read(std::string_view written) {
  const auto found = readings_.find(written);
  return found != readings_.end() ? found->second
                                  : readings_.emplace(written, analyse(written)).first->second;
}

Reading MultiwordSplitter::analyse(std::string_view written) const {
  const Model& model = lexicon_->model();
  Reading reading{.form = lexicon_->spell(written)};
  reading.key = unicode::lowercase(reading.form);
  reading.name = reading.last_word = hash(reading.key);
  reading.capitalised = unicode::starts_uppercase(reading.form);
  const std::vector<Atom> atoms = scan(reading.form);
  reading.is_word = std::ranges::any_of(atoms, is_word, &Atom::kind);
  if (!reading.is_word || written.size() > longest_multiword) {
    return reading;
  }
  const bool listed = model.other_words.contains(reading.key);
  reading.lists = 2 * bit(model.verbs.contains(reading.key)) + bit(listed);
  if (const Language* language = lexicon_->language()) {
    reading.pieces = language->split_token(
        reading.form, [&](std::string_view form) { return model.verbs.contains(form); });
  }
  if (const auto found = model.multiwords.find(reading.key); found != model.multiwords.end()) {
    reading.split = found->second.split;
    reading.whole = found->second.whole;
    // A split that is very rare beside the whole word is a slip of annotation.
    if (reading.pieces.empty() && 50 * reading.split >= reading.whole) {
      reading.pieces = learned_pieces(reading, found->second);
    }
  } else if (!reading.pieces.empty()) {
    reading.whole = model.words.contains(reading.key) ? 1 : 0;
  }
  if (reading.pieces.size() < 2) {
    reading.pieces.clear();
    return reading;
  }
  const WordPiece& host = reading.pieces.front();

  reading.fused = host.span.size() == reading.form.size();
  // An enclitic "lo" is no article.
  reading.last_word = hash(unicode::lowercase(reading.pieces.back().form)) + bit(!reading.fused);

  reading.build = reading.fused ? 0 : hash(reading.key.substr(std::max(host.span.end, 2U) - 2, 2));
  reading.namesake = listed && !reading.fused && reading.split == 0;
  if (reading.form != written) {
    align(reading.pieces, reading.form, written);
  }
  return reading;
}

MultiwordSplitter::Features MultiwordSplitter::context_features(Sentence sentence,
                                                                std::size_t index) {
  Features slots = neighbours(sentence, index, "context alone");
  add(slots, "context alone", case_in_context(sentence, index));
  for (std::uint32_t& slot : slots) {
    slot += half;
  }
  return slots;
}

MultiwordSplitter::Features MultiwordSplitter::features(Sentence sentence, std::size_t index,
                                                        std::uint32_t split, std::uint32_t whole) {
  const Reading& token = *sentence[index];
  if (rests_on_context(token, split, whole)) {
    return context_features(sentence, index);
  }
  const Reading& before = at(sentence, index - 1);
  const Reading& after = at(sentence, index + 1);
  const auto scale = [](std::uint32_t count) {
    return static_cast<Hash>(std::bit_width(count) + 1) / 2;
  };
  const Hash letters = case_in_context(sentence, index);
  const Hash seen = mix(2 * bit(split > 0) + bit(whole > 0), token.lists);
  const Hash sides = 2 * bit(before.is_word) + bit(after.is_word);

  Features slots = neighbours(sentence, index, token.fused ? "fused" : "enclitic");
  add(slots, "counts", mix(scale(split), scale(whole)));
  add(slots, "seen", seen);
  add(slots, "seen, case", mix(seen, letters));
  add(slots, "host", mix(token.lists, token.build));
  add(slots, "host, clitic", mix(token.build, token.last_word));
  add(slots, "case", mix(mix(letters, bit(token.fused)), bit(after.capitalised)));
  // An unseen form has no weights of its own, so a form seen once must be learned without them.
  if (split + whole > 0) {
    add(slots, "form", token.name);
    add(slots, "form, sides", mix(token.name, sides));
    add(slots, "form, before", mix(token.name, before.last_word));
    add(slots, "form, case", mix(token.name, letters));
  }
  return slots;
}

bool MultiwordSplitter::splits(Sentence sentence, std::size_t index) const {
  const Reading& token = *sentence[index];
  if (token.pieces.empty()) {
    return false;
  }
  if (token.namesake) {
    // Only an order stands alone between marks: "Fallo!".
    return !at(sentence, index - 1).is_word && at(sentence, index - 1).key != "," &&
           !at(sentence, index + 1).is_word;
  }
  if (token.whole == 0 && token.lists == 0 && case_in_context(sentence, index) != maybe_name) {
    return true;
  }
  float score = 0;
  for (const std::uint32_t slot : features(sentence, index, token.split, token.whole)) {
    score += lexicon_->model().split_weights[slot];
  }
  return score > 0;
}

void append_token(Document& document, const Reading& reading, ByteRange span, bool split) {
  const auto append = [&](const std::string& form, ByteRange bytes) {
    Node& node = document.nodes.emplace_back();
    node.form = form;
    node.span = bytes;
    node.sentence = static_cast<std::uint32_t>(document.sentences.size() - 1);
  };
  if (!split) {
    append(reading.form, span);
    return;
  }
  const auto first = static_cast<NodeId>(document.nodes.size());
  for (const WordPiece& piece : reading.pieces) {
    append(piece.form, {span.begin + piece.span.begin, span.begin + piece.span.end});
  }
  document.multiword_tokens.push_back(
      {{first, static_cast<NodeId>(document.nodes.size())}, span, reading.form});
}

}  // namespace rimando::tokenizer
