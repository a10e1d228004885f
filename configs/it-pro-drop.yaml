# What shifting dropped subjects onto their verbs is worth, on GOLEMcoref Italian from raw text.
extends: sample.yaml
data:
  train: golem-it/train
  folds: 3
  test: [golem-it/train, {use: golem-it/dev, folds: false}]
seeds: [1, 2, 3]
compare:
  shifting off: {pipeline: {mentions: {use: dependency, zeros: false}}}
  shifting on: {}
report: {title: Pro-drop shifting, metrics: [mentions, zero, muc, bcub, ceafe, conll]}
