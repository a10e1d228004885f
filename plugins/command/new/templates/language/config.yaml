# Rules over a tagger and a parser. Until you name your own treebank and corpus, they are Italian:
#   rimando experiment config.yaml
language: example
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
