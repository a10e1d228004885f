# A tiny transformer, pre-trained by replaced-token detection on Italian prose in about ten minutes
# of one core. pretrain-tiny-bert.yaml and pretrain-tiny-none.yaml make the same network to compare.
# ISDT dev is left out, and so is ParTUT dev, which shares its sentences.
text:
  - novels-it
  - isdt/extra
  - vit
  - partut/train
  - partut/test
  - markit
  - parlamint
  - valico/corrected
held_out: 0.03

layers: 2
width: 128
heads: 4
positions: 128
vocabulary: 4000

objective: replaced-tokens
generator_size: 0.5
masked: 0.25  # above the usual 0.15, since so short a run sees few answers

operations: 2.7e13
segment: 128
batch: 8
rate: 1.2e-3
warmup: 0.05
dropout: 0
report_every: 500
