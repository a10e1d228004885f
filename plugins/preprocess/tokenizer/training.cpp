#include "training.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "multiword.hpp"
#include "rimando/io.hpp"
#include "rimando/random.hpp"
#include "rimando/unicode.hpp"

namespace rimando::tokenizer {
namespace {

struct GoldToken {
  ByteRange span{};
  NodeRange words{};
  Kind kind = Kind::symbol;
  std::string key{};
};
using GoldSentence = std::vector<GoldToken>;

struct GoldDocument {
  const Document* document = nullptr;
  std::vector<GoldSentence> sentences{};
};
using Treebank = std::vector<GoldDocument>;

GoldDocument read_tokens(const Document& document, const Lexicon& lexicon) {
  GoldDocument gold{&document};
  auto multiword = document.multiword_tokens.begin();
  for (const Sentence& sentence : document.sentences) {
    GoldSentence& tokens = gold.sentences.emplace_back();
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end;) {
      GoldToken token{document.nodes[id].span, {id, id + 1}};
      if (multiword != document.multiword_tokens.end() && multiword->words.begin == id) {
        token = {multiword->span, multiword->words};
        ++multiword;
      }
      id = token.words.end;
      if (const std::vector<Atom> atoms = scan(document.slice(token.span)); !atoms.empty()) {
        token.kind = atoms.front().kind;
        token.key = lexicon.key(document.text, token.span);
        tokens.push_back(std::move(token));
      }
    }
  }
  return gold;
}

std::vector<std::string> read_words(const std::vector<std::filesystem::path>& files,
                                    bool first_column_only) {
  std::vector<std::string> words;
  for (const std::filesystem::path& file : files) {
    Input input(file);
    for (std::string line; input.read_line(line);) {
      line = unicode::lowercase(line);
      for (std::size_t begin = 0; begin < line.size();) {
        const std::size_t end = std::min(line.find_first_of("\t ,", begin), line.size());
        words.push_back(unicode::normalise(std::string_view(line).substr(begin, end - begin)));
        begin = first_column_only ? line.size() : end + 1;
      }
    }
  }
  return words;
}

/// The treebank's lemmas add the verbs that tables list only with a clitic. One seen once may be a
/// slip.
WordSet collect_verbs(const TrainingData& data) {
  std::vector<std::string> verbs = read_words(data.verbs, false);
  std::unordered_map<std::string_view, int> counts;
  for (const Document& document : *data.treebank) {
    for (const Node& node : document.nodes) {
      if (node.upos == Upos::verb && ++counts[node.lemma] == 2) {
        verbs.push_back(unicode::lowercase(node.lemma));
      }
    }
  }
  return WordSet(std::move(verbs));
}

struct Usage {
  std::uint32_t whole = 0;
  std::uint32_t opening = 0;
  std::uint32_t capitalised_inside = 0;
  std::uint32_t before_stop = 0;
  std::map<std::vector<std::string>, std::uint32_t> readings{};
};
using Usages = std::map<std::string, Usage, std::less<>>;

void count_usage(const Document& document, const GoldSentence& tokens, const Lexicon& lexicon,
                 Usages& usages) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const GoldToken& token = tokens[index];
    Usage& usage = usages[token.key];
    if (token.words.size() == 1) {
      ++usage.whole;
    } else {
      std::vector<std::string> words;
      for (NodeId id = token.words.begin; id < token.words.end; ++id) {
        words.push_back(lexicon.key(document.nodes[id].form));
      }
      ++usage.readings[words];
    }
    if (token.kind == Kind::capitalised && index == 0) {
      ++usage.opening;
    } else if (token.kind == Kind::capitalised && tokens[index - 1].kind == Kind::lower) {
      ++usage.capitalised_inside;
    }
    if (index + 1 < tokens.size() && tokens[index + 1].key == ".") {
      ++usage.before_stop;
    }
  }
}

bool is_abbreviation(const std::string& key, const Usages& usages, const Model& model) {
  const std::string_view bare(key.data(), key.size() - 1);
  if (!key.ends_with('.') || bare.empty() || bare.ends_with('.') ||
      scan(key).front().kind != Kind::lower || model.verbs.contains(bare)) {
    return false;
  }
  const auto plain = usages.find(bare);
  const std::uint32_t dotted = usages.at(key).whole;
  return plain == usages.end() ? !model.other_words.contains(bare)
                               : dotted >= 2 && 2 * dotted > plain->second.whole;
}

void learn_words(const Treebank& treebank, const Lexicon& lexicon, Model& model) {
  Usages usages;
  for (const GoldDocument& gold : treebank) {
    for (const GoldSentence& tokens : gold.sentences) {
      count_usage(*gold.document, tokens, lexicon, usages);
    }
  }
  std::vector<std::string> words;
  std::vector<std::string> abbreviations;
  std::vector<std::string> starters;
  std::vector<std::string> binding;
  for (const auto& entry : usages) {
    const std::string& key = entry.first;
    const Usage& usage = entry.second;
    Multiword multiword{.whole = usage.whole};
    std::uint32_t best = 0;
    for (const auto& [reading, count] : usage.readings) {
      multiword.split += count;
      if (count > best) {
        best = count;
        multiword.words = reading;
      }
    }
    const std::uint32_t total = usage.whole + multiword.split;
    const auto add_if = [&](std::vector<std::string>& list, bool condition) {
      if (condition) {
        list.push_back(key);
      }
    };
    add_if(words, usage.whole > 0 && !key.starts_with("http") && !key.starts_with('@') &&
                      !key.starts_with('#'));
    add_if(abbreviations, is_abbreviation(key, usages, model));
    add_if(starters, usage.opening >= 2 && 10 * usage.capitalised_inside < total);
    add_if(binding, total >= 100 && 200 * usage.before_stop < total);
    // A common word that is split once or twice is a slip of the annotators.
    if (multiword.split > 0 && 20 * multiword.split > usage.whole) {
      model.multiwords.emplace(key, std::move(multiword));
    }
  }
  model.words = WordSet(std::move(words));
  model.abbreviations = WordSet(std::move(abbreviations));
  model.starters = WordSet(std::move(starters));
  model.binding = WordSet(std::move(binding));
}

struct CutVotes {
  std::array<std::uint32_t, 4> counts{};
  /// A pair of words decides for itself; a wider context needs a few cases.
  std::uint32_t needed = 3;
};

void count_cuts(const GoldDocument& gold, const Lexicon& lexicon, std::map<Hash, CutVotes>& votes) {
  const std::string& text = gold.document->text;
  std::vector<bool> starts_token(text.size() + 1);
  for (const GoldSentence& tokens : gold.sentences) {
    for (const GoldToken& token : tokens) {
      starts_token[token.span.begin] = true;
    }
  }
  const std::vector<Atom> atoms = scan(text);
  bool in_link = false;
  for (std::size_t index = 1; index + 1 < atoms.size(); ++index) {
    const Atom& mark = atoms[index];
    const Atom& right = atoms[index + 1];
    in_link = mark.gap == Gap::none && (in_link || mark.ascii == ':' || mark.ascii == '.');
    if (in_link || !Lexicon::is_connector(mark.ascii) || mark.gap != Gap::none ||
        right.gap != Gap::none || !is_word(atoms[index - 1].kind) || !is_word(right.kind)) {
      continue;
    }
    const int cut =
        (starts_token[mark.span.begin] ? 1 : 0) + (starts_token[right.span.begin] ? 2 : 0);
    const auto keys = lexicon.cut_keys(text, atoms[index - 1], mark.ascii, right);
    votes[keys.front()].needed = 1;
    // A pair votes once in the wider contexts, or one common compound would set the rule.
    if (++votes[keys.front()].counts[cut] == 1) {
      for (const Hash key : std::span(keys).subspan(1)) {
        ++votes[key].counts[cut];
      }
    }
  }
}

void learn_cuts(const Treebank& treebank, const Lexicon& lexicon, Model& model) {
  std::map<Hash, CutVotes> votes;
  for (const GoldDocument& gold : treebank) {
    count_cuts(gold, lexicon, votes);
  }
  for (const auto& [key, vote] : votes) {
    const auto* best = std::ranges::max_element(vote.counts);
    if (*best >= vote.needed) {
      model.cuts[key] = static_cast<Cut>(best - vote.counts.begin());
    }
  }
}

/// Whether a mark ends a sentence in most documents. Those that leave full stops inside their
/// sentences, as collections of tweets do, have no vote.
bool ends_sentences(const Treebank& treebank, std::string_view mark) {
  constexpr std::size_t heaviest_vote = 20;
  const auto tally = [](const GoldDocument& gold, std::string_view key) {
    std::pair<std::size_t, std::size_t> last_and_all;
    for (const GoldSentence& tokens : gold.sentences) {
      last_and_all.first += !tokens.empty() && tokens.back().key == key ? 1 : 0;
      last_and_all.second += std::ranges::count(tokens, key, &GoldToken::key);
    }
    return last_and_all;
  };
  std::ptrdiff_t votes = 0;
  for (const GoldDocument& gold : treebank) {
    if (const auto stops = tally(gold, "."); 10 * stops.first >= 9 * stops.second) {
      const auto [last, all] = tally(gold, mark);
      votes +=
          static_cast<std::ptrdiff_t>(std::min(all, heaviest_vote)) * (2 * last > all ? 1 : -1);
    }
  }
  return votes > 0;
}

using SplitExamples = std::vector<std::pair<MultiwordSplitter::Features, bool>>;

using WholeCounts = std::unordered_map<std::string_view, std::uint32_t>;

WholeCounts count_whole(const Treebank& treebank) {
  WholeCounts counts;
  for (const GoldDocument& gold : treebank) {
    for (const GoldSentence& tokens : gold.sentences) {
      for (const GoldToken& token : tokens) {
        counts[token.key] += token.words.size() == 1 ? 1 : 0;
      }
    }
  }
  return counts;
}

/// A token's features as they would be if the treebank lacked it.
MultiwordSplitter::Features left_out(MultiwordSplitter::Sentence readings, std::size_t index,
                                     bool split, std::uint32_t whole) {
  const Reading& reading = *readings[index];
  const std::uint32_t others_split = reading.split - (split && reading.split > 0 ? 1 : 0);
  const std::uint32_t others_whole = whole - (split || whole == 0 ? 0 : 1);
  // Of a form that is never split, the model keeps only whether it was seen.
  return MultiwordSplitter::features(readings, index, others_split,
                                     others_split > 0 ? others_whole : std::min(others_whole, 1U));
}

SplitExamples collect_splits(const Treebank& treebank, const Lexicon& lexicon) {
  const WholeCounts whole = count_whole(treebank);
  MultiwordSplitter splitter(lexicon);
  SplitExamples examples;
  for (const GoldDocument& gold : treebank) {
    for (const GoldSentence& tokens : gold.sentences) {
      std::vector<const Reading*> readings;
      for (const GoldToken& token : tokens) {
        readings.push_back(&splitter.read(gold.document->slice(token.span)));
      }
      for (std::size_t index = 0; index < tokens.size(); ++index) {
        const GoldToken& token = tokens[index];
        const bool split = token.words.size() > 1;
        if (!readings[index]->pieces.empty() && !readings[index]->namesake) {
          examples.emplace_back(left_out(readings, index, split, whole.at(token.key)), split);
        }
        const bool fused = split && readings[index]->fused;
        if (fused || gold.document->nodes[token.words.begin].upos == Upos::noun) {
          examples.emplace_back(MultiwordSplitter::context_features(readings, index), fused);
        }
      }
    }
  }
  return examples;
}

/// Logistic regression by AdaGrad, which lets rare contexts learn beside very common ones.
std::vector<float> fit(SplitExamples examples, std::uint64_t seed) {
  constexpr int epochs = 8;
  constexpr float rate = 0.3F;
  std::vector<float> weights(Model::weight_count);
  std::vector<float> squares(Model::weight_count, 0.1F);
  Random random(seed);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(examples);
    for (const auto& [slots, split] : examples) {
      float score = 0;
      for (const std::uint32_t slot : slots) {
        score += weights[slot];
      }
      const float error = (split ? 1.0F : 0.0F) - 1 / (1 + std::exp(-score));
      for (const std::uint32_t slot : slots) {
        squares[slot] += error * error;
        weights[slot] += rate * error / std::sqrt(squares[slot]);
      }
    }
  }
  return weights;
}

}  // namespace

Model learn(const TrainingData& data) {
  Model model;
  const Lexicon lexicon(model, data.language);
  Treebank treebank;
  for (const Document& document : *data.treebank) {
    if (document.has(layer::words)) {
      treebank.push_back(read_tokens(document, lexicon));
    }
  }
  if (treebank.empty()) {
    throw Error("the tokenizer learns from a treebank, and its training data has no words");
  }
  model.verbs = collect_verbs(data);
  model.other_words = WordSet(read_words(data.lexicons, true));
  learn_words(treebank, lexicon, model);
  learn_cuts(treebank, lexicon, model);
  model.semicolon_ends_sentence = ends_sentences(treebank, ";");
  model.colon_ends_sentence = ends_sentences(treebank, ":");
  model.split_weights = fit(collect_splits(treebank, lexicon), data.seed);
  return model;
}

}  // namespace rimando::tokenizer
