# it-fast-open's resolver with each MEANTIME topic left out in turn, over its shipped preprocessing.
extends: it-fast-open.yaml
data:
  exclude: null
  folds: {count: 3, by: folder}
  test: {use: meantime-it, given: [words]}
pipeline:
  preprocess:
    - {use: tokenizer, model: it-fast-open}
    - {use: tagger, model: it-fast-open}
    - {use: parser, model: it-fast-open}
    - {use: names, model: it-fast-open}
