# it-fast's resolver with a third of the GOLEMcoref training stories and one MEANTIME topic held out.
# First run
#   pipelines/label-novels it-neural runs/novels
extends: it-fast-folds.yaml
data:
  folds: null
  train:
    - {use: open-it, scheme: default}
    - sample-it/train
    - {use: golem-it/train, except_fold: 1/3}
    - {use: golem-it/train, given: [words], except_fold: 1/3}
    - {use: meantime-it, except_fold: 1/3, by: folder}
    - {use: ../runs/novels, scheme: golem, genre: fiction}
  test:
    - {use: golem-it/train, only_fold: 1/3}
    - {use: golem-it/train, only_fold: 1/3, given: []}
    - {use: meantime-it, only_fold: 1/3, by: folder, given: [words]}
