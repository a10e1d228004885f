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
      conventions: [isdt/extra, parlamint, valico/corrected]
      outliers: [twittiro, postwita, kiparla]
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
      conventions: [isdt/extra, parlamint, valico/corrected]
      outliers: [twittiro, postwita, kiparla]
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
    use: spans
  encoder:
    use: fast
    transformer: FacebookAI/xlm-roberta-large
    revision: c23d21b0620b635a76227c604d44e43a9f0ee389
    layers: []
    segment: 512
    context: 96
    tuning: frozen
    tuned_layers: 4
    adapter_rank: 8
    cache: training
    batch_pieces: 16384
    device: auto
    precision: fastest
    window: 2
    hidden: 256
    pair_hidden: 128
    dropout: 0.3
    max_width: 80
    entities: 32
    features: [distance, mention-type, string-match, alias, gender, number, semantic-class, apposition, person, binding, grammatical-role, recency, salience, prominence, lookahead, speech, lexical]
    classic_weight: 0.2
    anchor_weight: 0.5
    zero_vote: 2
    clitic_vote: 12
    speech_vote: 3
    threshold: 0
    link_bias: 0
    cast: true
    start: []
    epochs: 10
    patience: 0
    rate: 0.001
    transformer_rate: 5e-05
    warmup: 0.05
    transformer_warmup: 0.1
    weight_decay: 0.05
    transformer_weight_decay: 0.01
    clip: 1
    accumulate: 1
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
