# it-fast's resolver by cross-validation, over its shipped preprocessing. A fold holds a third of the
# GOLEMcoref training stories and one MEANTIME topic. First run
#   pipelines/label-novels it-neural runs/novels
extends: it-fast.yaml
data:
  exclude: null
  folds: {count: 3, by: folder}
  test:
    - golem-it/train
    - {use: golem-it/train, given: []}
    - {use: meantime-it, given: [words]}
    - {use: meantime-it, given: []}
pipeline:
  preprocess:
    - {use: tokenizer, model: it-fast}
    - {use: tagger, model: it-fast}
    - {use: parser, model: it-fast}
    - {use: names, model: it-fast}
