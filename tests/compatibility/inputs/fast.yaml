data: {train: corpus.conll, test: corpus.conll, given: [words, zeros]}
pipeline:
  mentions: spans
  encoder:
    use: fast
    transformer: rimando/tiny
    device: cpu
    cache: never
    features: []
    segment: 64
    context: 0
    hidden: 16
    pair_hidden: 8
    max_width: 6
    dropout: 0
    epochs: 40
    rate: 0.02
  decoder: best-first
scorer: conll
