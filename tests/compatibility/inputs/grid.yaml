language: italian
data: {test: corpus.txt}
pipeline:
  preprocess:
    - {use: tokenizer, model: ../runs/classic}
    - {use: tagger, model: ../runs/classic}
    - {use: parser, model: ../runs/classic}
    - {use: names, model: ../runs/classic}
  mentions: {use: dependency, model: ../runs/classic}
  decoder: best-first
scorer: conll
compare:
  ranking: {pipeline: {encoder: {use: ranking, model: ../runs/classic}}}
  sieves: {pipeline: {encoder: sieves}}
