# What the later steps share: the stages that syntax.yaml trained, and GOLEMcoref's dev stories.
language: spanish
data:
  given: [words, zeros]
  test: [golem-es/dev, {use: golem-es/dev, given: []}]
pipeline:
  preprocess:
    - {use: tokenizer, model: runs/syntax}
    - {use: tagger, model: runs/syntax}
    - {use: parser, model: runs/syntax}
    - {use: names, model: runs/syntax}
  mentions: dependency
  encoder: ranking
  decoder: best-first
scorer: conll
