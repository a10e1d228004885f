# Soon's pairwise resolver on GOLEMcoref Italian.
extends: sample.yaml
data: {train: golem-it/train, test: golem-it/dev, given: [words, zeros]}
pipeline:
  encoder: {use: pairwise, samples: soon, learner: maxent, features: soon}
  decoder: best-first
