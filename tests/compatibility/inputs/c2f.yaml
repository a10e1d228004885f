data: {train: corpus.conll, test: corpus.conll, given: [words, zeros]}
pipeline:
  mentions: spans
  encoder:
    use: c2f
    transformer: rimando/tiny
    device: cpu
    cache: never
    tuning: frozen
    segment: 64
    hidden: 12
    feature_size: 4
    max_width: 4
    antecedents: 10
    mention_loss: 1
    mention_loss_over: all
    windows: all
    dropout: 0
    epochs: 40
    rate: 0.02
  decoder: best-first
scorer: conll
