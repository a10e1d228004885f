# Trains all of pipelines/it-fast-open, on data that allows commercial use:
#   pipelines/retrain it-fast-open
# The other corpora only score it.
extends: it-syntax-open.yaml
data:
  train: [{use: open-it, scheme: default}, sample-it/train, meantime-it]
  given: [words, zeros]
  test: {use: sample-it/test, given: []}
pipeline:
  mentions: dependency
  encoder: {use: ranking, cast: true}
  decoder: best-first
# No corpus here teaches this one, so rules alone follow it.
schemes: {golem: {}}
scorer: conll
