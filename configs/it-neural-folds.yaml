# it-neural's head by cross-validation. A fold holds a third of the GOLEMcoref training stories and
# one MEANTIME topic.
extends: it-neural.yaml
data:
  folds: {count: 3, by: folder}
  test:
    - golem-it/train
    - {use: golem-it/train, given: []}
    - {use: meantime-it, given: [words]}
    - {use: meantime-it, given: []}
pipeline:
  encoder: {cache: always}
