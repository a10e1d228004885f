format: 1
stages:
  preprocess/tokenizer:
    version: 1
    options:
      use: tokenizer
      verbs: []
      lexicons: []
      longest_sentence: 150
    files:
      tokenizer.bin: xxh128:bcddf38c90711325c8268f14bf7cb03d
  preprocess/tagger:
    version: 1
    options:
      use: tagger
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
    files:
      tagger.bin: xxh128:a7b2e1bf43224415fd31bc3aff37c7e1
  preprocess/parser:
    version: 1
    options:
      use: parser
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
    files:
      parser.bin: xxh128:10e9468b63eac7180c67ae13f87ccf2c
  preprocess/names:
    version: 1
    options:
      use: names
      first_names: [resources/en-first-names.tsv]
      cues: [resources/en-name-cues.yaml]
    files:
      names.bin: xxh128:8be79206cc52dbe21fcccf601955abfd
  mentions/dependency:
    version: 1
    options:
      use: dependency
      zeros: true
      threshold: -0.5
      hidden: 16
      epochs: 8
      regularisation: 0.01
    files:
      mentions.bin: xxh128:51609fd8c491a1af61d3080c5bccf2c7
  encoder/ranking:
    version: 1
    options:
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
    files:
      ranker.bin: xxh128:411d51f0df2eb93f4a6032a8385eb269
