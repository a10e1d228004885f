# Predicts chains, in run/, which the new command can count:
#   rimando experiment config.yaml --out run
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
