# Trains a resolver on the bundled sample corpus and scores it from raw text. Needs no other data.
language: italian
data: {train: sample-it/train, test: sample-it/test}
pipeline:
  preprocess:
    - {use: tokenizer, model: it-fast}
    - {use: tagger, model: it-fast}
    - {use: parser, model: it-fast}
    - {use: names, model: it-fast}
  mentions: dependency
  encoder: ranking
  decoder: best-first
scorer: conll
