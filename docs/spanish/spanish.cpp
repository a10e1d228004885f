// What spanish.yaml cannot say: accents, word order, dialogue in dashes, and resolved text.
#include <algorithm>
#include <array>
#include <common/grammar/table_grammar.hpp>
#include <common/grammar/word_set.hpp>
#include <embedded_table.hpp>
#include <rimando/rewriter.hpp>
#include <rimando/unicode.hpp>

namespace {

using namespace rimando;
using grammar::is_one_of;
using Edits = std::vector<Edit>;

std::string without_accent(std::string_view word) {
  constexpr std::array<std::string_view, 5> accented{"á", "é", "í", "ó", "ú"};
  std::string plain(word);
  for (std::size_t vowel = 0; vowel < accented.size(); ++vowel) {
    if (const std::size_t at = plain.find(accented.at(vowel)); at != std::string::npos) {
      plain.replace(at, 2, 1, std::string_view("aeiou")[vowel]);
    }
  }
  return plain;
}

bool is_dash(const Node& word) { return is_one_of(word.form, "—", "–", "-", "--", "―"); }

std::string lower(const Node& word) { return unicode::lowercase(word.form); }

/// "del perro" for "de" and "el perro".
std::string after_preposition(const std::string& preposition, const std::string& phrase) {
  const bool contracts = is_one_of(preposition, "a", "de") && phrase.starts_with("el ");
  return contracts ? preposition + phrase.substr(1) : preposition + ' ' + phrase;
}

bool has_personal_a(const Tree& tree, NodeId verb) {
  return std::ranges::any_of(tree.children(verb), [&](NodeId child) {
    const NodeId preposition = tree.child(child, "case");
    return preposition != no_node && lower(tree[preposition]) == "a";
  });
}

Edit insertion(std::uint32_t byte, std::string text) { return {{byte, byte}, std::move(text)}; }

class Spanish final : public grammar::TableGrammar, public Rewriter {
 public:
  struct Options {
    bool properties = true;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Spanish: dropped subjects, enclitics, dialogue in dashes and resolved text");
    grammar::declare_properties(schema);
  }

  explicit Spanish(Options options) : TableGrammar(embedded_table(), options.properties) {}

  /// Mends three things that a parser trained on little but news gets wrong in stories.
  [[nodiscard]] MentionProperties describe(const Tree& tree,
                                           const Mention& mention) const override {
    MentionProperties own = TableGrammar::describe(tree, mention);
    const NodeId before = mention.nodes.front() - 1;
    const NodeId after = mention.nodes.back() + 1;
    const NodeRange sentence = tree.document().sentences[tree[before + 1].sentence].nodes;
    const auto is_mark = [&](NodeId node) {
      return !sentence.contains(node) || tree[node].upos == Upos::punct;
    };
    if (!own.name.empty() && sentence.contains(before) && is_speech_verb(tree[before])) {
      own.role = Role::subject;  // "dijo Ana"
      own.governor = before;
    } else if (!own.name.empty() && is_mark(before) && is_mark(after) &&
               own.role != Role::subject) {
      own.role = Role::vocative;  // "Ven, Ana."
    } else if (own.role == Role::indirect_object && own.kind == MentionKind::pronoun &&
               own.governor != no_node && has_personal_a(tree, own.governor)) {
      own.governor = no_node;  // "le habló a Ana": the clitic may be one with another argument
    }
    return own;
  }

  [[nodiscard]] std::vector<ImplicitArgument> dropped_subjects(const Tree& tree) const override {
    std::vector<ImplicitArgument> zeros = TableGrammar::dropped_subjects(tree);
    std::erase_if(zeros, [&](const ImplicitArgument& zero) {
      return is_speech_verb(tree[zero.node]) && zero.node + 1 < tree.document().nodes.size() &&
             tree[zero.node + 1].upos == Upos::propn;
    });
    return zeros;
  }

  /// Speech in dashes, as in "—Ven —dijo Ana—. Es tarde.", or else in quotation marks.
  [[nodiscard]] std::vector<Quotation> quotations(const Tree& tree) const override {
    std::vector<Quotation> all = TableGrammar::quotations(tree);
    const std::vector<Quotation> dashed = dashed_speech(tree);
    return dashed.size() > all.size() ? dashed : all;
  }

  /// A description is reused with the definite article: "un perro" comes back as "el perro".
  [[nodiscard]] NamingPhrase naming_phrase(const Tree& tree, const Mention& mention,
                                           const MentionProperties& properties) const override {
    static const grammar::WordSet definite{"un=el una=la unos=los unas=las"};
    const NamingPhrase found = Rewriter::naming_phrase(tree, mention, properties);
    const std::string_view article =
        found.words.size() < 2 ? "" : definite.value(lower(tree[found.words.begin]));
    return article.empty()
               ? found
               : NamingPhrase{std::string(article) + ' ', {found.words.begin + 1, found.words.end}};
  }

  [[nodiscard]] std::vector<Rewrite> rewrite(const Tree& tree,
                                             std::span<const Anaphor> anaphors) const override {
    std::vector<Rewrite> rewrites;
    for (std::size_t index = 0; index < anaphors.size(); ++index) {
      const Anaphor& anaphor = anaphors[index];
      const Number number = anaphor.properties.number;
      const bool agrees = number == Number::unknown || number == anaphor.referent.number;
      if (Edits edits = agrees ? replace(tree, anaphor) : Edits(); !edits.empty()) {
        rewrites.push_back({{index}, std::move(edits)});
      }
    }
    return rewrites;
  }

 protected:
  /// The stress stays where it was, so "mira" + "lo" is written "míralo". That accent also tells
  /// an imperative from a noun.
  [[nodiscard]] std::string host_verb(std::string_view rest, std::size_t clitics,
                                      const VerbLookup& is_verb) const override {
    std::string plain = without_accent(rest);
    if (plain == rest || (rest.ends_with("ír") && clitics == 1)) {
      const bool is_short = is_one_of(rest, "ir", "ver", "dar", "ser", "haz", "pon", "ten");
      return is_short ? std::string(rest) : TableGrammar::host_verb(rest, clitics, is_verb);
    }
    const bool is_imperative = clitics > 1 || is_verb(plain);
    return is_imperative ? plain : TableGrammar::host_verb(plain, clitics, is_verb);
  }

 private:
  /// A dash that opens a sentence opens speech. The next begins the narrator's aside, and one more
  /// ends that.
  [[nodiscard]] std::vector<Quotation> dashed_speech(const Tree& tree) const {
    const Document& document = tree.document();
    const auto size = static_cast<NodeId>(document.nodes.size());
    const auto opens = [&](NodeId node) {
      return document.sentences[tree[node].sentence].nodes.begin == node;
    };
    const auto cue_after = [&](NodeId dash) {
      for (NodeId word = dash + 1; word < std::min(size, dash + 5); ++word) {
        if (is_speech_verb(tree[word])) {
          return word;
        }
      }
      return no_node;
    };
    std::vector<Quotation> found;
    bool resumes = false;
    for (NodeId open = 0; open < size; ++open) {
      if (!is_dash(tree[open]) || !(opens(open) || resumes)) {
        resumes = resumes && !opens(open);
        continue;
      }
      constexpr NodeId longest = 120;
      NodeId close = open + 1;
      while (close < std::min(size, open + longest) && !is_dash(tree[close]) &&
             !(opens(close) && document.sentences[tree[close].sentence].starts_paragraph)) {
        ++close;
      }
      const bool has_aside =
          close < size && is_dash(tree[close]) && (!opens(close) || cue_after(close) != no_node);
      Quotation quotation{.nodes = {open, close}, .continues = resumes && !opens(open)};
      quotation.cue = has_aside ? cue_after(close) : no_node;
      if (quotation.cue != no_node) {
        const NodeId subject = tree.child(quotation.cue, "nsubj");
        const NodeId next = quotation.cue + 1;
        quotation.speaker = next < size && tree[next].upos == Upos::propn ? next : subject;
      }
      found.push_back(quotation);
      resumes = has_aside;
      open = has_aside ? close : close - 1;
    }
    return found;
  }

  /// No edits when there is no safe way, and the name then follows in brackets.
  [[nodiscard]] Edits replace(const Tree& tree, const Anaphor& anaphor) const {
    const NodeId word = anaphor.word;
    const NodeRange sentence = tree.document().sentences[tree[word].sentence].nodes;
    const std::string phrase = anaphor.referent.phrase();
    switch (anaphor.properties.pronoun) {
      case PronounType::zero: {
        NodeId first = verb_group(tree, word).begin;
        first -= first > sentence.begin && lower(tree[first - 1]) == "no" ? 1 : 0;
        return {insertion(tree[first].span.begin, phrase + ' ')};
      }
      case PronounType::personal:
        if (word > sentence.begin && is_one_of(lower(tree[word - 1]), "a", "de")) {
          return {{{tree[word - 1].span.begin, tree[word].span.end},
                   after_preposition(lower(tree[word - 1]), phrase)}};
        }
        return {{tree[word].span, phrase}};
      case PronounType::possessive:
        return sentence.contains(word + 1) ? replace_possessive(tree, word, sentence, phrase)
                                           : Edits();
      case PronounType::clitic:
        return replace_clitic(tree, anaphor, sentence);
      default:
        return {};
    }
  }

  /// "su casa" is "la casa de Ana".
  static Edits replace_possessive(const Tree& tree, NodeId word, NodeRange sentence,
                                  const std::string& owner) {
    const Node& noun = tree[word + 1];
    const bool is_plural = lower(tree[word]) == "sus";
    const bool is_feminine = noun.feature("Gender") == "Fem";
    // A feminine noun that starts with a stressed "a" takes "el".
    if (noun.upos != Upos::noun || noun.feature("Gender").empty() ||
        !is_one_of(lower(tree[word]), "su", "sus") ||
        is_one_of(lower(noun), "alma", "arma", "agua", "área", "hambre", "aula")) {
      return {};
    }
    const std::array<std::string, 4> articles{"el ", "los ", "la ", "las "};
    Edit article{{tree[word].span.begin, noun.span.begin},
                 articles.at((is_feminine ? 2 : 0) + (is_plural ? 1 : 0))};
    if (word > sentence.begin && is_one_of(lower(tree[word - 1]), "a", "de")) {
      article = {{tree[word - 1].span.begin, noun.span.begin},
                 after_preposition(lower(tree[word - 1]), article.replacement)};
    }
    NodeId last = word + 1;
    while (sentence.contains(last + 1) && tree[last + 1].upos == Upos::adj) {
      ++last;
    }
    const bool is_named = sentence.contains(last + 1) && tree[last + 1].upos == Upos::propn;
    return is_named ? Edits()
                    : Edits{article,
                            insertion(tree[last].span.end, ' ' + after_preposition("de", owner))};
  }

  /// "la vio" is "vio a Ana", and "verla" is "ver a Ana". "le" stays: "le habló a Ana".
  [[nodiscard]] Edits replace_clitic(const Tree& tree, const Anaphor& anaphor,
                                     NodeRange sentence) const {
    const NodeId word = anaphor.word;
    const NodeId verb = anaphor.properties.governor;
    const auto is_cluster = [&](NodeId other) {
      return sentence.contains(other) && is_clitic(tree, other);
    };
    if (!sentence.contains(verb) || tree[verb].upos != Upos::verb || is_cluster(word - 1) ||
        is_cluster(word + 1) || !sentence.contains(word + 1)) {
      return {};
    }
    const Referent& referent = anaphor.referent;
    const bool is_dative = anaphor.properties.role == Role::indirect_object;
    const bool takes_a = is_dative || referent.semantic_class == SemanticClass::person;
    Edits edits{
        insertion(token_of(tree.document(), verb).end,
                  ' ' + (takes_a ? after_preposition("a", referent.phrase()) : referent.phrase()))};
    if (!is_dative && is_enclitic(tree, word)) {
      edits.push_back({{tree[word - 1].span.begin, tree[word].span.end}, lower(tree[word - 1])});
    } else if (!is_dative) {
      edits.push_back({{tree[word].span.begin, tree[word + 1].span.begin}, ""});
    }
    return edits;
  }
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Spanish>("spanish"); }
