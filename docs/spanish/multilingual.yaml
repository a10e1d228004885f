# The Italian network as it is. Its transformer has read Spanish too.
extends: base.yaml
pipeline:
  mentions: spans
  encoder: {use: fast, model: it-neural}
