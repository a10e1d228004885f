# A small neural resolver on the bundled sample corpus. It fetches MiniLM, and needs no other data.
extends: sample.yaml
pipeline:
  mentions: spans
  encoder:
    use: fast
    transformer: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    layers: [3]
    segment: 256
    context: 0
    hidden: 64
    pair_hidden: 32
    entities: 12
    dropout: 0.1
    epochs: 3
    rate: 0.005
