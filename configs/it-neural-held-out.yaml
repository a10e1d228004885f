# it-neural's head with a third of the GOLEMcoref training stories and one MEANTIME topic held out,
# to choose settings on.
extends: it-neural.yaml
data:
  train:
    - open-it
    - sample-it/train
    - {use: golem-it/train, except_fold: 1/3}
    - &meantime {use: meantime-it, except_fold: 1/3, by: folder}
    - *meantime
    - *meantime
  test:
    - {use: golem-it/train, only_fold: 1/3}
    - {use: golem-it/train, only_fold: 1/3, given: []}
    - {use: meantime-it, only_fold: 1/3, by: folder}
    - sample-it/test
pipeline:
  encoder: {cache: always}
