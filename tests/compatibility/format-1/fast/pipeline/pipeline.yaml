pipeline:
  mentions:
    use: spans
  encoder:
    use: fast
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
    window: 2
    hidden: 16
    pair_hidden: 8
    dropout: 0
    max_width: 6
    entities: 32
    features: []
    classic_weight: 0.4
    anchor_weight: 0.5
    zero_vote: 0
    clitic_vote: 0
    speech_vote: 0
    threshold: -0.5
    link_bias: 0
    start: []
    epochs: 40
    patience: 0
    rate: 0.02
    transformer_rate: 5e-05
    warmup: 0.05
    transformer_warmup: 0.1
    weight_decay: 0.05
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
