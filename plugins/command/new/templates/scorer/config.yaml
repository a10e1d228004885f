# Runs the plugin on the Italian sample corpus that comes with Rimando:
#   rimando experiment config.yaml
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
scorer: example
