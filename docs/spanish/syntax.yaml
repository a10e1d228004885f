# Words, tags, trees and names from UD alone, and rules that need no coreference corpus.
language: spanish
data:
  train: ud-es/train
  test: [{use: golem-es/dev, given: [words, zeros]}, {use: golem-es/dev, given: []}]
pipeline:
  preprocess:
    - tokenizer
    - {use: tagger, epochs: 12}
    - {use: parser, epochs: 14}
    - names
  mentions: dependency-rules
  encoder: sieves
  decoder: best-first
scorer: conll
