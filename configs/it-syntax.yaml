# Italian words, tags, trees and names, scored on ISDT dev from raw text.
language: italian
data:
  exclude: isdt/dev
  test: isdt/dev
  given: []
pipeline:
  preprocess:
    - use: tokenizer
      train: &treebanks
        - isdt/extra
        - vit
        - partut/train
        - partut/test
        - markit
        - parlamint
        - valico/corrected
        - twittiro
        - postwita
        - kiparla
      verbs: wiktionary-verbs
      lexicons: morphit
    - use: tagger
      train: *treebanks
      conventions: [isdt/extra, parlamint, valico/corrected]
      outliers: [twittiro, postwita, kiparla]
      grammar: corpora/it-fiction.grammar
      doubtful: markit
      lexicons: [morphit, wiktionary-verbs, first-names]
      ignored_features: [ExtPos, Typo, VerbType, Negative, Degree=Comp, Degree=Sup, Gender=Com, Number=Com]
      tenses: [Past, Past, Imp]
      labels:
        # Morph-it!, in EAGLES tags
        - "NC* NOUN"
        - "NCM* Gender=Masc"
        - "NCF* Gender=Fem"
        - "NC?S* Number=Sing"
        - "NC?P* Number=Plur"
        - "AQ* ADJ"
        - "AQ?M* Gender=Masc"
        - "AQ?F* Gender=Fem"
        - "AQ??S* Number=Sing"
        - "AQ??P* Number=Plur"
        - "RG ADV"
        - "I INTJ"
        # First names
        - "[MF] PROPN"
        # The columns of the verb table
        - "inf VERB VerbForm=Inf"
        - "ger VERB VerbForm=Ger"
        - "part.past* VERB VerbForm=Part Tense=Past Gender=Masc Number=Sing"
        - "part.past.f? Gender=Fem"
        - "part.past.?p Number=Plur"
        - "*.[123][sp] VERB VerbForm=Fin Tense=Pres"
        - "ind.* Mood=Ind"
        - "sub.* Mood=Sub"
        - "cond.* Mood=Cnd"
        - "imp.[12]? Mood=Imp"
        - "imp.3? Mood=Sub"
        - "*.impf.* Tense=Imp"
        - "ind.past.* Tense=Past"
        - "ind.fut.* Tense=Fut"
        - "*.1? Person=1"
        - "*.2? Person=2"
        - "*.3? Person=3"
        - "*.[123]s Number=Sing"
        - "*.[123]p Number=Plur"
      variants:
        - "part.past -o +a part.past.fs"
        - "part.past -o +i part.past.mp"
        - "part.past -o +e part.past.fp"
        # Before an enclitic, and in older prose
        - "inf -re +r"
        - "inf -rre +r"
        - "imp.2s -' +"
        - "imp.2s -' +c"
        - "imp.2s -' +l"
        - "imp.2s -' +m"
        - "imp.2s -' +n"
        - "imp.2s -' +t"
        - "ind.impf.3p -no +n"
        - "ind.pres.3p -anno +an"
    - use: parser
      train: *treebanks
      conventions: [isdt/extra, parlamint, valico/corrected]
      outliers: [twittiro, postwita, kiparla]
      grammar: corpora/it-fiction.grammar
      verb_tables: wiktionary-verbs
      merged_relations: [parataxis, vocative, discourse, ccomp]
    - use: names
      train: *treebanks
      first_names: first-names
      cues: resources/it-name-cues.yaml
scorer: ud
