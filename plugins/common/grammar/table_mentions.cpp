// What a table says of a mention.
#include <algorithm>

#include "common/grammar/generic.hpp"
#include "common/grammar/quotations.hpp"
#include "common/grammar/table_grammar.hpp"
#include "rimando/unicode.hpp"

namespace rimando::grammar {
namespace {

using Row = LanguageTable::Row;

/// The first row for a key that suits the tag.
const Row* find_row(const LanguageTable::Rows& rows, std::string_view key, Upos tag) {
  const auto found = rows.find(key);
  if (found == rows.end()) {
    return nullptr;
  }
  const auto row = std::ranges::find_if(found->second, [&](const Row& own) {
    return own.tags.empty() || std::ranges::count(own.tags, tag) > 0;
  });
  return row == found->second.end() ? nullptr : &*row;
}

void apply(const Row* row, MentionProperties& properties) {
  if (row != nullptr) {
    properties.gender = row->gender.value_or(properties.gender);
    properties.number = row->number.value_or(properties.number);
    properties.person = row->person.value_or(properties.person);
    properties.semantic_class = row->semantic_class.value_or(properties.semantic_class);
    properties.referential = properties.referential && row->referential;
  }
}

}  // namespace

void TableGrammar::agree(const Node& word, MentionProperties& properties) const {
  const std::string form = unicode::lowercase(word.form);
  // The longer ending overrules the shorter, and the word overrules both.
  for (std::size_t size = 1; size <= std::min(form.size(), table_.longest_ending); ++size) {
    apply(find_row(table_.agreement_by_ending, std::string_view(form).substr(form.size() - size),
                   word.upos),
          properties);
  }
  const Row* row = find_row(table_.agreement_by_word, form, word.upos);
  apply(row == nullptr ? find_row(table_.agreement_by_word, lemma_of(word), word.upos) : row,
        properties);
}

Gender TableGrammar::gender_of_subject(const Tree& tree, NodeId predicate) const {
  const bool is_copular = tree.child(predicate, "cop") != no_node;
  const NodeId adjective = is_copular || tree.child(predicate, "obj") != no_node
                               ? predicate
                               : tree.child(predicate, "xcomp");
  MentionProperties shown;
  if (adjective != no_node && tree[adjective].upos == Upos::adj) {
    read_agreement(tree[adjective], shown);
    agree(tree[adjective], shown);
  }
  return shown.gender;
}

void TableGrammar::describe_zero(const Tree& tree, NodeId verb,
                                 MentionProperties& properties) const {
  const NodeId predicate = properties.governor == no_node ? verb : properties.governor;
  const NodeId finite = finite_verb(tree, predicate);
  // Where a corpus puts a zero there is a verb, whatever the tagger says.
  const Node shown{.form = tree[finite == no_node ? verb : finite].form, .upos = Upos::verb};
  agree(shown, properties);
  properties.gender = gender_of_subject(tree, predicate);
  if (properties.person == Person::first || properties.person == Person::second) {
    properties.semantic_class = SemanticClass::person;
  }
}

bool TableGrammar::describe_pronoun(const Tree& tree, NodeId word,
                                    MentionProperties& properties) const {
  const std::string form = unicode::lowercase(tree[word].form);
  const Upos tag = is_enclitic(tree, word) ? Upos::pron : tree[word].upos;
  const Row* row = find_row(table_.pronouns, form, tag);
  if (row == nullptr) {
    return false;
  }
  properties = {.kind = MentionKind::pronoun,
                .pronoun = row->pronoun,
                .person = Person::third,
                .role = row->pronoun == PronounType::possessive
                            ? Role::possessor
                            : row->role.value_or(properties.role),
                .governor = properties.governor,
                .polite = row->polite,
                .head = form};
  apply(row, properties);
  if (properties.person == Person::third) {
    return true;
  }
  properties.semantic_class = SemanticClass::person;
  if (row->pronoun == PronounType::clitic && properties.governor != no_node) {
    MentionProperties subject{.governor = properties.governor};
    if (const NodeId finite = finite_verb(tree, properties.governor); finite != no_node) {
      read_agreement(tree[finite], subject);
      agree(tree[finite], subject);
    }
    const bool is_reflexive =
        subject.person == properties.person && subject.number == properties.number;
    properties.pronoun = is_reflexive ? PronounType::reflexive : properties.pronoun;
  }
  return true;
}

void TableGrammar::describe_name(const Tree& tree, NodeId word,
                                 MentionProperties& properties) const {
  std::vector<std::string>& name = properties.name;
  const Gender by_article =
      tree.child(word, "det") == no_node ? Gender::unknown : properties.gender;
  MentionProperties titled;
  for (; name.size() > 1 && table_.titles.contains(name.front()); name.erase(name.begin())) {
    agree({.form = name.front(), .upos = Upos::noun}, titled);
  }
  // A forename tells the gender, and a surname does not.
  properties.gender = Gender::unknown;
  agree({.form = name.front(), .upos = Upos::propn}, properties);
  for (const Gender surer : {by_article, titled.gender}) {
    properties.gender = surer == Gender::unknown ? properties.gender : surer;
  }
  properties.number = properties.number == Number::unknown ? Number::singular : properties.number;
}

MentionProperties TableGrammar::describe(const Tree& tree, const Mention& mention) const {
  const NodeId own = mention.head == no_node ? head(tree, mention) : mention.head;
  if (tree[own].empty && mention.anchor != no_node && mention.kind == MentionKind::pronoun) {
    MentionProperties clitic =
        UniversalGrammar::describe(tree, make_mention({mention.anchor, mention.anchor + 1}));
    describe_pronoun(tree, mention.anchor, clitic);
    clitic.kind = MentionKind::pronoun;
    return clitic;
  }
  MentionProperties properties = UniversalGrammar::describe(tree, mention);
  if (properties.kind == MentionKind::zero) {
    describe_zero(tree, visible_word(tree.document(), mention), properties);
    return properties;
  }
  if (properties.coordination) {
    MentionProperties first;
    agree(tree[own], first);
    if (first.semantic_class != SemanticClass::unknown) {
      properties.semantic_class = first.semantic_class;
    }
    return properties;
  }
  if (!describe_pronoun(tree, own, properties) && properties.pronoun == PronounType::none) {
    if (properties.name.empty()) {
      agree(tree[own], properties);
    } else {
      describe_name(tree, own, properties);
    }
  }
  // Features of a possessive are those of what is owned.
  if (properties.pronoun != PronounType::possessive) {
    agree_with_partner(tree, own, properties);
  }
  if (properties.gender == Gender::unknown && properties.role == Role::subject &&
      properties.governor != no_node) {
    properties.gender = gender_of_subject(tree, properties.governor);
  }
  return properties;
}

bool TableGrammar::is_speech_verb(const Node& word) const {
  return table_.speech_verbs.contains(lemma_of(word)) ||
         table_.speech_verbs.contains(unicode::lowercase(word.form));
}

std::vector<Quotation> TableGrammar::quotations(const Tree& tree) const {
  return table_.speech_verbs.empty()
             ? UniversalGrammar::quotations(tree)
             : quoted_speech(tree, [&](NodeId word) { return is_speech_verb(tree[word]); });
}

bool TableGrammar::is_clitic(const Tree& tree, NodeId word) const {
  const Row* row = find_row(table_.pronouns, unicode::lowercase(tree[word].form), tree[word].upos);
  return is_enclitic(tree, word) ||
         (row != nullptr && table_.clitics.forms.contains(unicode::lowercase(tree[word].form)));
}

bool TableGrammar::is_enclitic(const Tree& tree, NodeId word) const {
  return word > 0 && !tree[word].empty && !tree[word - 1].empty &&
         tree[word - 1].sentence == tree[word].sentence && tree[word - 1].upos != Upos::punct &&
         tree[word - 1].span.end == tree[word].span.begin &&
         table_.clitics.forms.contains(unicode::lowercase(tree[word].form));
}

}  // namespace rimando::grammar
