# ELECTRA's objective against BERT's at a tiny scale, beside no pre-training, each then fine-tuned on
# GOLEMcoref Italian. First make the three transformers:
#   for name in none bert electra; do ./rimando pretrain configs/pretrain-tiny-$name.yaml; done
extends: sample.yaml
data:
  train: golem-it/train
  given: [words, zeros]
  folds: 2
  test: [golem-it/train, golem-it/dev]
pipeline:
  mentions: spans
  encoder:
    use: fast
    tuning: full
    layers: [2]
    segment: 128
    context: 16
    window: 6
    hidden: 128
    pair_hidden: 64
    epochs: 8
    transformer_rate: 0.0003
    # The classic ranker's vote would hide what the transformers differ in.
    features: []
seeds: [1, 2]
compare:
  none: {pipeline: {encoder: {transformer: ../runs/pretrain-tiny-none}}}
  BERT: {pipeline: {encoder: {transformer: ../runs/pretrain-tiny-bert}}}
  ELECTRA: {pipeline: {encoder: {transformer: ../runs/pretrain-tiny-electra}}}
report: {title: Pre-training objectives at a tiny scale, pairs: all}
