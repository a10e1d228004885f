language: italian
data:
  train: /mnt/inputs/corpus.txt
  test: /mnt/inputs/corpus.txt
pipeline:
  preprocess:
    - use: tokenizer
      verbs: []
      lexicons: []
      longest_sentence: 150
      train: /mnt/inputs/treebank.conllu
    - use: tagger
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
      train: /mnt/inputs/treebank.conllu
    - use: parser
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
      train: /mnt/inputs/treebank.conllu
    - use: names
      first_names: []
      cues: []
      train: /mnt/inputs/treebank.conllu
  mentions:
    use: dependency
    zeros: true
    threshold: -0.5
    hidden: 0
    epochs: 8
    regularisation: 0.01
    min_documents: 2
  encoder:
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
  decoder:
    use: best-first
    threshold: 0
scorer: conll
seed: 1
