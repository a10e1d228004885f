# What the table and the C++ add, on folds of train and on dev.
extends: classic.yaml
data:
  folds: 3
  test:
    - golem-es/train
    - {use: golem-es/train, given: []}
    - {use: golem-es/dev, folds: false}
    - {use: golem-es/dev, folds: false, given: []}
seeds: [1, 2, 3]
compare:
  generic: {language: {use: generic, code: es, pro_drop: true}}
  table: {language: {use: table, file: spanish.yaml}}
  spanish: {}
report: {baseline: generic}
