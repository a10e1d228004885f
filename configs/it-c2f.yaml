# The paper's architecture on GOLEMcoref Italian, cut down to train on one core: a frozen
# transformer under a small head.
data: {train: golem-it/train, test: golem-it/dev, given: [words, zeros]}
pipeline:
  mentions: spans
  encoder:
    use: c2f
    transformer: FacebookAI/xlm-roberta-base
    tuning: frozen
    layers: [7, 8, 9]
    standardise: true
    input_dropout: 0.2
    projection: 160
    scale_bilinear: true
    hidden: 192
    dropout: 0.2
    # Only characters are marked, and by short phrases.
    max_width: 10
    span_ratio: 0.11
    mention_loss: 1
    mention_loss_over: all
    same_words: true
    antecedents: 30
    # The stories are few and long.
    windows: all
    reach: 400
    epochs: 12
    rate: 0.001
    warmup: 0.05
  # Training windows open many entities that a whole story does not; this threshold did best on
  # four stories held out of train.
  decoder: {use: best-first, threshold: -2.5}
scorer: conll
