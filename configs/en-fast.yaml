# Trains all of pipelines/en-fast:
#   pipelines/retrain en-fast
extends: en-syntax.yaml
data:
  train: [ontogum/train, litbank/train, gap/development]
  given: [words, speakers]
  test: ontogum/dev
keep: [words, zeros, speakers]
scheme: ontonotes
pipeline:
  mentions:
    use: dependency
    train: [ontogum/train, litbank/train]
  encoder:
    use: ranking
    features: [discourse, neighbours, focus, voices]
    cataphora: true
    partial: gap/development
    rehearsal_bias: 0.3
    link_bias: 0.3
  decoder: best-first
scorer: conll
