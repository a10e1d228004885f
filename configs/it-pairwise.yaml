# Soon's pairwise resolver on GOLEMcoref Italian.
extends: sample.yaml
data: {train: golem-it/train, test: golem-it/dev, given: [words, zeros]}
pipeline:
  encoder: {use: pairwise, samples: soon, learner: maxent, features: soon}
  # Few single pairs of pronouns reach even odds; this threshold did best on folds of train.
  decoder: {use: best-first, threshold: -1}
