# The classic encoders and `fast` over four frozen transformers, on GOLEMcoref Italian: folds of
# train, with dev beside them. About 80 minutes of one core.
#   ./rimando ablate configs/it-encoders.yaml --jobs 2
extends: sample.yaml
data:
  train: golem-it/train
  given: [words, zeros]
  folds: 3
  test: [golem-it/train, {use: golem-it/dev, folds: false}]
seeds: [1, 2]
compare:
  pairwise:
    pipeline:
      encoder: pairwise
      decoder: {use: best-first, threshold: -1}
  ranking: {}
  fast XLM-R:
    pipeline:
      mentions: spans
      encoder: {use: fast, epochs: 8, threshold: 0.5, cache: always, transformer: FacebookAI/xlm-roberta-base}
  fast mBERT:
    pipeline:
      mentions: spans
      encoder: {use: fast, epochs: 8, threshold: 0.5, cache: always, transformer: google-bert/bert-base-multilingual-cased}
  fast DistilBERT:
    pipeline:
      mentions: spans
      encoder: {use: fast, epochs: 8, threshold: 0.5, cache: always, transformer: distilbert/distilbert-base-multilingual-cased}
  fast MiniLM:
    pipeline:
      mentions: spans
      encoder: {use: fast, epochs: 8, threshold: 0.5, cache: always, transformer: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
report: {title: Encoders on GOLEMcoref Italian, baseline: ranking, pairs: all}
