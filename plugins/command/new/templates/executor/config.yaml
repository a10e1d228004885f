# Has the plugin run a small grid on the Italian sample corpus that comes with Rimando:
#   rimando ablate config.yaml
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
executor: {use: example, jobs: 2}
vary: {pipeline.decoder: [best-first, closest-first]}
