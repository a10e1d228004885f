# Scores it-fast, or the --pipeline given, on held-out coreference data. It trains nothing.
extends: ../pipelines/it-fast/pipeline.yaml
scheme: null
data:
  test: [{use: golem-it/dev, given: [words, zeros]}, golem-it/dev, sample-it/test]
scorer: conll
