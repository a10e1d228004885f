language:
  use: italian
  properties: true
pipeline:
  preprocess:
    - use: tokenizer
      verbs: [wiktionary-verbs]
      lexicons: [morphit]
      longest_sentence: 150
      model: .
    - use: tagger
      conventions: [parlamint, valico/corrected]
      outliers: [twittiro]
      grammar: [corpora/it-fiction.grammar]
      generated: 0.1
      epochs: 14
      embedding: 64
      state: 64
      layers: 1
      dropout: 0.15
      rate: 0.004
      least_count: 2
      doubtful: [markit]
      lexicons: [morphit, wiktionary-verbs, first-names]
      labels: [NC* NOUN, NCM* Gender=Masc, NCF* Gender=Fem, "NC?S* Number=Sing", "NC?P* Number=Plur", AQ* ADJ, "AQ?M* Gender=Masc", "AQ?F* Gender=Fem", "AQ??S* Number=Sing", "AQ??P* Number=Plur", RG ADV, I INTJ, "[MF] PROPN", inf VERB VerbForm=Inf, ger VERB VerbForm=Ger, part.past* VERB VerbForm=Part Tense=Past Gender=Masc Number=Sing, "part.past.f? Gender=Fem", "part.past.?p Number=Plur", "*.[123][sp] VERB VerbForm=Fin Tense=Pres", ind.* Mood=Ind, sub.* Mood=Sub, cond.* Mood=Cnd, "imp.[12]? Mood=Imp", "imp.3? Mood=Sub", "*.impf.* Tense=Imp", ind.past.* Tense=Past, ind.fut.* Tense=Fut, "*.1? Person=1", "*.2? Person=2", "*.3? Person=3", "*.[123]s Number=Sing", "*.[123]p Number=Plur"]
      variants: [part.past -o +a part.past.fs, part.past -o +i part.past.mp, part.past -o +e part.past.fp, inf -re +r, inf -rre +r, imp.2s -' +, imp.2s -' +c, imp.2s -' +l, imp.2s -' +m, imp.2s -' +n, imp.2s -' +t, ind.impf.3p -no +n, ind.pres.3p -anno +an]
      tenses: [Past, Past, Imp]
      ignored_features: [ExtPos, Typo, VerbType, Negative, Degree=Comp, Degree=Sup, Gender=Com, Number=Com]
      model: .
    - use: parser
      conventions: [parlamint, valico/corrected]
      outliers: [twittiro]
      grammar: [corpora/it-fiction.grammar]
      generated: 0.1
      epochs: 20
      embedding: 96
      state: 96
      layers: 2
      dropout: 0.15
      rate: 0.004
      least_count: 2
      merged_relations: [parataxis, vocative, discourse, ccomp]
      verb_tables: [wiktionary-verbs]
      verb_class: aux
      confusion: 0.1
      model: .
    - use: names
      first_names: [first-names]
      cues: [resources/it-name-cues.yaml]
      model: .
  mentions:
    use: dependency
    zeros: true
    threshold: -0.5
    hidden: 16
    epochs: 8
    regularisation: 0.01
    min_documents: 2
    model: .
  encoder:
    use: ranking
    features: [distance, mention-type, string-match, alias, gender, number, semantic-class, apposition, person, binding, grammatical-role, recency, salience, prominence, lookahead, speech, lexical]
    learning: likelihood
    rehearsal: false
    window: 24
    hidden: 16
    members: 5
    epochs: 6
    rate: 0.05
    dropout: 0.15
    regularisation: 0.002
    min_documents: 3
    cataphora: false
    partial: []
    link_bias: 0
    cast: true
    model: .
  decoder:
    use: best-first
    threshold: 0
scheme: default
schemes:
  default:
    entities: []
    singletons: false
    zeros: [finite, coordinated, imperative]
    relative_pronouns: false
    reflexives: false
    demonyms: false
    predicates: false
    relative_clauses: false
    appositions: separate
  meantime:
    entities: [person, group, organisation, place, thing]
    singletons: true
    zeros: []
    relative_pronouns: true
    reflexives: false
    demonyms: true
    predicates: true
    relative_clauses: true
    appositions: nested
  golem:
    entities: [person, animal, group]
    singletons: true
    zeros: [finite, coordinated, imperative, non-finite]
    relative_pronouns: false
    reflexives: true
    demonyms: false
    predicates: true
    relative_clauses: false
    appositions: separate
