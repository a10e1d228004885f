#include "common/pretrained/subwords/models.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

#include "rimando/error.hpp"

namespace rimando::pretrained::subwords {
namespace {

/// A word in UTF-8, sliced by letter.
class Spelled {
 public:
  explicit Spelled(LetterView word) {
    starts_.reserve(word.size() + 1);
    starts_.push_back(0);
    for (const Letter& letter : word) {
      append_utf8(text_, letter.code);
      starts_.push_back(static_cast<std::uint32_t>(text_.size()));
    }
  }

  [[nodiscard]] std::string_view slice(std::size_t begin, std::size_t end) const {
    return {text_.data() + starts_[begin], starts_[end] - starts_[begin]};
  }

 private:
  std::string text_;
  std::vector<std::uint32_t> starts_;
};

struct WordPiece {
  Vocabulary vocabulary;
  PieceId unknown;
  std::string inner_prefix;
  std::size_t most_letters;

  void operator()(LetterView word, std::vector<Piece>& pieces) const {
    const std::size_t before = pieces.size();
    if (word.size() > most_letters || !append_known(word, pieces)) {
      pieces.resize(before);
      pieces.push_back({unknown, extent(word)});
    }
  }

  bool append_known(LetterView word, std::vector<Piece>& pieces) const {
    const Spelled spelled(word);
    std::string key;
    for (std::size_t begin = 0; begin < word.size();) {
      const std::string_view prefix = begin > 0 ? inner_prefix : std::string_view();
      std::size_t end = std::min(word.size(), begin + vocabulary.longest()) + 1;
      PieceId id = no_piece;
      while (id == no_piece && --end > begin) {
        id = vocabulary.find(key.assign(prefix).append(spelled.slice(begin, end)));
      }
      if (id == no_piece) {
        return false;
      }
      pieces.push_back({id, extent(word.subspan(begin, end - begin))});
      begin = end;
    }
    return true;
  }
};

struct Unigram {
  Vocabulary vocabulary;
  PieceId unknown;
  std::vector<double> scores;
  double unknown_score;

  /// The last piece of the best path to a letter.
  struct Step {
    double score = 0;
    std::uint32_t begin = 0;
    PieceId id = no_piece;
  };

  void operator()(LetterView word, std::vector<Piece>& pieces) const {
    const std::vector<Step> steps = best_steps(word);
    const std::size_t before = pieces.size();
    for (std::size_t end = word.size(); end > 0;) {
      const PieceId id = steps[end].id;
      std::size_t begin = steps[end].begin;
      while (id == unknown && steps[begin].id == unknown) {
        begin = steps[begin].begin;
      }
      pieces.push_back({id, extent(word.subspan(begin, end - begin))});
      end = begin;
    }
    std::ranges::reverse(std::span(pieces).subspan(before));
  }

  [[nodiscard]] std::vector<Step> best_steps(LetterView word) const {
    const Spelled spelled(word);
    std::vector<Step> steps(word.size() + 1);
    for (std::uint32_t begin = 0; begin < word.size(); ++begin) {
      for (std::size_t end = begin + 1; end <= word.size(); ++end) {
        const std::string_view text = spelled.slice(begin, end);
        const bool single = end == begin + 1;
        if (text.size() > vocabulary.longest() && !single) {
          break;
        }
        const PieceId id = vocabulary.find(text);
        if (id == no_piece && !single) {
          continue;
        }
        const double score = steps[begin].score + (id == no_piece ? unknown_score : scores[id]);
        if (steps[end].id == no_piece || score > steps[end].score) {
          steps[end] = {score, begin, id == no_piece ? unknown : id};
        }
      }
    }
    return steps;
  }
};

class BytePairs {
 public:
  BytePairs(Vocabulary vocabulary, PieceId unknown, const std::vector<Merge>& merges)
      : vocabulary_(std::move(vocabulary)), unknown_(unknown) {
    const auto id_of = [&](const std::string& text) {
      const PieceId id = vocabulary_.find(text);
      if (id == no_piece) {
        throw Error("a merge needs the piece \"" + text + "\", which is not in the vocabulary");
      }
      return id;
    };
    rules_.reserve(merges.size());
    for (std::uint32_t rank = 0; const auto& [left, right] : merges) {
      rules_[key(id_of(left), id_of(right))] = {rank++, id_of(left + right)};
    }
  }

  void operator()(LetterView word, std::vector<Piece>& pieces) const {
    std::vector<Symbol> symbols = spell(word);
    // By rank and then by place. An entry is stale once either of its symbols has changed.
    using Candidate = std::pair<std::uint32_t, std::uint32_t>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
    const auto offer = [&](std::uint32_t place) {
      if (const Rule* rule = rule_at(symbols, place)) {
        queue.emplace(rule->rank, place);
      }
    };
    for (std::uint32_t place = 0; place < symbols.size(); ++place) {
      offer(place);
    }
    while (!queue.empty()) {
      const auto [rank, place] = queue.top();
      queue.pop();
      const Rule* rule = rule_at(symbols, place);
      if (rule == nullptr || rule->rank != rank) {
        continue;
      }
      Symbol& left = symbols[place];
      Symbol& right = symbols[left.next];
      left.piece = {rule->result, {left.piece.span.begin, right.piece.span.end}};
      right.piece.id = no_piece;
      left.next = right.next;
      if (left.next < symbols.size()) {
        symbols[left.next].previous = place;
      }
      offer(left.previous);
      offer(place);
    }
    for (std::size_t place = 0; place < symbols.size(); place = symbols[place].next) {
      pieces.push_back(symbols[place].piece);
    }
  }

 private:
  struct Rule {
    std::uint32_t rank = 0;
    PieceId result = 0;
  };

  /// A linked list in a vector; a link out of bounds ends it.
  struct Symbol {
    Piece piece{};
    std::uint32_t previous = 0;
    std::uint32_t next = 0;
  };

  static std::uint64_t key(PieceId left, PieceId right) {
    return (std::uint64_t{static_cast<std::uint32_t>(left)} << 32U) |
           static_cast<std::uint32_t>(right);
  }

  [[nodiscard]] std::vector<Symbol> spell(LetterView word) const {
    std::vector<Symbol> symbols;
    symbols.reserve(word.size());
    for (const Letter& letter : word) {
      std::string text;
      append_utf8(text, letter.code);
      const PieceId known = vocabulary_.find(text);
      if (const PieceId id = known == no_piece ? unknown_ : known; id != no_piece) {
        const auto place = static_cast<std::uint32_t>(symbols.size());
        symbols.push_back({{id, letter.span}, place - 1, place + 1});
      }
    }
    return symbols;
  }

  [[nodiscard]] const Rule* rule_at(const std::vector<Symbol>& symbols, std::uint32_t place) const {
    if (place >= symbols.size() || symbols[place].next >= symbols.size()) {
      return nullptr;
    }
    const Symbol& left = symbols[place];
    const auto found = rules_.find(key(left.piece.id, symbols[left.next].piece.id));
    return found == rules_.end() ? nullptr : &found->second;
  }

  Vocabulary vocabulary_;
  PieceId unknown_;
  std::unordered_map<std::uint64_t, Rule> rules_;
};

}  // namespace

Model word_piece(Vocabulary vocabulary, PieceId unknown, std::string inner_prefix,
                 std::size_t most_letters) {
  return WordPiece{std::move(vocabulary), unknown, std::move(inner_prefix), most_letters};
}

Model unigram(Vocabulary vocabulary, PieceId unknown, std::vector<double> scores) {
  // SentencePiece's penalty.
  const double unknown_score = std::ranges::min(scores) - 10;
  return Unigram{std::move(vocabulary), unknown, std::move(scores), unknown_score};
}

Model byte_pairs(Vocabulary vocabulary, PieceId unknown, const std::vector<Merge>& merges) {
  return BytePairs(std::move(vocabulary), unknown, merges);
}

}  // namespace rimando::pretrained::subwords
