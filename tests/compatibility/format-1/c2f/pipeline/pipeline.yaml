pipeline:
  mentions:
    use: spans
  encoder:
    use: c2f
    transformer: rimando/tiny
    revision: ""
    layers: []
    segment: 64
    context: 0
    tuning: frozen
    tuned_layers: 4
    adapter_rank: 8
    cache: never
    batch_pieces: 16384
    device: cpu
    precision: auto
    max_width: 4
    span_ratio: 0.4
    antecedents: 10
    reach: 3900
    stretch: 9750
    hidden: 12
    feature_size: 4
    dropout: 0
    window: 6
    higher_order: none
    rounds: 1
    loss: marginal
    mention_loss: 1
    mention_loss_over: all
    windows: all
    standardise: false
    projection: 0
    input_dropout: 0
    scale_bilinear: false
    same_words: false
    epochs: 40
    patience: 0
    rate: 0.02
    transformer_rate: 1e-05
    warmup: 0
    transformer_warmup: 0.1
    weight_decay: 0
    transformer_weight_decay: 0.01
    clip: 1
    accumulate: 1
    model: .
  decoder:
    use: best-first
    threshold: 0
scheme: default
schemes:
  default:
    entities: []
    singletons: false
    zeros: [finite, coordinated, imperative]
    relative_pronouns: false
    reflexives: false
    demonyms: false
    predicates: false
    relative_clauses: false
    appositions: separate
