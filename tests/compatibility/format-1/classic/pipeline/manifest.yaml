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
      tokenizer.bin: xxh128:f0f5b877ca684cd4e3b9017265864ff2
  preprocess/tagger:
    version: 1
    options:
      use: tagger
      conventions: []
      outliers: []
      grammar: []
      generated: 0.1
      epochs: 150
      embedding: 16
      state: 16
      layers: 1
      dropout: 0
      rate: 0.004
      least_count: 4
      doubtful: []
      lexicons: []
      labels: []
      variants: []
      tenses: []
      ignored_features: [ExtPos, Typo]
    files:
      tagger.bin: xxh128:0df38f59e1253f9b45487160ffafbe13
  preprocess/parser:
    version: 1
    options:
      use: parser
      conventions: []
      outliers: []
      grammar: []
      generated: 0.1
      epochs: 150
      embedding: 16
      state: 16
      layers: 1
      dropout: 0
      rate: 0.004
      least_count: 4
      merged_relations: []
      verb_tables: []
      verb_class: aux
      confusion: 0.1
    files:
      parser.bin: xxh128:1a6cc29fe22b4d6741c491ad5212523a
  preprocess/names:
    version: 1
    options:
      use: names
      first_names: []
      cues: []
    files:
      names.bin: xxh128:729d43caeab93141a393c3fbb8336674
  mentions/dependency:
    version: 1
    options:
      use: dependency
      zeros: true
      threshold: -0.5
      hidden: 0
      epochs: 8
      regularisation: 0.01
      min_documents: 2
    files:
      mentions.bin: xxh128:efb4a0aa5716709b90abff2371415b33
  encoder/ranking:
    version: 1
    options:
      use: ranking
      features: [distance, mention-type, string-match, gender, number]
      learning: likelihood
      rehearsal: false
      window: 24
      hidden: 2
      members: 1
      epochs: 6
      rate: 0.05
      dropout: 0.15
      regularisation: 0.002
      min_documents: 2
      cataphora: false
      partial: []
      link_bias: 0
    files:
      ranker.bin: xxh128:5a5219f7e6e0a6f84644ea781576d85f
