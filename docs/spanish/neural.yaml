# Trains the Italian network further. Its options must be those that it was made with.
extends: multilingual.yaml
data: {train: golem-es/train}
pipeline:
  encoder:
    model: null
    start: runs/multilingual/pipeline
    transformer: FacebookAI/xlm-roberta-large
    revision: c23d21b0620b635a76227c604d44e43a9f0ee389
    precision: fastest
    segment: 512
    context: 96
    threshold: 0
    classic_weight: 0.2
    zero_vote: 2
    speech_vote: 3
    epochs: 18
