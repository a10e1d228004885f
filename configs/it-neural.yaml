# Trains the head of pipelines/it-neural, over it-fast's preprocessing:
#   pipelines/retrain it-neural
extends: sample.yaml
data:
  # MEANTIME is small beside the others, and alone in its scheme, so an epoch reads it three times.
  train: [open-it, sample-it/train, golem-it/train, meantime-it, meantime-it, meantime-it]
  given: [words, zeros]
  test: [golem-it/dev, {use: golem-it/dev, given: []}, {use: sample-it/test, given: []}]
pipeline:
  mentions: spans
  encoder:
    use: fast
    transformer: FacebookAI/xlm-roberta-large
    revision: c23d21b0620b635a76227c604d44e43a9f0ee389
    precision: fastest
    segment: 512
    context: 96
    threshold: 0
    classic_weight: 0.2
    zero_vote: 2
    clitic_vote: 12
    speech_vote: 3
    cast: true
    epochs: 10
