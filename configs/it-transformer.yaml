# The `fast` encoder over frozen XLM-R on GOLEMcoref Italian, given words and zeros and from raw text.
extends: sample.yaml
data:
  train: golem-it/train
  given: [words, zeros]
  test: [golem-it/dev, {use: golem-it/dev, given: []}]
pipeline:
  mentions: spans
  # The threshold was chosen on folds of train; from raw text the default finds too many zeros.
  encoder: {use: fast, threshold: 0.5}
