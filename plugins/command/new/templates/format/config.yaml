# Stores a pipeline, whose chains can then be written in the new format:
#   rimando experiment config.yaml --out run
#   rimando resolve story.txt --pipeline run --to example
language: italian
data: {test: sample-it/test}
pipeline:
  preprocess:
    - {use: tokenizer, model: it-fast}
    - {use: tagger, model: it-fast}
    - {use: parser, model: it-fast}
    - {use: names, model: it-fast}
  mentions: dependency-rules
  encoder: sieves
  decoder: best-first
scorer: conll
