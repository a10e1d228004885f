#include "multiword.hpp"

#include <algorithm>
#include <bit>

#include "rimando/unicode.hpp"

namespace rimando::tokenizer {
namespace {

/// In bytes, as written.
constexpr std::size_t longest_multiword = 120;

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

/// What a token's capital says: nothing, that it opens a clause, or that it may be a name.
Hash case_in_context(MultiwordSplitter::Sentence sentence, std::size_t index) {
  if (!sentence[index]->capitalised) {
    return 0;
  }
  const std::string& form = sentence[index]->form;
  if (form.size() > 1 && unicode::starts_uppercase(std::string_view(form).substr(1)) &&
      form.front() > 0) {
    return 1;
  }
  return index == 0 || (!sentence[index - 1]->is_word && sentence[index - 1]->key != ",") ? 2 : 3;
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
  if (const Language* language = lexicon_->language()) {
    reading.pieces = language->split_token(
        reading.form, [&](std::string_view form) { return model.verbs.contains(form); });
  }
  if (const auto found = model.multiwords.find(reading.key); found != model.multiwords.end()) {
    reading.split = found->second.split;
    reading.whole = found->second.whole;
    if (reading.pieces.empty()) {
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
  const bool fused = host.span.size() == reading.form.size();
  reading.last_word = hash(unicode::lowercase(reading.pieces.back().form));
  reading.lists =
      2 * bit(model.verbs.contains(reading.key)) + bit(model.other_words.contains(reading.key));
  reading.build = fused ? 0 : hash(reading.key.substr(std::max(host.span.end, 2U) - 2, 2));
  if (reading.form != written) {
    align(reading.pieces, reading.form, written);
  }
  return reading;
}

MultiwordSplitter::Features MultiwordSplitter::features(Sentence sentence, std::size_t index,
                                                        std::uint32_t split, std::uint32_t whole) {
  const Reading& token = *sentence[index];
  const Reading edge;
  const Reading& before = index > 0 ? *sentence[index - 1] : edge;
  const Reading& after = index + 1 < sentence.size() ? *sentence[index + 1] : edge;
  const auto scale = [](std::uint32_t count) { return Hash(std::bit_width(count) + 1) / 2; };
  const Hash fused = bit(token.build == 0);
  const Hash letters = case_in_context(sentence, index);
  const Hash seen = 2 * bit(split > 0) + bit(whole > 0);
  const Hash sides = 2 * bit(before.is_word) + bit(after.is_word);
  // An unseen form has no weights of its own, so a form seen once must be learned without them.
  const Hash name = split + whole > 1 ? token.name : 0;
  const std::array<Hash, std::tuple_size_v<Features>> values{
      mix(scale(split), scale(whole)),
      mix(seen, token.lists),
      mix(token.lists, token.build),
      mix(token.build, token.last_word),
      mix(mix(letters, fused), bit(after.capitalised)),
      mix(mix(letters, seen), token.lists),
      mix(fused, bit(after.is_word)),
      mix(mix(fused, token.lists), sides),
      before.last_word,
      mix(fused, after.name),
      name,
      mix(name, sides),
      mix(name, before.last_word),
      mix(name, letters)};
  Features slots{};
  for (std::size_t each = 0; each < slots.size(); ++each) {
    slots[each] = static_cast<std::uint32_t>(mix(each, values[each]) % Model::weight_count);
  }
  return slots;
}

bool MultiwordSplitter::splits(Sentence sentence, std::size_t index) const {
  const Reading& token = *sentence[index];
  if (token.pieces.empty()) {
    return false;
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
