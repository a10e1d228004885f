# Compares the two classic encoders on the bundled sample corpus. Needs no other data.
#   ./rimando ablate configs/sample-ablation.yaml
extends: sample.yaml
seeds: [1, 2]
curve: [0.25, 1]
compare:
  pairwise: {pipeline: {encoder: pairwise, decoder: closest-first}}
  # One model in place of the usual five keeps this quick.
  ranking: {pipeline: {encoder: {members: 1}}}
report: {title: Two classic encoders on the sample corpus}
