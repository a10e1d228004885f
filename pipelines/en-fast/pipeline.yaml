language:
  use: english
  properties: true
pipeline:
  preprocess:
    - use: tokenizer
      verbs: []
      lexicons: []
      longest_sentence: 150
      model: .
    - use: tagger
      conventions: []
      outliers: []
      grammar: []
      generated: 0.1
      epochs: 14
      embedding: 64
      state: 80
      layers: 1
      dropout: 0.15
      rate: 0.004
      least_count: 2
      doubtful: []
      lexicons: []
      labels: []
      variants: []
      tenses: []
      ignored_features: [ExtPos, Typo, Style, NumForm, Abbr, Foreign, "Gender=Fem,Masc"]
      model: .
    - use: parser
      conventions: []
      outliers: []
      grammar: []
      generated: 0.1
      epochs: 24
      embedding: 96
      state: 112
      layers: 2
      dropout: 0.2
      rate: 0.004
      least_count: 2
      merged_relations: []
      verb_tables: []
      verb_class: aux
      confusion: 0.2
      model: .
    - use: names
      first_names: [resources/en-first-names.tsv]
      cues: [resources/en-name-cues.yaml]
      model: .
  mentions:
    use: dependency
    zeros: true
    threshold: -0.5
    hidden: 16
    epochs: 8
    regularisation: 0.01
    model: .
  encoder:
    use: ranking
    features: [distance, mention-type, string-match, alias, gender, number, semantic-class, apposition, person, binding, grammatical-role, recency, salience, prominence, lookahead, speech, lexical, neighbours, focus, voices]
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
    cataphora: true
    partial: [gap/development]
    rehearsal_bias: 0.3
    link_bias: 0.3
    model: .
  decoder:
    use: best-first
    threshold: 0
scheme: ontonotes
keep: [speakers, words, zeros]
schemes:
  ontonotes:
    entities: []
    singletons: false
    zeros: []
    relative_pronouns: false
    reflexives: true
    demonyms: false
    predicates: false
    relative_clauses: true
    appositions: joined
  litbank:
    entities: [person, group, organisation, place]
    singletons: true
    zeros: []
    relative_pronouns: false
    reflexives: true
    demonyms: false
    predicates: true
    relative_clauses: true
    appositions: separate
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
