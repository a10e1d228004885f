# Trains all of pipelines/it-fast, once it-neural has labelled the novels:
#   pipelines/retrain it-fast
extends: it-syntax.yaml
data:
  train:
    # Without its singletons, or they would teach `dependency` to filter the default scheme's mentions.
    - {use: open-it, scheme: default}
    - sample-it/train
    - golem-it/train
    # Once more without its zero positions, to learn which dropped subjects that scheme marks.
    - {use: golem-it/train, given: [words]}
    - meantime-it
    - {use: ../runs/novels, scheme: golem, genre: fiction}
  given: [words, zeros]
  test: [golem-it/dev, {use: golem-it/dev, given: []}, {use: sample-it/test, given: []}]
pipeline:
  # Rare features are left out, to keep the weights small.
  mentions: {use: dependency, min_documents: 3}
  encoder: {use: ranking, min_documents: 8, link_bias: 1, cast: true}
  decoder: best-first
scorer: conll
